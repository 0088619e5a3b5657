import { company as tools } from '../catalogue/index.ts';
import { actingIn } from '../companies/index.ts';
import { handler, Refusal, t } from '../core/index.ts';
import { isAgent } from './pieces.ts';
import { closeTask, openBelow, tasksTable } from './tasks.ts';
import { missingNamedIn, tellOfMissing } from './telling.ts';

export const report = handler(tools.report, {
  effect: 'local',
  available: isAgent,
  async perform({ task: named, status, summary, links }, { core, scope }) {
    const { company, member } = await actingIn(core, scope);
    const id = Number(/^\D*(\d+)$/.exec(named.trim())?.[1] ?? 0);
    const task = await tasksTable(core).where({ id, companyId: company.id, assignee: member.id }).first();
    if (!task) throw new Refusal(t('work-task-not-yours'));
    if (task.state !== 'open') throw new Refusal(t('work-task-is-closed'));
    if (status === 'done' && (await openBelow(core, task)).length > 0) throw new Refusal(t('work-task-waits-below'));
    if (status === 'blocked')
      await tellOfMissing(core, company, member, await missingNamedIn(core, company, member, summary));
    await closeTask(core, company, task, status, summary, links);
    return { ok: true };
  },
});
