/** Where worktrees are kept. A folder is named for the task or the run that it lasts as long as. */
import { mkdir, readdir, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { type Core, fold, type Run, UNFINISHED } from '../core/index.ts';
import { inputOf, taskById } from '../work/index.ts';

const LONGEST_SLUG = 40;

export interface Seat {
  branch: string;
  /** Its folder's name. */
  holder: string;
}

const root = ({ home }: Core): string => join(home, 'coding');

const slug = (title = ''): string[] =>
  fold(title)
    .slice(0, LONGEST_SLUG)
    .match(/[a-z0-9]+/g) ?? [];

/** The same for all of a run, although its work may gain a task on the way. */
export const seatOf = (run: Run): Promise<Seat> =>
  run.step('coding seat', async () => {
    const work = await inputOf(run);
    const task = await taskById(run.core, work?.taskId);
    const name = [task ? task.id : `work-${run.id}`, ...slug(task?.title ?? work?.title)].join('-');
    return { branch: `retinue/${run.scope.memberId}/${name}`, holder: task ? `task-${task.id}` : `run-${run.id}` };
  });

/** With no link in its path, since sandboxes compare real ones. */
export async function placeFor(core: Core, holder: string, repo: string): Promise<string> {
  const place = join(root(core), holder, repo.toLowerCase());
  await mkdir(place, { recursive: true });
  return realpath(place);
}

const inUse = new Set<string>();

/** Keeps a folder from being swept while `work` uses it, and sweeps afterwards. */
export async function holding<Result>(core: Core, holder: string, work: () => Promise<Result>): Promise<Result> {
  const folder = join(root(core), holder);
  inUse.add(folder);
  try {
    return await work();
  } finally {
    inUse.delete(folder);
    core.detach(() => sweep(core));
  }
}

async function isWanted(core: Core, holder: string): Promise<boolean> {
  const [kind, id] = holder.split('-');
  if (kind === 'task') return (await taskById(core, Number(id)))?.state === 'open';
  return (
    kind === 'run' &&
    Boolean(
      await core.runs
        .query()
        .where({ id: Number(id) })
        .whereIn('state', UNFINISHED)
        .first('id'),
    )
  );
}

/** Removes the worktrees of whatever has ended, also before a crash. */
export async function sweep(core: Core): Promise<void> {
  for (const holder of await readdir(root(core)).catch(() => [])) {
    const folder = join(root(core), holder);
    if (!(await isWanted(core, holder)) && !inUse.has(folder))
      await rm(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
