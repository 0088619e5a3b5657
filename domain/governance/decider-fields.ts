/** The fields that describe a decider, wherever one is set. */
import type { Company, CompanyDecider } from '../companies/index.ts';
import { type Text, t, when } from '../core/index.ts';
import { type Field, type FieldOption, field } from '../resources/index.ts';
import { deciderInWords, percent } from './authority.ts';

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
