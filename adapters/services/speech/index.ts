import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Voice } from '../../../domain/audio/ports.ts';
import { fold, MINUTE, type Phrase, Refusal, type Run, t } from '../../../domain/core/index.ts';
import { piecesOf } from '../rest/index.ts';
import { fromEndpoint, hasEndpoint } from './endpoint.ts';

/** OpenAI reads 4,096 characters at a time. */
const PIECE = 4000;
/** A constant rate, at which 20,000 characters stay under WhatsApp's 16 MB. */
const BITS_A_SECOND = 48_000;

/** Runs a program in `cwd` with none of the house's environment, and returns what it printed. */
async function execute(run: Run, cwd: string, [program = '', ...args]: string[], failed: Phrase): Promise<string> {
  const options = { cwd, env: { PATH: run.core.config.get('PATH') }, signal: run.signal, timeout: 5 * MINUTE };
  const { stdout } = await promisify(execFile)(program, args, options).catch((error: NodeJS.ErrnoException) => {
    run.signal.throwIfAborted();
    throw new Refusal(error.code === 'ENOENT' ? t('audio-install', { program }) : failed);
  });
  return stdout;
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
  const espeak = (...args: string[]): Promise<string> =>
    execute(run, folder, ['espeak-ng', ...args], t('audio-failed'));
  // Double brackets would begin phonemes.
  await writeFile(join(folder, 'text'), text.replace(/\[(?=\[)/g, '[ '));
  await espeak('-v', voiceFor(language, await espeak('--voices')), '-b', '1', '-f', 'text', '-w', '0.wav');
  return ['0.wav'];
}

/** Speech from the house's speech endpoint if it has one, or else from espeak-ng. ffmpeg joins and compresses it. */
export const voice: Voice = async (run, text, language) => {
  const folder = await mkdtemp(join(tmpdir(), 'retinue-speech-'));
  const ffmpeg = (...args: string[]): Promise<string> =>
    execute(run, folder, ['ffmpeg', '-v', 'error', ...args], t('audio-failed'));
  try {
    // Before anything is paid for.
    await ffmpeg('-version');
    const files = await (hasEndpoint(run.core) ? readRemotely : readLocally)(run, folder, text, language);
    const inputs = files.flatMap((file) => ['-f', file.slice(-3), '-i', file]);
    const joined = ['-filter_complex', `concat=n=${files.length}:v=0:a=1`];
    await ffmpeg(
      '-nostdin',
      ...inputs,
      ...joined,
      '-ac',
      '1',
      '-ar',
      '24000',
      '-b:a',
      `${BITS_A_SECOND}`,
      'speech.mp3',
    );
    const mp3 = await readFile(join(folder, 'speech.mp3'));
    return { mp3, seconds: Math.round((mp3.length * 80) / BITS_A_SECOND) / 10 };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
};
