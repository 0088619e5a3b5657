import { roomFor } from '../agent/index.ts';
import { asData, type ModelMessage, type Phrase, type Run, t, user, when } from '../core/index.ts';
import type { Engine, Routine, Scenario } from '../script/index.ts';
import { BlindTester } from './blind.ts';
import { describeSignatures, describeTrace } from './briefing.ts';
import { checkDraft, type Later, readDraft, type Terms } from './draft.ts';
import { COMPILE, LABELS } from './prompts.ts';

const ATTEMPTS = 3;
const MOST_TOKENS = 8192;
const MOST_PROBLEMS = 12;

export interface Commission extends Terms {
  /** What else the model should know, such as why the previous version broke. Fence outside text with `asData`. */
  notes?: string[];
  /** The routines that it may use, which `helper` must find. */
  helpers?: { id: string; routine: Routine }[];
}

interface Accepted {
  routine: Routine;
  /** How many it passed. */
  checks: number;
  later: Later;
}

/** A routine, or else what was wrong with the last attempt. */
export type Compiled = { attempts: number } & (Accepted | { problems: Phrase[] });

function opening(engine: Engine, commission: Commission, room: number): string {
  const { trace, previous, granted = [], unlabelled, helpers = [], notes = [] } = commission;
  const usable = helpers.map(({ id, routine: { description, manifest } }) => ({
    id,
    description,
    capabilities: manifest.capabilities,
    params: manifest.params,
  }));
  return [
    describeTrace(engine, trace, room),
    describeSignatures(engine, trace, [...(previous?.manifest.capabilities ?? []), ...granted]),
    ...when(usable.length > 0, `The person's routines, for "uses" if the request names one:\n${asData(usable)}`),
    ...when(
      previous,
      `You are replacing this version. Keep its params, state, schedule and watch. Its tests are kept and must still pass, so write only new ones:\n${asData(previous)}`,
    ),
    ...when(unlabelled, LABELS),
    ...notes,
  ].join('\n\n');
}

const correction = (engine: Engine, problems: Phrase[], scenarios: Scenario[]): string =>
  [
    `It was not accepted:\n${asData(problems.slice(0, MOST_PROBLEMS).map(engine.words).join('\n'))}`,
    ...when(scenarios.length > 0, `The unseen scenarios that it failed:\n${asData(scenarios)}`),
    'Mend the cause, in the code or in your tests, without fitting the code to this data. Answer with the whole JSON object again.',
  ].join('\n\n');

/**
 * Has a model write a routine from a trace, and checks it, up to three times. Every model call is a step of `run`,
 * whose kind should have `MODEL_RETRIES`. Nothing is installed.
 */
export async function compile(run: Run, engine: Engine, commission: Commission): Promise<Compiled> {
  const { core, signal } = run;
  const terms = { ...commission, signal };
  const room = roomFor(core).characters;
  const tester = new BlindTester(run, engine, terms);
  const messages: ModelMessage[] = [user(opening(engine, commission, room))];

  async function examine(key: string, text: string): Promise<Accepted | { problems: Phrase[]; failed?: Scenario[] }> {
    const draft = readDraft(text, terms);
    if (!('routine' in draft)) return { problems: [draft] };
    const { checks, problems } = await checkDraft(engine, draft, terms);
    if (problems.length > 0) return { problems };
    const { routine, trace, later } = draft;
    const blind = await tester.test(key, describeTrace(engine, trace, room), routine);
    if (blind.problems.length > 0) return blind;
    return { routine: { ...routine, tests: [...routine.tests, ...blind.kept] }, checks: checks + blind.checks, later };
  }

  for (let attempts = 1; ; attempts++) {
    const key = `compile ${attempts}`;
    const request = { purpose: 'compile', system: COMPILE, messages, maxTokens: MOST_TOKENS };
    const { text, cut } = await run.step(key, () => core.models.complete(run, request));
    const result = cut ? { problems: [t('compiler-cut')] } : await examine(key, text);
    if ('routine' in result) return { ...result, attempts };
    if (attempts === ATTEMPTS) return { problems: result.problems, attempts };
    messages.push(
      { role: 'assistant', text: text || '…' },
      user(correction(engine, result.problems, result.failed ?? [])),
    );
  }
}
