import { z } from 'zod';
import type { Core, Phrase, RunRecord } from '../core/index.ts';
import { chosenDestinations, type Installed, scopeOf, subjectOf } from './routine.ts';

export const RUN = { kind: 'routine.run', lane: 'quick' } as const;

/** The workers that routines and their watches share. It leaves the lane room for reminders and ticks. */
export const POOL = { name: RUN.kind, size: 6 };

/** In a run's journal: how the key of each of the script's calls begins, and the key of what it logged. */
export const CALL = 'call ';
export const LOGS = 'logs';

export const runInput = z.object({
  routineId: z.number(),
  /** The history outlives the routine. */
  name: z.string(),
  /** What the script sees as `event`. Absent when the schedule or the person started it. */
  event: z.record(z.string(), z.unknown()).optional(),
  /** The time that the schedule wanted. */
  due: z.number().optional(),
  /** The person asked for it, and waits to hear how it went. */
  manual: z.boolean().optional(),
});

export type RunInput = z.infer<typeof runInput>;

export interface RoutineRun extends RunRecord {
  input: RunInput;
  /** Set when it never ran: it stands for every due time from its own up to this one. */
  output: { missedUntil: number } | null;
  error: Phrase | null;
}

interface Trigger extends Omit<RunInput, 'routineId' | 'name'> {
  /** A second run of the routine under the same key is not started. */
  key?: string;
  /** Where its messages go, in place of the person's usual chat. */
  chatId?: number;
}

export const routineRuns = ({ db }: Core) => db.table<RoutineRun>('runs').where({ kind: RUN.kind });

/** Queues a run behind the routine's others, whatever its state. Returns its id, or undefined if the key is taken. */
export function startRun(
  core: Core,
  routine: Installed,
  { key, chatId, ...cause }: Trigger = {},
): Promise<number | undefined> {
  const subject = subjectOf(routine);
  return core.runs.insert(RUN, {
    scope: { ...scopeOf(routine), chatId, destinations: chosenDestinations(routine) },
    input: { routineId: routine.id, name: routine.name, ...cause } satisfies RunInput,
    key: key && `${subject}:${key}`,
    subject,
    serial: subject,
    pool: POOL.name,
  });
}

/** What started one of the routine's runs, if an event did. */
export const eventOf = async (core: Core, routine: Installed, id: number | undefined): Promise<RunInput['event']> =>
  id
    ? (
        await routineRuns(core)
          .where({ id, subject: subjectOf(routine) })
          .first()
      )?.input.event
    : undefined;

/** The routine's runs that are queued or held back, and have not begun. */
export const notBegun = (core: Core, routine: Installed): Promise<RoutineRun[]> =>
  routineRuns(core)
    .where({ subject: subjectOf(routine) })
    .whereIn('state', ['queued', 'waiting'])
    .whereNull('startedAt');
