import { z } from 'zod';
import {
  type Core,
  choice,
  control,
  describeAction,
  dotted,
  paged,
  pageNumber,
  readPermit,
  say,
  type Text,
  t,
} from '../core/index.ts';

function describe(core: Core, permit: string): Text {
  const granted = readPermit(permit);
  if (!granted.action) return t('permit-host', { host: granted.host ?? '' });
  const what = describeAction(core, granted.action, granted.host);
  return dotted(what, granted.recipients.join(', '), granted.source.replace(/^\w+:/, ''));
}

export const listPermits = control({
  name: 'permits.list',
  who: 'guest',
  reads: true,
  input: z.object({ page: pageNumber }),
  async perform({ page }, { core, person }) {
    const { rows, more } = await paged(
      core.permits.query().where({ personId: person.id }).orderBy('permit', 'desc'),
      page,
      { control: 'permits.list' },
    );
    return {
      lines: [{ title: t('permits-title') }, t(rows.length > 0 ? 'permits-hint' : 'resource-empty')],
      choices: [...rows.map(({ permit }) => choice(describe(core, permit), 'permits.revoke', { permit })), ...more],
    };
  },
});

export const revokePermit = control({
  name: 'permits.revoke',
  who: 'guest',
  input: z.object({ permit: z.string() }),
  async perform({ permit }, { core, person }) {
    await core.permits.query().where({ personId: person.id, permit }).delete();
    return say(t('permit-revoked', { what: describe(core, permit) }));
  },
});
