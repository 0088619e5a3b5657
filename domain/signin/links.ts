import { z } from 'zod';
import type { SigninLinkRow } from '../../db/schema/signin.ts';
import { type Choice, type Core, choice, control, MINUTE, Refusal, type Text, t, when } from '../core/index.ts';
import { hashOf, newToken } from './tokens.ts';

const LINK_LIFE = 10 * MINUTE;

/** A path on this site, which no browser reads as another site's address. */
export const pagePath = z.string().regex(/^\/(?!\/)[\w\-./%?=&:~]*$/, 'expected a path, such as /routines');

const links = ({ db }: Core) => db.table<SigninLinkRow>('signin_links');
const valid = (core: Core, token: string) =>
  links(core)
    .where({ tokenHash: hashOf(token) })
    .where('expiresAt', '>', core.clock.now());

/** A button that answers with a one-use link to one page. */
export const pageChoice = (label: Text, path: string): Choice => choice(label, 'signin.link', { path });

export const link = control({
  name: 'signin.link',
  command: 'admin',
  who: 'guest',
  reads: true,
  input: z.object({ path: pagePath.default('/') }),
  async perform({ path }, { core, person, chat }) {
    const { web, clock } = core;
    if (chat?.isGroup) throw new Refusal(t('signin-private-only'));
    if (web.status && 'problem' in web.status) throw new Refusal(web.status.problem);
    const [token, now] = [newToken(), clock.now()];
    const url = web.address(`/signin/${token}`);
    await links(core).where('expiresAt', '<=', now).delete();
    await links(core).insert({ tokenHash: hashOf(token), personId: person.id, path, expiresAt: now + LINK_LIFE });
    return {
      lines: [
        t('signin-link', { life: { duration: LINK_LIFE } }),
        url,
        ...when(web.local, t('signin-link-local', { role: person.role })),
        ...when(!web.status, t('signin-link-stopped')),
      ],
      secret: true,
      data: { url },
    };
  },
});

/** Looking uses nothing up, since chat apps fetch links to preview them. */
export const findLink = (core: Core, token: string): Promise<SigninLinkRow | undefined> => valid(core, token).first();

/** Uses a link up. Of two that try at once, one gets it. */
export const redeemLink = async (core: Core, token: string): Promise<SigninLinkRow | undefined> =>
  core.db.transaction(async () => {
    const found = await findLink(core, token);
    await valid(core, token).delete();
    return found;
  });
