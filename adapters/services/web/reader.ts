import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import PQueue from 'p-queue';
import type { z } from 'zod';
import type { rss, web } from '../../../domain/catalogue/index.ts';
import { oneLine, Refusal, SECOND } from '../../../domain/core/index.ts';

/** Long enough to serve routines that are due together. */
const LINGER = 10 * SECOND;

export interface Download {
  url: string;
  contentType: string;
  bytes: Uint8Array;
  /** The most items wanted of a feed. */
  most?: number | undefined;
}

export interface Results {
  page: z.input<typeof web.read.output>;
  feed: z.input<typeof rss.read.output>;
}

export type Reading = { as: keyof Results; download: Download } | { as: 'words'; pieces: string[] };

/** Parses in a thread that ends when unused, so that no page stalls the house and no parser stays in memory. */
export class Reader {
  readonly #turns = new PQueue({ concurrency: 1 });
  #worker: Worker | undefined;
  #retirement: NodeJS.Timeout | undefined;

  constructor(private readonly workerFile: string) {}

  async read<As extends keyof Results>(as: As, response: Response, most?: number): Promise<Results[As]> {
    const [contentType, bytes] = [response.headers.get('content-type') ?? '', await response.arrayBuffer()];
    return this.#ask({ as, download: { url: response.url, contentType, bytes: new Uint8Array(bytes), most } }, [bytes]);
  }

  /** What each piece of HTML says, on one line. */
  async words(pieces: string[]): Promise<string[]> {
    return pieces.some((piece) => /[<&]/.test(piece)) ? this.#ask({ as: 'words', pieces }) : pieces.map(oneLine);
  }

  async #ask<Result>(reading: Reading, handedOver: ArrayBuffer[] = []): Promise<Result> {
    const [{ result, refusal }] = await this.#turns.add(async () => {
      clearTimeout(this.#retirement);
      this.#worker ??= new Worker(this.workerFile, { env: {}, execArgv: [] });
      this.#worker.postMessage(reading, handedOver);
      const answer = await once(this.#worker, 'message').catch((crash: unknown) => {
        this.#retire();
        throw crash;
      });
      this.#worker.unref();
      this.#retirement = setTimeout(() => this.#retire(), LINGER).unref();
      return answer;
    });
    if (refusal) throw new Refusal(refusal);
    return result;
  }

  #retire(): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
  }
}
