import { z } from 'zod';
import type { TaskAskedRow } from '../../db/schema/lessons.ts';
import type { Task } from '../chat/index.ts';
import { type Choice, type Core, choice, runKind, systemScope, t } from '../core/index.ts';
import { lessonKind, proposeLesson, withdrawLesson } from './lesson.ts';
import { wasRejected, wordingFor } from './rejections.ts';

/** How far back a task is looked for. */
const MOST_COMPARED = 200;
const LONGEST_REQUEST = 2000;
const MOST_LINKS = 6;

const tasks = ({ db }: Core) => db.table<TaskAskedRow>('tasks_asked');

export const taskLink = (runId: number, at: number): Choice =>
  choice(t('lesson-link-task', { time: { time: at } }), 'lesson.task', { runId });

export const repeatedTask = lessonKind({
  name: 'task',
  sort: 'routine',
  data: z.object({ runId: z.number() }),
  accept: async ({ personId, data }, core) =>
    core.gate.operate({ person: await core.people.get(personId) }, { control: 'task.keep', args: data }),
});

/** Newest first. */
async function timesAsked(
  core: Core,
  { scope: { personId }, request }: Pick<Task, 'scope' | 'request'>,
): Promise<TaskAskedRow[]> {
  const wording = await wordingFor(core, personId);
  const earlier = await tasks(core).where({ personId }).orderBy('runId', 'desc').limit(MOST_COMPARED);
  return earlier.filter((task) => wording.alike(task.request, request));
}

/** A task that worked a second time, and is not a routine yet, becomes a lesson. */
export async function noticeTask(task: Task, core: Core): Promise<void> {
  const { runId, request, scope } = task;
  const { personId } = scope;
  // A file or a forwarded message that came with no words asks for nothing that could be repeated.
  if (scope.shared || !request || request.length > LONGEST_REQUEST) return;
  const earlier = await timesAsked(core, task);
  const kept = earlier.some((asked) => asked.kept);
  await tasks(core).insert({ runId, personId, request, kept, at: core.clock.now() });
  if (earlier.length === 0 || kept) return;
  await core.runs.enqueue(offerTask, { scope: systemScope(personId), input: { runId, request } });
}

/** A run of its own, since the judge says whether it is a rejected lesson in other words. */
export const offerTask = runKind({
  kind: 'lessons.task',
  lane: 'quick',
  transient: true,
  input: z.object({ runId: z.number(), request: z.string() }),
  async perform({ runId, request }, run) {
    const { core, scope } = run;
    if (await wasRejected(run, 'routine', request)) return;
    run.atEnd(async () => {
      const times = await timesAsked(core, { scope, request });
      const first = times.at(-1);
      if (!first || times.some(({ kept }) => kept)) return;
      await proposeLesson(core, repeatedTask, {
        personId: scope.personId,
        subject: `task:${first.runId}`,
        words: request,
        data: { runId },
        evidence: [t('lesson-asked', { count: times.length, since: { day: first.at } })],
        links: times.slice(0, MOST_LINKS).map((asked) => taskLink(asked.runId, asked.at)),
      });
    });
  },
});

export async function noticeKept(task: Task, core: Core): Promise<void> {
  for (const { runId, personId } of await timesAsked(core, task)) {
    await tasks(core).where({ runId }).update({ kept: true });
    await withdrawLesson(core, personId, `task:${runId}`);
  }
}
