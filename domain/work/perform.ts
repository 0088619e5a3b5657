/** Doing a piece of work, and what follows when it ends. */
import { runAgent } from '../agent/index.ts';
import { actingIn, type Company, companyIn, personaOf } from '../companies/index.ts';
import {
  type Core,
  choice,
  clip,
  MINUTE,
  OverLimit,
  type Phrase,
  type RunRecord,
  runKind,
  SECOND,
  type Step,
  t,
  user,
  Wait,
  when,
} from '../core/index.ts';
import { passUp, withBoss } from './boss.ts';
import { briefFor } from './brief.ts';
import { WORK, type Work, workInput } from './pieces.ts';
import { closeTask, dropTask, isAdrift, type Task, taskById, tasksTable, wake } from './tasks.ts';
import { tellAsker, tellDaily, tellOfMissing } from './telling.ts';

const AT_ONCE = 3;
const LONGEST_ASIDE = 2000;

export const memberWork = runKind({
  ...WORK,
  input: workInput,
  onDuty: true,
  poolSize: AT_ONCE,
  retries: [5 * SECOND, MINUTE, 5 * MINUTE, 30 * MINUTE],
  async perform(input, run) {
    const { core, scope, id } = run;
    const moot = input.decisionId && !(await run.recorded('model 0')) && !(await withBoss(core, input.decisionId));
    if (moot) return void (await core.runs.stop({ id }));
    const { company, member } = await actingIn(core, scope);
    const { system, request } = await briefFor(core, company, member, input);
    const assignment = {
      purpose: 'company-work',
      system,
      messages: [user(request)],
      asker: member.name,
      only: input.only,
    };
    return runAgent(run, assignment).catch((error: unknown) => {
      throw error instanceof OverLimit && error.until ? new Wait(error.until) : error;
    });
  },
});

/** Why a piece of work did not reach its end, if it did not. */
export const faultOf = ({ error, output }: Work): Phrase | undefined => error ?? output?.cutShort;

/** No task stays open with nothing under way: its assignee is asked once for the report, and then it counts as blocked. */
async function followUp(core: Core, company: Company, task: Task, work: Work): Promise<void> {
  if (task.state !== 'open') return;
  if (work.state === 'stopped') return dropTask(core, company, task);
  const [said, fault] = [work.output?.text ?? '', faultOf(work)];
  if (said)
    await tasksTable(core)
      .where({ id: task.id })
      .update({ report: clip(said, LONGEST_ASIDE) });
  if (!(await isAdrift(core, company, task))) return;
  if (fault) return closeTask(core, company, task, 'blocked', fault);
  if (task.depth === 0) return closeTask(core, company, task, 'done', said);
  if (work.input.only)
    return closeTask(core, company, task, 'blocked', t('work-task-unreported', { said: task.report ?? said }));
  const instructions =
    'Your work on this task ended without a report. Report it now: done if it is, and otherwise blocked.';
  await wake(core, company, task, { instructions, only: ['company.report'] });
}

export async function workEnded(run: RunRecord, core: Core): Promise<void> {
  const company = run.kind === WORK.kind && (await companyIn(core, run.scope));
  if (!company) return;
  const work = run as Work;
  const { id, input, output, state } = work;
  const member = company.member(work.scope.memberId);
  await core.emit('work.ended', { company, member, work });
  if (input.decisionId) await passUp(core, company, member, input.decisionId);
  const task = await taskById(core, input.taskId);
  if (task) await followUp(core, company, task, work);
  if (!member || state === 'stopped') return;

  const failed = await core.db.table<Step>('steps').where({ runId: id, state: 'failed' });
  await tellOfMissing(
    core,
    company,
    member,
    failed.flatMap(({ record }) => record.missingAccount ?? []),
  );
  if (task || input.decisionId) return;
  const fault = faultOf(work);
  const view = {
    lines: [
      { title: t(fault ? 'work-failed' : 'work-finished', { title: input.title }) },
      ...when(output?.text, { markdown: output?.text ?? '' }),
      ...(fault ? [fault] : []),
    ],
    choices: [choice(t('work-details'), 'work.show', { id })],
    persona: personaOf(member),
  };
  if (input.tell) await tellAsker(core, company, input.tell, view);
  else if (fault) await tellDaily(core, company, `failed:${work.serial}:${input.routine ?? input.title}`, view);
}
