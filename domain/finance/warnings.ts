/** Telling the CEO, once a day for each limit, that it is near or reached. */
import { type Company, companyIn } from '../companies/index.ts';
import { type Core, type Events, type Text, t } from '../core/index.ts';
import { tellDaily } from '../work/index.ts';
import { dayOf, nowIn } from './books.ts';
import { costsChoice } from './views.ts';

const NEAR = 0.8;

async function tellOnceToday(core: Core, company: Company, about: string, lines: Text[]): Promise<void> {
  const key = `limit:${company.id}:${about}:${dayOf(nowIn(core, company))}`;

  const view = { lines: [{ title: company.name }, ...lines], choices: [costsChoice(t('costs-title'), company)] };
  await tellDaily(core, company, key, view);
}

export async function warnIfNear({ scope, purses, amount }: Events['spent'], core: Core): Promise<void> {
  const company = amount > 0 && (await companyIn(core, scope));
  if (!company) return;
  for (const purse of purses.filter(({ day, month }) => (day ?? month) !== undefined)) {
    const spent = await core.ledger.settled(purse);
    for (const period of ['day', 'month'] as const) {
      const limit = purse[period];
      if (limit === undefined || spent[period] < NEAR * limit) continue;
      const passed = purse.soft && spent[period] >= limit;
      const args = { name: purse.name, period, spent: { usd: spent[period] }, limit: { usd: limit } };
      const next = t(passed ? 'finance-goes-on' : purse.soft ? 'finance-only-tells' : 'finance-stops');
      await tellOnceToday(core, company, `${purse.key}:${period}:${passed ? 'passed' : 'near'}`, [
        t('finance-used', args),
        next,
      ]);
    }
  }
}

export async function tellOfStop({ scope, refusal }: Events['limit.met'], core: Core): Promise<void> {
  const { until, purse, text } = refusal;
  const company = await companyIn(core, scope);
  if (company && until)
    await tellOnceToday(core, company, `${purse}:stopped`, [t('finance-stopped', { time: { time: until } }), text]);
}
