/** A task's life: started, woken by the reports from below, and closed. */
import type { Knex } from 'knex';
import type { Link, TaskRow, TaskState } from '../../db/schema/work.ts';
import type { Company } from '../companies/index.ts';
import { inCeoLanguage } from '../companies/index.ts';
import { type Core, choice, clip, type Text, t } from '../core/index.ts';
import { giveWork, unfinished, type Work, type WorkRequest } from './pieces.ts';
import { tellAsker } from './telling.ts';

export type Task = TaskRow;

declare module '../core/feature.ts' {
  interface Events {
    /** It is done, blocked or dropped, for good. */
    'task.closed': { company: Company; task: Task };
  }
}

export const OPEN: TaskState[] = ['held', 'open'];
/** Pieces of work for one task. */
const MOST_WAKES = 12;
/** The last of them are kept for when everything below has come back. */
const SPARED_WAKES = 3;
const LONGEST_REPORT = 8000;

export const tasksTable = ({ db }: Core): Knex.QueryBuilder<Task, Task[]> => db.table<Task>('tasks');

export const taskById = async (core: Core, id: number | null | undefined): Promise<Task | undefined> =>
  id ? tasksTable(core).where({ id }).first() : undefined;

export const openBelow = (core: Core, { id }: Task): Promise<Task[]> =>
  tasksTable(core).where({ parentId: id }).whereIn('state', OPEN);

/** The task, the one that it comes from, and so on up to its goal. */
export async function lineOf(core: Core, id: number | null | undefined): Promise<Task[]> {
  const task = await taskById(core, id);
  return task ? [task, ...(await lineOf(core, task.parentId))] : [];
}

const workOn = (core: Core, company: Company, { id, assignee }: Task): Promise<Work[]> =>
  unfinished(core, company, { id: assignee }).whereRaw("input ->> 'taskId' = ?", [id]);

/** Gives the assignee a piece of work on the task, unless one that has not begun will see the same. */
export async function wake(core: Core, company: Company, task: Task, request: WorkRequest): Promise<void> {
  const member = company.member(task.assignee);
  if (!member) return closeTask(core, company, task, 'blocked', t('work-task-assignee-left'));
  if ((await workOn(core, company, task)).some(({ startedAt, input }) => startedAt === null && !input.only)) return;
  if (task.wakes >= MOST_WAKES - SPARED_WAKES && (await openBelow(core, task)).length > 0) return;
  if (task.wakes >= MOST_WAKES)
    return closeTask(core, company, task, 'blocked', t('work-task-too-many-wakes', { most: MOST_WAKES }));
  await tasksTable(core).where({ id: task.id }).increment('wakes');
  await giveWork(core, company, member, { ...request, title: task.title, taskId: task.id, cap: task.cap ?? undefined });
}

export async function startTask(core: Core, company: Company, task: Task): Promise<void> {
  await tasksTable(core).where({ id: task.id }).update({ state: 'open' });
  await wake(core, company, task, { instructions: 'Do your task.' });
}

/** Closes a task and drops whatever is open below it, telling nobody. Undefined if it was closed already. */
async function shut(core: Core, company: Company, { id }: Task, changes: Partial<Task>): Promise<Task | undefined> {
  const open = tasksTable(core).where({ id }).whereIn('state', OPEN);
  const [task] = await open.update({ ...changes, closedAt: core.clock.now() }).returning('*');
  if (!task) return undefined;
  for (const below of await openBelow(core, task)) await shut(core, company, below, { state: 'dropped' });
  await core.decisions.close({ subject: `task:${id}` }, 'withdrawn');
  // The piece that is reporting goes on to its end.
  for (const work of await workOn(core, company, task))
    if (task.state === 'dropped' || work.state !== 'running') await core.runs.stop({ id: work.id });
  await core.emit('task.closed', { company, task });
  return task;
}

/** Ends a task and tells whoever gave it: a person by a message, an agent by work on the task above. */
export async function closeTask(
  core: Core,
  company: Company,
  open: Task,
  state: 'done' | 'blocked' | 'dropped',
  summary: Text,
  links: Link[] = [],
): Promise<void> {
  const report = clip(await inCeoLanguage(core, company, summary), LONGEST_REPORT);
  const task = await shut(core, company, open, { state, report, links: [...open.links, ...links] });
  if (!task) return;
  const parent = await taskById(core, task.parentId);
  if (parent?.state === 'open') {
    const instructions = 'A task that you handed on has ended. Read its report, then go on with your own task.';
    return wake(core, company, parent, { instructions });
  }
  const personId = task.personId ?? (state === 'blocked' && !parent ? company.personId : undefined);
  if (!personId) return;
  const names = { name: company.memberName(task.assignee), company: company.name, title: task.title, state };
  await tellAsker(core, company, personId, {
    lines: [{ title: t('work-task-closed', names) }, { markdown: report }],
    choices: [choice(t('work-task-open'), 'task.show', { id: task.id })],
  });
}

/** A stop starts no work: the tasks above are dropped too, as far as they were waiting for nothing else. */
export async function dropTask(core: Core, company: Company, open: Task): Promise<void> {
  const task = await shut(core, company, open, {
    state: 'dropped',
    report: await inCeoLanguage(core, company, t('work-task-was-stopped')),
  });
  const parent = await taskById(core, task?.parentId);
  if (parent && (await isAdrift(core, company, parent))) await dropTask(core, company, parent);
}

/** It is open, and nothing is under way that would take it further. */
export const isAdrift = async (core: Core, company: Company, task: Task): Promise<boolean> =>
  task.state === 'open' && (await openBelow(core, task)).length + (await workOn(core, company, task)).length === 0;
