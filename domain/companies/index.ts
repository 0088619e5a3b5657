import type { Feature } from '../core/index.ts';
import type { Painter } from '../pictures/index.ts';
import { browseControls } from './browse.ts';
import { cardControls } from './cards.ts';
import { chartControls } from './chart.ts';
import { clearing, deleteCompany } from './deleting.ts';
import { designCompany } from './design.ts';
import { reconsider } from './duty.ts';
import { foundingControls, hearsFile, importFile } from './founding.ts';
import { companyLayers } from './layers.ts';
import { proposal } from './proposal.ts';
import { receives } from './receives.ts';
import { account, askNature, companyHolders } from './settings/accounts.ts';
import { company } from './settings/company.ts';
import { department } from './settings/departments.ts';
import { hours } from './settings/hours.ts';
import { context, rule } from './settings/knowledge.ts';
import { member } from './settings/members.ts';
import { partner } from './settings/partners.ts';
import { role } from './settings/roles.ts';
import { agentRoutine } from './settings/routines.ts';
import { changeCompany, createdBy, loadCompany } from './store.ts';

export { type Access, accessOf, companiesOf, companyFor, partnersTable, type Viewed, viewOf } from './access.ts';
export type { Chart, Seat } from './chart.ts';
export { checkCompany, timesOfDay } from './check.ts';
export { Company, seatOf, tierOf, WHOLE } from './company.ts';
export { within } from './duty.ts';
export { LARGEST_FILE, readCompanyFile } from './file.ts';
export * from './format.ts';
export { briefOf, type Doing } from './hooks.ts';
export { layersOf, missingAccounts, purseOf } from './layers.ts';
export { pause } from './pause.ts';
export { formFor, memberCard, partOf, to } from './places.ts';
export { repeatedForEach } from './series.ts';
export { memberOptions, tierOptions } from './settings/options.ts';
export { companyIdIn, itemId, keyIn, part } from './settings/part.ts';
export { actingIn, changeCompany, companyIn, createCompany, dailyCeiling, loadCompany } from './store.ts';
export { actionInWords, describeDecider, inCeoLanguage, personaOf } from './words.ts';

/** Companies of agents: what they are made of, who may see them, and what binds their members. `templates` is a folder. */
export const companies = (templates: string, paint: Painter): Feature => ({
  controls: [...browseControls, ...cardControls, receives, ...foundingControls(templates), ...chartControls(paint)],
  resources: [company, department, role, member, context, rule, agentRoutine, hours, account, partner],
  decisions: [proposal],
  runs: [designCompany, importFile, clearing],
  hears: hearsFile,
  holders: companyHolders,
  layers: companyLayers,
  on: {
    async 'account.changed'({ holder, kind }, core) {
      const [, id] = /^(?:company|member):(\d+)/.exec(holder) ?? [];
      const affected = id && (await loadCompany(core, Number(id)));
      if (!affected) return;
      await reconsider(core, affected);
      await askNature(core, affected, holder, kind);
    },
    async 'person.erased'({ id: personId }, core) {
      for (const theirs of await createdBy(core, personId)) await deleteCompany(core, theirs);
    },
    async 'person.changed'({ before, after }, core) {
      if (before.name === after.name) return;
      // Any change seats the creator afresh, under their new name.
      for (const { id } of await createdBy(core, after.id)) await changeCompany(core, id, () => {});
    },
  },
});
