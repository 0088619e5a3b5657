import { z } from 'zod';
import {
  bullets,
  CANCEL,
  choice,
  control,
  paged,
  pageNumber,
  type Section,
  type Session,
  say,
  t,
  toMicro,
  UNFINISHED,
  type View,
  when,
} from '../core/index.ts';
import { readDollars } from '../resources/index.ts';
import { follow, messagesOf } from './follow.ts';
import { isOver, type Job, jobsTable, ownJob, partsOf, titleOf } from './job.ts';
import { findingsOf, progressOf, summarise } from './progress.ts';
import { checkRequest, LARGEST_BUDGET_USD, planJob } from './run.ts';

const BUDGETS_USD = [0.5, 1, 2, 5, 10, LARGEST_BUDGET_USD];

const jobRef = z.object({ id: z.number() });
const words = z.string().trim();

const askBudget = (request: string): View => ({
  lines: [t('job-ask-budget', { most: { usd: toMicro(LARGEST_BUDGET_USD) } })],
  choices: [
    ...BUDGETS_USD.map((usd) => choice({ usd: toMicro(usd) }, 'job.plan', { request, budget: String(usd) })),
    CANCEL,
  ],
  awaits: { control: 'job.plan', args: { request }, field: 'budget' },
});

const describe = control({
  name: 'job.new',
  who: 'member',
  input: z.object({ text: words.default('') }),
  async perform({ text }, { core, person }) {
    await checkRequest(core, person.id, text);
    if (text) return askBudget(text);
    return {
      lines: [t('job-ask-request')],
      choices: [CANCEL],
      awaits: { control: 'job.new', field: 'text' },
    };
  },
});

const plan = control({
  name: 'job.plan',
  who: 'member',
  input: z.object({ request: words.min(1), budget: words }),
  async perform({ request, budget }, { core, scope }) {
    await planJob(core, scope, request, readDollars(budget));
    return say(t('job-making-plan'));
  },
});

const list = control({
  name: 'jobs',
  command: 'jobs',
  who: 'member',
  reads: true,
  input: z.object({ text: words.default(''), page: pageNumber }),
  async perform({ text, page }, session) {
    if (text) return describe.perform({ text }, session);
    const { core, person } = session;
    const mine = jobsTable(core).where({ personId: person.id }).orderByRaw('endedAt IS NOT NULL, id DESC');
    const { rows, more } = await paged(mine, page, { control: 'jobs' });
    const open = async (job: Job) => choice(await titleOf(core, job), 'job.show', { id: job.id });
    return {
      lines: [
        rows.length > 0 ? { title: t('jobs-title') } : t('jobs-none'),
        ...bullets(await Promise.all(rows.map((job) => summarise(core, job)))),
      ],
      choices: [...(await Promise.all(rows.map(open))), ...more, choice(t('job-new'), 'job.new')],
    };
  },
});

async function card(session: Session, id: number): Promise<View> {
  const { core, person } = session;
  const job = await ownJob(session, id);
  const parts = await partsOf(core, id);
  const runIds = [id, ...parts.map((part) => part.id)];
  const questions = await core.decisions.waitingFor(person.id).whereIn('runId', runIds);
  const followed = Boolean(await messagesOf(core, id).first('id'));
  const going = !isOver(job);
  return {
    lines: await progressOf(core, job),
    choices: [
      ...questions.map((question) => choice(question.card.title, 'decision.show', { id: question.id })),
      ...when(job.output?.report, choice(t('job-report'), 'job.findings', { id, report: true })),
      ...when(
        parts.some(({ output }) => output),
        choice(t('job-findings'), 'job.findings', { id }),
      ),
      ...when(going, choice(t('job-refresh'), 'job.show', { id })),
      ...when(going, choice(t(followed ? 'job-unfollow' : 'job-follow'), 'job.follow', { id, on: !followed })),
      ...when(going, choice(t('job-stop'), 'job.stop', { id })),
      choice(t('jobs-title'), 'jobs'),
    ],
  };
}

const show = control({
  name: 'job.show',
  who: 'member',
  input: jobRef,
  perform: ({ id }, session) => card(session, id),
});

const findings = control({
  name: 'job.findings',
  who: 'member',
  input: jobRef.extend({ report: z.boolean().default(false) }),
  async perform({ id, report }, session) {
    const { output } = await ownJob(session, id);
    return say(...findingsOf(report ? output?.report : undefined, await partsOf(session.core, id)));
  },
});

const following = control({
  name: 'job.follow',
  who: 'member',
  input: jobRef.extend({ on: z.boolean() }),
  async perform({ id, on }, session) {
    const job = await ownJob(session, id);
    if (on) return isOver(job) ? card(session, id) : follow(session.core, job).then(() => undefined);
    await messagesOf(session.core, id).update({ key: null });
    return say(t('job-unfollowed'));
  },
});

const stop = control({
  name: 'job.stop',
  who: 'member',
  input: jobRef,
  async perform({ id }, session) {
    await session.core.runs.stop({ id: (await ownJob(session, id)).id });
    return card(session, id);
  },
});

export const controls = [list, describe, plan, show, findings, following, stop];

/** For the top of /routines. */
export async function underWay(_about: object, { core, person }: Session): Promise<Section> {
  const jobs = await jobsTable(core).where({ personId: person.id }).whereIn('state', UNFINISHED).orderBy('id');
  if (jobs.length === 0) return {};
  return {
    lines: [{ title: t('jobs-under-way') }, ...bullets(await Promise.all(jobs.map((job) => summarise(core, job))))],
    choices: [choice(t('jobs-title'), 'jobs')],
  };
}
