import { z } from 'zod';
import {
  type Core,
  control,
  describeAction,
  found,
  hostOf,
  type Phrase,
  type Session,
  type Step,
  type Text,
  t,
} from '../core/index.ts';
import {
  CALL,
  type Installed,
  logOf,
  type RoutineRun,
  routineBySlug,
  routineRuns,
  subjectOf,
} from '../routines/index.ts';

export interface RunSummary extends Pick<RoutineRun, 'id' | 'cost' | 'error'> {
  at: number;
  state: RoutineRun['state'] | 'missed';
}

export interface InspectedRun extends RunSummary {
  name: string;
  event: unknown;
  steps: { what: Text; state: Step['state']; args: unknown; result: unknown; error: Phrase | undefined }[];
  log: string[];
}

export const bySlug = z.object({ slug: z.string() });

export const mine = async ({ core, person }: Session, slug: string): Promise<Installed> =>
  found(await routineBySlug(core, person.id, slug));

export const runsOf = (core: Core, routine: Installed) => routineRuns(core).where({ subject: subjectOf(routine) });

export const summaryOf = ({ id, cost, error, state, input, output, createdAt }: RoutineRun): RunSummary => ({
  id,
  cost,
  error,
  at: input.due ?? createdAt,
  state: output ? 'missed' : state,
});

/** A call that is no action is a judgment, a text or another routine's code, which their results tell apart. */
function describeStep(core: Core, { action, record }: Step): Text {
  if (!action) return t('inspect-step', { kind: typeof record.result });
  return describeAction(core, action, hostOf(record.args));
}

export const showRun = control({
  name: 'inspect.run',
  who: 'guest',
  input: bySlug.extend({ id: z.coerce.number() }),
  async perform({ slug, id }, session) {
    const { core } = session;
    const run = found(
      await runsOf(core, await mine(session, slug))
        .where({ id })
        .first(),
    );
    const journal = await core.db.table<Step>('steps').where({ runId: id }).orderBy('id');
    const data: InspectedRun = {
      ...summaryOf(run),
      name: run.input.name,
      event: run.input.event,
      steps: journal
        .filter(({ key, action }) => action ?? new RegExp(`^${CALL}\\S+$`).test(key))
        .map((step) => {
          const { args, result, error } = step.record;
          return { what: describeStep(core, step), state: step.state, args, result, error };
        }),
      log: await logOf(core, run),
    };
    return { lines: [], data };
  },
});
