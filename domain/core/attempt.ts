import { isUnwritten } from '../../db/faults.ts';
import type { Core } from './core.ts';
import { explain, Failure, isPassing, RetryLater } from './failure.ts';
import { Run, type RunKind, type RunRecord, Wait } from './run.ts';
import { nextDue } from './schedule.ts';

/**
 * Takes one queued run as far as it goes: claims it, performs it, and records how that ended.
 * It throws when that could not be recorded.
 */
export async function attempt(core: Core, queued: RunRecord, signal: AbortSignal): Promise<void> {
  const { db, registry } = core;
  const kind = registry.runKinds.get(queued.kind);
  if (!kind) throw new Error(`No feature performs runs of kind ${queued.kind}`);

  const together = (work: () => Promise<void>): Promise<void> => (kind.local ? db.transaction(work) : work());
  await together(async () => {
    const row = await db.transaction(() => claim(core, kind, queued));
    if (!row) return;
    const run = new Run(core, row, signal, queued.startedAt !== null);
    await together(async () => {
      const output = await kind.perform(kind.input.parse(row.input), run);
      await db.transaction(() => succeed(kind, run, output ?? null));
    }).catch((error: unknown) => db.transaction(() => settle(kind, run, error)));
  });
}

async function claim(core: Core, kind: RunKind, queued: RunRecord): Promise<RunRecord | undefined> {
  const { runs, clock } = core;
  const now = clock.now();
  const stillQueued = runs.query().where({ id: queued.id, state: 'queued' });
  if (kind.onDuty) {
    const { paused, opensAt } = await core.chain(queued.scope);
    if (paused || opensAt > now) {
      await stillQueued.update({ held: true, hasTurn: false, ...(paused ? { state: 'waiting' } : { dueAt: opensAt }) });
      return undefined;
    }
  }
  const [row] = await stillQueued
    .update({
      state: 'running',
      hasTurn: queued.serial !== null,
      woken: false,
      held: false,
      repeat: null,
      startedAt: queued.startedAt ?? now,
    })
    .returning('*');
  if (row && queued.repeat) {
    const { scope, input, subject, serial, pool, costCap, repeat } = queued;
    await runs.insert(kind, { scope, input, subject, serial, pool, costCap, repeat, dueAt: nextDue(repeat, now) });
  }
  return row;
}

/** Changes the row unless the run was stopped meanwhile. */
async function leave({ core, id, row, claimedAt }: Run, changes: Partial<RunRecord>): Promise<RunRecord | undefined> {
  const worked = row.worked + core.clock.now() - claimedAt;
  const [left] = await core.runs
    .query()
    .where({ id, state: 'running' })
    .update({ ...changes, worked })
    .returning('*');
  return left;
}

async function succeed(kind: RunKind, run: Run, output: object | null): Promise<void> {
  const { runs, clock } = run.core;
  const row = await leave(run, { state: 'done', hasTurn: false, output, endedAt: clock.now() });
  if (!row) return;
  for (const ending of run.endings) await ending();
  await runs.ended(row);
  if (kind.transient) await runs.query().where({ id: run.id }).delete();
}

/** A run that threw waits, goes back in the queue, or fails. */
async function settle(kind: RunKind, run: Run, error: unknown): Promise<void> {
  const { core, row } = run;
  const { runs, clock, log, db } = core;
  const hasTurn = row.hasTurn && kind.keepsTurn === true;

  if (isUnwritten(error)) throw error;
  if (error instanceof Wait) {
    const { until } = error;
    const parked = await leave(run, { hasTurn, ...(until ? { state: 'queued', dueAt: until } : { state: 'waiting' }) });
    if (parked?.woken) await runs.wake(run.id);
    return;
  }
  if (run.signal.aborted) return void (await leave(run, { state: 'queued', interruptions: row.interruptions + 1 }));

  const delay = kind.retries?.[row.faults];
  if (delay !== undefined && isPassing(error)) {
    const dueAt = clock.now() + Math.max(delay, (error instanceof RetryLater && error.afterMs) || 0);
    return void (await leave(run, { state: 'queued', faults: row.faults + 1, dueAt }));
  }

  if (!(error instanceof Failure)) log.error({ err: error, run: run.id, kind: kind.kind }, 'run failed');
  const reason = explain(error);
  const failed = await leave(run, { state: 'failed', hasTurn: false, error: reason, endedAt: clock.now() });
  if (!failed) return;
  await core.decisions.close({ runId: run.id }, 'withdrawn');
  await runs.stop({ parentId: run.id });
  await db
    .transaction(async () => kind.failed?.(kind.input.parse(row.input), run, reason, error))
    .catch((bug: unknown) => log.error({ err: bug, run: run.id }, 'could not report a failed run'));
  await runs.ended(failed);
}
