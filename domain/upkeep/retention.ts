import { z } from 'zod';
import { type Core, DAY, type RunRecord, runKind, systemScope } from '../core/index.ts';
import { PERIODS, type Period } from './periods.ts';

/** Rows looked at, and pages given back, in one transaction. Nothing else can use the database meanwhile. */
const BATCH = 250;
const PAGES = 500;

/** Deletes what is spent among the next rows after the id `after`. Returns the last id, if there may be more. */
async function sweep({ db, clock }: Core, period: Period, after: number): Promise<number | undefined> {
  const { table, made, days, spent } = period;
  const now = clock.now();
  const rows = await db.knex(table).where('id', '>', after).orderBy('id').limit(BATCH).select('id', { made });
  if (rows.every((row) => row.made > now - days * DAY)) return undefined;
  const last = rows.at(-1).id;
  const ids = await db
    .knex(table)
    .whereBetween('id', [after + 1, last])
    .whereRaw(spent((column, count) => `${column} <= (SELECT at FROM sweep) - ${count * DAY}`))
    .with('sweep', db.knex.raw('SELECT ? AS at', [now]))
    .pluck('id');
  if (table === 'runs') {
    // A decision would go with its run, and has a period of its own.
    const family = db.knex('runs').whereIn('id', db.list(ids)).orWhereIn('parentId', db.list(ids));
    await db.knex('decisions').whereIn('runId', family.select('id')).update({ runId: null });
  }
  await db.knex(table).whereIn('id', db.list(ids)).delete();
  return rows.length < BATCH ? undefined : last;
}

/** Sweeps every table and gives the freed space back. After a full batch, it leaves the rest to a run of its own. */
export const pruning = runKind({
  kind: 'upkeep.prune',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ period: z.number().default(0), after: z.number().default(0) }),
  async perform({ period, after }, { core, scope }): Promise<void> {
    const next = async (input: { period: number; after?: number }): Promise<void> =>
      void (await core.runs.enqueue(pruning, { scope, input }));
    for (const [index, each] of [...PERIODS.entries()].slice(period)) {
      const last = await sweep(core, each, index === period ? after : 0);
      if (last) return next({ period: index, after: last });
    }
    if (await core.db.shrink(PAGES)) await next({ period: PERIODS.length });
  },
});

/** A listener that has a sweep follow a day after any work. A sweep is no such work, so an idle house stays idle. */
export function pruneAfterActivity(): (run: RunRecord, core: Core) => Promise<void> {
  /** Until then, one is known to be queued. */
  let dueAt = 0;
  return async ({ kind }, { runs, people, clock, db }) => {
    if (kind === pruning.kind || clock.now() < dueAt) return;
    const key = pruning.kind;
    const scope = systemScope((await people.owner()).id);
    // Only a sweep that failed leaves its row, and with it the key.
    await runs.query().where({ key }).whereNotNull('endedAt').delete();
    await runs.enqueue(pruning, { scope, input: {}, key, dueAt: clock.now() + DAY });
    const queued = await runs.query().where({ key }).first('dueAt');
    db.afterCommit(() => {
      dueAt = queued?.dueAt ?? 0;
    });
  };
}
