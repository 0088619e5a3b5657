/** Starting one of the programs and reading what it reports, for a model's turn and for coding alike. */
import { mkdir, rm } from 'node:fs/promises';
import { devNull } from 'node:os';
import { join } from 'node:path';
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

/** A `fault` is why it failed, if it then does. `allowed` means that it only ran into the allowance that we gave it. */
export type Reading = Report | { fault: string; allowed?: boolean };

/** It may keep state from line to line. */
export interface Reader {
  event(json: unknown): Reading[];
  /** Undefined for a line of standard error that is not from its log. */
  log?(line: string): Reading[] | undefined;
  /** Once both streams have ended, with the program's own folder. */
  end?(own: string): Promise<Report[]>;
}

export interface Program {
  title: string;
  command: string;
  /** Its maker's package on npm. */
  package: string;
  /** The command that signs in. */
  login: string;
  env: Record<string, string>;
  /**
   * The variables that give it `folder` as its own, with the owner's login in reach and nothing else of theirs. The
   * login is never copied: renewing it ends the old token, so the new one must be saved where the owner's is.
   */
  settleIn?(folder: string, settings: Settings): Promise<Launch['env']>;
  reader(): Reader;
}

export type Start = Pick<Launch, 'args' | 'input'> & Partial<Pick<Launch, 'env'>>;
/** `own` is a folder for the program's settings and state. */
export type Place = Pick<Launch, 'cwd' | 'signal'> & { own: string; settings: Settings };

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
  { own, settings, ...place }: Place,
): AsyncGenerator<Output> {
  await mkdir(own, { recursive: true, mode: 0o700 });
  const inherited = Object.fromEntries(INHERITED.map((name) => [name, settings.get(name)]));
  const settled = await program.settleIn?.(own, settings);
  const whole = { ...inherited, ...env, ...NO_GIT_CREDENTIALS, ...settled, ...program.env };
  for await (const output of outputOf(program.command, { ...rest, ...place, env: whole })) {
    if ('status' in output && output.status === NOT_FOUND)
      throw new Refusal(t('coder-missing', { title: program.title, package: program.package, login: program.login }));
    yield output;
  }
}

/** What the program reports as it works. Throws a Failure if it fails, but just ends if the signal stops it. */
export async function* reportsOf(program: Program, how: Start, place: Place): AsyncGenerator<Report> {
  const reader = program.reader();
  let [fault, printed, allowed] = ['', '', false];
  for await (const output of start(program, how, place)) {
    if ('status' in output) {
      yield* (await reader.end?.(place.own)) ?? [];
      if (!place.signal.aborted && !allowed && (fault || output.status !== 0))
        throw failureOf(program, fault || printed);
      continue;
    }
    const readings = 'out' in output ? reader.event(parseJson(output.out)) : reader.log?.(output.err);
    if (!readings && 'err' in output) printed = `${printed} ${output.err}`.slice(-LONGEST_REASON);
    for (const reading of readings ?? []) {
      if ('fault' in reading) ({ fault, allowed = false } = reading);
      else yield reading;
    }
  }
}

/** A program as a coder. `prepare` may leave files in the job's place. */
export const coding = (program: Program, prepare: (job: Job) => Promise<Start>): Pick<Coder, 'title' | 'code'> => ({
  title: program.title,
  async *code(job): AsyncGenerator<Progress> {
    const { folder: cwd, settings, signal } = job;
    const own = join(job.place, 'program');
    await rm(own, { recursive: true, force: true });
    for await (const report of reportsOf(program, await prepare(job), { cwd, own, settings, signal }))
      if (!('call' in report)) yield report;
  },
});
