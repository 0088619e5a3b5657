import { HOUR, type Run, t } from '../../../domain/core/index.ts';
import { execute, flags } from '../execute.ts';

/** What the EBU R 128 meter reads when nothing is above its gate. */
const SILENCE_LUFS = -70;

const TERMS = { timeout: HOUR, missing: t('media-install'), failed: t('media-broke') };

export const ffmpeg = (run: Run, cwd: string, ...args: (string | string[])[]): Promise<unknown> =>
  execute(run, 'ffmpeg', [...flags('-nostdin -y -v error'), ...args.flat()], { ...TERMS, cwd });

export const ffprobe = async (run: Run, file: string, wanted: string): Promise<unknown> =>
  JSON.parse((await execute(run, 'ffprobe', [...flags(`-v error -of json ${wanted}`), file], TERMS)).stdout);

/** The integrated loudness of a file's sound after `filter`, or null if it is silent. */
export async function loudnessOf(run: Run, file: string, filter = 'anull'): Promise<number | null> {
  const meter = flags(`-vn -sn -af ${filter},ebur128=framelog=verbose -f null -`);
  const { stderr } = await execute(
    run,
    'ffmpeg',
    [...flags('-hide_banner -nostdin -nostats -i'), file, ...meter],
    TERMS,
  );
  // The summary comes last, after the file's title, which could look like it.
  const lufs = Number([...stderr.matchAll(/^ +I: +(-?[\d.]+) LUFS/gm)].at(-1)?.[1]);
  return lufs > SILENCE_LUFS ? lufs : null;
}
