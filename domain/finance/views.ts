/** A company's Costs, its chart, and what a hire would cost. */
import { z } from 'zod';
import { type Company, companyFor, partOf, purseOf, seatOf, type Tier, to, WHOLE } from '../companies/index.ts';
import {
  bullets,
  type Choice,
  type Control,
  type Core,
  choice,
  clip,
  control,
  dotted,
  type Line,
  PAGE_SIZE,
  paged,
  pageNumber,
  type Text,
  t,
  when,
} from '../core/index.ts';
import type { Painter } from '../pictures/index.ts';
import { cardOf } from '../resources/index.ts';
import { waitingIn, workOf } from '../work/index.ts';
import { dayOf, nowIn, sum } from './books.ts';
import { drawSpending } from './chart.ts';
import { outlooksOf } from './forecast.ts';
import { budgetProposal } from './proposals.ts';
import { type Statement, statementOf } from './statement.ts';

const COSTS = 'finance.costs';
const LONGEST_HEADING = 36;
const MOST_ANOMALIES = 5;

export const costsChoice = (label: Text, { id: companyId }: Company): Choice => choice(label, COSTS, { companyId });

const against = (spent: number, limit: number | undefined): Text =>
  limit ? t('finance-of', { spent: { usd: spent }, limit: { usd: limit } }) : { usd: spent };

export async function spentLine(core: Core, company: Company): Promise<Text> {
  const purse = purseOf(company, WHOLE);
  const { day, month } = await core.ledger.spent(purse);
  return dotted(
    t('finance-today', { usd: against(day, purse.day) }),
    t('finance-month', { usd: against(month, purse.month) }),
  );
}

const monthOfTier = (company: Company, tier: Tier, spent: number): Text =>
  t('field', { name: company.nameOf(tier), value: against(spent, purseOf(company, tier).month) });

async function memberLine(
  core: Core,
  company: Company,
  { member, spent, forecast }: Statement['members'][number],
): Promise<Text> {
  const since = nowIn(core, company).startOf('month').toMillis();
  const pieces = await workOf(core, company, member)
    .where({ state: 'done' })
    .where('endedAt', '>=', since)
    .pluck('cost');
  return dotted(
    monthOfTier(company, seatOf(member), spent),
    pieces.length > 0 &&
      t('finance-pieces', { count: pieces.length, usd: { usd: Math.round(sum(pieces) / pieces.length) } }),
    t('finance-forecast', { usd: { usd: forecast } }),
  );
}

async function overview(
  core: Core,
  company: Company,
  { forecast, subscription, departments, anomalies }: Statement,
): Promise<Line[]> {
  const { day, month, soft } = purseOf(company, WHOLE);
  const likely = { usd: { usd: forecast } };
  return [
    await spentLine(core, company),
    t(month && forecast > month ? 'finance-likely-over' : 'finance-likely', likely),
    ...when(subscription, t('finance-subscription', { usd: { usd: subscription } })),
    ...when(day ?? month, t(soft ? 'finance-only-tells' : 'finance-stops')),
    ...when<Line>(
      anomalies.length,
      '',
      { title: t('finance-anomalies') },
      ...bullets(anomalies.slice(-MOST_ANOMALIES)),
    ),
    ...when<Line>(departments.length, '', { title: t('resource-company-department') }),
    ...bullets(departments.map(({ tier, spent }) => monthOfTier(company, tier, spent))),
  ];
}

/** What a member in a role costs a month, if any in it has a record to go by. */
export async function hireLines(core: Core, company: Company, roleIds: string[]): Promise<Text[]> {
  const holders = company.agents.filter(({ role = '' }) => roleIds.includes(role));
  const outlooks = await outlooksOf(core, company, holders);
  return roleIds.flatMap((of) => {
    const costs = holders.flatMap(({ id, role }) => (role === of && outlooks.get(id)?.thirtyDays) || []);
    const role = company.nameOf({ scope: 'role', of });
    return costs.length > 0
      ? [t('finance-hire', { role, count: costs.length, usd: { usd: Math.round(sum(costs) / costs.length) } })]
      : [];
  });
}

export const costControls = (paint: Painter): Control[] => [
  control({
    name: COSTS,
    who: 'member',
    input: z.object({ companyId: z.int(), page: pageNumber }),
    async perform({ companyId, page }, session) {
      const { core } = session;
      const { company, may } = await companyFor(session, companyId);
      const statement = await statementOf(core, company, nowIn(core, company));
      const { rows, more } = await paged(statement.members, page, { control: COSTS, args: { companyId } });
      const members: Text[] = [];
      for (const row of rows) members.push(await memberLine(core, company, row));
      const proposals = may('own') ? await waitingIn(core, company, [budgetProposal.kind]).limit(PAGE_SIZE / 2) : [];
      return {
        lines: [
          { title: dotted(company.name, t('costs-title')) },
          ...(page === 0 ? await overview(core, company, statement) : []),
          ...when<Line>(members.length, '', { title: t('finance-members') }, ...bullets(members)),
          ...when(statement.former && more.length === 0, {
            bullet: t('finance-former', { usd: { usd: statement.former } }),
          }),
        ],
        choices: [
          ...proposals.map(({ id, card }) => choice(card.title, 'decision.show', { id })),
          ...more,
          choice(t('finance-chart'), 'finance.chart', { companyId }),
          ...when(may('configure'), to(t('finance-limits'), cardOf('company', String(companyId)))),
          to(t('back'), partOf(companyId, 'governance')),
        ],
      };
    },
  }),
  control({
    name: 'finance.chart',
    who: 'member',
    outside: true,
    input: z.object({ companyId: z.int() }),
    async perform({ companyId }, session) {
      const { core, person } = session;
      const { company } = await companyFor(session, companyId);
      const now = nowIn(core, company);
      const heading = {
        name: clip(company.name, LONGEST_HEADING),
        today: dayOf(now),
        limit: purseOf(company, WHOLE).day,
      };
      const svg = drawSpending(await statementOf(core, company, now), heading, (text) =>
        core.translator.translate(text, person),
      );
      return {
        lines: [t('finance-chart-of', { name: company.name })],
        files: [await paint('spending', svg)],
        choices: [costsChoice(t('back'), company)],
      };
    },
  }),
];
