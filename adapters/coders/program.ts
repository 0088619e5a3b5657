/** Starting one of the programs and reading what it reports, for a model's turn and for coding alike. */
import { devNull } from 'node:os';
import type { Coder, Job, Progress } from '../../domain/coding/ports.ts';
import {
  clip,
  type Failure,
  PlanUsedUp,
  parseJson,
  Refusal,
  RetryLater,
  type Settings,
  type ToolCall,
  t,
  type Usage,
} from '../../domain/core/index.ts';
import { type Launch, NOT_FOUND, type Output, outputOf } from './process.ts';

/** `cut` means that the output cap ended the call. A `call` is to one of our tools. */
export type Report = { text: string } | { usage: Usage; cost?: number; cut?: boolean } | { call: ToolCall };

/** A `fault` is why it failed, if it then does. */
export type Reading = Report | { fault: string };

/** It may keep state from line to line. */
export interface Reader {
  event(json: unknown): Reading[];
  /** Undefined for a line of standard error that is not from its log. */
  log?(line: string): Reading[] | undefined;
  /** Once both streams have ended. */
  end?(): Report[];
}

export interface Program {
  title: string;
  command: string;
  /** Its maker's package on npm. */
  package: string;
  /** The command that signs in. */
  login: string;
  /** The settings by which it finds the owner's login. */
  settings: string[];
  env: Record<string, string>;
  reader(): Reader;
}

export type Start = Pick<Launch, 'args' | 'input'> & Partial<Pick<Launch, 'env'>>;
export type Place = Pick<Launch, 'cwd' | 'signal'> & { settings: Settings };

/** All that a program inherits: enough to find its login and the network, and no key of ours. */
const INHERITED = [
  ...['PATH', 'HOME', 'USER', 'LOGNAME', 'SHELL', 'LANG', 'LC_ALL', 'TZ', 'TMPDIR'],
  ...['XDG_CONFIG_HOME', 'XDG_DATA_HOME', 'XDG_CACHE_HOME', 'XDG_STATE_HOME', 'SSL_CERT_FILE', 'NODE_EXTRA_CA_CERTS'],
  ...['HTTPS_PROXY', 'HTTP_PROXY', 'NO_PROXY', 'https_proxy', 'http_proxy', 'no_proxy'],
];
const NO_GIT_CREDENTIALS = { GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1', GIT_TERMINAL_PROMPT: '0' };

const LONGEST_REASON = 300;

function failureOf({ title, login }: Program, said: string): Failure {
  const reason = clip(said.trim(), LONGEST_REASON);
  if (/(hit|reached) your .*limit|usage.limit|out of (extra )?usage/i.test(said))
    return new PlanUsedUp(t('coder-plan-used-up', { title }));
  if (/not logged in|\/login|(log|sign) in again|\b401\b|unauthorized|authenticat|api key/i.test(said))
    return new Refusal(t('coder-signed-out', { title, login }));
  if (/sandbox/i.test(said)) return new Refusal(t('coder-no-sandbox', { title, reason }));
  if (/\b(429|5\d\d)\b|overloaded|high demand|retry limit|connect|timed out/i.test(said))
    return new RetryLater(t('model-busy', { model: title }));
  return new Refusal(t('coder-failed', { title, reason }));
}

/** Everything that the program prints. */
export async function* start(
  program: Program,
  { env, ...rest }: Start,
  { settings, ...place }: Place,
): AsyncGenerator<Output> {
  const inherited = [...INHERITED, ...program.settings].map((name) => [name, settings.get(name)]);
  const whole = { ...Object.fromEntries(inherited), ...env, ...NO_GIT_CREDENTIALS };
  for await (const output of outputOf(program.command, { ...rest, ...place, env: { ...whole, ...program.env } })) {
    if ('status' in output && output.status === NOT_FOUND)
      throw new Refusal(t('coder-missing', { title: program.title, package: program.package, login: program.login }));
    yield output;
  }
}

/** What the program reports as it works. Throws a Failure if it fails, but just ends if the signal stops it. */
export async function* reportsOf(program: Program, how: Start, place: Place): AsyncGenerator<Report> {
  const reader = program.reader();
  let [fault, printed] = ['', ''];
  for await (const output of start(program, how, place)) {
    if ('status' in output) {
      yield* reader.end?.() ?? [];
      if (!place.signal.aborted && (fault || output.status !== 0)) throw failureOf(program, fault || printed);
      continue;
    }
    const readings = 'out' in output ? reader.event(parseJson(output.out)) : reader.log?.(output.err);
    if (!readings && 'err' in output) printed = `${printed} ${output.err}`.slice(-LONGEST_REASON);
    for (const reading of readings ?? []) {
      if ('fault' in reading) fault = reading.fault;
      else yield reading;
    }
  }
}

/** A program as a coder. `prepare` may leave files in the job's place. */
export const coding = (program: Program, prepare: (job: Job) => Promise<Start>): Pick<Coder, 'title' | 'code'> => ({
  title: program.title,
  async *code(job): AsyncGenerator<Progress> {
    const { folder: cwd, settings, signal } = job;
    for await (const report of reportsOf(program, await prepare(job), { cwd, settings, signal }))
      if (!('call' in report)) yield report;
  },
});
