/** Where worktrees are kept. A folder is named for the task or the run that it lasts as long as. */
import { mkdir, readdir, realpath, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCompany } from '../companies/index.ts';
import { type Core, fold, Refusal, type Run, t, UNFINISHED } from '../core/index.ts';
import { inputOf, taskById } from '../work/index.ts';

const LONGEST_SLUG = 40;

/** Only branches that an agent made can be added to, so that nothing reaches any other without a merge. */
const AGENTS_BRANCH = /^retinue\/[a-z0-9-]+\/[a-z0-9-]+$/;

interface Target {
  branch: string;
  /** The name of the folder that holds its worktree. */
  holder: string;
  /** The branch is that of some earlier work. */
  earlier: boolean;
}

const root = ({ home }: Core): string => join(home, 'coding');

const slug = (title = ''): string[] =>
  fold(title)
    .slice(0, LONGEST_SLUG)
    .match(/[a-z0-9]+/g) ?? [];

/** The same for all of a run, although its work may gain a task on the way. */
const ownTarget = (run: Run): Promise<Omit<Target, 'earlier'>> =>
  run.step('coding seat', async () => {
    const work = await inputOf(run);
    const task = await taskById(run.core, work?.taskId);
    const name = [task ? task.id : `work-${run.id}`, ...slug(task?.title ?? work?.title)].join('-');
    return { branch: `retinue/${run.scope.memberId}/${name}`, holder: task ? `task-${task.id}` : `run-${run.id}` };
  });

/** Where a run's commits go: the branch that its agent named, or else its own. */
export async function targetOf(run: Run, named: string | undefined): Promise<Target> {
  const own = await ownTarget(run);
  const branch = named?.trim() || own.branch;
  if (!AGENTS_BRANCH.test(branch)) throw new Refusal(t('coding-branch-not-ours', { branch }));
  return { branch, holder: own.holder, earlier: branch !== own.branch };
}

/** One for each branch, so that no edit strays to another. Its path has no link, since sandboxes compare real ones. */
export async function placeFor(core: Core, { branch, holder, earlier }: Target, repo: string): Promise<string> {
  const place = join(root(core), holder, earlier ? branch.replaceAll('/', '_') : '', repo.toLowerCase());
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
  if (kind === 'task') {
    const task = await taskById(core, Number(id));
    return task?.state === 'open' && (await loadCompany(core, task.companyId)) !== undefined;
  }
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
