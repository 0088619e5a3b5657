import { companiesOf } from '../companies/index.ts';
import { type Feature, PAGE_SIZE, t } from '../core/index.ts';
import type { Painter } from '../pictures/index.ts';
import { keepReport, monthlyReport, scheduleReport } from './monthly.ts';
import { budgetProposal, proposeBudget } from './proposals.ts';
import { readCosts } from './statement.ts';
import { costControls, costsChoice, hireLines, spentLine } from './views.ts';
import { tellOfStop, warnIfNear } from './warnings.ts';

export { booksOf, daysFrom, sum } from './books.ts';

/** What a company costs, by member: now, likely, and against its limits. The ledger does the counting and the stopping. */
export const finance = (paint: Painter): Feature => ({
  handlers: [readCosts, proposeBudget],
  controls: costControls(paint),
  decisions: [budgetProposal],
  runs: [monthlyReport],
  on: { spent: warnIfNear, 'limit.met': tellOfStop, 'company.changed': scheduleReport, 'work.ended': keepReport },
  adds: {
    'company.governance': async ({ company }, { core }) => ({
      lines: [await spentLine(core, company)],
      choices: [costsChoice(t('costs-title'), company)],
    }),
    'company.role': async ({ company, roleId }, { core }) => ({ lines: await hireLines(core, company, [roleId]) }),
    'company.hire': async ({ company }, { core }) => ({
      lines: await hireLines(
        core,
        company,
        company.file.roles.map(({ id }) => id),
      ),
    }),
    async costs(_about, session) {
      const companies = (await companiesOf(session)).slice(0, PAGE_SIZE);
      const lines = [];
      for (const company of companies)
        lines.push(t('field', { name: company.name, value: await spentLine(session.core, company) }));
      return { lines, choices: companies.map((company) => costsChoice(company.name, company)) };
    },
  },
});
