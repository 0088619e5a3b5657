import {
  approval,
  type Core,
  DAY,
  dueTimes,
  HOUR,
  MINUTE,
  nextDue,
  type Phrase,
  runKind,
  type Schedule,
  systemScope,
  t,
} from '../core/index.ts';
import { LEAST_GAP, type Routine, scheduleOf } from '../script/index.ts';
import { type Installed, type RoutineSettings, routineById, routineRef, routinesTable, subjectOf } from './routine.ts';
import { notBegun, type RoutineRun, routineRuns, startRun } from './start.ts';

const USUALLY_TOO_LATE = 12 * HOUR;

type Timed = Pick<Installed, 'definition' | 'settings' | 'createdAt'>;

const seriesOf = (routine: Installed): string => `${subjectOf(routine)}:schedule`;

/** A true interval counts from when it was chosen, or else from when the routine was installed. */
export const timetable = ({ definition, settings, createdAt }: Timed, zone: string): Schedule | undefined =>
  scheduleOf(settings.schedule ?? definition.manifest.schedule, zone, settings.anchor ?? createdAt);

/** A run that is this late, or later, is missed. */
export const tooLateFor = ({ settings }: Installed): number => settings.tooLate ?? USUALLY_TOO_LATE;

export const lateness = ({ input, startedAt }: Pick<RoutineRun, 'input' | 'startedAt'>): number =>
  input.due && startedAt ? startedAt - input.due : 0;

export const isLate = (run: Pick<RoutineRun, 'input' | 'startedAt'>): boolean => lateness(run) > MINUTE;

export const nextRunOf = (core: Core, routine: Installed): Promise<number | undefined> =>
  core.runs.nextOf(seriesOf(routine));

/** Two days from its first due time show every gap within a day, and the one across midnight. */
export function tooOften(definition: Routine, settings: RoutineSettings = {}): Phrase[] {
  const schedule = timetable({ definition, settings, createdAt: 0 }, 'UTC');
  if (!schedule) return [];
  const first = nextDue(schedule, 0);
  let previous = first;
  for (const time of dueTimes(schedule, first)) {
    if (time - previous < LEAST_GAP) return [t('routine-too-often', { name: definition.name })];
    if (time - first > 2 * DAY) break;
    previous = time;
  }
  return [];
}

/** Starts its series afresh from now, or ends it if the routine is not active or has no schedule. */
export async function reschedule(core: Core, routine: Installed): Promise<void> {
  const { id, personId, state } = routine;
  const subject = seriesOf(routine);
  const schedule = state === 'active' && timetable(routine, (await core.people.get(personId)).zone);
  if (!schedule) return core.runs.endSeries(subject);
  // A due time that has come but is not claimed yet, as when the service is down, must not be dropped.
  const pending = await nextRunOf(core, routine);
  const dueAt = pending !== undefined && pending <= core.clock.now() ? pending : undefined;
  await core.runs.repeat(tick, schedule, { scope: systemScope(personId), input: { id }, subject, dueAt });
}

/** For when a person's zone changes. */
export async function rescheduleAll(core: Core, personId: number): Promise<void> {
  for (const routine of await routinesTable(core).where({ personId, state: 'active' })) await reschedule(core, routine);
}

/** The last due time from `first` up to `until`. It looks back in growing strides, so a long downtime costs little. */
function lastDue(schedule: Schedule, first: number, until: number): number {
  let last = first;
  for (let stride = LEAST_GAP; last === first && until - stride > first; stride *= 2) {
    const time = nextDue(schedule, until - stride);
    if (time <= until) last = time;
  }
  for (let time = nextDue(schedule, last); time <= until; time = nextDue(schedule, time)) last = time;
  return last;
}

async function recordMissed(core: Core, runId: number | undefined, missedUntil: number): Promise<void> {
  if (runId)
    await routineRuns(core)
      .where({ id: runId })
      .update({ state: 'done', output: { missedUntil }, endedAt: core.clock.now() });
}

/** Scheduled runs never pile up: a new one takes the place of one that has not begun or that waits for approval. */
async function makeWay(core: Core, routine: Installed): Promise<void> {
  for (const { id, input } of await notBegun(core, routine)) if (input.due) await recordMissed(core, id, input.due);
  const subject = subjectOf(routine);
  const waiting = await routineRuns(core).where({ subject, state: 'waiting' }).first();
  if (!waiting || waiting.input.event) return;
  const asked = await core.decisions.query().where({ runId: waiting.id, kind: approval.kind, state: 'open' }).first();
  if (asked) await core.runs.stop({ id: waiting.id }, 'replaced');
}

/** A due time of a routine. Of all that have passed, only the last runs, and the others are recorded as missed. */
export const tick = runKind({
  kind: 'routine.tick',
  lane: 'quick',
  local: true,
  transient: true,
  input: routineRef,
  async perform({ id }, { core, row }) {
    const routine = await routineById(core, id);
    const schedule = routine && timetable(routine, (await core.people.get(routine.personId)).zone);
    if (!routine || !schedule) return;
    // The next tick was reckoned from the moment of this one's claim.
    const now = row.startedAt ?? row.dueAt;
    const [first, last] = [row.dueAt, lastDue(schedule, row.dueAt, now)];
    const start = (due: number): Promise<number | undefined> => startRun(core, routine, { due, key: `due:${due}` });

    if (now - last >= tooLateFor(routine)) return recordMissed(core, await start(first), last);
    await makeWay(core, routine);
    if (first < last) await recordMissed(core, await start(first), lastDue(schedule, first, last - 1));
    await start(last);
  },
});
