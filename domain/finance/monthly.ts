/** The report that a finance member writes on the first of each month. */
import { z } from 'zod';
import { costs, company as tools } from '../catalogue/index.ts';
import { inCeoLanguage, loadCompany, repeatedForEach, WHOLE } from '../companies/index.ts';
import { type Core, type Events, runKind, t } from '../core/index.ts';
import { writeNote } from '../notes/index.ts';
import { faultOf, giveWork } from '../work/index.ts';
import { booksOf, monthOf, nowIn } from './books.ts';

const FIRST_OF_MONTH = '0 8 1 * *';
/** No agent routine can have this id. */
const REPORT = 'finance:report';
const READS = [costs.read.name, 'stripe.balance', 'stripe.charges', 'github.sponsors'];

/** A month in which nothing was spent gets no report, so an idle company stays free. */
export const monthlyReport = runKind({
  kind: 'company.month',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ companyId: z.number() }),
  async perform({ companyId }, { core }) {
    const company = await loadCompany(core, companyId);
    if (!company) return;
    const readers = company.agents.filter((agent) => company.capabilitiesOf(agent).includes(costs.read.name));
    const writer = readers.find((agent) => !company.pauses(agent)) ?? readers[0];
    const month = monthOf(nowIn(core, company).minus({ months: 1 }));
    if (!writer || (await booksOf(core, company, [WHOLE], [month]))(WHOLE, month) === 0) return;
    await giveWork(core, company, writer, {
      title: await inCeoLanguage(core, company, t('finance-report-title', { month })),
      instructions: `Write the finance report for ${month}. Read that month with costs_read, and what came in if you have tools for it. Cover the total against the budget and the month before, who spent what, and what looks wrong. Your last message is the report, and it is kept for you.`,
      only: [...READS, tools.budgetPropose.name],
      routine: REPORT,
      key: `${REPORT}:${month}`,
      tell: company.personId,
    });
  },
});

/** The report is a member's words, so it enters the company's memory as its notes would. */
export async function keepReport({ company, member, work }: Events['work.ended'], core: Core): Promise<void> {
  const { input, output } = work;
  if (
    input.routine !== REPORT ||
    !member ||
    !output?.text ||
    faultOf(work) ||
    company.file.memory.company.write === 'off'
  )
    return;
  await writeNote(core, company, member, { kind: 'report', title: input.title, text: output.text });
}

export const scheduleReport = repeatedForEach(monthlyReport, 'month', FIRST_OF_MONTH);
