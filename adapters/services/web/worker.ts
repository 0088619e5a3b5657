/** Reads the pages, feeds and pieces of HTML that it is sent, one after another. */
import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../../domain/core/ports.ts';
import type { Reading } from './reader.ts';

async function read(reading: Reading): Promise<unknown> {
  if (reading.as === 'words') return reading.pieces.map((await import('./html.ts')).wordsIn);
  if (reading.as === 'page') return (await import('./page.ts')).readPage(reading.download);
  return (await import('./feed.ts')).readFeed(reading.download);
}

parentPort?.on('message', async (reading: Reading) => {
  try {
    parentPort?.postMessage({ result: await read(reading) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort?.postMessage({ refusal: error.text });
  }
});
