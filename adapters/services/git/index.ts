import { Refusal, t } from '../../../domain/core/index.ts';
import { type Checkout, Diverged, type Git } from '../../../domain/repository/ports.ts';
import { type Command, gitIn, reaching } from './command.ts';

const isRepository = (git: Command): Promise<boolean> => git.succeeds('rev-parse', '--git-dir');
const hasCommits = (git: Command): Promise<boolean> => git.succeeds('rev-parse', '--verify', 'HEAD');

async function opened(checkout: Checkout): Promise<Command> {
  const git = await gitIn(checkout);
  if (!(await isRepository(git))) await git.run('init', '--initial-branch=main', '--template=');
  return git;
}

/** Its address or its name, and a git that may reach it. Undefined if there is none. */
async function remoteOf(checkout: Checkout): Promise<{ git: Command; remote: string } | undefined> {
  const { remote } = checkout;
  if (remote) return { git: await reaching(await opened(checkout), checkout, remote), remote };
  const git = await gitIn(checkout);
  return (await git.succeeds('remote', 'get-url', 'origin')) ? { git, remote: 'origin' } : undefined;
}

/** The full name of the branch. A folder with no commit yet takes the remote's own. */
async function branchOf(git: Command, listed = ''): Promise<string> {
  const theirs = /^ref: (refs\/heads\/\S+)\tHEAD$/m.exec(listed)?.[1];
  if (theirs && !(await hasCommits(git))) await git.run('symbolic-ref', 'HEAD', theirs);
  return git.run('symbolic-ref', 'HEAD');
}

/** An author for a machine on which git has none set up. */
async function signed(git: Command, { person }: Checkout): Promise<Command> {
  if (await git.succeeds('config', '--get', 'user.email')) return git;
  return git.with({ 'user.name': person.name, 'user.email': 'retinue@localhost' });
}

/** The entries of the folder `tree` in which something may differ from the last commit. */
async function changedIn(git: Command, tree: string): Promise<string[]> {
  const unstaged = await git.run('ls-files', '-z', '--modified', '--others', '--', tree);
  const staged = await git.run('diff', '-z', '--cached', '--name-only', '--no-renames', '--relative', '--', tree);
  return [...new Set(`${unstaged}${staged}`.split('\0').flatMap((file) => file.split('/')[1] ?? []))];
}

export const realGit: Git = {
  async commit(checkout, tree, folders, message) {
    const git = await signed(await opened(checkout), checkout);
    const [changed, wanted] = [await changedIn(git, tree), new Set(folders)];
    const ours = changed.filter((name) => wanted.has(name));
    if (ours.length === 0) return false;
    // git tries every path on every file, so thousands of paths take it seconds.
    const paths = ours.length === changed.length ? [tree] : ours.map((name) => `${tree}/${name}`);
    await git.run('add', '--', ...paths);
    if (!(await git.run('diff', '--cached', '--name-only', '--', ...paths))) return false;
    await git.run('commit', `--message=${message}`, '--only', '--', ...paths);
    return true;
  },

  async pull(checkout, how) {
    const link = await remoteOf(checkout);
    if (!link) return false;
    const { git, remote } = link;
    const listed = await git.run('ls-remote', '--symref', '--', remote, 'HEAD', 'refs/heads/*');
    const branch = await branchOf(git, listed);
    if (!listed.split('\n').some((line) => line.endsWith(`\t${branch}`))) return true;
    // The two halves of `pull --ff-only`, so that a failure of the second can be told apart.
    await git.run('fetch', '--no-tags', '--no-recurse-submodules', '--', remote, branch);
    const within = async (a: string, b: string): Promise<boolean> =>
      (await git.run('rev-list', '--count', `${b}..${a}`)) === '0';
    if (!(await hasCommits(git)) || (await within('HEAD', 'FETCH_HEAD')) || (await within('FETCH_HEAD', 'HEAD'))) {
      await git.run('merge', '--ff-only', '--no-autostash', '--no-overwrite-ignore', 'FETCH_HEAD');
      return true;
    }
    if (how !== 'rebase') throw new Diverged(t('repository-diverged'));
    await (await signed(git, checkout)).run('rebase', '--no-autostash', 'FETCH_HEAD').catch(async (error: unknown) => {
      throw (await git.succeeds('rebase', '--abort')) ? new Refusal(t('repository-conflict')) : error;
    });
    return true;
  },

  async push(checkout) {
    const link = await remoteOf(checkout);
    if (!link) return false;
    const { git, remote } = link;
    if (!(await hasCommits(git))) throw new Refusal(t('repository-nothing-to-publish'));
    await git.run('push', '--no-recurse-submodules', '--', remote, `HEAD:${await branchOf(git)}`);
    return true;
  },
};
