/** Autonomy lines as a resource, and the fields that describe any decider. */
import { z } from 'zod';
import { actionOptions, riskOptions } from '../approvals/index.ts';
import {
  type AutonomyLine,
  autonomySchema,
  type Company,
  type CompanyDecider,
  type CompanyFile,
  companyFor,
  formFor,
  itemId,
  memberCard,
  part,
  tierOf,
  tierOptions,
  to,
} from '../companies/index.ts';
import {
  atLeast,
  type Core,
  control,
  dotted,
  found,
  paged,
  pageNumber,
  Refusal,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { cardOf, type Field, type FieldOption, field } from '../resources/index.ts';
import { deciderInWords, percent } from './authority.ts';
import { actionInWords } from './earned.ts';

const NAME = 'company-autonomy';
export const AUTONOMY = 'governance.autonomy';
export const DECIDER_HELP =
  'A decider: self, person, boss, model (optional model), jev or laya (threshold from 0.5 to under 1), committee (members: 2+ agent ids, optional unanimous) or cascade (steps: 2+ deciders, tried while unsure).';

export const certainties: FieldOption[] = [0.6, 0.7, 0.8, 0.9, 0.95, 0.99].map((value) => ({
  value,
  label: `${percent(value)}%`,
}));

/** The usual deciders in one tap, and then whatever the chosen one can be told. */
export function deciderFields(company: Company, chosen: CompanyDecider | undefined, unset?: Text): Field[] {
  const [jev, boss] = [{ kind: 'jev', threshold: 0.9 }, { kind: 'boss' }] as const;
  const members = company.agents.slice(0, 3).map(({ id }) => id);
  const singles: CompanyDecider[] = [
    { kind: 'self' },
    jev,
    { ...jev, kind: 'laya' },
    { kind: 'model' },
    boss,
    ...when<CompanyDecider>(members.length > 1, { kind: 'committee', members }),
    { kind: 'person' },
  ];
  const option = (value: CompanyDecider): FieldOption => ({ value, label: deciderInWords(company, value) });
  const usual = [
    ...singles.filter(({ kind }) => !unset || kind !== 'person'),
    { kind: 'cascade', steps: [jev, boss] } satisfies CompanyDecider,
  ];
  const steps = [...singles, ...(chosen?.steps ?? [])].map((step) => [JSON.stringify(step), option(step)] as const);
  const agents = company.agents.map(({ id, name }) => ({ value: id, label: name }));
  const kind = chosen?.kind;
  return [
    field.oneOf('decider', t('governance-decider'), usual.map(option), {
      unset,
      show: (value: CompanyDecider) => deciderInWords(company, value),
    }),
    ...when(
      kind === 'jev' || kind === 'laya',
      field.oneOf('decider.threshold', t('governance-certainty'), certainties),
    ),
    ...when(
      kind === 'model',
      field.text('decider.model', t('governance-which-model'), { unset: t('governance-usual-model') }),
    ),
    ...when(
      kind === 'committee',
      field.someOf('decider.members', t('governance-voters'), agents),
      field.toggle('decider.unanimous', t('governance-unanimous'), { unset: t('field-off') }),
    ),
    ...when(
      kind === 'cascade',
      field.someOf('decider.steps', t('governance-steps'), [...new Map(steps).values()], {
        hint: t('governance-steps-hint'),
      }),
    ),
  ];
}

function holderIn({ roles, members }: CompanyFile, tier: string): { autonomy: AutonomyLine[] } | undefined {
  const { scope, of } = tierOf(tier);
  if (scope === 'role') return roles.find(({ id }) => id === of);
  return members.find(({ id, kind }) => scope === 'member' && id === of && kind === 'agent');
}

/** A line is known by what it covers, so its key holds while others come and go. */
const keyOf = (tier: string, { capability, min_risk, earned }: AutonomyLine): string =>
  [tier, capability, min_risk, earned && 'earned'].filter(Boolean).join('/');

const tierIn = (key: string): string => key.split('/')[0] ?? '';

const schema = z.object({ applies_to: z.string(), ...autonomySchema.shape });

function read({ file }: Company, key: string): z.output<typeof schema> | undefined {
  const tier = tierIn(key);
  const line = holderIn(file, tier)?.autonomy.find((each) => keyOf(tier, each) === key);
  return line && schema.parse({ ...line, applies_to: tier });
}

function covers(core: Core, { capability, min_risk, earned }: AutonomyLine): Text {
  const risky = min_risk && t('rule-at-least', { risk: t(`rule-risk-${min_risk}`) });
  return dotted(
    capability ? actionInWords(core, capability) : t('rule-anything'),
    risky,
    earned && t('governance-earned'),
  );
}

export const autonomy = part({
  name: NAME,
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
  back: (id) => ({ control: AUTONOMY, args: { companyId: Number.parseInt(id, 10), tier: id.split('/')[1] } }),
});

/** The lines of one member or role, in the order in which they are consulted. */
export const showAutonomy = control({
  name: AUTONOMY,
  who: 'member',
  input: z.object({ companyId: z.int(), tier: z.string(), page: pageNumber }),
  async perform({ companyId, tier, page }, session) {
    const { core } = session;
    const { company, may } = await companyFor(session, companyId);
    const { scope, of = '' } = tierOf(tier);
    const role = scope === 'member' ? company.member(of)?.role : undefined;
    const all = [tier, ...when(role, `role:${role}`)].flatMap((holder) =>
      found(holderIn(company.file, holder))
        .autonomy.toSorted((a, b) => Number(!a.capability) - Number(!b.capability))
        .map((line) => ({
          line,
          holder,
          what: dotted(covers(core, line), holder !== tier && t('governance-of-role')),
        })),
    );
    const { rows, more } = await paged(all, page, { control: AUTONOMY, args: { companyId, tier } });
    return {
      lines: [
        { title: dotted(company.nameOf(tierOf(tier)), t('resource-company-autonomy')) },
        t('governance-autonomy-about'),
        ...rows.map(({ line, what }) => ({
          bullet: t('field', { name: what, value: deciderInWords(company, line.decider) }),
        })),
        {
          bullet: t('governance-otherwise', {
            decider: deciderInWords(company, company.file.decider ?? { kind: 'person' }),
          }),
        },
        t('governance-line-limits'),
      ],
      choices: [
        ...rows.map(({ line, holder, what }) => to(what, cardOf(NAME, itemId(company, keyOf(holder, line))))),
        ...more,
        ...when(
          may('configure'),
          to(t('resource-company-autonomy-add'), formFor(NAME, companyId, { applies_to: tier })),
        ),
        to(t('back'), scope === 'member' ? memberCard(companyId, of) : cardOf('company-role', itemId(company, of))),
      ],
    };
  },
});
