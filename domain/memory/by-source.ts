import { createHash } from 'node:crypto';
import { z } from 'zod';
import {
  choice,
  control,
  found,
  paged,
  pageNumber,
  type Session,
  say,
  type Text,
  t,
  type View,
} from '../core/index.ts';
import { listed } from './browse.ts';
import { factsOn, shelvesSeenBy, undoChoice } from './facts.ts';
import { forget } from './keep.ts';
import { nameOf, type Source, sourcesTable } from './sources.ts';

const which = z.object({ kind: z.string(), ref: z.string() });
type Which = z.output<typeof which>;

/** A source is its person's own, so of the household's facts it holds only those that they shared. */
const rowsOf = ({ core, person }: Session, { kind, ref }: Which) =>
  sourcesTable(core).where({ personId: person.id, kind: kind as Source['kind'], ref });

const titleOf = async (session: Session, one: Which): Promise<Text> =>
  nameOf(found(await rowsOf(session, one).first()));

const factsFrom = (session: Session, one: Which): Promise<number[]> =>
  rowsOf(session, one).orderBy('factId', 'desc').pluck('factId');

/** Stands for the list that was shown, so that a yes deletes exactly that. */
const sealOf = (ids: number[]): string => createHash('sha256').update(ids.join()).digest('base64url').slice(0, 16);

const list = control({
  name: 'memory.sources',
  who: 'guest',
  input: z.object({ page: pageNumber }),
  async perform({ page }, session) {
    const { core, person } = session;
    const groups = sourcesTable(core)
      .where({ personId: person.id })
      .groupBy('kind', 'ref')
      .select<(Which & { count: number })[]>('kind', 'ref', core.db.knex.raw('count(*) AS count'))
      .orderByRaw('max(at) DESC, kind, ref');
    const { rows, more } = await paged(await groups, page, { control: 'memory.sources' });
    if (rows.length === 0) return say(t('memory-empty'));
    const choices = [];
    for (const { count, ...one } of rows)
      choices.push(
        choice(t('memory-source-count', { name: await titleOf(session, one), count }), 'memory.source', one),
      );
    return { lines: [{ title: t('memory-sources') }], choices: [...choices, ...more] };
  },
});

async function pageOf(session: Session, ids: number[], page: number, control: string, args: Which) {
  const { rows, more } = await paged(ids, page, { control, args });
  return { ...(await listed(session.core, await factsOn(session.core, shelvesSeenBy(session.scope), rows))), more };
}

const show = control({
  name: 'memory.source',
  who: 'guest',
  input: which.extend({ page: pageNumber }),
  async perform({ page, ...one }, session) {
    const title = await titleOf(session, one);
    const { lines, choices, more } = await pageOf(session, await factsFrom(session, one), page, 'memory.source', one);
    return {
      lines: [{ title }, ...lines],
      choices: [...choices, ...more, choice(t('memory-purge'), 'memory.purge', one)],
    };
  },
});

const purge = control({
  name: 'memory.purge',
  who: 'guest',
  input: which.extend({ page: pageNumber, seal: z.string().optional() }),
  async perform({ page, seal, ...one }, session): Promise<View> {
    const [name, ids] = [await titleOf(session, one), await factsFrom(session, one)];
    const count = ids.length;
    if (seal === sealOf(ids)) {
      const label = t('memory-purged', { name, count });
      return { lines: [label], choices: [undoChoice(await forget(session.core, session.scope, label, ids))] };
    }
    const { lines, more } = await pageOf(session, ids, page, 'memory.purge', one);
    return {
      lines: [{ title: name }, t(seal ? 'memory-purge-changed' : 'memory-purge-ask', { count }), ...lines],
      choices: [
        choice(t('memory-purge-yes', { count }), 'memory.purge', { ...one, seal: sealOf(ids) }),
        ...more,
        choice(t('cancel'), 'memory.sources'),
      ],
    };
  },
});

export const sourceControls = [list, show, purge];
