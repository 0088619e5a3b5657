import { z } from 'zod';
import type { Task } from '../chat/index.ts';
import {
  type Addressee,
  asData,
  bullets,
  type Core,
  choice,
  type Line,
  MODEL_RETRIES,
  type Run,
  type RunKind,
  runKind,
  type Scope,
  say,
  sessionOf,
  t,
  when,
} from '../core/index.ts';
import { describeCapabilities, helperOf, install, routineCard, routinesTable } from '../routines/index.ts';
import { engineOf, localeFor, type Sandbox } from '../script/index.ts';
import { type Commission, compile } from './compile.ts';
import { saidBefore, traceOf } from './from-task.ts';

const KEEP = 'compiler.keep';
const MOST_HELPERS = 20;

const task = z.object({ runId: z.number(), request: z.string(), outcome: z.string() });

/** A routine is private, so what is said of it never goes to a group. */
const privately = (scope: Scope): Addressee => (scope.shared ? { personId: scope.personId } : scope);

async function explainFailure({ core, scope }: Run, runId: number, lines: Line[]): Promise<void> {
  await core.conversation.tell(privately(scope), {
    lines,
    choices: [choice(t('compiler-again'), 'task.keep', { runId })],
  });
}

async function commissionOf(core: Core, sandbox: Sandbox, kept: Task): Promise<Omit<Commission, 'helper'>> {
  const { personId } = kept.scope;
  const { language } = await core.people.get(personId);
  const earlier = await saidBefore(core, kept);
  const own = await routinesTable(core).where({ personId }).orderBy('id', 'desc').limit(MOST_HELPERS);
  return {
    trace: await traceOf(core, engineOf(sandbox, core), kept),
    unlabelled: true,
    locale: localeFor(language),
    helpers: own.map(({ slug, definition }) => ({ id: slug, routine: { ...definition, code: '', tests: [] } })),
    notes: when(
      earlier.length > 0,
      `What the person said just before, in case the request refers to it:\n${asData(earlier)}`,
    ),
  };
}

/** Turns a task into a routine, and starts it. */
export const keepRun = (sandbox: Sandbox): RunKind<typeof task> =>
  runKind({
    kind: KEEP,
    lane: 'long',
    retries: MODEL_RETRIES,
    input: task,
    async perform(input, run) {
      const { core, scope } = run;
      const commission = await run.step('commission', () => commissionOf(core, sandbox, { ...input, scope }));
      const compiled = await core.conversation.whileTyping(scope.chatId, () =>
        compile(run, engineOf(sandbox, core), { ...commission, helper: (id) => helperOf(core, scope.personId, id) }),
      );
      run.atEnd(async () => {
        if ('problems' in compiled) {
          const { attempts, problems } = compiled;
          return explainFailure(run, input.runId, [
            t('compiler-gave-up', { attempts }),
            ...bullets(problems.slice(0, 1)),
            t('compiler-advice'),
          ]);
        }
        const { routine } = await install(core, scope, compiled.routine, { active: true, request: input.request });
        const card = await routineCard(await sessionOf(core, scope), routine, compiled.checks);
        const later = compiled.later.map(({ capability, quote }) =>
          t('compiler-later', { what: { list: describeCapabilities(core, [capability]) }, quote }),
        );
        await core.conversation.tell(privately(scope), { ...card, lines: [...card.lines, ...later] });
      });
      return { made: 'routine' in compiled };
    },
    failed: ({ runId }, run, reason) => explainFailure(run, runId, [t('compiler-interrupted'), reason]),
  });

/** One task has one run, however often its button is tapped. Only a run that made nothing gives way to another. */
export async function startKeeping(core: Core, kind: RunKind<typeof task>, { scope, ...input }: Task): Promise<void> {
  const key = `${KEEP}:${input.runId}`;
  const before = await core.runs.query().where({ key }).first();
  if (before && !before.endedAt) return void (await core.conversation.tell(scope, say(t('compiler-still-working'))));
  if (Object(before?.output).made) return void (await core.conversation.tell(scope, say(t('compiler-already'))));
  await core.runs.query().where({ key }).update({ key: null });
  await core.runs.enqueue(kind, { scope, input, key, subject: `chat:${scope.chatId}` });
  await core.conversation.tell(scope, say(t('compiler-working')));
}
