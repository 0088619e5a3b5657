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

/** One batch of a sweep through every period, which ends by giving the freed space back. Each queues the next. */
export const pruning = runKind({
  kind: 'upkeep.prune',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ period: z.number().default(0), after: z.number().default(0) }),
  async perform({ period, after }, { core, scope }): Promise<void> {
    const current = PERIODS[period];
    if (!current && !(await core.db.shrink(PAGES))) return;
    const last = current && (await sweep(core, current, after));
    await core.runs.enqueue(pruning, { scope, input: last ? { period, after: last } : { period: period + 1 } });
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
