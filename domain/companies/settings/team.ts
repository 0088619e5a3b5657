import { z } from 'zod';
import { found, Refusal, type Text, t, when } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { PALETTE } from '../colours.ts';
import { CEO, type CompanyFile, departmentSchema, memberSchema, roleSchema } from '../format.ts';
import { formFor, memberCard, partOf, to } from '../places.ts';
import {
  accountOptions,
  agentAccountKinds,
  checkReach,
  limitField,
  memberOptions,
  pausedField,
  reachFields,
} from './options.ts';
import { companyIdIn, dropScoped, freshId, keyIn, part, picked, put, setPaused } from './part.ts';

const pausable = { paused: z.boolean().default(false) };
const unset = t('field-none');

const filedDepartment = departmentSchema.omit({ id: true });

export const department = part({
  name: 'company-department',
  up: (companyId) => partOf(companyId, 'team'),
  summary: "A company's departments. A new one's key is its name in lower case with dashes.",
  schema: filedDepartment.extend(pausable),
  keys: ({ file }) => file.departments.map(({ id }) => id),
  read(company, key) {
    const state = picked(
      filedDepartment,
      company.file.departments.find(({ id }) => id === key),
    );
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

const filedRole = roleSchema.omit({ id: true, autonomy: true });

export const role = part({
  name: 'company-role',
  up: (companyId) => partOf(companyId, 'team'),
  summary:
    "A company's roles. A new one's key is its title in lower case with dashes. Members wait until they have the accounts in account_kinds.",
  schema: filedRole,
  keys: ({ file }) => file.roles.map(({ id }) => id),
  read: ({ file }, key) =>
    picked(
      filedRole,
      file.roles.find(({ id }) => id === key),
    ),
  write(draft, key, state, { core, company }) {
    const before = company.file.roles.find(({ id }) => id === key);
    put(draft.file, 'roles', key, filedRole, state);
    if (state) {
      checkReach(core, state, before);
      const kinds = [...agentAccountKinds(core), ...(before?.account_kinds ?? [])];
      const kind = state.account_kinds.find((needed) => !kinds.includes(needed));
      if (kind) throw new Refusal(t('account-unknown', { kind, kinds: { list: kinds } }));
      return [];
    }
    const holders = company.file.members.filter((member) => member.role === key).map(({ name }) => name);
    if (holders.length > 0) throw new Refusal(t('company-role-in-use', { names: { list: holders } }));
    return dropScoped(draft, { scope: 'role', of: key });
  },
  create: { asks: ['title', 'function', 'capabilities'], key: ({ title }, { file }) => freshId(title, file.roles) },
  removal: 'final',
  title: ({ title }) => title,
  fields: ({ core }) => [
    field.text('title', t('company-title')),
    field.text('function', t('company-function'), { unset }),
    field.list('responsibilities', t('company-responsibilities'), { unset }),
    field.list('deliverables', t('company-deliverables'), { unset }),
    ...reachFields(core, undefined),
    field.someOf('account_kinds', t('company-account-kinds'), accountOptions(core)),
  ],
  async card(roleId, at) {
    const { core, company, may } = at;
    const { lines, choices } = await core.sections('company.role', { company, may, roleId }, at);
    const hire = to(t('resource-company-member-add'), formFor('company-member', company.id, { role: roleId }));
    return { lines, choices: [...when(may('configure'), hire), ...choices] };
  },
});

const filedMember = memberSchema
  .pick({
    name: true,
    title: true,
    department: true,
    avatar: true,
    persona: true,
    capabilities: true,
    models: true,
    budget: true,
  })
  .extend({ role: z.string(), reports_to: z.string().default(CEO) });

function committeeMembers({ decider, memory, roles, members }: CompanyFile): string[] {
  const holders = [
    memory.company,
    memory.member,
    memory.task,
    ...[...roles, ...members].flatMap((one) => one.autonomy),
  ];
  return [decider, ...holders.map((holder) => holder.decider)]
    .flatMap((each) => (each?.kind === 'cascade' ? each.steps : each))
    .flatMap((step) => (step?.kind === 'committee' && step.members) || []);
}

export const member = part({
  name: 'company-member',
  summary:
    "A company's agents: adding one hires it. Empty capabilities or models inherit its role's. budget.month_usd is its salary.",
  schema: filedMember.extend(pausable),
  keys: ({ agents }) => agents.map(({ id }) => id),
  read(company, key) {
    const state = picked(
      filedMember,
      company.agents.find(({ id }) => id === key),
    );
    return state && { ...state, paused: company.isPaused({ scope: 'member', of: key }) };
  },
  write(draft, key, state, { core, company }) {
    const [{ file }, before, tier] = [draft, company.member(key), { scope: 'member', of: key } as const];
    put(file, 'members', key, filedMember, state);
    setPaused(draft, tier, state?.paused);
    if (state) {
      checkReach(core, state, before);
      const allowed = file.roles.find(({ id }) => id === state.role)?.models ?? [];
      if (allowed.length > 0 && state.models.some((model) => !allowed.includes(model)))
        throw new Refusal(t('company-models-beyond', { models: { list: allowed } }));
      return [];
    }
    if (committeeMembers(file).includes(key))
      throw new Refusal(t('company-on-committee', { name: company.nameOf(tier) }));
    const boss = found(company.bossOf(found(before)));
    const reports = file.members.filter(({ reports_to }) => reports_to === key);
    for (const report of reports) report.reports_to = boss.id;
    const routines = file.agent_routines.filter((routine) => routine.member === key);
    file.agent_routines = file.agent_routines.filter((routine) => routine.member !== key);
    return [
      ...reports.map(({ name }) => t('company-moved', { name, boss: boss.name })),
      ...routines.map(({ name }) => t('company-goes-too', { name })),
      ...dropScoped(draft, tier),
      t('company-dismiss-warning'),
    ];
  },
  create: {
    asks: ['name', 'role', 'department', 'reports_to'],
    key: ({ name }, { file }) => freshId(name, file.members),
  },
  removal: 'final',
  title: ({ name }) => name,
  async fields(at, state) {
    const { core, company, key } = at;
    const { lines = [] } = state.role ? {} : await core.sections('company.hire', { company }, at);
    const { roles, departments, members } = company.file;
    const self = company.member(key);
    const under = new Set(self ? [self, ...company.below(self)] : []);
    return [
      field.text('name', t('company-name')),
      field.oneOf(
        'role',
        t('company-role'),
        roles.map(({ id, title }) => ({ value: id, label: title })),
        {
          hint:
            roles.length === 0
              ? t('company-role-first')
              : lines.length > 0
                ? { join: lines as Text[], with: '\n' }
                : undefined,
        },
      ),
      field.oneOf(
        'department',
        t('company-department'),
        departments.map(({ id, name }) => ({ value: id, label: name })),
        { unset },
      ),
      field.oneOf(
        'reports_to',
        t('company-boss'),
        memberOptions(
          company,
          members.filter((other) => !under.has(other)),
        ),
      ),
      field.text('avatar', t('company-avatar'), { unset, hint: t('company-avatar-hint') }),
      field.text('persona', t('company-persona'), { unset }),
      ...reachFields(core, t('company-as-role')),
      limitField('budget.month_usd', t('company-salary')),
      pausedField,
    ];
  },
  back: (id) => memberCard(companyIdIn(id), keyIn(id)),
});
