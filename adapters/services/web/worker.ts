/** Reads the pages and feeds that it is sent, one after another. */
import { parentPort } from 'node:worker_threads';
import { Refusal } from '../../../domain/core/ports.ts';
import type { Download, Reading } from './reader.ts';

const readers = {
  page: async (download: Download) => (await import('./page.ts')).readPage(download),
  feed: async (download: Download) => (await import('./feed.ts')).readFeed(download),
};

parentPort?.on('message', async ({ as, download }: Reading) => {
  try {
    parentPort?.postMessage({ result: await readers[as](download) });
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    parentPort?.postMessage({ refusal: error.text });
  }
});
