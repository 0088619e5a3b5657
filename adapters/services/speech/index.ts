import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Voice } from '../../../domain/audio/ports.ts';
import { fold, MINUTE, Refusal, type Run, t } from '../../../domain/core/index.ts';
import { execute, flags } from '../execute.ts';
import { piecesOf } from '../pieces.ts';
import { fromEndpoint, hasEndpoint } from './endpoint.ts';

/** OpenAI reads 4,096 characters at a time. */
const PIECE = 4000;
/** A constant rate, at which 20,000 characters stay under WhatsApp's 16 MB. */
const BITS_A_SECOND = 48_000;

/** A program to run in `cwd`, which returns what it printed. */
function tool(run: Run, cwd: string, program: string): (...args: string[]) => Promise<string> {
  const terms = { cwd, timeout: 5 * MINUTE, missing: t('audio-install', { program }), failed: t('audio-failed') };
  return async (...args) => (await execute(run, program, args, terms)).stdout;
}

/** espeak-ng's voice for `pt-BR`, `pt_PT` or `Portuguese`, from its own list. */
function voiceFor(language: string, listing: string): string {
  const voices = listing
    .split('\n')
    .slice(1)
    .map((line) => line.trim().split(/\s+/));
  const wanted = fold(language).replaceAll('_', '-');
  const codes = voices.flatMap(([, code = '', , , , ...others]) => [
    code.toLowerCase(),
    ...(others.join(' ').match(/(?<=\()[\w-]+/g) ?? []),
  ]);
  const names = (code: string): string[] =>
    /^[a-z]{2,3}$/.test(code)
      ? ['en', code].map((reader) => fold(new Intl.DisplayNames(reader, { type: 'language' }).of(code) ?? ''))
      : [];
  const voice =
    [wanted, wanted.split('-')[0]].find((code) => code && codes.includes(code)) ??
    codes.find((code) => names(code).includes(wanted));
  if (!voice) throw new Refusal(t('audio-no-language', { language }));
  return voice;
}

/** Each returns the files that it made, in order. */
async function readRemotely(run: Run, folder: string, text: string): Promise<string[]> {
  const files: string[] = [];
  for (const piece of piecesOf(text, PIECE).filter((each) => each.trim())) {
    const file = `${files.length}.mp3`;
    await writeFile(join(folder, file), await fromEndpoint(run, piece));
    files.push(file);
  }
  return files;
}

async function readLocally(run: Run, folder: string, text: string, language: string): Promise<string[]> {
  const espeak = tool(run, folder, 'espeak-ng');
  // Double brackets would begin phonemes.
  await writeFile(join(folder, 'text'), text.replace(/\[(?=\[)/g, '[ '));
  await espeak('-v', voiceFor(language, await espeak('--voices')), '-b', '1', '-f', 'text', '-w', '0.wav');
  return ['0.wav'];
}

/** Speech from the house's speech endpoint if it has one, or else from espeak-ng. ffmpeg joins and compresses it. */
export const voice: Voice = async (run, text, language) => {
  const folder = await mkdtemp(join(tmpdir(), 'retinue-speech-'));
  const ffmpeg = tool(run, folder, 'ffmpeg');
  try {
    // Before anything is paid for.
    await ffmpeg('-version');
    const files = await (hasEndpoint(run.core) ? readRemotely : readLocally)(run, folder, text, language);
    const inputs = files.flatMap((file) => ['-f', file.slice(-3), '-i', file]);
    const joined = `-filter_complex concat=n=${files.length}:v=0:a=1 -ac 1 -ar 24000 -b:a ${BITS_A_SECOND} speech.mp3`;
    await ffmpeg(...flags('-nostdin -v error'), ...inputs, ...flags(joined));
    const mp3 = await readFile(join(folder, 'speech.mp3'));
    return { mp3, seconds: Math.round((mp3.length * 80) / BITS_A_SECOND) / 10 };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
};
