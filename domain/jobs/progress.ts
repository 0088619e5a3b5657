import {
  bullets,
  type Core,
  describeAction,
  dotted,
  hostOf,
  type Line,
  type Phrase,
  type Step,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { isOver, type Job, type Part, partsOf, titleOf } from './job.ts';

const latestSteps = ({ db }: Core, runId: number) => db.table<Step>('steps').where({ runId }).orderBy('at', 'desc');

/** The spending limit that stopped its parts, if one did. */
export const limitMet = (parts: Part[]): Phrase | undefined =>
  parts.flatMap(({ error }) => error ?? []).find(({ key }) => key === 'job-part-no-budget' || key.startsWith('limit-'));

export const wasPickedUp = (job: Job, parts: Part[]): boolean => [job, ...parts].some((run) => run.interruptions > 0);

async function stateOf(core: Core, job: Job, parts: Part[]): Promise<Text> {
  const counts = { done: parts.filter(({ state }) => state === 'done').length, count: parts.length };
  if (job.state === 'failed') return t('job-failed');
  if (job.state === 'stopped') return parts.length > 0 ? t('job-stopped', counts) : t('job-never-started');
  if (job.state === 'done') return t(limitMet(parts) ? 'job-out-of-money' : 'job-done', counts);
  if (parts.length > 0) return parts.every(isOver) ? t('job-reporting') : t('job-running', counts);
  return t(
    (await core.decisions.query().where({ runId: job.id, state: 'open' }).first('id')) ? 'job-waiting' : 'job-planning',
  );
}

const describeCost = ({ cost, input }: Job): Text =>
  t('job-cost', { cost: { usd: cost }, budget: { usd: input.budget } });

/** A job in one line. */
export async function summarise(core: Core, job: Job): Promise<Text> {
  return dotted(await titleOf(core, job), await stateOf(core, job, await partsOf(core, job.id)), describeCost(job));
}

async function describePart(core: Core, part: Part): Promise<Text> {
  const { input, state, error, cost, startedAt, endedAt, id } = part;
  const step = isOver(part)
    ? undefined
    : await latestSteps(core, id).orderBy('id', 'desc').whereNotNull('action').first();
  const action = core.registry.action(step?.action ?? '');
  const moved = endedAt ?? (await latestSteps(core, id).first('at'))?.at ?? startedAt;
  return dotted(
    input.title,
    error ?? t(`job-part-${state}`),
    action && describeAction(core, action.name, hostOf(step?.record.args)),
    startedAt !== null && { usd: cost },
    startedAt !== null && moved !== null && { time: moved },
  );
}

/** Read from the runs and their journals, so it is the same wherever and whenever it is shown. */
export async function progressOf(core: Core, job: Job): Promise<Line[]> {
  const parts = await partsOf(core, job.id);
  return [
    { title: await titleOf(core, job) },
    dotted(await stateOf(core, job, parts), describeCost(job)),
    ...(job.error ? [job.error] : []),
    ...when(wasPickedUp(job, parts), t('job-picked-up')),
    ...bullets(await Promise.all(parts.map((part) => describePart(core, part)))),
  ];
}

/** The report, or else what the finished parts found. */
export function findingsOf(report: string | undefined, parts: Part[]): Line[] {
  if (report) return [{ markdown: report }];
  return parts
    .flatMap(({ input, output }): Line[] => (output ? ['', { title: input.title }, { markdown: output.text }] : []))
    .slice(1);
}
