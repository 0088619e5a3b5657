/** Giving a task: by a person, or by a member to one below it. */
import { company as tools } from '../catalogue/index.ts';
import { actingIn, CEO, type Company, type Member } from '../companies/index.ts';
import { type Core, clip, found, handler, Refusal, type Run, t } from '../core/index.ts';
import { judged } from './judging.ts';
import { agentCalled, checkDirection, refuseRepeat, rivalsOf, type TaskDraft } from './limits.ts';
import { inputOf, isAgent, titleFrom, type WorkInput } from './pieces.ts';
import { holdAsStrayed, inShort } from './strayed.ts';
import { lineOf, startTask, type Task } from './tasks.ts';

/** The judge's certainty from which a task counts as serving the one above it, or as repeating another. */
const SURE = { serves: 0.7, repeats: 0.8 };
const LARGEST_TASK = 16_000;
const MOST_COMPARED = 12;

function insertTask(core: Core, company: Company, draft: TaskDraft, fields: Partial<Task>): Promise<Task> {
  const row = { ...draft, title: titleFrom(draft.title), companyId: company.id, state: 'open' as const };
  return core.db.insert<Task>('tasks', { ...row, createdAt: core.clock.now(), ...fields });
}

/** A task from a person, who is told how it ends. */
export async function giveTask(
  core: Core,
  company: Company,
  assignee: Member,
  draft: TaskDraft,
  personId: number,
): Promise<Task> {
  refuseRepeat(draft, await rivalsOf(core, company, assignee, []));
  const task = await insertTask(core, company, draft, { depth: 1, giver: CEO, assignee: assignee.id, personId });
  await startTask(core, company, task);
  return task;
}

/** Work that hands something on becomes a task itself, so that reports come back to it and every limit counts from it. */
async function becomeTask({ core, id, row }: Run, company: Company, member: Member, input: WorkInput): Promise<Task> {
  const draft = {
    title: input.title,
    terms: { objective: input.instructions, acceptance: [], background: input.data },
    links: [],
  };
  const own = { depth: 0, giver: member.id, assignee: member.id, personId: input.tell, wakes: 1, cap: row.costCap };
  const task = await insertTask(core, company, draft, own);
  await core.runs
    .query()
    .where({ id })
    .update({ input: { ...input, taskId: task.id } });
  return task;
}

export const assign = handler(tools.assign, {
  effect: 'idempotent',
  available: isAgent,
  async perform(
    { assignee: called, title, links = [], out_of_scope: outOfScope, ...terms },
    { core, run, scope, idempotencyKey },
  ) {
    const key = `assign ${idempotencyKey}`;
    const given = await run.recorded(key);
    if (given) return { task: Number(given.record.result) };
    const draft = { title, links, terms: { ...terms, outOfScope } };
    if (JSON.stringify(draft).length > LARGEST_TASK) throw new Refusal(t('work-task-too-long', { most: LARGEST_TASK }));

    const check = async () => {
      const { company, member } = await actingIn(core, scope);
      const input = found(await inputOf(run));
      if (input.decisionId) throw new Refusal(t('work-only-answer'));
      const [assignee, line] = [agentCalled(company, called), await lineOf(core, input.taskId)];
      if (line[0] && line[0].state !== 'open') throw new Refusal(t('work-task-is-closed'));
      checkDirection(company, member, assignee, line);
      const rivals = await rivalsOf(core, company, assignee, line);
      refuseRepeat(draft, rivals);
      return { company, member, input, assignee, line, rivals };
    };
    const { input, line, rivals, assignee } = await check();
    const earlier = rivals.filter((task) => task.assignee === assignee.id).slice(-MOST_COMPARED);
    if (earlier.length > 0) {
      const item = { new_task: inShort(draft, 1500), earlier: earlier.map((task) => inShort(task, 500)) };
      const p = await judged(
        run,
        `${key} repeats`,
        'Is the new task the same work as an earlier one, only in other words?',
        item,
      );
      if ((p ?? 0) >= SURE.repeats) throw new Refusal(t('work-task-twice-reworded', { name: assignee.name }));
    }
    const [above, goal] = [line[0], line.length > 1 ? line.at(-1) : undefined];
    const serves = await judged(
      run,
      `${key} serves`,
      'Does the new task serve the task that it comes from, and stay within its scope?',
      {
        new_task: inShort(draft, 2000),
        comes_from: above ? inShort(above, 2000) : clip(`${input.instructions}\n${input.data ?? ''}`, 3000),
        out_of_scope: above?.terms.outOfScope,
        goal: goal && inShort(goal, 1000),
      },
    );

    const task = await run.once(key, async () => {
      run.signal.throwIfAborted();
      // Others went on working while the judge thought.
      const { company, member, input, line, assignee } = await check();
      const parent = line[0] ?? (await becomeTask(run, company, member, input));
      const doubted = (serves ?? 0) < SURE.serves;
      const place = { parentId: parent.id, goalId: parent.goalId ?? parent.id, depth: parent.depth + 1 };
      const fields = { ...place, giver: member.id, assignee: assignee.id, strayed: doubted };
      const made = await insertTask(core, company, draft, { ...fields, state: doubted ? 'held' : 'open' });
      await (doubted ? holdAsStrayed(core, company, made, parent, assignee) : startTask(core, company, made));
      return made.id;
    });
    return { task };
  },
});
