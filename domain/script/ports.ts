// The sandbox's worker loads this file, so it must stay clear of the core and of zod.
export { readTime, writeTime } from './time.ts';

export const LIMITS = {
  /** Time spent in the script itself; it stands still during calls. */
  scriptMs: 90_000,
  testScriptMs: 5_000,
  overallMs: 15 * 60_000,
  calls: 500,
  texts: 20,
  /** Routines in a chain of helpers, counting the first. */
  chain: 3,
  stateBytes: 65_536,
  memoryMb: 128,
  /** The JSON of one call's arguments, or of the result. */
  valueMb: 1,
  nesting: 100,
  logLines: 200,
  logLineLength: 2_000,
};

export const tooDeep = (value: unknown, levels = LIMITS.nesting): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((inner) => tooDeep(inner, levels - 1)));

export type Values = Record<string, unknown>;

/** A routine's code, and all that it can know without making a call. */
export interface Script {
  code: string;
  now: number;
  zone: string;
  locale: string;
  seed: number;
  params: Values;
  event: Values;
  state: Values;
  /** The dotted names that exist as functions, such as `gmail.search` and `judge.urgent`. */
  functions: string[];
  scriptMs: number;
  overallMs: number;
}

/** An `error` is thrown inside the script, which may catch it. */
export type Reply = { value: unknown } | { error: string };

export type Fault =
  | { fault: 'error'; message: string; line?: number }
  | { fault: 'time' | 'overall' | 'memory' | 'stack' | 'unsettled' | 'no-run' | 'size' };

export type Ending = { result: unknown; state: Values } | Fault;

export interface Outside {
  /** If it rejects, the script ends where it stands and `run` rejects with the same reason. */
  call(name: string, args: unknown[]): Promise<Reply>;
  log(line: string): void;
  signal?: AbortSignal;
}

/** Port: runs a script that can reach nothing but `outside`. */
export interface Sandbox {
  run(script: Script, outside: Outside): Promise<Ending>;
}
