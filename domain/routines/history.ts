import { z } from 'zod';
import {
  bullets,
  type Core,
  choice,
  clip,
  control,
  describeAction,
  dotted,
  found,
  hostOf,
  type Line,
  PAGE_SIZE,
  paged,
  pageNumber,
  type Session,
  type Step,
  type Text,
  t,
  UNFINISHED,
  when,
} from '../core/index.ts';
import { ownRoutine, subjectOf } from './routine.ts';
import { isLate } from './schedule.ts';
import { CALL, LOGS, type RoutineRun, RUN, routineRuns } from './start.ts';

const LOG_IN_CHAT = 3000;

const stepsOf = ({ db }: Core, { id }: RoutineRun) => db.table<Step>('steps').where({ runId: id });

/** What the script logged in a run. */
export async function logOf(core: Core, run: RoutineRun): Promise<string[]> {
  const step = await stepsOf(core, run).where({ key: LOGS }).first();
  return z.array(z.string()).parse(step?.record.result ?? []);
}

async function summarise(core: Core, run: RoutineRun): Promise<Text> {
  const { input, output, state, startedAt, endedAt, error } = run;
  const time = input.due ?? run.createdAt;
  if (output) {
    const until = { time: output.missedUntil };
    return dotted(input.name, { time }, output.missedUntil > time ? t('run-missed-until', { until }) : t('run-missed'));
  }
  const calls = await stepsOf(core, run).whereLike('key', `${CALL}%`).pluck('id');
  return dotted(
    input.name,
    { time },
    t(`run-${state}`),
    isLate(run) && t('run-late'),
    run.interruptions > 0 && t('run-interrupted'),
    { usd: run.cost },
    t('run-calls', { count: calls.length }),
    startedAt !== null && endedAt !== null && { duration: endedAt - startedAt },
    error,
  );
}

async function progress(core: Core, run: RoutineRun): Promise<Text> {
  const step = await stepsOf(core, run).whereNotNull('action').orderBy('id', 'desc').first();
  const action = core.registry.action(step?.action ?? '');
  return dotted(
    run.input.name,
    t(`run-${run.state}`),
    action && describeAction(core, action.name, hostOf(step?.record.args)),
    run.interruptions > 0 && t('run-interrupted'),
    { usd: run.cost },
    { time: step?.at ?? run.startedAt ?? run.createdAt },
  );
}

/** The person's runs that have begun and not ended: the step that each is on, its cost so far and when it last moved. */
export async function underWay({ core, person }: Session): Promise<Line[]> {
  // Only such runs hold a turn, and they have an index of their own.
  const begun = core.runs.query().whereRaw('hasTurn').select('serial');
  const runs = await core.db
    .table<RoutineRun>('runs')
    .whereIn('subject', begun)
    .whereIn('state', UNFINISHED)
    .whereNotNull('startedAt');
  const mine = runs.filter(({ personId, kind }) => personId === person.id && kind === RUN.kind).slice(0, PAGE_SIZE);
  return when<Line>(
    mine.length,
    { title: t('runs-under-way') },
    ...bullets(await Promise.all(mine.map((run) => progress(core, run)))),
  );
}

const runs = control({
  name: 'routine.runs',
  who: 'guest',
  input: z.object({ id: z.number().optional(), failed: z.boolean().default(false), page: pageNumber }),
  async perform({ id, failed, page }, session) {
    const { core, person } = session;
    const whose = id === undefined ? { personId: person.id } : { subject: subjectOf(await ownRoutine(session, id)) };
    const query = routineRuns(core).where({ ...whose, ...(failed && { state: 'failed' as const }) });
    const { rows, more } = await paged(query.orderBy('id', 'desc'), page, {
      control: 'routine.runs',
      args: { id, failed },
    });
    const logged = await core.db
      .table<Step>('steps')
      .whereIn('runId', core.db.list(rows.map((run) => run.id)))
      .where({ key: LOGS })
      .pluck('runId');
    const logChoice = ({ id: runId, input, createdAt }: RoutineRun) =>
      choice(t('run-log', { time: { time: input.due ?? createdAt } }), 'routine.log', { runId });
    return {
      lines: [
        { title: t(failed ? 'runs-failed' : 'routine-runs') },
        ...bullets(await Promise.all(rows.map((run) => summarise(core, run)))),
        ...when(rows.length === 0, t('runs-none')),
      ],
      choices: [
        choice(t(failed ? 'runs-all' : 'runs-failed'), 'routine.runs', { id, failed: !failed }),
        ...rows.filter((run) => logged.includes(run.id)).map(logChoice),
        ...more,
      ],
    };
  },
});

const log = control({
  name: 'routine.log',
  who: 'guest',
  input: z.object({ runId: z.number() }),
  async perform({ runId }, { core, person }) {
    const run = found(await routineRuns(core).where({ id: runId, personId: person.id }).first());
    const lines = await logOf(core, run);
    found(lines[0]);
    return { lines: [await summarise(core, run), { code: clip(lines.join('\n'), LOG_IN_CHAT) }] };
  },
});

export const historyControls = [runs, log];
