import { z } from 'zod';
import { action, type Feature, handler } from '../core/index.ts';
import { controls, underWay } from './controls.ts';
import { edit, showProgress } from './follow.ts';
import { JOB, PART } from './job.ts';
import { deadline, part, stopWithPart } from './part.ts';
import { job, LARGEST_BUDGET_USD, planJob, planQuestion } from './run.ts';

export { jobLink } from './job.ts';

const propose = action({
  name: 'job.plan',
  risk: 'notify',
  summary: `Have a long job planned for the person to start. Unless they named a budget (up to $${LARGEST_BUDGET_USD}), ask first.`,
  input: z.object({ request: z.string().trim().min(1), budget_usd: z.number() }),
  output: z.object({ next: z.string() }),
  immediate: true,
});

const proposing = handler(propose, {
  effect: 'local',
  available: async ({ source, shared, personId }, { people }) =>
    source === 'exploration' && !shared && (await people.get(personId)).role !== 'guest',
  async perform({ request, budget_usd: usd }, { core, scope }) {
    await planJob(core, scope, request, usd);
    return { next: 'The person is about to get the plan.' };
  },
});

/** Work too big for one answer: planned, started by the person, done in parts inside a budget, and reported. */
export const jobs: Feature = {
  packs: [{ name: 'jobs', summary: 'work too big for one answer', audience: 'person', actions: [propose] }],
  handlers: [proposing],
  controls,
  runs: [job, part, deadline, edit],
  decisions: [planQuestion],
  adds: { routines: underWay },
  on: {
    spent: ({ scope }, core) => showProgress(core, scope),
    'decision.asked': ({ decision }, core) => showProgress(core, decision.scope),
    async 'run.ended'(run, core) {
      await stopWithPart(run, core);
      if (run.kind === JOB || run.kind === PART) await showProgress(core, run.scope);
    },
  },
};
