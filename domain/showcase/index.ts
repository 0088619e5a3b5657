import { itemId, to } from '../companies/index.ts';
import { type Feature, t, when } from '../core/index.ts';
import { cardOf } from '../resources/index.ts';
import { link, PAGE, page } from './settings.ts';
import { keepFormerNames, showcasesTable } from './showcase.ts';

export { type Exhibit, exhibitAt, type Link } from './showcase.ts';

/** A company's public page, which shows only what its creator puts on it and names no one. */
export const showcase: Feature = {
  resources: [page, link],
  on: {
    'company.changed': keepFormerNames,
    'company.deleted': ({ id }, core) => showcasesTable(core).where({ companyId: id }).delete(),
  },
  adds: {
    'company.output': async ({ company, may }) => ({
      choices: when(may('own'), to(t('resource-showcase'), cardOf(page.name, itemId(company, PAGE)))),
    }),
  },
};
