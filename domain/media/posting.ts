import { z } from 'zod';
import { linkedin, publish } from '../catalogue/index.ts';
import { actingIn, personaOf } from '../companies/index.ts';
import { clip, type Handler, handler, oneLine, Refusal, say, t } from '../core/index.ts';
import { requirePass } from './checks.ts';
import { disclosed } from './disclosure.ts';
import { mediumOf, withFile } from './library.ts';
import type { CompanyPage } from './ports.ts';

const LONGEST_POST = 10_000;
const LONGEST_PLACE = 60;

const post = z.object({ text: z.string() });

function requireRoom(excess: number): void {
  if (excess > 0) throw new Refusal(t('publish-too-long', { excess }));
}

/** LinkedIn takes no idempotency key, so a post of unknown fate is put to the person. */
export const postOnPage = (page: CompanyPage): Handler =>
  handler(linkedin.post, {
    async prepare(args, call) {
      const text = await disclosed(call, args.text);
      requireRoom(page.excess(text));
      return { text };
    },
    perform: async (_args, call) => ({ post: await page.post(call, post.parse(call.prepared).text) }),
  });

export const assisted = handler(publish.assisted, {
  async prepare(args, call) {
    const text = await disclosed(call, args.text);
    requireRoom(text.length - LONGEST_POST);
    const medium = args.media ? await mediumOf(call, args.media) : undefined;
    if (medium?.measures) requirePass(medium.measures);
    return { where: args.where, text, media: medium?.title };
  },
  async perform({ where, media }, call) {
    const { core, scope, keep } = call;
    const { company, member } = await actingIn(core, scope);
    const about = { company: company.name, where: clip(oneLine(where), LONGEST_PLACE) };
    const heading = { lines: [t('publish-by-hand', about)], persona: personaOf(member) };
    const view = media ? await withFile(core, await mediumOf(call, media), heading) : heading;
    const ceo = { personId: company.personId };
    // The memo commits with the letters, so after a crash it is known whether they were posted.
    await core.db.transaction(async () => {
      if (!(await core.conversation.tell(ceo, view))) throw new Refusal(t('notice-no-chat'));
      // In a message of its own, so that it can be copied whole.
      await core.conversation.tell(ceo, say(post.parse(call.prepared).text));
      await keep({ posted: true });
    });
    return { ok: true };
  },
  check: async (_args, _call, memo) => (memo ? { ok: true } : null),
});
