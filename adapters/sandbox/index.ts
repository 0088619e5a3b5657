import type { Ending, Outside, Sandbox, Script } from '../../domain/script/ports.ts';
import { Pool } from './pool.ts';

/**
 * Runs each script in a fresh QuickJS inside a worker. Some of QuickJS's built-in loops ignore its interrupt, so a
 * script is only ever stopped one way: by ending its worker.
 */
export class QuickJsSandbox implements Sandbox {
  readonly #pool: Pool;

  /** `workerFile` is worker.ts, as built. Nothing is loaded before the first run. */
  constructor(workerFile: string) {
    this.#pool = new Pool(workerFile);
  }

  async run(script: Script, { call, log, signal }: Outside): Promise<Ending> {
    signal?.throwIfAborted();
    const thread = await this.#pool.take();
    const started = performance.now();
    let inCalls = 0;
    let reusable = false;
    try {
      thread.send(script);
      for (;;) {
        const message = await thread.next(script.scriptMs - (performance.now() - started - inCalls), signal);
        if (!message) return { fault: 'time' };
        if (message.kind === 'end') {
          reusable = !message.spent;
          return message.ending;
        }
        if (message.kind === 'log') log(message.line);
        if (message.kind !== 'call') continue;
        // A call under way is never abandoned, so the overall limit is met between calls.
        const called = performance.now();
        if (called - started > script.overallMs) return { fault: 'overall' };
        thread.send(await call(message.name, message.args));
        inCalls += performance.now() - called;
      }
    } finally {
      this.#pool.giveBack(thread, reusable);
    }
  }
}
