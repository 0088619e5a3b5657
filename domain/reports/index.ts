import { choice, type Feature, t, when } from '../core/index.ts';
import { performance } from './performance.ts';
import { standup } from './standup.ts';
import { mondayOf, mondaySummary, scheduleSummary, WEEKLY, weekFrom } from './week.ts';

/** What a company's members did and what it cost, counted without a model. */
export const reports: Feature = {
  handlers: [standup],
  controls: [performance],
  runs: [mondaySummary],
  switches: [{ topic: WEEKLY, who: 'member' }],
  on: { 'company.changed': scheduleSummary },
  adds: {
    async 'company.work'({ company }, { core }) {
      const week = await weekFrom(core, company, mondayOf(company, core.clock.now()));
      return {
        lines: [{ title: t('report-this-week') }, ...week, ...when(week.length === 0, t('report-idle'))],
        choices: [choice(t('report-performance'), 'report.performance', { companyId: company.id })],
      };
    },
  },
};
