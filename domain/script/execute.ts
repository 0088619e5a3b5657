import { clip, type Phrase, Refusal, t } from '../core/index.ts';
import type { Engine } from './engine.ts';
import { isObject, type Routine } from './format.ts';
import { resolveParams } from './params.ts';
import { type Fault, LIMITS, type Reply, type Values } from './ports.ts';
import { beyond, functionsOf, trespassOf } from './reach.ts';

/** An installed routine that another may run, with its saved settings and state. */
export interface Helper {
  routine: Routine;
  params?: Values;
  state?: Values;
}

/**
 * What a script reaches. `key` numbers the requests of the whole run, helpers included, and is the same on a replay.
 * A Refusal becomes an error that the script may catch; anything else that is thrown ends it, and `execute` rethrows it.
 */
export interface Host {
  call(request: { key: string; name: string; args: unknown }): Promise<unknown>;
  /** The probability of yes. */
  judge(request: { key: string; name: string; question: string; item: unknown }): Promise<number>;
  write(request: { key: string; name: string; instruction: string; input: unknown; locale: string }): Promise<string>;
  helper(request: { key: string; id: string }): Promise<Helper | undefined>;
}

interface Execution extends Helper {
  /** Lets a chain of helpers notice that it has come back to this routine. */
  id?: string;
  now: number;
  zone: string;
  event?: Values;
  /** Decides what `Math.random` gives. */
  seed?: number;
  host: Host;
  signal?: AbortSignal;
  /** A test has less time. An audit is a test with every capability present. */
  mode?: 'live' | 'test' | 'audit';
}

export interface Outcome {
  result: unknown;
  state: Values;
  logs: string[];
}

/** The routine failed. If it only let a refusal go uncaught, that is the `cause` and gives the text. */
export class ScriptFailure extends Refusal {
  constructor(
    text: Phrase,
    readonly logs: string[],
    override readonly cause?: Refusal,
  ) {
    super(text);
  }
}

/** One run: a routine and its helpers, which share its limits. */
class Runner {
  readonly logs: string[] = [];
  /** The first step outside the manifest or the limits. It fails the run even if the script catches the error. */
  breach: ScriptFailure | undefined;
  readonly #refusals = new Map<string, Refusal>();
  #calls = 0;
  #texts = 0;

  constructor(
    private readonly engine: Engine,
    private readonly run: Execution,
  ) {}

  async perform(chain: string[], { routine, params: given, state = {} }: Helper, event?: Values): Promise<Outcome> {
    const { now, zone, seed = 0, signal, mode = 'live' } = this.run;
    const params = resolveParams(routine.manifest.params, given);
    const script = {
      code: routine.code,
      locale: routine.manifest.locale,
      now,
      zone,
      seed: seed + this.#calls,
      params,
      event: event ?? { items: [] },
      state,
      functions: functionsOf(this.engine, routine, mode === 'audit'),
      scriptMs: mode === 'live' ? LIMITS.scriptMs : LIMITS.testScriptMs,
      overallMs: LIMITS.overallMs,
    };
    const ending = await this.engine.sandbox.run(script, {
      signal,
      log: (line) => void (this.logs.length < LIMITS.logLines && this.logs.push(line)),
      call: (name, args) => this.#reply(name, (key) => this.#answer(key, chain, routine, name, args)),
    });
    if ('fault' in ending) throw this.#failure(ending, script.scriptMs);
    if (Buffer.byteLength(JSON.stringify(ending.state)) > LIMITS.stateBytes)
      throw new Refusal(t('script-state-too-large', { kb: LIMITS.stateBytes / 1024 }));
    return { ...ending, logs: this.logs };
  }

  async #reply(name: string, answer: (key: string) => Promise<unknown>): Promise<Reply> {
    if (this.#calls >= LIMITS.calls) throw this.#breach(t('script-too-many-calls', { most: LIMITS.calls }));
    try {
      return { value: await answer(String(++this.#calls)) };
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      const error = `${name}: ${this.engine.words(refusal.text)}`;
      this.#refusals.set(error, refusal instanceof ScriptFailure ? (refusal.cause ?? refusal) : refusal);
      return { error };
    }
  }

  async #answer(key: string, chain: string[], caller: Routine, name: string, list: unknown[]): Promise<unknown> {
    const { host } = this.run;
    const { manifest } = caller;
    const args = list.length > 1 ? list : (list[0] ?? {});
    if (name === 'routines.run') return this.#help(key, chain, caller, String(list[0]), list[1]);

    const [kind, own = ''] = name.split('.');
    const question = kind === 'judge' && manifest.judgments[own];
    if (question) return { p: await host.judge({ key, name: own, question, item: args }) };
    const instruction = kind === 'write' && manifest.writes[own];
    if (instruction) {
      if (++this.#texts > LIMITS.texts) throw new Refusal(t('script-too-many-texts', { most: LIMITS.texts }));
      return { text: await host.write({ key, name: own, instruction, input: args, locale: manifest.locale }) };
    }

    const trespass = trespassOf(this.engine, manifest, name, args);
    if (trespass) throw this.#breach(trespass);
    return host.call({ key, name, args });
  }

  async #help(key: string, chain: string[], { manifest }: Routine, id: string, params: unknown): Promise<unknown> {
    if (!manifest.uses.includes(id)) throw this.#breach(t('script-helper-undeclared', { id: clip(id, 80) }));
    if (chain.includes(id)) throw this.#breach(t('script-helper-loop', { id }));
    if (chain.length >= LIMITS.chain) throw this.#breach(t('script-helper-depth', { id, most: LIMITS.chain }));
    const helper = await this.run.host.helper({ key, id });
    if (!helper) throw new Refusal(t('script-helper-missing', { id }));
    const more = beyond(manifest, helper.routine.manifest);
    if (more.length > 0) throw this.#breach(t('script-helper-needs-more', { id, capabilities: { list: more } }));
    const overlaid = { ...helper.params, ...(isObject(params) && params) };
    return (await this.perform([...chain, id], { ...helper, params: overlaid })).result;
  }

  #breach(text: Phrase): Refusal {
    this.breach ??= new ScriptFailure(text, this.logs);
    return new Refusal(text);
  }

  #failure(ending: Fault, scriptMs: number): ScriptFailure {
    if (ending.fault !== 'error') {
      const { memoryMb, valueMb, overallMs } = LIMITS;
      const most = { time: scriptMs / 1000, overall: overallMs / 60_000, memory: memoryMb, size: valueMb };
      const args = ending.fault in most ? { most: most[ending.fault as keyof typeof most] } : undefined;
      return new ScriptFailure(t(`script-fault-${ending.fault}`, args), this.logs);
    }
    const cause = this.#refusals.get(ending.message);
    const message = clip(ending.message, 300);
    const text = ending.line ? t('script-threw-at', { message, line: ending.line }) : t('script-threw', { message });
    return new ScriptFailure(cause?.text ?? text, this.logs, cause);
  }
}

/** The one way to run a routine, in a test or live. Throws ScriptFailure, or what the host threw that is no Refusal. */
export async function execute(engine: Engine, run: Execution): Promise<Outcome> {
  const runner = new Runner(engine, run);
  const outcome = await runner.perform([run.id ?? ''], run, run.event).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw runner.breach ?? (error instanceof ScriptFailure ? error : new ScriptFailure(error.text, runner.logs));
  });
  if (runner.breach) throw runner.breach;
  return outcome;
}
