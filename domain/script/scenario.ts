import type { DateTime } from 'luxon';
import { type Phrase, Refusal, t } from '../core/index.ts';
import type { Engine } from './engine.ts';
import { execute, type Helper, type Host, type Outcome } from './execute.ts';
import { callProblems, type RecordedCall, stateProblems } from './expectations.ts';
import { capabilityOf, type Routine, type Scenario } from './format.ts';
import { manifestProblems } from './manifest.ts';
import { resolveParams } from './params.ts';
import type { Values } from './ports.ts';
import { answerFor, Responses } from './responses.ts';
import { readTime } from './time.ts';
import { watchArgs } from './triggers.ts';

const DEFAULT_NOW = '2026-09-24T07:00:00Z';
const UNMATCHED_JUDGMENT = 0.05;
const TRESPASSES = ['script-undeclared-call', 'script-undeclared-host', 'script-helper-undeclared'];

export interface CheckOptions {
  id?: string;
  /** Finds the routines in `uses`. They run against the same scenario. */
  helper?(id: string): Promise<Helper | undefined> | Helper | undefined;
  signal?: AbortSignal;
}

interface ScenarioOptions extends CheckOptions {
  /** The responses are everything there is, so every mail operator applies and a watch finds its own items. */
  world?: boolean;
  audit?: boolean;
}

export interface ScenarioReport {
  /** Reads as well as changes, in order. */
  calls: RecordedCall[];
  /** What started it, which a world may have worked out. */
  event?: Values;
  /** Absent if the run failed, and then the one problem says why. */
  outcome?: Outcome;
  problems: Phrase[];
}

function eventOf({ manifest }: Routine, scenario: Scenario, responses: Responses, world: boolean): Values | undefined {
  if (Object.keys(scenario.event ?? {}).length > 0) return scenario.event;
  if (!world || !manifest.watch) return undefined;
  const args = watchArgs(manifest.watch, resolveParams(manifest.params, scenario.params));
  return { items: responses.items(capabilityOf(manifest.watch.capability).name, args) };
}

/** Runs a routine against made-up responses, with no model and no effect, and compares what it did. */
export async function runScenario(
  engine: Engine,
  routine: Routine,
  scenario: Scenario,
  { id, helper, signal, world = false, audit = false }: ScenarioOptions = {},
): Promise<ScenarioReport> {
  const now = (readTime(scenario.now) ?? readTime(DEFAULT_NOW)) as DateTime<true>;
  const zone = now.zoneName;
  const responses = new Responses(scenario.responses, { now, zone, world });
  const calls: RecordedCall[] = [];
  const host: Host = {
    async call({ name, args }) {
      calls.push({ capability: name, args });
      return engine.action(name)?.risk === 'read' ? responses.next(name, args) : { ok: true };
    },
    judge: async ({ name, item }) => answerFor(scenario.judgments?.[name], item) ?? UNMATCHED_JUDGMENT,
    write: async ({ name, input }) => answerFor(scenario.writes?.[name], input) ?? `(${name})`,
    helper: async (request) => helper?.(request.id),
  };
  try {
    const { params, state, expect, expect_state: kept = {} } = scenario;
    const event = eventOf(routine, scenario, responses, world);
    const mode = audit ? 'audit' : 'test';
    const outcome = await execute(engine, { id, routine, now: +now, zone, params, event, state, host, signal, mode });
    const problems = [...expect.flatMap((each) => callProblems(each, calls)), ...stateProblems(kept, outcome.state)];
    return { calls, event, outcome, problems };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { calls, problems: [error.text] };
  }
}

export interface Verdict {
  /** How many were made: the manifest, each test and the audit. */
  checks: number;
  problems: Phrase[];
}

/** What a routine must pass to be installed. Each stage runs only if the one before found nothing. */
export async function checkRoutine(engine: Engine, routine: Routine, options: CheckOptions = {}): Promise<Verdict> {
  const problems = manifestProblems(engine, routine.manifest);
  if (routine.tests.length === 0) problems.push(t('script-no-tests'));
  let checks = 1;
  for (const audit of [false, true]) {
    if (problems.length > 0) break;
    for (const [index, test] of routine.tests.entries()) {
      const report = await runScenario(engine, routine, test, { ...options, audit });
      const found = report.problems.filter(({ key }) => !audit || TRESPASSES.includes(key));
      problems.push(...found.map((problem) => t('script-in-test', { test: test.name || index + 1, problem })));
      if (!audit || index === 0) checks++;
      // The same endless loop would keep every other test waiting for as long.
      if (found[0]?.key === 'script-fault-time') break;
    }
  }
  return { checks, problems };
}
