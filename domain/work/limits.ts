/** What keeps delegation from running away. */
import { lowerWords, rootOf } from '../../db/terms.ts';
import type { Company, Member } from '../companies/index.ts';
import { type Core, fold, Refusal, t } from '../core/index.ts';
import { OPEN, type Task, tasksTable } from './tasks.ts';

const MOST_LEVELS = 4;
const MOST_OPEN = 10;
const MOST_PER_GOAL = 100;
const MOST_LISTED = 20;

export type TaskDraft = Pick<Task, 'title' | 'terms' | 'links'>;

/** The agent that a model or a person means, by its id, its name or its first name. */
export function agentCalled({ agents, file }: Company, words: string): Member {
  const wanted = fold(words).replace(/^@/, '');
  const only = (name: (member: Member) => string | undefined): Member | undefined => {
    const [first, second] = file.members.filter((member) => name(member) === wanted);
    return second ? undefined : first;
  };
  const member = only(({ id }) => id) ?? only(({ name }) => fold(name)) ?? only(({ name }) => fold(name).split(' ')[0]);
  if (member?.kind === 'person') throw new Refusal(t('work-not-agent', { name: member.name }));
  if (member) return member;
  throw new Refusal(
    t('work-no-such-agent', { name: words, ids: { list: agents.slice(0, MOST_LISTED).map(({ id }) => id) } }),
  );
}

/** The same whatever the order, case and endings of the words. */
const gist = (words: string): string => [...new Set(lowerWords(words).map(rootOf))].sort().join(' ');

const sameWords = (a: TaskDraft, b: TaskDraft): boolean =>
  gist(`${a.title} ${a.terms.objective}`) === gist(`${b.title} ${b.terms.objective}`);

/** The tasks that the new one must not repeat: the assignee's open ones, and those given before for the same goal. */
export async function rivalsOf(core: Core, company: Company, assignee: Member, line: Task[]): Promise<Task[]> {
  const open = await tasksTable(core).where({ companyId: company.id, assignee: assignee.id }).whereIn('state', OPEN);
  if (open.filter(({ depth }) => depth > 0).length >= MOST_OPEN)
    throw new Refusal(t('work-task-too-many', { name: assignee.name, most: MOST_OPEN }));
  const goal = line.at(-1);
  const kin = goal ? await tasksTable(core).where({ goalId: goal.id }) : [];
  if (kin.length >= MOST_PER_GOAL) throw new Refusal(t('work-task-goal-too-large', { most: MOST_PER_GOAL }));
  // A task may be passed down as it is, and what blocked one member may be tried by another.
  const counts = (task: Task): boolean =>
    !line.some(({ id }) => id === task.id) && (task.state !== 'blocked' || task.assignee === assignee.id);
  return [...new Map([...open, ...kin].map((task) => [task.id, task])).values()].filter(counts);
}

export function refuseRepeat(draft: TaskDraft, rivals: Task[]): void {
  const twin = rivals.find((task) => sameWords(task, draft));
  if (twin) throw new Refusal(t('work-task-twice', { title: twin.title }));
}

/** `line` is the giver's own task and those above it. */
export function checkDirection(company: Company, giver: Member, assignee: Member, line: Task[]): void {
  const { id, name, department } = assignee;
  const upstream =
    id === giver.id || company.above(giver).some((boss) => boss.id === id) || line.some((task) => task.assignee === id);
  if (upstream) throw new Refusal(t('work-task-handed-back', { name }));
  const below = company.above(assignee).some((boss) => boss.id === giver.id);
  const beside = company.file.sideways && department !== undefined && department === giver.department;
  if (!below && !beside) throw new Refusal(t('work-task-not-below', { name }));
  if ((line[0]?.depth ?? 0) >= MOST_LEVELS) throw new Refusal(t('work-task-too-deep', { most: MOST_LEVELS }));
}
