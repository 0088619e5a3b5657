import { z } from 'zod';
import { explain, Failure, runKind } from '../../domain/core/index.ts';

/** Performs any work as a run, for testing what routines and agents stand on without one of them. */
export function errands() {
  const jobs = [];
  const kind = runKind({
    kind: 'errand',
    lane: 'chat',
    input: z.object({ job: z.number() }),
    async perform({ job }, run) {
      jobs[job].result = await jobs[job].work(run).catch((error) => {
        if (!(error instanceof Failure)) throw error;
        return run.core.english(explain(error));
      });
    },
  });
  const desk = {
    feature: { runs: [kind] },
    /** Returns what `work` returns, or the words of its refusal. */
    async run(house, scope, work, more = {}) {
      const job = { work };
      const input = { job: jobs.push(job) - 1 };
      await house.core.runs.enqueue(kind, { scope: { source: 'routine:900', ...scope }, input, ...more });
      await house.idle();
      return job.result;
    },
    call: (house, scope, action, args) =>
      desk.run(house, scope, (run) => run.core.gate.call(run, { key: 'call', action, args, asker: 'Night shift' })),
  };
  return desk;
}
