import { z } from 'zod';
import { type Core, Refusal, t } from '../../core/index.ts';
import { field } from '../../resources/index.ts';
import { partnersTable } from '../access.ts';
import type { Company } from '../company.ts';
import { partOf } from '../places.ts';
import { part } from './part.ts';

const SHARES = ['view', 'approve', 'configure'] as const;

const candidates = ({ people }: Core, { personId }: Company) =>
  people.query().whereNot({ id: personId }).whereNot({ role: 'guest' }).orderBy('id');

export const partner = part({
  name: 'company-partner',
  up: (companyId) => partOf(companyId, 'governance'),
  summary: 'People of the house with whom a company is shared. Only its creator changes this.',
  schema: z.object({ person: z.int(), access: z.enum(SHARES) }),
  needs: 'own',
  keys: async ({ id }, { core }) => (await partnersTable(core).where({ companyId: id }).pluck('personId')).map(String),
  async read({ id }, key, { core }) {
    const saved = await partnersTable(core)
      .where({ companyId: id, personId: Number(key) || 0 })
      .first();
    return saved && { person: saved.personId, access: saved.access };
  },
  async write(_draft, key, state, { core, company }) {
    const row = { companyId: company.id, personId: Number(key) };
    if (!state) return void (await partnersTable(core).where(row).delete());
    if (!(await candidates(core, company).where({ id: state.person }).first()))
      throw new Refusal(t('company-no-partner'));
    await partnersTable(core)
      .insert({ ...row, access: state.access })
      .onConflict(['companyId', 'personId'])
      .merge();
    return [t(`company-share-${state.access}-means`)];
  },
  create: { asks: ['person', 'access'], fixed: ['person'], key: ({ person }) => String(person) },
  removal: 'undoable',
  title: async ({ person }, { core }) => (await core.people.get(person)).name,
  async fields({ core, company }) {
    const people = (await candidates(core, company)).map(({ id, name }) => ({ value: id, label: name }));
    return [
      field.oneOf('person', t('company-partner'), people, {
        hint: people.length ? undefined : t('company-no-partner'),
      }),
      field.oneOf(
        'access',
        t('company-share'),
        SHARES.map((value) => ({ value, label: t(`company-share-${value}`) })),
      ),
    ];
  },
});
