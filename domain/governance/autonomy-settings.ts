/** Autonomy lines as a resource. */
import { z } from 'zod';
import { actionOptions, riskOptions } from '../approvals/index.ts';
import {
  type AutonomyLine,
  actionInWords,
  autonomySchema,
  type Company,
  type CompanyFile,
  companyIdIn,
  part,
  tierOf,
  tierOptions,
} from '../companies/index.ts';
import { atLeast, type Core, dotted, Refusal, type Text, t, when } from '../core/index.ts';
import { field } from '../resources/index.ts';
import { DECIDER_HELP, deciderFields } from './decider-fields.ts';

export const LINES = 'company-autonomy';
export const AUTONOMY = 'governance.autonomy';

export function holderIn({ roles, members }: CompanyFile, tier: string): { autonomy: AutonomyLine[] } | undefined {
  const { scope, of } = tierOf(tier);
  if (scope === 'role') return roles.find(({ id }) => id === of);
  return members.find(({ id, kind }) => scope === 'member' && id === of && kind === 'agent');
}

/** A line is known by what it covers, so its key holds while others come and go. */
export const keyOf = (tier: string, { capability, min_risk, earned }: AutonomyLine): string =>
  [tier, capability, min_risk, earned && 'earned'].filter(Boolean).join('/');

const tierIn = (key: string): string => key.split('/')[0] ?? '';

const schema = z.object({ applies_to: z.string(), ...autonomySchema.shape });

function read({ file }: Company, key: string): z.output<typeof schema> | undefined {
  const tier = tierIn(key);
  const line = holderIn(file, tier)?.autonomy.find((each) => keyOf(tier, each) === key);
  return line && schema.parse({ ...line, applies_to: tier });
}

export function covers(core: Core, { capability, min_risk, earned }: AutonomyLine): Text {
  const risky = min_risk && t('rule-at-least', { risk: t(`rule-risk-${min_risk}`) });
  return dotted(
    capability ? actionInWords(core, capability) : t('rule-anything'),
    risky,
    earned && t('governance-earned'),
  );
}

export const autonomy = part({
  name: LINES,
  summary: `Who decides when an agent's action would ask first. applies_to is member:<id> or role:<id>. Give a capability, or a min_risk, or neither for everything. Amounts ("ask me above $50") belong in company-level. ${DECIDER_HELP}`,
  schema,
  keys({ file, agents }) {
    const keys = (scope: string, holders: { id: string; autonomy: AutonomyLine[] }[]): string[] =>
      holders.flatMap(({ id, autonomy }) => autonomy.map((line) => keyOf(`${scope}:${id}`, line)));
    return [...new Set([...keys('member', agents), ...keys('role', file.roles)])];
  },
  read,
  write({ file }, key, state) {
    const tier = tierIn(key);
    const lines = holderIn(file, tier)?.autonomy;
    if (!lines) throw new Refusal(t('governance-line-whose'));
    const at = lines.findIndex((each) => keyOf(tier, each) === key);
    if (!state) return void lines.splice(at, 1);
    const { applies_to, ...line } = state;
    if (keyOf(applies_to, line) !== key) throw new Refusal(t('governance-line-fixed'));
    // The first line that fits decides, so a new one goes before any that would hide it.
    const hidden = lines.findIndex(
      ({ capability, min_risk = 'read' }) =>
        capability === line.capability && atLeast(line.min_risk ?? 'read', min_risk),
    );
    if (at >= 0) lines[at] = line;
    else lines.splice(hidden < 0 ? lines.length : hidden, 0, line);
    return when(line.decider.kind !== 'person', t('governance-line-limits'));
  },
  create: { asks: ['applies_to', 'capability', 'min_risk', 'decider'], key: (state) => keyOf(state.applies_to, state) },
  removal: 'undoable',
  title: (line, { core, company }) => dotted(company.nameOf(tierOf(line.applies_to)), covers(core, line)),
  fields({ core, company, key }, { applies_to = '', capability, min_risk, decider }) {
    const member = applies_to.startsWith('member:') && company.member(tierOf(applies_to).of);
    const tools = member
      ? company.capabilitiesOf(member)
      : company.file.roles.find(({ id }) => `role:${id}` === applies_to)?.capabilities;
    const holders = tierOptions(company).filter(({ value }) => holderIn(company.file, String(value)));
    const actions = actionOptions(core).filter(({ value }) => value === capability || tools?.includes(String(value)));
    const unset = t('rule-any');
    return [
      ...when(
        !key || !read(company, key),
        field.oneOf('applies_to', t('governance-applies-to'), holders),
        field.oneOf('capability', t('governance-capability'), actions, { unset }),
        ...when(!capability || min_risk, field.oneOf('min_risk', t('rule-min-risk'), riskOptions, { unset })),
      ),
      ...deciderFields(company, decider),
    ];
  },
  back: (id) => ({ control: AUTONOMY, args: { companyId: companyIdIn(id), tier: id.split('/')[1] } }),
});
