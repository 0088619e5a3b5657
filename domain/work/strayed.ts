/** A task that may have strayed from its goal waits for its assignee's boss. */
import { z } from 'zod';
import { type Company, loadCompany, type Member } from '../companies/index.ts';
import { type Core, clip, decisionKind, found, t } from '../core/index.ts';
import { BOSS } from './boss.ts';
import type { TaskDraft } from './limits.ts';
import { closeTask, startTask, type Task, taskById } from './tasks.ts';

export const inShort = ({ title, terms }: TaskDraft, most: number): string =>
  clip(`${title}: ${terms.objective}`, most);

export const strayed = decisionKind({
  kind: 'company.drift',
  data: z.object({ taskId: z.number() }),
  async answered({ answer, reason, data }, core) {
    const task = found(await taskById(core, data.taskId));
    const company = found(await loadCompany(core, task.companyId));
    if (answer === 'start') await startTask(core, company, task);
    else await closeTask(core, company, task, 'dropped', t('work-task-turned-down', { reason: reason ?? '' }));
  },
});

export async function holdAsStrayed(
  core: Core,
  company: Company,
  task: Task,
  parent: Task,
  assignee: Member,
): Promise<void> {
  const title = t('work-task-strayed-title', { title: task.title });
  await core.decisions.open(strayed, {
    scope: company.scopeOf(assignee),
    decider: BOSS,
    subject: `task:${task.id}`,
    data: { taskId: task.id },
    card: {
      title,
      lines: [
        { title },
        t('work-task-from-to', { giver: company.memberName(task.giver), assignee: assignee.name }),
        clip(task.terms.objective, 2000),
        t('work-task-comes-from', { title: inShort(parent, 1000) }),
      ],
      options: [
        { id: 'start', label: t('work-task-start') },
        { id: 'drop', label: t('work-task-drop') },
      ],
    },
  });
}
