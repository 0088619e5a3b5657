import { z } from 'zod';
import { type Core, found, Refusal, type Scope, say, t, UNFINISHED, type View } from '../core/index.ts';
import { eventOf, helperOf, type Installed, paramsOf, routineById, subjectOf } from '../routines/index.ts';

export const REDO = { kind: 'routine.redo', lane: 'long' } as const;

export const redoInput = z.object({
  id: z.number(),
  /** The run that failed. */
  runId: z.number().optional(),
  /** The task in the person's new words. */
  request: z.string().optional(),
});

export type Input = z.output<typeof redoInput>;

export const redoSubject = (routine: Installed): string => `${subjectOf(routine)}:redo`;

/** One redo of a routine goes at a time. It is private, so it never reports to a group. */
export async function startRedo(
  core: Core,
  { personId, chatId, shared }: Scope,
  routine: Installed,
  input: Omit<Input, 'id'>,
): Promise<View> {
  const { id, name } = routine;
  const subject = redoSubject(routine);
  if (!core.models.configured) throw new Refusal(t('model-none'));
  if (await core.runs.query().where({ subject }).whereIn('state', UNFINISHED).first('id'))
    return say(t('repair-still-working', { name }));
  const scope = { personId, chatId: shared ? undefined : chatId, source: 'exploration' };
  await core.runs.insert(REDO, { scope, subject, input: { ...input, id } });
  return say(t('repair-working', { name }));
}

/** All that the redo starts from. It is pinned as a step, so a restart goes on with the same. */
export async function caseOf(core: Core, { id, runId, request }: Input) {
  const routine = found(await routineById(core, id));
  const { personId, definition } = routine;
  const helpers = [];
  for (const slug of definition.manifest.uses) {
    const helper = await helperOf(core, personId, slug);
    if (helper) helpers.push({ id: slug, routine: helper.routine });
  }
  const last = core.runs
    .query()
    .where({ subject: subjectOf(routine), state: 'failed' })
    .orderBy('id', 'desc');
  const failed = await (runId ? last.where({ id: runId }) : last).first('id', 'error');
  return {
    routine,
    helpers,
    runId: failed?.id,
    error: failed?.error ?? routine.error,
    event: await eventOf(core, routine, failed?.id),
    request: request ?? routine.request ?? [definition.name, definition.description].filter(Boolean).join(': '),
    params: {
      ...Object.fromEntries(definition.manifest.params.map((param) => [param.name, param.default])),
      ...paramsOf(routine),
    },
    granted: helpers.flatMap((helper) => helper.routine.manifest.capabilities),
  };
}

export type Case = Awaited<ReturnType<typeof caseOf>>;
