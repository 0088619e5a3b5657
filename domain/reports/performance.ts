/** How each agent did, over all its time in the company. */
import { z } from 'zod';
import { type Company, companyFor, type Member, partOf, to, type Viewed } from '../companies/index.ts';
import { type Core, control, dotted, type Line, MINUTE, paged, pageNumber, type Text, t, when } from '../core/index.ts';
import { questionsSubject, tasksTable, workOf } from '../work/index.ts';

declare module '../core/feature.ts' {
  interface Slots {
    /** Lines under one agent's figures: what it earned, its predictions, its videos. */
    'company.performance': Viewed & { member: Member };
  }
}

interface Pieces {
  done: number;
  failed: number;
  time: number;
  cost: number;
}

async function figures(core: Core, company: Company, member: Member): Promise<Text[]> {
  const { knex } = core.db;
  const [{ done, failed, time, cost }] = (await workOf(core, company, member)
    .whereIn('state', ['done', 'failed'])
    .select(
      knex.raw(`total(state = 'done' AND output ->> 'cutShort' IS NULL) AS done,
        total(state = 'failed' OR output ->> 'cutShort' IS NOT NULL) AS failed,
        avg(worked) AS time, avg(cost) AS cost`),
    )) as unknown as [Pieces];
  const states = await tasksTable(core).where({ companyId: company.id, assignee: member.id }).pluck('state');
  const tasks = (state: string): number => states.filter((each) => each === state).length;
  const asked = core.decisions
    .query()
    .where({ subject: questionsSubject(company) })
    .whereRaw("scope ->> 'memberId' = ?", [member.id]);
  const minutes = Math.round((time / MINUTE) * 10) / 10;
  return [
    dotted(
      t('report-work', { done, failed }),
      done + failed > 0 && t('report-each', { minutes, usd: { usd: Math.round(cost) } }),
    ),
    dotted(
      t('report-tasks', { done: tasks('done'), blocked: tasks('blocked') }),
      t('report-questions', { count: (await asked.pluck('id')).length }),
    ),
  ];
}

export const performance = control({
  name: 'report.performance',
  who: 'member',
  input: z.object({ companyId: z.int(), page: pageNumber }),
  async perform({ companyId, page }, session) {
    const { core } = session;
    const viewed = await companyFor(session, companyId);
    const { company } = viewed;
    const { rows, more } = await paged(company.agents, page, { control: 'report.performance', args: { companyId } });
    const lines: Line[] = [
      { title: dotted(company.name, t('report-performance')) },
      ...when(rows.length === 0, t('company-nobody')),
    ];
    for (const member of rows) {
      const added = await core.sections('company.performance', { ...viewed, member }, session);
      lines.push(
        '',
        { title: dotted(member.name, company.titleOf(member)) },
        ...(await figures(core, company, member)),
        ...added.lines,
      );
    }
    return { lines, choices: [...more, to(t('back'), partOf(companyId, 'work'))] };
  },
});
