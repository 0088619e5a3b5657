import type { Company } from '../companies/index.ts';
import { type Core, choice, type Feature, t, when } from '../core/index.ts';
import { activityControls } from './activity.ts';
import { assign, report, strayed } from './assign.ts';
import { automaticControls, takeBackOrphans } from './automatic.ts';
import { boardControls } from './board.ts';
import { answer, boss, QUESTION } from './boss.ts';
import { askPartners, decidingControls, dropFormerPartners, PARTNER_CARDS, waitingIn } from './deciding.ts';
import { orderHandlers, ordersPack } from './orders.ts';
import { memberWork, workEnded } from './perform.ts';
import { doing, retryLimited, workOf } from './pieces.ts';
import { ask, question } from './questions.ts';
import { keepInStep, tick, wakeMember } from './routines.ts';
import { closeTask, OPEN, tasksTable } from './tasks.ts';

export { giveTask, isAgent, judged } from './assign.ts';
export { cardInWords, deciderFor, QUESTION } from './boss.ts';
export { briefFor } from './brief.ts';
export { decisionFor, openChoice, openView, sharedIn, waitingIn } from './deciding.ts';
export { agentCalled } from './limits.ts';
export { companyCalled, hasCompanies, orders } from './orders.ts';
export { faultOf } from './perform.ts';
export { CODING_CAP, giveWork, inputOf, titleFrom, USUAL_CAP, unfinished, type Work, workOf } from './pieces.ts';
export { type Question, questionsSubject, type Routing } from './questions.ts';
export { inWords, lineOf, nameOf, personaOf, type Task, taskById, tasksTable } from './tasks.ts';
export { tellAsker } from './telling.ts';

async function blockTasksOfLeavers(core: Core, before: Company, after: Company): Promise<void> {
  for (const { id: assignee } of before.agents.filter(({ id }) => !after.member(id))) {
    for (const task of await tasksTable(core).where({ companyId: after.id, assignee }).whereIn('state', OPEN))
      await closeTask(core, after, task, 'blocked', t('work-task-assignee-left'));
  }
}

/** What a company's members do: pieces of work, the tasks that they hand each other, and their questions. */
export const work: Feature = {
  packs: [ordersPack],
  handlers: [assign, report, ask, answer, wakeMember, ...orderHandlers],
  controls: [...activityControls, ...boardControls, ...decidingControls, ...automaticControls],
  runs: [memberWork, tick],
  decisions: [question, strayed],
  deciders: [boss],
  switches: [{ topic: PARTNER_CARDS, who: 'member' }],
  doing,
  // The limit may have been raised in the environment.
  start: (core) => retryLimited(core),
  on: {
    'run.ended': workEnded,
    'decision.asked': askPartners,
    async 'company.changed'({ before, after }, core) {
      await keepInStep({ before, after }, core);
      if (before) await blockTasksOfLeavers(core, before, after);
      if (before) await takeBackOrphans(core, before, after);
      await dropFormerPartners(core, after);
      await retryLimited(core, { personId: after.personId });
    },
    async 'company.deleted'(company, core) {
      await takeBackOrphans(core, company);
      // With its tasks and questions gone first, stopping its work wakes nobody.
      const tasks = await tasksTable(core).where({ companyId: company.id }).whereIn('state', OPEN);
      await tasksTable(core).where({ companyId: company.id }).delete();
      for (const task of tasks) await core.emit('task.closed', { company, task: { ...task, state: 'dropped' } });
      const open = core.decisions.query().where({ personId: company.personId, state: 'open' });
      for (const id of await open.whereRaw("scope ->> 'companyId' = ?", [company.id]).pluck('id'))
        await core.decisions.close({ id }, 'withdrawn');
      for (const id of await workOf(core, company).whereNull('endedAt').pluck('id')) await core.runs.stop({ id });
    },
    'person.changed': async ({ before, after }, core) =>
      before.dailyLimit !== after.dailyLimit && retryLimited(core, { personId: after.id }),
    'config.changed': async ({ names }, core) => names.includes('RETINUE_DAILY_LIMIT_USD') && retryLimited(core),
  },
  adds: {
    async 'company.card'({ company }, { core }) {
      const count = (await waitingIn(core, company, [QUESTION, strayed.kind]).pluck('id')).length;
      return { lines: when(count, t('work-question-count', { count })) };
    },
    async 'company.work'({ company: { id: companyId }, may }) {
      return {
        choices: [
          ...when(may('configure'), choice(t('work-task-new'), 'task.new', { companyId })),
          choice(t('work-task-list'), 'task.list', { companyId }),
          choice(t('work-activity'), 'work.activity', { companyId }),
        ],
      };
    },
    async 'company.member'({ company, member, may }) {
      const args = { companyId: company.id, memberId: member.id };
      return {
        choices: [
          ...when(may('configure'), choice(t('work-give'), 'work.give', args)),
          choice(t('work-activity'), 'work.activity', args),
          ...when(may('own'), choice(t('work-routines'), 'work.routines', args)),
        ],
      };
    },
  },
};
