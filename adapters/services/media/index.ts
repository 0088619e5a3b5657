import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { Run } from '../../../domain/core/index.ts';
import { FORMATS, type Frame, LOUDNESS_LUFS, type Scene, type Studio } from '../../../domain/media/ports.ts';
import { flags } from '../execute.ts';
import { captionsOf } from './captions.ts';
import { ffmpeg, ffprobe, loudnessOf } from './ffmpeg.ts';

/** The scenes are stills, so a long video is spared most frames. The networks that take shorts want 24 or more. */
const FRAMES_A_SECOND = { tutorial: 10, short: 30 };
const BACKGROUND = '0x14161a';
/** −2 dB, which leaves room for the peaks that AAC adds. */
const CEILING = 0.79;
const [CLOSE_ENOUGH_LU, MOST_TRIES] = [0.3, 6];

const probed = z.object({
  format: z.object({ duration: z.coerce.number() }),
  streams: z.array(z.object({ codec_type: z.string(), width: z.number().default(0), height: z.number().default(0) })),
});

const cues = z.object({ packets: z.array(z.object({ size: z.coerce.number() })).default([]) });
const EMPTY_CUE_BYTES = 2;

/** Fits each image to the frame, and lists them in `stills.txt` with how long each stays. */
async function layStills(run: Run, folder: string, scenes: Scene[], { width, height }: Frame): Promise<void> {
  const images = [...new Set(scenes.map(({ image }) => image))];
  const fit = `scale=${width}:${height}:force_original_aspect_ratio=decrease,pad=${width}:${height}:-1:-1:${BACKGROUND}`;
  for (const [index, image] of images.entries()) {
    const input = image ? ['-i', image] : flags(`-f lavfi -i color=${BACKGROUND}:size=${width}x${height}`);
    await ffmpeg(run, folder, input, flags(`-vf format=rgb24,${fit},setsar=1 -frames:v 1 ${index}.png`));
  }
  const entries = scenes.map(
    ({ image, seconds }) => `file ${images.indexOf(image)}.png\noption framerate 30\nduration ${seconds}\n`,
  );
  // An image lasts until the next begins, so the last is given twice.
  await writeFile(join(folder, 'stills.txt'), [...entries, entries.at(-1)].join(''));
}

/** Pads each voice to its scene, and joins them in `sound.flac`. */
async function laySound(run: Run, folder: string, scenes: Scene[]): Promise<string> {
  for (const [index, { voice, seconds }] of scenes.entries()) {
    const input = voice ? ['-i', voice] : flags('-f lavfi -i anullsrc');
    await ffmpeg(run, folder, input, flags(`-af apad -t ${seconds} -ac 1 -ar 24000 ${index}.wav`));
  }
  await writeFile(join(folder, 'sounds.txt'), scenes.map((_scene, index) => `file ${index}.wav\n`).join(''));
  await ffmpeg(run, folder, flags('-f concat -i sounds.txt -ac 2 -ar 48000 sound.flac'));
  return join(folder, 'sound.flac');
}

/**
 * The filter that brings a sound to the target. The limiter takes back some of each gain, so the result is measured
 * and corrected. ffmpeg's loudnorm misses by more than the checks allow on short or peaky speech.
 */
async function levelling(run: Run, sound: string): Promise<string> {
  let filter = 'anull';
  for (let gain = 0, tries = 0; tries < MOST_TRIES; tries++) {
    const lufs = await loudnessOf(run, sound, filter);
    if (lufs === null || (tries > 0 && Math.abs(lufs - LOUDNESS_LUFS) <= CLOSE_ENOUGH_LU)) break;
    gain += (LOUDNESS_LUFS - lufs) * (tries > 0 ? 1.5 : 1);
    filter = `volume=${gain.toFixed(2)}dB,alimiter=limit=${CEILING}:level=false:attack=2:release=20`;
  }
  return filter;
}

export const studio: Studio = {
  async render(run, { format, title, scenes }, file) {
    const folder = await mkdtemp(join(dirname(file), 'work-'));
    try {
      await layStills(run, folder, scenes, FORMATS[format]);
      const level = await levelling(run, await laySound(run, folder, scenes));
      const captions = captionsOf(scenes);
      if (captions) await writeFile(join(folder, 'captions.ass'), captions);
      const seconds = scenes.reduce((sum, scene) => sum + scene.seconds, 0).toFixed(1);
      await ffmpeg(
        run,
        folder,
        flags('-f concat -safe 0 -i stills.txt -i sound.flac'),
        flags(captions ? '-i captions.ass -map 0 -map 1 -map 2 -c:s mov_text' : '-map 0 -map 1'),
        flags(`-vf scale=out_color_matrix=bt709,format=yuv420p,fps=${FRAMES_A_SECOND[format]}
          -colorspace bt709 -color_primaries bt709 -color_trc bt709 -c:v libx264 -preset veryfast -tune stillimage
          -af ${level} -c:a aac -b:a 128k -t ${seconds} -movflags +faststart`),
        ['-metadata', `title=${title}`, file],
      );
      const written = await open(file, 'r+');
      await written.sync().finally(() => written.close());
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  },

  async measure(run, file) {
    const { format, streams } = probed.parse(await ffprobe(run, file, '-show_format -show_streams'));
    const [picture, sound] = ['video', 'audio'].map((type) => streams.find(({ codec_type }) => codec_type === type));
    const { packets } = cues.parse(await ffprobe(run, file, '-select_streams s -show_entries packet=size'));
    return {
      // To a tenth, since AAC's padding adds a few hundredths.
      seconds: Math.round(format.duration * 10) / 10,
      width: picture?.width ?? 0,
      height: picture?.height ?? 0,
      lufs: sound ? await loudnessOf(run, file) : null,
      captions: packets.some(({ size }) => size > EMPTY_CUE_BYTES),
    };
  },

  async shrink(run, file, copy, { seconds, bytes }) {
    // A fifth is left for the container and the encoders' overshoot.
    const bits = (bytes * 8 * 0.8) / seconds;
    const sound = Math.round(Math.min(bits * 0.4, 64_000));
    const picture = Math.round(bits - sound);
    const smaller = flags(`-map 0 -vf fps=2,scale=iw/2:ih/2 -c:v libx264 -preset veryfast -maxrate ${picture}
      -bufsize ${picture * 10} -c:a aac -ac 1 -ar 22050 -b:a ${sound} -c:s copy -movflags +faststart`);
    await ffmpeg(run, dirname(file), ['-i', file], smaller, copy);
  },
};
