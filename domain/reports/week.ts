/** "This week", and the same summary of the week before on Mondays. */
import { DateTime } from 'luxon';
import { z } from 'zod';
import {
  type Company,
  loadCompany,
  partOf,
  repeatedForEach,
  seatOf,
  type Tier,
  to,
  WHOLE,
} from '../companies/index.ts';
import { type Core, dotted, type Line, runKind, t, when } from '../core/index.ts';
import { booksOf, daysFrom, sum } from '../finance/index.ts';
import { QUESTION, tasksTable, waitingIn, workOf } from '../work/index.ts';

export const WEEKLY = 'company-week';
const MONDAYS = '0 8 * * 1';
const MOST_MEMBERS = 12;

/** Monday's midnight in the company's zone, `back` weeks before `time`. */
export const mondayOf = ({ zone }: Company, time: number, back = 0): DateTime =>
  DateTime.fromMillis(time, { zone }).startOf('week').minus({ weeks: back });

/** No lines for a week in which nothing was done or spent. */
export async function weekFrom(core: Core, company: Company, monday: DateTime): Promise<Line[]> {
  const { knex } = core.db;
  const span: [number, number] = [monday.toMillis(), monday.plus({ weeks: 1 }).toMillis() - 1];
  const days = daysFrom(monday, 7);
  const books = await booksOf(core, company, [WHOLE, ...company.agents.map(seatOf)], days);
  const spent = (tier: Tier): number => sum(days.map((day) => books(tier, day)));
  // With max(), SQLite takes the title from that same row: the latest piece.
  const done: { serial: string; count: number; title: string }[] = await workOf(core, company)
    .where({ state: 'done' })
    .whereBetween('endedAt', span)
    .groupBy('serial')
    .select('serial', knex.raw("count(*) AS count, max(endedAt), input ->> 'title' AS title"));
  const closed = (state: 'done' | 'blocked'): Promise<number[]> =>
    tasksTable(core).where({ companyId: company.id, state }).whereBetween('closedAt', span).pluck('id');
  const [finished, blocked] = [(await closed('done')).length, (await closed('blocked')).length];
  const total = spent(WHOLE);
  if (done.length + finished + blocked + total === 0) return [];

  const members = company.agents
    .map((agent) => {
      const key = company.keyOf(seatOf(agent));
      return { name: agent.name, usd: spent(seatOf(agent)), count: 0, ...done.find(({ serial }) => serial === key) };
    })
    .filter(({ count, usd }) => count + usd > 0)
    .sort((a, b) => b.count - a.count || b.usd - a.usd);
  const count = (await waitingIn(core, company, [QUESTION]).pluck('id')).length;
  return [
    dotted(
      t('report-spent', { usd: { usd: total } }),
      t('report-tasks', { done: finished, blocked }),
      count > 0 && t('work-question-count', { count }),
    ),
    ...members.slice(0, MOST_MEMBERS).map(({ name, count, usd, title }) => ({
      bullet: dotted(name, t('report-pieces', { count }), { usd }, title && t('report-latest', { title })),
    })),
    ...when(members.length > MOST_MEMBERS, t('report-more', { count: members.length - MOST_MEMBERS })),
  ];
}

export const mondaySummary = runKind({
  kind: 'company.week',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ companyId: z.number() }),
  async perform({ companyId }, { core }) {
    const company = await loadCompany(core, companyId);
    const lines = company ? await weekFrom(core, company, mondayOf(company, core.clock.now(), 1)) : [];
    if (!company || lines.length === 0) return;
    const view = {
      lines: [{ title: t('report-last-week', { company: company.name }) }, ...lines],
      choices: [to(t('company-part-work'), partOf(companyId, 'work'))],
    };
    await core.conversation.notify({ personId: company.personId }, view, WEEKLY);
  },
});

export const scheduleSummary = repeatedForEach(mondaySummary, 'week', MONDAYS);
