import { z } from 'zod';
import {
  type Core,
  DAY,
  decisionKind,
  found,
  MODEL_RETRIES,
  Refusal,
  type Run,
  runKind,
  type Scope,
  say,
  t,
  toMicro,
  UNFINISHED,
  Wait,
} from '../core/index.ts';
import { follow } from './follow.ts';
import { isOver, JOB, jobById, jobInput, jobsTable, PLAN, partsOf, plan, sourceOf } from './job.ts';
import { part } from './part.ts';
import { makePlan, planCard } from './plan.ts';
import { roomForReport, sendReport, writeReport } from './report.ts';

export const LARGEST_BUDGET_USD = 20;
const LEAST_BUDGET_USD = 0.01;
const LONGEST_REQUEST = 10_000;
/** Three of these, at three parts each, leave workers for everyone else's long work. */
const MOST_OPEN = 3;
const PLAN_WAITS = 7 * DAY;

/** Start queues the parts. Any other end of the question ends the job. */
export const planQuestion = decisionKind({
  kind: 'job.plan',
  approval: true,
  data: z.object({ id: z.number(), plan }),
  async answered({ answer, data: { id, plan } }, core) {
    if (answer === 'cancel') return void (await core.runs.stop({ id }));
    const started = found(await jobById(core, id));
    for (const input of plan.parts)
      await core.runs.enqueue(part, { scope: started.scope, input, parentId: id, pool: sourceOf(id) });
    return answer === 'follow' ? follow(core, started) : say(t('job-started'));
  },
  lapsed: async ({ data: { id } }, { runs }) => void (await runs.stop({ id })),
});

const capAt = ({ core, id }: Run, costCap: number) => core.runs.query().where({ id }).update({ costCap });

/** The ledger holds a run and its children to its cap, which is lowered by the report's share while the parts run. */
export const job = runKind({
  kind: JOB,
  lane: 'long',
  retries: MODEL_RETRIES,
  input: jobInput,
  async perform({ request, budget, chatId }, run) {
    const { core, scope, id } = run;
    const parts = await partsOf(core, id);
    if (parts.length === 0) {
      const plan = await core.conversation.whileTyping(chatId, () => run.step(PLAN, () => makePlan(run, request)));
      const keptBack = await roomForReport(run, budget);
      await run.once('ask', async () => {
        run.signal.throwIfAborted();
        await capAt(run, budget - keptBack);
        const card = await planCard(run, plan, budget);
        const question = { scope: { ...scope, chatId }, data: { id, plan }, card, runId: id, expiresIn: PLAN_WAITS };
        await core.decisions.open(planQuestion, question);
      });
    }
    if (parts.length === 0 || !parts.every(isOver)) throw new Wait();
    await capAt(run, budget);
    const report = (await run.step('report', () => writeReport(run, request, parts))) || undefined;
    run.atEnd(() => sendReport(run, report, parts));
    return { report };
  },
  async failed({ chatId }, { core, scope: { personId } }, reason) {
    await core.conversation.tell({ personId, chatId }, say(t('job-could-not', { reason })));
  },
});

/** Refuses a job that could not be planned, whatever its budget. */
export async function checkRequest(core: Core, personId: number, request: string): Promise<void> {
  if (!core.models.configured) throw new Refusal(t('model-none'));
  if (request.length > LONGEST_REQUEST) throw new Refusal(t('job-too-long', { most: LONGEST_REQUEST }));
  const open = await jobsTable(core).where({ personId }).whereIn('state', UNFINISHED).pluck('id');
  if (open.length >= MOST_OPEN) throw new Refusal(t('job-too-many', { most: MOST_OPEN }));
}

/** Has a plan made and put to the person. Planning is paid from the budget. */
export async function planJob(core: Core, { personId, chatId }: Scope, request: string, usd: number): Promise<void> {
  await checkRequest(core, personId, request);
  const [least, most, budget] = [toMicro(LEAST_BUDGET_USD), toMicro(LARGEST_BUDGET_USD), toMicro(usd)];
  if (budget < least || budget > most)
    throw new Refusal(t('job-budget-range', { least: { usd: least }, most: { usd: most } }));
  const input = { request, budget, chatId };
  const id = found(await core.runs.enqueue(job, { scope: { personId, source: JOB }, input, costCap: budget }));
  await core.runs
    .query()
    .where({ id })
    .update({ scope: { personId, source: sourceOf(id) } });
}
