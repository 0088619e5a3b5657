import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';

/** The process groups, as `kill` takes them, that the descendants of `root` have made for themselves. */
const GROUPS_BELOW = `{ parent[$1] = $2; group[$1] = $3 }
END { for (p in parent) if (group[p] != root) for (up = p; up + 0 > 1; up = parent[up]) if (group[up] == root) { print -group[p]; break } }`;

/**
 * Leaves a watcher beside the program, which ends it and its commands when our end of descriptor 3 closes. The system
 * closes that when we die, so no program outlives a crash.
 */
const WATCHED = `(
  trap '' TERM; read -r _ <&3
  groups=$(ps -A -o pid= -o ppid= -o pgid= | awk -v root=$$ '${GROUPS_BELOW}')
  kill -s TERM 0; kill -s KILL -- $groups; sleep 2; kill -s KILL 0
) >/dev/null 2>&1 & exec "$@" 3<&-`;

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
