/** Giving tasks, and reporting on them. */
import { z } from 'zod';
import { company as tools } from '../catalogue/index.ts';
import { actingIn, CEO, type Company, loadCompany, type Member } from '../companies/index.ts';
import {
  type Core,
  clip,
  decisionKind,
  Failure,
  found,
  handler,
  Refusal,
  type Run,
  type Scope,
  t,
} from '../core/index.ts';
import { BOSS } from './boss.ts';
import { agentCalled, checkDirection, type Draft, refuseRepeat, rivalsOf } from './limits.ts';
import { inputOf, titleFrom, type WorkInput } from './pieces.ts';
import { closeTask, lineOf, nameOf, openBelow, startTask, type Task, taskById, tasksTable } from './tasks.ts';
import { missingNamedIn, tellOfMissing } from './telling.ts';

/** The judge's certainty from which a task counts as serving the one above it, or as repeating another. */
const SURE = { serves: 0.7, repeats: 0.8 };
const LARGEST_TASK = 16_000;
const MOST_COMPARED = 12;

/** A member's agent is acting, rather than one of its automatic routines. */
export const isAgent = ({ source }: Scope): boolean => source.startsWith('member:');

function insert(core: Core, company: Company, draft: Draft, fields: Partial<Task>): Promise<Task> {
  const row = { ...draft, title: titleFrom(draft.title), companyId: company.id, state: 'open' as const };
  return core.db.insert<Task>('tasks', { ...row, createdAt: core.clock.now(), ...fields });
}

/** A task from a person, who is told how it ends. */
export async function giveTask(
  core: Core,
  company: Company,
  assignee: Member,
  draft: Draft,
  personId: number,
): Promise<Task> {
  refuseRepeat(draft, await rivalsOf(core, company, assignee, []));
  const task = await insert(core, company, draft, { depth: 1, giver: CEO, assignee: assignee.id, personId });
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
  const task = await insert(core, company, draft, own);
  await core.runs
    .query()
    .where({ id })
    .update({ input: { ...input, taskId: task.id } });
  return task;
}

/** The probability of a yes, or undefined when no judge can say. */
export function judged(run: Run, key: string, question: string, item: object): Promise<number | undefined> {
  return run.step(key, () =>
    run.core.judge.ask(run, question, item).catch((error: unknown) => {
      if (!(error instanceof Failure) || run.signal.aborted) throw error;
      return undefined;
    }),
  );
}

const gistOf = ({ title, terms }: Draft, most: number): string => clip(`${title}: ${terms.objective}`, most);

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

async function hold(core: Core, company: Company, task: Task, parent: Task, assignee: Member): Promise<void> {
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
        t('work-task-from-to', { giver: nameOf(company, task.giver), assignee: assignee.name }),
        clip(task.terms.objective, 2000),
        t('work-task-comes-from', { title: gistOf(parent, 1000) }),
      ],
      options: [
        { id: 'start', label: t('work-task-start') },
        { id: 'drop', label: t('work-task-drop') },
      ],
    },
  });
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
      const item = { new_task: gistOf(draft, 1500), earlier: earlier.map((task) => gistOf(task, 500)) };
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
        new_task: gistOf(draft, 2000),
        comes_from: above ? gistOf(above, 2000) : clip(`${input.instructions}\n${input.data ?? ''}`, 3000),
        out_of_scope: above?.terms.outOfScope,
        goal: goal && gistOf(goal, 1000),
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
      const made = await insert(core, company, draft, { ...fields, state: doubted ? 'held' : 'open' });
      await (doubted ? hold(core, company, made, parent, assignee) : startTask(core, company, made));
      return made.id;
    });
    return { task };
  },
});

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
