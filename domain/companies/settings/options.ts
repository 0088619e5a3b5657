/** What the fields of a company's settings offer to pick from. */
import { z } from 'zod';
import { actionOptions } from '../../approvals/index.ts';
import { type Core, dotted, Refusal, t } from '../../core/index.ts';
import { type Field, type FieldOption, field } from '../../resources/index.ts';
import { type Company, seatOf, tierKey, WHOLE } from '../company.ts';
import type { Member, Tier } from '../format.ts';

/** Whether any agent could ever use this action. Some are only for a person's own assistant. */
export const forAgents = ({ registry }: Core, action: string): boolean =>
  (registry.packOf(action)?.audience ?? 'person') !== 'person';

/** The kinds of account that those actions need. */
export const agentAccountKinds = (core: Core): string[] => [
  ...new Set(
    [...core.registry.packs.values()]
      .flatMap(({ actions }) => actions)
      .flatMap(({ name, account }) => (account && forAgents(core, name) ? account : [])),
  ),
];

export const accountOptions = (core: Core): FieldOption[] =>
  agentAccountKinds(core).map((kind) => ({ value: kind, label: core.accounts.name(kind) }));

export const memberOptions = (company: Company, members: Member[]): FieldOption[] =>
  members.map((member) => ({ value: member.id, label: dotted(member.name, company.titleOf(member)) }));

export function tierOptions(company: Company): FieldOption[] {
  const { departments, roles } = company.file;
  const tiers: Tier[] = [
    WHOLE,
    ...departments.map(({ id }): Tier => ({ scope: 'department', of: id })),
    ...roles.map(({ id }): Tier => ({ scope: 'role', of: id })),
    ...company.agents.map(seatOf),
  ];
  return tiers.map((tier) => ({
    value: tierKey(tier),
    label: t('company-tier', { scope: tier.scope, name: company.nameOf(tier) }),
  }));
}

export const reachFields = (core: Core, unset: Field['unset']): Field[] => [
  field.someOf(
    'capabilities',
    t('company-tools'),
    actionOptions(core).filter(({ value }) => forAgents(core, String(value))),
    { unset },
  ),
  field.list('models', t('company-models'), { unset: unset ?? t('rule-any'), hint: t('company-models-hint') }),
];

type Reach = { capabilities: string[]; models: string[] };

/** Only what is new is checked, since an imported file may name things that this house lacks. */
export function checkReach(core: Core, { capabilities, models }: Reach, before: Reach | undefined): void {
  const name = capabilities.find((action) => !before?.capabilities.includes(action) && !forAgents(core, action));
  if (name) throw new Refusal(t('company-no-tool', { name }));
  for (const model of models) if (!before?.models.includes(model)) core.models.split(model);
}

export const limitField = (path: string, label: Field['label']): Field =>
  field.dollars(path, label, { unset: t('company-no-limit') });

export const pausedField = field.toggle('paused', t('company-paused'));

export const pausable = { paused: z.boolean().default(false) };
