/** What a company spent, read from the ledger's running totals and never from its rows. */
import { DateTime } from 'luxon';
import type { TotalRow } from '../../db/schema/ledger.ts';
import type { Company, Tier } from '../companies/index.ts';
import type { Core } from '../core/index.ts';

/** How far back the pace and "the usual" look. */
export const RECENT_DAYS = 14;

export const dayOf = (time: DateTime): string => time.toISODate() ?? '';
export const monthOf = (time: DateTime): string => dayOf(time).slice(0, 7);
export const nowIn = ({ clock }: Core, { zone }: Company): DateTime => DateTime.fromMillis(clock.now(), { zone });

export const daysFrom = (first: DateTime, count: number): string[] =>
  Array.from({ length: count }, (_, days) => dayOf(first.plus({ days })));

export const daysIn = (month: DateTime): string[] => daysFrom(month.startOf('month'), month.daysInMonth ?? 0);

export const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0);

/** Micro-dollars spent by a tier in a day or a month. */
type Books = (tier: Tier, period: string) => number;

export async function booksOf({ db }: Core, company: Company, tiers: Tier[], periods: string[]): Promise<Books> {
  const rows: Omit<TotalRow, 'purpose'>[] = await db
    .table<TotalRow>('totals')
    .whereIn('purse', db.list(tiers.map((tier) => company.keyOf(tier))))
    .whereIn('period', periods)
    .groupBy('purse', 'period')
    .select('purse', 'period', db.knex.raw('sum(amount) AS amount'));
  const amounts = new Map(rows.map(({ purse, period, amount }) => [`${purse} ${period}`, amount]));
  return (tier, period) => amounts.get(`${company.keyOf(tier)} ${period}`) ?? 0;
}
