import { IANAZone } from 'luxon';
import { z } from 'zod';
import { found, Refusal, t } from '../../core/index.ts';
import { field, resource } from '../../resources/index.ts';
import { readZone } from '../../settings/index.ts';
import { companiesOf, companyFor, viewOf } from '../access.ts';
import { WHOLE } from '../company.ts';
import { deleteCompany } from '../deleting.ts';
import { companySchema } from '../format.ts';
import { companyCard } from '../places.ts';
import { changeCompany } from '../store.ts';
import { overwrite, picked, setPaused } from './edits.ts';
import { limitField, pausedField } from './options.ts';

const filed = companySchema.pick({
  name: true,
  industry: true,
  mission: true,
  zone: true,
  disclosure: true,
  sideways: true,
  budget: true,
});
const idOf = (id: string | undefined): number => (String(Number(id)) === id && Number(id)) || 0;

export const company = resource({
  name: 'company',
  summary: `Companies of agents. To start a new one, use show with the command companies and its description as text.
budget is in dollars; on_limit warn only tells. sideways lets members hand tasks to others in their department. disclosure ends whatever it publishes. Removing one deletes it for good.`,
  schema: filed.extend({ paused: z.boolean().default(false) }),
  ids: async (session) => (await companiesOf(session)).map(({ id }) => String(id)),
  async read(id, session) {
    const { company } = (await viewOf(session, idOf(id))) ?? {};
    return company && { ...found(picked(filed, company.file)), paused: company.isPaused(WHOLE) };
  },
  mayEdit: async ({ id }, session) => (await viewOf(session, idOf(id)))?.may('configure') ?? false,
  async write(id, state, session) {
    const { company } = await companyFor(session, idOf(id), state ? 'configure' : 'own');
    if (!state) {
      await deleteCompany(session.core, company);
      return [t('company-delete-warning')];
    }
    const { zone } = state;
    if (zone && zone !== company.file.zone && !IANAZone.isValidZone(zone))
      throw new Refusal(t('company-no-zone', { zone }));
    await changeCompany(session.core, company.id, (draft) => {
      overwrite(draft.file, filed, state);
      setPaused(draft, WHOLE, state.paused);
    });
    return [];
  },
  removal: 'final',
  title: ({ name }) => name,
  fields: (_state, { core }) => [
    field.text('name', t('company-name')),
    field.text('industry', t('company-industry'), { unset: t('field-none') }),
    field.text('mission', t('company-mission'), { unset: t('field-none') }),
    field.text('disclosure', t('company-disclosure'), { unset: t('company-disclosure-usual') }),
    field.text('zone', t('company-zone'), {
      hint: t('company-zone-hint'),
      parse: (typed) => readZone(typed, core.translator.languages),
    }),
    limitField('budget.day_usd', t('company-day-limit')),
    limitField('budget.month_usd', t('company-month-limit')),
    field.oneOf('budget.on_limit', t('company-on-limit'), [{ value: 'warn', label: t('company-on-limit-warn') }], {
      unset: t('company-on-limit-pause'),
      show: (chosen: 'pause' | 'warn') => t(`company-on-limit-${chosen}`),
    }),
    field.toggle('budget.subscription', t('company-count-subscription'), { unset: t('field-on') }),
    field.toggle('sideways', t('company-sideways'), { unset: t('field-off') }),
    pausedField,
  ],
  back: (id) => companyCard(Number(id)),
});
