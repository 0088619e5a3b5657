import { Refusal, t, when } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { roleSchema } from '../format.ts';
import { formFor, partOf, to } from '../places.ts';
import { dropScoped, freshId, pickedFrom, put } from './edits.ts';
import { accountOptions, agentAccountKinds, checkReach, reachFields } from './options.ts';
import { part } from './part.ts';

const unset = t('field-none');

const filedRole = roleSchema.omit({ id: true, autonomy: true });

export const role = part({
  name: 'company-role',
  up: (companyId) => partOf(companyId, 'team'),
  summary:
    "A company's roles. A new one's key is its title in lower case with dashes. Members wait until they have the accounts in account_kinds.",
  schema: filedRole,
  keys: ({ file }) => file.roles.map(({ id }) => id),
  read: ({ file }, key) => pickedFrom(file, 'roles', key, filedRole),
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
