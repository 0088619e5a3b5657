import { type IncomingFile, type Run, toMicro } from '../core/index.ts';
import { LARGEST, readFile, typeOf } from './files.ts';
import type { Transcriber } from './ports.ts';

/** Two thirds of the lowest rate of Opus, the tightest codec that phones record in. */
const LEAST_BYTES_A_SECOND = 500;

/** Reserves for the longest that so many bytes could last, and settles at the length that the server reports. */
export async function transcribe(run: Run, transcriber: Transcriber, file: IncomingFile): Promise<string> {
  const { config, ledger } = run.core;
  const { model, perMinute } = transcriber.terms(config);
  const bytes = await readFile(run, file, LARGEST.sound);
  const costOf = (seconds: number): number => toMicro((Math.ceil(seconds) / 60) * perMinute);
  const most = costOf(bytes.length / LEAST_BYTES_A_SECOND);
  const { text } = await ledger.spend(run, { purpose: 'voice', model, most }, async () => {
    const { text, seconds } = await transcriber.transcribe({ bytes, mime: typeOf(file) }, config, run.signal);
    return { text, cost: seconds === undefined ? most : costOf(seconds) };
  });
  return text;
}
