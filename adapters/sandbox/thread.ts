import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { Reply, Script } from '../../domain/script/ports.ts';
import type { FromWorker, Line } from './protocol.ts';
import { quickJs } from './wasm.ts';

/** A small heap is collected sooner. The stack has room for QuickJS's own limit to be met first. */
const resourceLimits = { maxYoungGenerationSizeMb: 3, maxOldGenerationSizeMb: 192, stackSizeMb: 16 };

/** One worker, as the main thread sees it. It keeps the process alive only while it is being listened to. */
export class Thread {
  readonly #worker: Worker;
  readonly #port: MessagePort;
  readonly #bell = new Int32Array(new SharedArrayBuffer(4));
  readonly #inbox: FromWorker[] = [];
  #crash: unknown;
  #wake = (): void => {};

  constructor(file: string) {
    const { port1, port2 } = new MessageChannel();
    const workerData: Line = { port: port2, bell: this.#bell, wasmModule: quickJs() };
    this.#worker = new Worker(file, { workerData, transferList: [port2], env: {}, execArgv: [], resourceLimits });
    this.#worker.on('error', (error) => {
      this.#crash = error;
      this.#wake();
    });
    this.#port = port1.on('message', (message) => {
      this.#inbox.push(message);
      this.#wake();
    });
    this.#worker.unref();
    this.#port.unref();
  }

  send(message: Script | Reply): void {
    this.#port.postMessage(message);
    Atomics.store(this.#bell, 0, 1);
    Atomics.notify(this.#bell, 0);
  }

  /** The worker's next message, or undefined if it sends none in time. */
  async next(withinMs: number, signal?: AbortSignal): Promise<FromWorker | undefined> {
    if (this.#inbox.length === 0 && !this.#crash && !signal?.aborted) {
      const wake = (): void => this.#wake();
      const timer = setTimeout(wake, Math.max(withinMs, 0));
      signal?.addEventListener('abort', wake);
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
    }
    signal?.throwIfAborted();
    if (this.#crash) throw this.#crash;
    // If this thread was busy, its timer can come before a message that was sent in time.
    return this.#inbox.shift() ?? receiveMessageOnPort(this.#port)?.message;
  }

  /** Stops the worker wherever it is, even inside one of QuickJS's native loops. */
  end(): void {
    void this.#worker.terminate();
  }
}
