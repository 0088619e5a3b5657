import { z } from 'zod';
import { found, lineText, Refusal, t } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { CEO, type CompanyFile, memberSchema } from '../format.ts';
import { memberCard } from '../places.ts';
import { dropScoped, freshId, picked, put, setPaused } from './edits.ts';
import { checkReach, limitField, memberOptions, pausable, pausedField, reachFields } from './options.ts';
import { companyIdIn, keyIn, part } from './part.ts';

const unset = t('field-none');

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
    const state = picked(filedMember, company.agent(key));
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
    key: ({ name }, { file, local }) => freshId(name, [...file.members, ...(local.former ?? [])]),
  },
  removal: 'final',
  title: ({ name }) => name,
  async fields(at, state) {
    const { core, company, key } = at;
    const { lines = [] } = state.role ? {} : await core.sections('company.hire', { company }, at);
    const costs = lines.length > 0 ? { join: lines.map(lineText), with: '\n' } : undefined;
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
          hint: roles.length === 0 ? t('company-role-first') : costs,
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
