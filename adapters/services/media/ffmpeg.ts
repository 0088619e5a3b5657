import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { HOUR, Refusal, type Run, t } from '../../../domain/core/index.ts';

/** What the EBU R 128 meter reads when nothing is above its gate. */
const SILENCE_LUFS = -70;

/** Runs a program of the ffmpeg package with none of the house's environment, and returns what it printed. */
export async function execute(
  { core, signal }: Run,
  program: 'ffmpeg' | 'ffprobe',
  args: string[],
  cwd?: string,
): Promise<{ stdout: string; stderr: string }> {
  const options = { cwd, env: { PATH: core.config.get('PATH') }, signal, timeout: HOUR, killSignal: 9 };
  return promisify(execFile)(program, ['-hide_banner', ...args], options).catch((error: NodeJS.ErrnoException) => {
    signal.throwIfAborted();
    core.log.warn({ program, code: error.code }, 'video program failed');
    throw new Refusal(t(error.code === 'ENOENT' ? 'media-install' : 'media-broke'));
  });
}

/** The words of a command line that holds nobody's text and no path. */
export const flags = (line: string): string[] => line.split(/\s+/);

/** The integrated loudness of a file's sound after `filter`, or null if it is silent. */
export async function loudnessOf(run: Run, file: string, filter = 'anull'): Promise<number | null> {
  const meter = flags(`-vn -sn -af ${filter},ebur128=framelog=verbose -f null -`);
  const { stderr } = await execute(run, 'ffmpeg', ['-nostdin', '-nostats', '-i', file, ...meter]);
  // The summary comes last, after the file's title, which could look like it.
  const lufs = Number([...stderr.matchAll(/^ +I: +(-?[\d.]+) LUFS/gm)].at(-1)?.[1]);
  return lufs > SILENCE_LUFS ? lufs : null;
}
