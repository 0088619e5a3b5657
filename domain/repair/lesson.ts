import { z } from 'zod';
import type { Trace } from '../compiler/index.ts';
import {
  type Core,
  choice,
  clip,
  control,
  describeAction,
  describeArguments,
  dotted,
  found,
  hostOf,
  Refusal,
  type Run,
  sessionOf,
  systemScope,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { lessonAbout, lessonKind, openLesson, withdrawLesson } from '../lessons/index.ts';
import {
  describeNewReach,
  eventOf,
  type Installed,
  mend,
  ownRoutine,
  revise,
  routineCard,
  routineRef,
  routinesTable,
  subjectOf,
  versionOf,
  viewDifference,
} from '../routines/index.ts';
import { type Routine, routineSchema } from '../script/index.ts';
import { type Case, startRedo } from './case.ts';

const MOST_DEEDS = 8;
const LONGEST_DEED = 400;

/** `replaces` is the version that it was made from. */
const repair = z.object({
  id: z.number(),
  replaces: z.string(),
  definition: routineSchema,
  runId: z.number().optional(),
});

const routineFor = async (core: Core, personId: number, id: number): Promise<Installed> =>
  found(await routinesTable(core).where({ id, personId }).first());

export const fix = lessonKind({
  name: 'repair',
  sort: 'fix',
  data: repair,
  async accept({ personId, words: request, data: { id, replaces, definition, runId } }, core) {
    const old = await routineFor(core, personId, id);
    if (old.version !== replaces) throw new Refusal(t('repair-stale', { name: old.name }));
    const session = await sessionOf(core, systemScope(personId));
    await routinesTable(core).where({ id }).update({ request, error: null });
    const routine = await mend(core, await revise(core, session.scope, old, { definition }, t('repair-revision')));
    const { lines, choices = [] } = await routineCard(session, routine);
    const again = choice(t('routine-run-again'), 'routine.run', { id, again: runId });
    return {
      lines: [t('repair-accepted'), '', ...lines],
      choices: [...when(await eventOf(core, routine, runId), again), ...choices],
    };
  },
  edit: async ({ personId, words: request, data: { id, runId } }, core) =>
    startRedo(core, systemScope(personId), await routineFor(core, personId, id), { runId, request }),
});

/** What the agent did in the redo, which the new version does too when it is replayed on the same data. */
async function describeDeeds(run: Run, { calls }: Trace): Promise<Text[]> {
  const { core, scope } = run;
  const [person, steps] = [await core.people.get(scope.personId), await run.steps()];
  const deeds = calls.map(({ capability, args }) => {
    const action = found(core.registry.action(capability));
    const what = describeAction(core, action.name, hostOf(args));
    if (action.risk === 'read') return t('repair-read', { what });
    const details = core.translator.translate({ join: describeArguments(core, args, steps), with: ', ' }, person);
    return t('repair-would', { what: dotted(what, clip(details, LONGEST_DEED)) });
  });
  const distinct = [...new Map(deeds.map((deed) => [JSON.stringify(deed), deed])).values()];
  const left = distinct.length - MOST_DEEDS;
  return [...distinct.slice(0, MOST_DEEDS), ...when(left > 0, t('repair-more', { count: left }))];
}

/** The person asked for it, so it is sent at once, whatever they rejected before. */
export async function offerRepair(
  run: Run,
  known: Case,
  made: { routine: Routine; checks: number },
  trace: Trace,
): Promise<void> {
  const { core, scope } = run;
  const { routine, request, error, runId } = known;
  const { id, name, personId, version } = routine;
  const { routine: definition, checks: count } = made;
  if ((await routineFor(core, personId, id)).version !== version)
    return void (await core.conversation.tell(scope, { lines: [t('repair-stale', { name })] }));
  const lesson = await openLesson(core, fix, {
    personId,
    subject: subjectOf(routine),
    words: request,
    gist: versionOf(definition),
    data: { id, replaces: version, definition, runId },
    evidence: [
      ...(error ? [t('repair-error', { name, error })] : []),
      t('repair-passed', { count }),
      ...(await describeDeeds(run, trace)),
      describeNewReach(core, routine.definition, definition),
    ],
    links: [choice(t('repair-changes'), 'repair.changes', { id })],
  });
  await core.conversation.tell(scope, core.decisions.view(lesson));
}

async function waitingRepair(core: Core, routine: Installed): Promise<z.output<typeof repair> | undefined> {
  const lesson = await lessonAbout(core, routine.personId, subjectOf(routine));
  return lesson && z.object({ data: repair }).parse(lesson.data).data;
}

/** A repair is of one version, and goes when the routine gets another. */
export async function dropStaleRepair(routine: Installed, core: Core): Promise<void> {
  const waiting = await waitingRepair(core, routine);
  if (waiting && waiting.replaces !== routine.version) await withdrawLesson(core, routine.personId, subjectOf(routine));
}

export const showChanges = control({
  name: 'repair.changes',
  who: 'member',
  input: routineRef,
  async perform({ id }, session) {
    const routine = await ownRoutine(session, id);
    const { definition } = found(await waitingRepair(session.core, routine));
    return viewDifference([{ title: routine.name }], routine.definition, definition);
  },
});
