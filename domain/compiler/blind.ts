import { z } from 'zod';
import { fitted } from '../agent/index.ts';
import { asData, Failure, MODEL_RETRIES, type Phrase, parseJson, Refusal, type Run, t, user } from '../core/index.ts';
import {
  type CheckOptions,
  type Engine,
  type Routine,
  runScenario,
  type Scenario,
  scenarioSchema,
  type Verdict,
} from '../script/index.ts';
import { asserts } from './draft.ts';
import { ARBITRATE, BLIND } from './prompts.ts';

const MOST_SCENARIOS = 3;
const MOST_TOKENS = { scenarios: 4096, ruling: 2048 };
const CALLS_SHOWN = 6000;

const ruling = z.object({ wrong: z.string().trim().toLowerCase(), reason: z.string().catch('') });

/** Tests a routine with scenarios from a model that has not seen its code. */
export class BlindTester {
  /** Written once, so that a later attempt faces what the one before failed. One that is ruled wrong is dropped. */
  #scenarios: Scenario[] | undefined;

  constructor(
    private readonly run: Run,
    private readonly engine: Engine,
    private readonly options: CheckOptions,
  ) {}

  /** `failed` are the scenarios that showed the code to be wrong, and `kept` those that hold as tests of its own. */
  async test(key: string, task: string, routine: Routine): Promise<Verdict & { kept: Scenario[]; failed: Scenario[] }> {
    const { engine, options } = this;
    const verdict = { checks: 0, problems: [] as Phrase[], kept: [] as Scenario[], failed: [] as Scenario[] };
    this.#scenarios ??= await this.#write(`${key} scenarios`, task, routine);
    for (const [index, scenario] of this.#scenarios.entries()) {
      const { problems, calls, event } = await runScenario(engine, routine, scenario, { ...options, world: true });
      if (problems.length === 0) {
        verdict.checks++;
        const test = { ...scenario, event };
        if ((await runScenario(engine, routine, test, options)).problems.length === 0) verdict.kept.push(test);
        continue;
      }
      const { manifest, code } = routine;
      const evidence = {
        manifest,
        code,
        scenario,
        calls: fitted(calls, CALLS_SHOWN),
        problems: problems.map(engine.words),
      };
      const answer = await this.#ask(
        `${key} ruling ${index}`,
        ARBITRATE,
        `${task}\n\n${asData(evidence)}`,
        MOST_TOKENS.ruling,
      );
      const { wrong, reason = '' } = ruling.safeParse(answer).data ?? {};
      if (wrong !== 'code') {
        this.#scenarios = this.#scenarios.filter((each) => each !== scenario);
        continue;
      }
      verdict.failed.push(scenario);
      verdict.problems.push(
        ...problems.map((problem) => t('compiler-in-blind', { name: scenario.name, problem, reason })),
      );
    }
    return verdict;
  }

  async #write(key: string, task: string, { manifest }: Routine): Promise<Scenario[]> {
    const answer = await this.#ask(key, BLIND, `${task}\n\nManifest:\n${asData(manifest)}`, MOST_TOKENS.scenarios);
    return (
      [Object(answer).scenarios ?? answer]
        .flat()
        .flatMap((each) => scenarioSchema.safeParse(each).data ?? [])
        // It cannot know how the code keeps its state.
        .map(({ state, expect_state, ...scenario }, index) => ({
          ...scenario,
          name: scenario.name || `unseen ${index + 1}`,
        }))
        .filter(asserts)
        .slice(0, MOST_SCENARIOS)
    );
  }

  /** A second opinion that cannot be had, once the run's retries are spent, is done without. */
  async #ask(key: string, system: string, text: string, maxTokens: number): Promise<unknown> {
    const { run } = this;
    const request = { purpose: 'compile', system, messages: [user(text)], maxTokens };
    const answer = await run.step(key, () =>
      run.core.models.complete(run, request).then(
        (reply) => reply.text,
        (error: unknown) => {
          const final =
            error instanceof Refusal || (error instanceof Failure && run.row.faults >= MODEL_RETRIES.length);
          if (!final || run.signal.aborted) throw error;
          return '';
        },
      ),
    );
    return parseJson(answer);
  }
}
