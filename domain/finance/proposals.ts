/** Budgets that a member proposes. Only the CEO's own answer changes a limit. */
import { z } from 'zod';
import { company as tools } from '../catalogue/index.ts';
import {
  actingIn,
  type Company,
  type CompanyFile,
  changeCompany,
  companyIn,
  dailyCeiling,
  purseOf,
  seatOf,
  type Tier,
  WHOLE,
} from '../companies/index.ts';
import { clip, decisionKind, fold, found, handler, Refusal, say, t, toMicro } from '../core/index.ts';
import { agentCalled } from '../work/index.ts';
import { nowIn } from './books.ts';

const LEAST_USD = 0.01;
const LONGEST_REASON = 2000;

function budgetIn(file: CompanyFile, { scope, of }: Tier): { month_usd?: number | undefined } {
  if (scope === 'company') return file.budget;
  if (scope === 'department') return found(file.departments.find(({ id }) => id === of));
  const member = found(file.members.find(({ id }) => id === of));
  member.budget ??= {};
  return member.budget;
}

export const budgetProposal = decisionKind({
  kind: 'company.budget',
  approval: true,
  data: z.object({
    scope: z.enum(['company', 'department', 'role', 'member']),
    of: z.string().optional(),
    usd: z.number(),
  }),
  async answered({ answer, data, scope, personId }, core) {
    if (answer !== 'apply') return undefined;
    const company = found(await companyIn(core, scope));
    const most = dailyCeiling(core, await core.people.get(personId)) * (nowIn(core, company).daysInMonth ?? 0);
    if (toMicro(data.usd) > most) throw new Refusal(t('finance-past-own-limit', { limit: { usd: most } }));
    await changeCompany(core, company.id, ({ file }) => Object.assign(budgetIn(file, data), { month_usd: data.usd }));
    return say(t('finance-applied', { name: company.nameOf(data), usd: { usd: toMicro(data.usd) } }));
  },
});

function tierCalled(company: Company, scope: 'company' | 'department' | 'member', words = ''): Tier {
  if (scope === 'company') return WHOLE;
  if (scope === 'member') return seatOf(agentCalled(company, words));
  const { departments } = company.file;
  const department = departments.find(({ id, name }) => [id, fold(name)].includes(fold(words)));
  if (!department) throw new Refusal(t('finance-no-department', { ids: { list: departments.map(({ id }) => id) } }));
  return { scope, of: department.id };
}

export const proposeBudget = handler(tools.budgetPropose, {
  effect: 'local',
  async perform({ scope: level, of, month_usd, reason }, { core, scope }) {
    const { company, member } = await actingIn(core, scope);
    const tier = tierCalled(company, level, of);
    // As a limit, 0 would mean none at all.
    if (month_usd < LEAST_USD) throw new Refusal(t('finance-too-small'));
    const usd = Math.round(month_usd * 100) / 100;
    const purse = purseOf(company, tier);
    const title = t('finance-proposal-title', { name: company.nameOf(tier), usd: { usd: toMicro(usd) } });
    const spent = { usd: (await core.ledger.spent(purse)).month };
    const { id } = await core.decisions.open(budgetProposal, {
      scope,
      data: { ...tier, usd },
      replaces: `budget:${purse.key}`,
      card: {
        title,
        lines: [
          { title },
          t('finance-proposal-now', { limit: purse.month ? { usd: purse.month } : t('company-no-limit'), spent }),
          t('finance-proposal-by', { name: member.name, company: company.name, reason: clip(reason, LONGEST_REASON) }),
        ],
        options: [
          { id: 'apply', label: t('finance-apply') },
          { id: 'dismiss', label: t('finance-dismiss') },
        ],
      },
    });
    return { proposal: id };
  },
});
