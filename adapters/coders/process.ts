import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';

/**
 * Leaves a watcher in the program's process group, which ends the whole group when our end of descriptor 3 closes. The
 * system closes it when we die, so no program outlives a crash. The pause lets the program end its own commands first.
 */
const WATCHED = `(trap '' TERM; read -r _ <&3; kill -TERM 0; sleep 2; kill -KILL 0) >/dev/null 2>&1 & exec "$@" 3<&-`;

/** The shell's status for a program that it cannot find. */
export const NOT_FOUND = 127;

export interface Launch {
  args: string[];
  cwd: string;
  /** All of its environment. */
  env: Record<string, string | undefined>;
  input: string;
  signal: AbortSignal;
}

export type Output = { out: string } | { err: string } | { status: number | null };

/** What a program prints, a line at a time, and then how it ended. It is gone once the iteration is over. */
export async function* outputOf(command: string, { args, cwd, env, input, signal }: Launch): AsyncGenerator<Output> {
  if (signal.aborted) return;
  const child = spawn('/bin/sh', ['-c', WATCHED, 'sh', command, ...args], {
    cwd,
    env,
    detached: true,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const output = new PassThrough({ objectMode: true });
  const stop = (): void => void child.stdio[3]?.destroy();
  const ended = new Promise((resolve) => child.on('close', resolve));
  signal.addEventListener('abort', stop);
  child.on('exit', stop);
  child.on('error', (error) => output.destroy(error));
  child.on('close', (status) => output.end({ status }));
  createInterface(child.stdout).on('line', (out) => output.write({ out }));
  createInterface(child.stderr).on('line', (err) => output.write({ err }));
  // A program that ends without reading its input says why on its own.
  child.stdin.on('error', () => {}).end(input);
  try {
    yield* output;
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
    await ended;
  }
}
