/**
 * A place holds `store`, our repository, and `tree`, its files. The `.git` that a program finds in the tree is a
 * stand-in for reading history. We never open it, so no hook, setting or filter that is written there can run.
 */
import { copyFile, mkdir, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Branch, Change, Worktree, Worktrees } from '../../domain/coding/ports.ts';
import { Refusal, t } from '../../domain/core/index.ts';
import { type Command, gitIn, reaching } from '../services/git/command.ts';
import { cloneAddress, repository } from '../services/github/client.ts';

const CONFIG = '[core]\n\trepositoryformatversion = 0\n\tbare = false\n\tworktree = ../tree\n';
const MOST_FILES_LISTED = 200;

interface Store {
  git: Command;
  remote: string;
}

const at = ({ core, person, account, signal, place }: Branch, folder: string) => ({
  core,
  person,
  account,
  signal,
  path: join(place, folder),
  remote: null,
  nested: false,
});

/** Its settings are written afresh each time, in case a program with no sandbox changed them. */
async function storeOf(branch: Branch): Promise<Store> {
  const [checkout, remote] = [at(branch, 'store'), cloneAddress(branch.account, branch.repo)];
  const git = (await gitIn(checkout)).with({ 'safe.bareRepository': 'all' });
  await mkdir(join(branch.place, 'tree'), { recursive: true });
  await writeFile(join(checkout.path, 'config'), CONFIG);
  // Nothing else uses the store, so a lock is what a crash left.
  await rm(join(checkout.path, 'index.lock'), { force: true });
  if (!(await git.succeeds('rev-parse', '--git-dir'))) {
    await git.run('init', '--bare', '--template=');
    await writeFile(join(checkout.path, 'config'), CONFIG);
  }
  return { git: await reaching(git, checkout, remote), remote };
}

/** The tips of the remote's branches by name, and its default branch. */
async function listing({ git, remote }: Store): Promise<{ tips: Map<string, string>; usual: string | undefined }> {
  const listed = await git.run('ls-remote', '--symref', '--', remote, 'HEAD', 'refs/heads/*');
  const tips = [...listed.matchAll(/^(\w+)\trefs\/heads\/(.+)$/gm)].map(
    ([, tip = '', name = '']) => [name, tip] as const,
  );
  return { tips: new Map(tips), usual: /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(listed)?.[1] };
}

async function fetched({ git, remote }: Store, name: string, as: string): Promise<string> {
  await git.run('fetch', '--progress', '--no-tags', '--', remote, `+refs/heads/${name}:refs/${as}`);
  return git.run('rev-parse', `refs/${as}`);
}

/** git would run a nested repository's own filters to see whether it has changed. Links are not followed. */
async function removeRepositories(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.toLowerCase() === '.git') await rm(path, { recursive: true, force: true });
    else if (entry.isDirectory()) await removeRepositories(path);
  }
}

/** A sandbox mounts over empty, read-only files such as `.bashrc`, and leaves them behind if it is killed. */
async function removeMountPoints(folder: string): Promise<void> {
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile() || !entry.name.startsWith('.')) continue;
    const { size, mode } = await stat(join(folder, entry.name));
    if (size === 0 && (mode & 0o222) === 0) await rm(join(folder, entry.name));
  }
}

async function addStandIn(branch: Branch, start: string): Promise<void> {
  const [store, own] = [join(branch.place, 'store'), join(branch.place, 'tree/.git')];
  const git = await gitIn(at(branch, 'tree'));
  await git.run('init', '--template=', `--initial-branch=${branch.name}`);
  await writeFile(join(own, 'objects/info/alternates'), `${join(store, 'objects')}\n`);
  await copyFile(join(store, 'index'), join(own, 'index'));
  await git.run('update-ref', 'HEAD', start);
}

async function wasMerged(branch: Branch): Promise<boolean> {
  const { api, at: where } = await repository(branch, branch.repo);
  const { data: pulls } = await api.pulls.list({ ...where, state: 'closed', head: `${where.owner}:${branch.name}` });
  return pulls.some(({ merged_at }) => merged_at);
}

async function open(branch: Branch, named: string | undefined, earlier: boolean): Promise<Worktree> {
  const { repo, name, place } = branch;
  const { id, login } = (await (await repository(branch, repo)).api.users.getAuthenticated()).data;
  const store = await storeOf(branch);
  const { tips, usual } = await listing(store);
  if (earlier && (!tips.has(name) || (await wasMerged(branch))))
    throw new Refusal(t('coding-branch-over', { repo, branch: name }));
  const base = (named === name ? usual : named) ?? usual;
  if (!base || !tips.has(base))
    throw new Refusal(base ? t('coding-no-base', { repo, base }) : t('coding-empty', { repo }));
  const baseTip = await fetched(store, base, 'base');
  const before = tips.has(name) ? await fetched(store, name, 'pushed') : null;
  const [start, folder] = [before ?? baseTip, join(place, 'tree')];

  await removeRepositories(folder);
  const carried =
    (await store.git.succeeds('rev-parse', '--verify', 'HEAD')) && (await store.git.succeeds('reset', '--keep', start));
  if (!carried) {
    await store.git.run('reset', '--hard', start);
    await store.git.run('clean', '-d', '--force');
  }
  await addStandIn(branch, start);

  async function commit(author: string, message: string): Promise<Change> {
    const identity = { 'user.name': author, 'user.email': `${id}+${login}@users.noreply.github.com` };
    const git = (await storeOf(branch)).git.with(identity);
    await removeRepositories(folder);
    await removeMountPoints(folder);
    await git.run('add', '--all');
    const tree = await git.run('write-tree');
    const changed = tree !== (await git.run('rev-parse', `${start}^{tree}`));
    await writeFile(join(place, 'message'), `${message}\n`);
    const after = changed ? await git.run('commit-tree', '-p', start, '-F', join(place, 'message'), tree) : start;
    const files = await git.run('diff', '--name-only', '-z', `${baseTip}...${after}`);
    return {
      ...(changed && { move: { before, after } }),
      base: base ?? '',
      commits: Number(await git.run('rev-list', '--count', `${baseTip}..${after}`)),
      files: files.split('\0').filter(Boolean).slice(0, MOST_FILES_LISTED),
    };
  }
  return { folder, commit };
}

/** What git says of a person's routine folder, said of an agent's branch. */
const reworded =
  ({ repo, name }: Branch) =>
  (error: unknown): never => {
    const key = error instanceof Refusal && error.text.key;
    if (key === 'repository-denied') throw new Refusal(t('coding-denied', { repo }));
    if (key === 'repository-git-failed') throw new Refusal(t('coding-git-failed', (error as Refusal).text.args));
    throw key === 'repository-behind' ? new Refusal(t('coding-moved', { branch: name })) : error;
  };

export const worktrees: Worktrees = {
  open: (branch, { base, earlier }) => open(branch, base, earlier).catch(reworded(branch)),

  async push(branch, { after }) {
    const { git, remote } = await storeOf(branch);
    await git.run('push', '--progress', '--', remote, `${after}:refs/heads/${branch.name}`).catch(reworded(branch));
    await git.run('update-ref', 'HEAD', after);
  },

  async takeBack(branch, { before, after }) {
    const { name } = branch;
    if (await wasMerged(branch)) throw new Refusal(t('github-merged-since'));
    const store = await storeOf(branch);
    const tip = (await listing(store).catch(reworded(branch))).tips.get(name) ?? null;
    if (tip === before || tip === null) return;
    if (tip !== after) throw new Refusal(t('coding-undo-moved', { branch: name }));
    if (before) await fetched(store, name, 'pushed');
    const ref = `refs/heads/${name}`;
    await store.git
      .run('push', `--force-with-lease=${ref}:${after}`, '--', store.remote, `${before ?? ''}:${ref}`)
      .catch(reworded(branch));
  },
};
