import { Thread } from './thread.ts';

const START_MS = 60_000;
const IDLE_MS = 5_000;
/** About what it takes to start a worker, so a shorter wait for a busy one is the better deal. */
const PATIENCE_MS = 250;

interface Waiter {
  since: number;
  resolve(thread: Thread): void;
  reject(error: unknown): void;
}

/**
 * Workers, from none upwards. One is added, and only one at a time, when a script has waited too long. So a burst of
 * short runs shares a worker, while a slow call, an endless loop or a routine that waits for its helper holds up nobody.
 * The queue's lanes bound how many run at once.
 */
export class Pool {
  readonly #idle = new Map<Thread, NodeJS.Timeout>();
  readonly #waiters: Waiter[] = [];
  #busy = 0;
  #starting = false;
  #patience: NodeJS.Timeout | undefined;

  constructor(private readonly file: string) {}

  take(): Promise<Thread> {
    return new Promise((resolve, reject) => {
      this.#waiters.push({ since: performance.now(), resolve, reject });
      this.#serve();
    });
  }

  giveBack(thread: Thread, reusable: boolean): void {
    this.#busy--;
    if (reusable) this.#rest(thread);
    else thread.end();
    this.#serve();
  }

  #rest(thread: Thread): void {
    const retire = (): void => {
      this.#idle.delete(thread);
      thread.end();
    };
    this.#idle.set(thread, setTimeout(retire, IDLE_MS).unref());
  }

  #serve(): void {
    clearTimeout(this.#patience);
    // The last to rest is the first to work, which lets the others retire.
    for (const [thread, retirement] of [...this.#idle].reverse().slice(0, this.#waiters.length)) {
      clearTimeout(retirement);
      this.#idle.delete(thread);
      this.#busy++;
      this.#waiters.shift()?.resolve(thread);
    }
    const [first] = this.#waiters;
    if (!first || this.#starting) return;
    const left = first.since + PATIENCE_MS - performance.now();
    if (this.#busy > 0 && left > 0) this.#patience = setTimeout(() => this.#serve(), left);
    else void this.#start();
  }

  async #start(): Promise<void> {
    this.#starting = true;
    let thread: Thread | undefined;
    try {
      thread = new Thread(this.file);
      if (!(await thread.next(START_MS))) throw new Error('The sandbox did not start');
      this.#rest(thread);
      for (const waiter of this.#waiters) waiter.since = performance.now();
    } catch (error) {
      thread?.end();
      this.#waiters.shift()?.reject(error);
    }
    this.#starting = false;
    this.#serve();
  }
}
