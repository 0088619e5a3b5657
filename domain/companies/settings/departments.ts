import { t, when } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { PALETTE } from '../colours.ts';
import { departmentSchema } from '../format.ts';
import { partOf } from '../places.ts';
import { dropScoped, freshId, pickedFrom, put, setPaused } from './edits.ts';
import { limitField, pausable, pausedField } from './options.ts';
import { part } from './part.ts';

const filedDepartment = departmentSchema.omit({ id: true });

export const department = part({
  name: 'company-department',
  up: (companyId) => partOf(companyId, 'team'),
  summary: "A company's departments. A new one's key is its name in lower case with dashes.",
  schema: filedDepartment.extend(pausable),
  keys: ({ file }) => file.departments.map(({ id }) => id),
  read(company, key) {
    const state = pickedFrom(company.file, 'departments', key, filedDepartment);
    return state && { ...state, paused: company.isPaused({ scope: 'department', of: key }) };
  },
  write(draft, key, state) {
    const tier = { scope: 'department', of: key } as const;
    put(draft.file, 'departments', key, filedDepartment, state);
    setPaused(draft, tier, state?.paused);
    if (state) return [];
    const inside = draft.file.members.filter((member) => member.department === key);
    for (const member of inside) delete member.department;
    const names = { list: inside.map(({ name }) => name) };
    return [...when(inside.length, t('company-left-without', { names })), ...dropScoped(draft, tier)];
  },
  create: { asks: ['name', 'color'], key: ({ name }, { file }) => freshId(name, file.departments) },
  removal: 'final',
  title: ({ name }) => name,
  fields: () => [
    field.text('name', t('company-name')),
    field.oneOf(
      'color',
      t('company-colour'),
      PALETTE.map((_colour, at) => ({ value: `chart-${at + 1}`, label: t('company-colour-name', { place: at + 1 }) })),
    ),
    limitField('month_usd', t('company-month-limit')),
    pausedField,
  ],
});
