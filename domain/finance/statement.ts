/** One month of a company's spending, for the Costs view and for `costs.read`. Amounts are micro-dollars. */
import { DateTime } from 'luxon';
import { costs } from '../catalogue/index.ts';
import { actingIn, type Company, type Member, purseOf, seatOf, type Tier, WHOLE } from '../companies/index.ts';
import { type Core, handler, type Text, t, toUsd } from '../core/index.ts';
import { booksOf, daysFrom, daysIn, monthOf, nowIn, RECENT_DAYS, sum } from './books.ts';
import { outlooksOf } from './forecast.ts';

const SPIKE = 2;
const GROWTH = 1.5;

export interface Statement {
  total: number;
  previous: number;
  forecast: number;
  subscription: number;
  /** Dearest first. With `former`, they add up to the total. */
  members: { member: Member; spent: number; forecast: number }[];
  /** Spent by those who have left. */
  former: number;
  departments: { tier: Tier; spent: number }[];
  days: [day: string, spent: number][];
  anomalies: Text[];
}

/** The usual is the average of the days, in the two weeks before, on which anything was spent. */
function spikes(days: [string, number][], { zone }: Company): Text[] {
  return days.slice(RECENT_DAYS).flatMap(([day, spent], at) => {
    const before = days.slice(at, at + RECENT_DAYS).flatMap(([, amount]) => amount || []);
    const usual = Math.round(sum(before) / before.length);
    const date = { day: DateTime.fromISO(day, { zone }).set({ hour: 12 }).toMillis() };
    return spent > SPIKE * usual ? [t('finance-spike', { date, spent: { usd: spent }, usual: { usd: usual } })] : [];
  });
}

export async function statementOf(core: Core, company: Company, within: DateTime): Promise<Statement> {
  const [month, last] = [monthOf(within), monthOf(within.minus({ months: 1 }))];
  const departments = company.file.departments.map(({ id }): Tier => ({ scope: 'department', of: id }));
  const spent = await booksOf(core, company, [WHOLE, ...departments, ...company.agents.map(seatOf)], [month, last]);
  const dates = [...daysFrom(within.startOf('month').minus({ days: RECENT_DAYS }), RECENT_DAYS), ...daysIn(within)];
  const daily = await booksOf(core, company, [WHOLE], dates);
  const days = dates.map((day): [string, number] => [day, daily(WHOLE, day)]);
  const outlooks =
    month === monthOf(nowIn(core, company)) ? await outlooksOf(core, company, company.agents) : undefined;

  const members = company.agents
    .map((member) => {
      const amount = spent(seatOf(member), month);
      return { member, spent: amount, forecast: outlooks?.get(member.id)?.month ?? amount };
    })
    .sort((a, b) => b.spent - a.spent);
  const growing = members.flatMap(({ member, forecast }) => {
    const before = spent(seatOf(member), last);
    const args = { name: member.name, forecast: { usd: forecast }, before: { usd: before } };
    return before > 0 && forecast >= GROWTH * before ? [t('finance-growth', args)] : [];
  });
  const total = spent(WHOLE, month);
  const former = total - sum(members.map((each) => each.spent));
  return {
    total,
    previous: spent(WHOLE, last),
    forecast: former + sum(members.map(({ forecast }) => forecast)),
    subscription: (await core.ledger.onSubscription(purseOf(company, WHOLE), within.toMillis())).month,
    members,
    former,
    departments: departments.map((tier) => ({ tier, spent: spent(tier, month) })),
    days: days.slice(RECENT_DAYS),
    anomalies: [...spikes(days, company), ...growing],
  };
}

const inDollars = (amounts: [string, number][]): Record<string, number> =>
  Object.fromEntries(amounts.filter(([, amount]) => amount > 0).map(([name, amount]) => [name, toUsd(amount)]));

export const readCosts = handler(costs.read, {
  async perform({ month }, { core, scope }) {
    const { company } = await actingIn(core, scope);
    const within = month ? DateTime.fromISO(month, { zone: company.zone }) : nowIn(core, company);
    const { total, previous, forecast, subscription, members, former, departments, days, anomalies } =
      await statementOf(core, company, within);
    return {
      month: monthOf(within),
      total: toUsd(total),
      members: inDollars([
        ...members.map(({ member, spent }): [string, number] => [member.id, spent]),
        ['(former members)', former],
      ]),
      departments: inDollars(departments.map(({ tier, spent }) => [tier.of ?? '', spent])),
      by_day: inDollars(days),
      subscription: toUsd(subscription),
      previous_total: toUsd(previous),
      budget: company.file.budget.month_usd ?? 0,
      forecast_month: toUsd(forecast),
      anomalies: anomalies.map((text) => core.english(text, company.zone)),
    };
  },
});
