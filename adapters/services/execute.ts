import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { type Phrase, Refusal, type Run } from '../../domain/core/index.ts';

interface Terms {
  cwd?: string;
  timeout: number;
  /** What people are told when it is not installed, and when it fails. */
  missing: Phrase;
  failed: Phrase;
}

/** Runs a system program with none of the house's environment, and returns what it printed. */
export function execute(
  { core, signal }: Run,
  program: string,
  args: string[],
  { missing, failed, ...terms }: Terms,
): Promise<{ stdout: string; stderr: string }> {
  const options = { ...terms, env: { PATH: core.config.get('PATH') }, signal, killSignal: 9 };
  return promisify(execFile)(program, args, options).catch(({ code }: NodeJS.ErrnoException) => {
    signal.throwIfAborted();
    core.log.warn({ program, code }, 'program failed');
    throw new Refusal(code === 'ENOENT' ? missing : failed);
  });
}

/** The words of a command line that holds nobody's text and no path. */
export const flags = (line: string): string[] => line.split(/\s+/);
