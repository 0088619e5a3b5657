import { fitted, roomFor, runAgent } from '../agent/index.ts';
import { ASSISTANT_PROMPT, stepsOf, withContext } from '../chat/index.ts';
import { compile, traceOf } from '../compiler/index.ts';
import {
  asData,
  bullets,
  type Core,
  choice,
  type Line,
  MODEL_RETRIES,
  type Run,
  type RunKind,
  runKind,
  t,
  user,
  when,
} from '../core/index.ts';
import { helperOf } from '../routines/index.ts';
import { capabilityOf, engineOf, type Sandbox } from '../script/index.ts';
import { type Case, caseOf, type Input, REDO, redoInput } from './case.ts';
import { offerRepair } from './lesson.ts';

/** What the agent may use besides the routine's own capabilities, since a service may have moved. */
const ALWAYS_AT_HAND = ['notify.send', 'http.getJSON', 'rss.read', 'web.read'];

function briefing(core: Core, { routine, error, event, params, helpers }: Case): string {
  const { code } = routine.definition;
  const known = {
    error: error && core.english(error),
    settings: params,
    memory: routine.kept,
    event,
    code,
    helpers: helpers.map((helper) => helper.routine.code),
  };
  return `A routine did this task until it broke. Do the task once now, with its settings and for its event if it has one. Find out what changed, and do not ask what to do.
${asData(fitted(known, roomFor(core).characters))}`;
}

async function tellFailure({ core, scope }: Run, { id, runId, request }: Input, lines: Line[]): Promise<void> {
  await core.conversation.tell(scope, {
    lines,
    choices: [choice(t('compiler-again'), 'routine.redo', { id, runId, request })],
  });
}

/** The agent does the task again, and the compiler turns that into a version that also passes the old tests. */
export const redoRun = (sandbox: Sandbox): RunKind<typeof redoInput> =>
  runKind({
    ...REDO,
    input: redoInput,
    retries: MODEL_RETRIES,
    async perform(input, run) {
      const { core, scope } = run;
      const engine = engineOf(sandbox, core);
      const known = await run.step('case', () => caseOf(core, input));
      const { routine, request, event, params, helpers, granted, error } = known;
      const { name, slug, definition: previous } = routine;
      const reach = [...previous.manifest.capabilities, ...granted].map(capabilityOf);
      const asked = await withContext(request, await core.people.get(scope.personId), run);
      const { text: outcome, cutShort } = await runAgent(run, {
        purpose: 'chat',
        system: ASSISTANT_PROMPT,
        messages: [user(`${asked}\n\n${briefing(core, known)}`)],
        rehearse: 'all',
        only: [...reach.map((entry) => entry.name), ...ALWAYS_AT_HAND],
        hosts: reach.flatMap(({ host }) => host?.toLowerCase() ?? []),
        asker: name,
      });
      const steps = await stepsOf(core, run.id);
      const reads = steps.filter(({ risk }) => risk === 'read');
      const blind = reads.length > 0 && reads.every(({ state }) => state !== 'done');
      if (cutShort || blind || steps.length === 0) {
        const why = cutShort ?? reads.at(-1)?.record.error ?? { markdown: outcome };
        return run.atEnd(() => tellFailure(run, input, [t('repair-not-done', { name }), why]));
      }

      const trace = await traceOf(core, engine, { runId: run.id, scope, request, outcome }, event);
      const compiled = await compile(run, engine, {
        id: slug,
        trace: { ...trace, params, state: routine.kept },
        unlabelled: true,
        previous,
        granted,
        helpers,
        helper: (id) => helperOf(core, scope.personId, id),
        locale: previous.manifest.locale,
        notes: when(
          error,
          `It broke with this error. The old tests keep the old shape of the data, so handle both.\n${asData(core.english(error ?? ''))}`,
        ),
      });
      return run.atEnd(async () => {
        if ('routine' in compiled) return offerRepair(run, known, compiled, trace);
        const { attempts, problems } = compiled;
        await tellFailure(run, input, [t('repair-gave-up', { name, attempts }), ...bullets(problems.slice(0, 1))]);
      });
    },
    failed: (input, run, reason) => tellFailure(run, input, [t('repair-interrupted'), reason]),
  });
