import { type Core, choice, type Events, type Feature, t, when } from '../core/index.ts';
import { activityControls } from './activity.ts';
import { assign } from './assign.ts';
import { automaticControls, takeBackOrphans } from './automatic.ts';
import { boardControls } from './board.ts';
import { answer, boss } from './boss.ts';
import {
  ABOUT_TASKS,
  askPartners,
  decidingControls,
  dropFormerPartners,
  PARTNER_CARDS,
  waitingIn,
} from './deciding.ts';
import { orderHandlers, ordersPack } from './orders.ts';
import { memberWork, workEnded } from './perform.ts';
import { doing, retryLimited } from './pieces.ts';
import { ask, question } from './questions.ts';
import { report } from './report.ts';
import { keepInStep, tick, wakeMember } from './routines.ts';
import { stopping } from './stopping.ts';
import { strayed } from './strayed.ts';
import { closeTask, OPEN, tasksTable } from './tasks.ts';

export { giveTask } from './assign.ts';
export { cardInWords, deciderFor, QUESTION } from './boss.ts';
export { briefFor } from './brief.ts';
export { decisionFor, openChoice, openView, sharedIn, waitingIn } from './deciding.ts';
export { judged, orSilence } from './judging.ts';
export { agentCalled } from './limits.ts';
export { companyCalled, hasCompanies, orders } from './orders.ts';
export { faultOf } from './perform.ts';
export {
  CODING_CAP,
  giveWork,
  inputOf,
  isAgent,
  titleFrom,
  USUAL_CAP,
  unfinished,
  type Work,
  workOf,
} from './pieces.ts';
export { type Question, questionsSubject, type Routing } from './questions.ts';
export { lineOf, type Task, taskById, tasksTable } from './tasks.ts';
export { tellAsker, tellDaily } from './telling.ts';

async function blockTasksOfLeavers({ after, left }: Events['company.changed'], core: Core): Promise<void> {
  for (const { id: assignee } of left) {
    for (const task of await tasksTable(core).where({ companyId: after.id, assignee }).whereIn('state', OPEN))
      await closeTask(core, after, task, 'blocked', t('work-task-assignee-left'));
  }
}

/** What a company's members do: pieces of work, the tasks that they hand each other, and their questions. */
export const work: Feature = {
  packs: [ordersPack],
  handlers: [assign, report, ask, answer, wakeMember, ...orderHandlers],
  controls: [...activityControls, ...boardControls, ...decidingControls, ...automaticControls],
  runs: [memberWork, tick, stopping],
  decisions: [question, strayed],
  deciders: [boss],
  switches: [{ topic: PARTNER_CARDS, who: 'member' }],
  doing,
  // The limit may have been raised in the environment.
  start: (core) => retryLimited(core),
  on: {
    'run.ended': workEnded,
    'decision.asked': askPartners,
    async 'company.changed'(change, core) {
      const { before, after } = change;
      await keepInStep(change, core);
      await blockTasksOfLeavers(change, core);
      if (before) await takeBackOrphans(core, before, after);
      await dropFormerPartners(core, after);
      await retryLimited(core, { personId: after.personId });
    },
    'company.deleted': (company, core) => takeBackOrphans(core, company),
    'person.changed': async ({ before, after }, core) =>
      before.dailyLimit !== after.dailyLimit && retryLimited(core, { personId: after.id }),
    'config.changed': async ({ names }, core) => names.includes('RETINUE_DAILY_LIMIT_USD') && retryLimited(core),
  },
  adds: {
    async 'company.card'({ company }, { core }) {
      const count = (await waitingIn(core, company, ABOUT_TASKS).pluck('id')).length;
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
