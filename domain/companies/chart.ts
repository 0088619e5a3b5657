import { z } from 'zod';
import { type Control, type Core, control, found, type Text, t, when } from '../core/index.ts';
import type { Painter } from '../pictures/index.ts';
import { recording } from '../resources/index.ts';
import { pageChoice } from '../signin/index.ts';
import { companiesOf, companyFor } from './access.ts';
import { describeMissing } from './cards.ts';
import { drawChart } from './chart-picture.ts';
import { colourOf } from './colours.ts';
import type { Company } from './company.ts';
import type { Member } from './format.ts';
import { whoIsDoingWhat } from './hooks.ts';
import { missingAccounts } from './layers.ts';
import { partOf, to } from './places.ts';
import { itemId } from './settings/part.ts';
import { changeCompany } from './store.ts';

/** One member on the org chart, with everyone under it. */
export interface Seat {
  id: string;
  name: string;
  title: string;
  avatar?: string | undefined;
  agent: boolean;
  department?: string | undefined;
  colour: string;
  paused: boolean;
  working?: string | undefined;
  waiting: number;
  /** Says which accounts it waits for. */
  missing?: Text | undefined;
  reports: Seat[];
}

export interface Chart {
  name: string;
  departments: { name: string; colour: string }[];
  top: Seat;
}

async function chartOf(core: Core, company: Company): Promise<Chart> {
  const { departments } = company.file;
  const doing = await whoIsDoingWhat(core, company);
  async function seat(member: Member): Promise<Seat> {
    const { id, name, avatar, kind } = member;
    const department = company.departmentOf(member);
    return {
      id,
      name,
      avatar,
      title: company.titleOf(member),
      agent: kind === 'agent',
      department: department?.name,
      colour: colourOf(department, departments),
      paused: kind === 'agent' && company.pauses(member),
      waiting: 0,
      ...doing.get(id),
      missing: describeMissing(core, await missingAccounts(core, company, member))[0],
      reports: await Promise.all(company.reportsOf(member).map(seat)),
    };
  }
  return {
    name: company.name,
    departments: departments.map((each) => ({ name: each.name, colour: colourOf(each, departments) })),
    top: await seat(company.ceo),
  };
}

const which = z.object({ companyId: z.coerce.number().catch(0) });

export const chartControls = (paint: Painter): Control[] => [
  control({
    name: 'company.charts',
    who: 'member',
    input: z.object({}),
    async perform(_args, session) {
      const all = await companiesOf(session);
      return { lines: [], data: all.map(({ id, name, agents }) => ({ id, name, agents: agents.length })) };
    },
  }),
  control({
    name: 'company.chart',
    who: 'member',
    input: which,
    async perform({ companyId }, session) {
      const { company, may } = await companyFor(session, companyId);
      return { lines: [], data: { ...(await chartOf(session.core, company)), editable: may('configure') } };
    },
  }),
  control({
    name: 'company.move',
    who: 'member',
    input: which.extend({ memberId: z.string(), bossId: z.string() }),
    async perform({ companyId, memberId, bossId }, session) {
      const { company } = await companyFor(session, companyId, 'configure');
      const [member, boss] = [found(company.agent(memberId)), found(company.member(bossId))];
      const choices = await recording('company-member', itemId(company, memberId), session, () =>
        changeCompany(session.core, companyId, ({ file }) => {
          found(file.members.find(({ id }) => id === memberId)).reports_to = bossId;
        }),
      );
      return { lines: [t('company-moved', { name: member.name, boss: boss.name })], choices };
    },
  }),
  control({
    name: 'company.picture',
    who: 'member',
    outside: true,
    input: which,
    async perform({ companyId }, session) {
      const { core, person } = session;
      const { company } = await companyFor(session, companyId);
      const { svg, whole } = drawChart(await chartOf(core, company), (text) => core.translator.translate(text, person));
      return {
        lines: [t('company-chart-of', { name: company.name }), ...when(!whole, t('company-chart-partial'))],
        files: [await paint('org-chart', svg)],
        choices: [
          pageChoice(t('company-chart-open'), `/companies/${companyId}`),
          to(t('back'), partOf(companyId, 'team')),
        ],
      };
    },
  }),
];
