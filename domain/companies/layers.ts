import { type Core, type Layer, type Purse, type Scope, t, toMicro } from '../core/index.ts';
import { asRule, type Company, seatOf, TEAMWORK, tierKey, WHOLE } from './company.ts';
import type { Budget, Member, Tier } from './format.ts';
import { opensAt } from './hours.ts';
import { introduce } from './introduce.ts';
import { loadCompany } from './store.ts';

/** Whatever still acts for a company or a member that is gone can do nothing. */
const GONE: Layer = { tier: 'company', reach: [], models: [], paused: true };

/** The purse of the company, a department or a member. "Only tell me" is the company's word unless a salary has its own. */
export function purseOf(company: Company, tier: Tier): Purse {
  const { budget, departments } = company.file;
  const limits: Pick<Budget, 'day_usd' | 'month_usd' | 'on_limit'> | undefined = {
    company: () => budget,
    department: () => ({ month_usd: departments.find(({ id }) => id === tier.of)?.month_usd }),
    role: () => undefined,
    member: () => company.member(tier.of)?.budget,
  }[tier.scope]();
  const micro = (usd?: number): number | undefined => (usd ? toMicro(usd) : undefined);
  return {
    key: company.keyOf(tier),
    name: t('company-purse', { name: company.nameOf(tier) }),
    zone: company.zone,
    day: micro(limits?.day_usd),
    month: micro(limits?.month_usd),
    soft: (limits?.on_limit ?? budget.on_limit) === 'warn',
    sparesSubscription: budget.subscription === false,
  };
}

/** The layers of a member, or of the company alone, as if every account that it needs were connected. */
export function layersOf(company: Company, member: Member | undefined, now: number): Layer[] {
  const { contexts, rules, hours } = company.file;
  const tiers = company.tiersOf(member).map((tier): Layer => {
    const here = (item: Tier): boolean => tierKey(item) === tierKey(tier);
    return {
      tier: tier.scope,
      context: [
        ...introduce(company, tier.scope, member),
        ...contexts.filter(here).map(({ title, body }) => `## ${title}\n${body}`),
      ],
      rules: rules.filter((rule) => here(rule) && !rule.off).map(asRule),
      paused: company.isPaused(tier),
      purses: tier.scope === 'role' ? [] : [purseOf(company, tier)],
    };
  });
  const duty = { opensAt: opensAt(member?.hours ?? hours, company.zone, now) };
  if (member?.kind !== 'agent') return [...tiers, { tier: 'company', reach: TEAMWORK, ...duty }];
  const grants = company.local.grants.filter((grant) => grant.member === member.id);
  const access = Object.fromEntries(grants.map(({ kind, access }) => [kind, access]));
  const keyrings = [{ holder: company.keyOf(seatOf(member)) }, { holder: company.keyOf(WHOLE), access }];
  const [reach, models] = [company.capabilitiesOf(member), company.modelsOf(member)];
  return [...tiers, { tier: 'member', reach, models, keyrings, ...duty }];
}

/** The kinds of account that its role needs and that it has neither of its own nor been given. */
export async function missingAccounts({ vault }: Core, company: Company, member: Member): Promise<string[]> {
  const needed = (member.kind === 'agent' && company.roleOf(member)?.account_kinds) || [];
  if (needed.length === 0) return [];
  const own = await vault.names(company.keyOf(seatOf(member)));
  const granted = company.local.grants.filter((grant) => grant.member === member.id).map(({ kind }) => kind);
  const shared = granted.length > 0 ? await vault.names(company.keyOf(WHOLE)) : [];
  return needed.filter((kind) => !own.includes(kind) && !(granted.includes(kind) && shared.includes(kind)));
}

export async function companyLayers({ companyId, memberId, personId }: Scope, core: Core): Promise<Layer[]> {
  if (companyId === undefined) return [];
  const company = await loadCompany(core, companyId);
  const member = company?.member(memberId);
  if (company?.personId !== personId || (memberId !== undefined && !member)) return [GONE];
  const lacking = member !== undefined && (await missingAccounts(core, company, member)).length > 0;
  return [...layersOf(company, member, core.clock.now()), { tier: 'role', paused: lacking }];
}
