import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import type { PdfReader } from '../../../domain/attachments/ports.ts';
import { SECOND } from '../../../domain/core/index.ts';

const LONGEST = 30 * SECOND;
const HEAP_MB = 256;
/** A small file can unpack to gigabytes of buffers, which a worker's heap limit does not count. */
const MOST_GROWTH = 600e6;

/** Each PDF is read in a thread of its own, one at a time, so none can stall the house or leave the library in memory. */
export function pdfReader(workerFile: string): PdfReader {
  const turns = new PQueue({ concurrency: 1 });
  return (bytes, most, signal) =>
    turns.add(async () => {
      const worker = new Worker(workerFile, {
        workerData: { bytes: new Uint8Array(bytes), most },
        resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
      });
      const giveUp = new AbortController();
      const [ceiling, deadline] = [process.memoryUsage.rss() + MOST_GROWTH, Date.now() + LONGEST];
      const watch = setInterval(() => {
        if (signal.aborted || Date.now() > deadline || process.memoryUsage.rss() > ceiling) giveUp.abort();
      }, 50);
      const [text] = await once(worker, 'message', { signal: giveUp.signal }).catch(() => []);
      clearInterval(watch);
      await worker.on('error', () => {}).terminate();
      signal.throwIfAborted();
      return text;
    });
}
