import { randomInt } from 'node:crypto';
import { type Core, found, MINUTE, type Run, type RunKind, runKind, SECOND, type Step } from '../core/index.ts';
import { engineOf, execute, type Sandbox, ScriptFailure } from '../script/index.ts';
import { LiveHost } from './host.ts';
import { atVersion } from './install.ts';
import { failed, succeeded } from './outcome.ts';
import { type Installed, paramsOf, routineById, subjectOf } from './routine.ts';
import { lateness, tooLateFor } from './schedule.ts';
import { LOGS, POOL, RUN, routineRuns, runInput } from './start.ts';

const RETRIES = [2 * SECOND, 10 * SECOND, MINUTE, 3 * MINUTE];
/** Someone who asked for a run is not kept waiting for all of them. */
const MANUAL_RETRIES = 2;
/** How many of a routine's successful runs keep what they read. */
const WHOLE_JOURNALS = 20;
const START = 'start';

async function keepLogs(run: Run, logs: string[]): Promise<void> {
  if (logs.length > 0) await run.record(LOGS, { state: 'done', record: { result: logs } });
}

/** An older run keeps its calls and its log, but not the pages, mail and events that it read. */
async function lightenJournal(core: Core, routine: Installed): Promise<void> {
  const done = routineRuns(core)
    .where({ subject: subjectOf(routine), state: 'done' })
    .whereNull('output');
  const old = await done.orderBy('id', 'desc').offset(WHOLE_JOURNALS).first('id', 'input');
  if (!old) return;
  const { id, input } = old;
  if (input.event)
    await routineRuns(core)
      .where({ id })
      .update({ input: { ...input, event: {} } });
  await core.db
    .table<Step>('steps')
    .where({ runId: id })
    .where((step) => step.where({ risk: 'read' }).orWhere({ key: START }))
    .update({ record: core.db.knex.raw("json_remove(record, '$.result')") });
}

/** A routine's run. All that the script can know is pinned when it begins, so it can be replayed after a wait or a crash. */
export const liveRun = (sandbox: Sandbox): RunKind<typeof runInput> =>
  runKind({
    ...RUN,
    input: runInput,
    keepsTurn: true,
    onDuty: true,
    poolSize: POOL.size,
    retries: RETRIES,
    async perform(input, run) {
      const { core, scope, row, signal } = run;
      const routine = await atVersion(core, found(await routineById(core, input.routineId)), scope.version);
      const tooLate = lateness({ input, startedAt: row.startedAt }) >= tooLateFor(routine);
      if (tooLate && !(await run.recorded(START))) return { missedUntil: input.due };
      const pinned = await run.step(START, async () => ({
        now: row.startedAt ?? row.dueAt,
        zone: (await core.people.get(scope.personId)).zone,
        seed: randomInt(2 ** 31),
        params: paramsOf(routine),
        state: routine.kept,
      }));
      const host = new LiveHost(run, input, row.faults < (input.manual ? MANUAL_RETRIES : RETRIES.length));
      const execution = { ...pinned, id: routine.slug, routine: routine.definition, event: input.event, host, signal };
      const { state, logs } = await core.conversation
        .whileTyping(input.manual ? scope.chatId : undefined, () => execute(engineOf(sandbox, core), execution))
        .catch((error: unknown) => {
          // A script that catches a refusal and then throws its own error still failed because of that refusal.
          throw error instanceof ScriptFailure && !error.cause
            ? new ScriptFailure(error.text, error.logs, host.refusal)
            : error;
        });
      run.atEnd(async () => {
        await keepLogs(run, logs);
        await succeeded(run, input, state);
        await lightenJournal(core, routine);
      });
      return undefined;
    },
    async failed(input, run, reason, error) {
      if (error instanceof ScriptFailure) await keepLogs(run, error.logs);
      await failed(run, input, reason, error);
    },
  });
