import { company as tools } from '../catalogue/index.ts';
import type { Company } from '../companies/index.ts';
import { type Core, type Feature, t, when } from '../core/index.ts';
import { briefsTable, shippedBriefs, trackRecord } from './brief.ts';
import { productChoice, productControls } from './browse.ts';
import { signalControls } from './browse-signals.ts';
import { listBriefs, proposeBrief, proposedBrief } from './propose.ts';
import { handOverChecks, reviewBrief, reviewDue } from './reviews.ts';
import { keepSignal, listSignals, signalsOf } from './signals.ts';

export { shippedBriefs } from './brief.ts';

/** Someone in it does product work, or did. */
async function hasProduct(core: Core, company: Company): Promise<boolean> {
  const names = [tools.signal.name, tools.brief.name];
  return Boolean(
    company.agents.some((agent) => company.listedFor(agent).some((name) => names.includes(name))) ||
      (await signalsOf(core, company.id).first('id')) ||
      (await briefsTable(core).where({ companyId: company.id }).first('id')),
  );
}

/** What a company hears, the briefs that it proposes, and whether their predictions came true. */
export const product: Feature = {
  handlers: [keepSignal, listSignals, proposeBrief, listBriefs, reviewBrief],
  controls: [...productControls, ...signalControls],
  decisions: [proposedBrief],
  runs: [reviewDue],
  on: { 'company.changed': handOverChecks },
  adds: {
    async 'company.card'({ company }, { core }) {
      const { length: count } = await briefsTable(core).where({ companyId: company.id, state: 'proposed' }).pluck('id');
      return { lines: when(count, t('product-waiting', { count })) };
    },
    'company.output': async ({ company }, { core }) => ({
      choices: when(await hasProduct(core, company), productChoice(company.id)),
    }),
    'company.performance': async ({ company, member }, { core }) => ({
      lines: await trackRecord(shippedBriefs(core, company.id).where({ author: member.id })),
    }),
  },
};
