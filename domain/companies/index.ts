import type { Feature } from '../core/index.ts';
import { reconsider } from './duty.ts';
import { companyLayers } from './layers.ts';
import { changeCompany, companiesTable, loadCompany } from './store.ts';

export {
  type Access,
  accessOf,
  companiesOf,
  companyFor,
  partnersTable,
  type Viewed,
  type Viewer,
  viewOf,
} from './access.ts';
export { checkCompany } from './check.ts';
export { Company, seatOf, TEAMWORK, WHOLE } from './company.ts';
export * from './format.ts';
export { briefOf, type Doing, whoIsDoingWhat } from './hooks.ts';
export { layersOf, missingAccounts, purseOf } from './layers.ts';
export { actingIn, changeCompany, createCompany, type Draft, dailyCeiling, loadCompany } from './store.ts';

/** Companies of agents: what they are made of, who may see them, and the layers that bind their members. */
export const companies = (): Feature => ({
  layers: companyLayers,
  on: {
    async 'account.changed'({ holder }, core) {
      const [, id] = /^(?:company|member):(\d+)/.exec(holder) ?? [];
      const company = id && (await loadCompany(core, Number(id)));
      if (company) await reconsider(core, company);
    },
    async 'person.changed'({ before, after }, core) {
      if (before.name === after.name) return;
      // Any change seats the creator afresh, under their new name.
      for (const id of await companiesTable(core).where({ personId: after.id }).pluck('id'))
        await changeCompany(core, id, () => {});
    },
  },
});
