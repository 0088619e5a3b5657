import { type IncomingFile, Refusal, RetryLater, type Run, toMicro } from '../core/index.ts';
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
  const hold = await ledger.reserve(run, {
    purpose: 'voice',
    model,
    most: costOf(bytes.length / LEAST_BYTES_A_SECOND),
  });

  let cost = hold.granted;
  try {
    const { text, seconds } = await transcriber.transcribe({ bytes, mime: typeOf(file) }, config, run.signal);
    if (seconds !== undefined) cost = costOf(seconds);
    return text;
  } catch (error) {
    if (error instanceof Refusal || error instanceof RetryLater) cost = 0;
    throw error;
  } finally {
    await hold.settle(cost);
  }
}
