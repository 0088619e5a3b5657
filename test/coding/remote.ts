import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { serve } from '../fakes/server.ts';
import { scratch } from '../support/setting.ts';

export const REPO = 'acme/site';
export const tokenOf = (login) => `github_pat_planted_${login}`;

const PLAIN = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1' };

/** Real git over HTTP, which only Ana's token opens. Every other request goes to `api`. */
export async function gitRemote(api) {
  const root = scratch();
  const [bare, clone] = [join(root, `${REPO}.git`), join(root, 'clone')];
  const run = (cwd, args) =>
    execFileSync('git', ['-c', 'user.name=Someone', '-c', 'user.email=someone@example.org', ...args], {
      cwd,
      env: PLAIN,
      encoding: 'utf8',
      stdio: 'pipe',
    }).trim();
  mkdirSync(bare, { recursive: true });
  run(bare, ['init', '--bare', '--initial-branch=main']);
  run(root, ['init', '--initial-branch=main', clone]);

  const remote = {
    git: (...args) => run(bare, args),
    branches: () => run(bare, ['branch', '--format=%(refname:short)']).split('\n'),
    /** Someone else adds a file to a branch. */
    commit(branch, file, text) {
      if (remote.branches().includes(branch)) {
        run(clone, ['fetch', bare, branch]);
        run(clone, ['reset', '--hard', 'FETCH_HEAD']);
      }
      writeFileSync(join(clone, file), text);
      run(clone, ['add', '--all']);
      run(clone, ['commit', '-m', `Add ${file}`]);
      run(clone, ['push', bare, `HEAD:refs/heads/${branch}`]);
    },
    /** Awaited after a push has been taken, before git is told so. */
    pushed: undefined,
  };
  remote.commit('main', 'greeting.txt', 'Helo\n');

  const server = await serve(async (request) => {
    const { pathname, search } = new URL(request.url);
    if (!pathname.includes('.git/')) return api(request);
    if (request.headers.get('authorization') !== `Basic ${btoa(`x-access-token:${tokenOf('ana')}`)}`)
      return new Response('', { status: 401, headers: { 'www-authenticate': 'Basic' } });
    const answer = execFileSync('git', ['http-backend'], {
      input: Buffer.from(await request.arrayBuffer()),
      stdio: 'pipe',
      env: {
        ...PLAIN,
        GIT_PROJECT_ROOT: root,
        GIT_HTTP_EXPORT_ALL: '1',
        REMOTE_USER: 'ana',
        REQUEST_METHOD: request.method,
        PATH_INFO: pathname,
        QUERY_STRING: search.slice(1),
        CONTENT_TYPE: request.headers.get('content-type') ?? '',
      },
    });
    if (pathname.endsWith('/git-receive-pack')) await remote.pushed?.();
    const head = answer.indexOf('\r\n\r\n');
    const [, status = 200] = /^Status: (\d+)/m.exec(answer.toString('latin1', 0, head)) ?? [];
    const [, type = ''] = /^Content-Type: (.*)/m.exec(answer.toString('latin1', 0, head)) ?? [];
    return new Response(answer.subarray(head + 4), { status: Number(status), headers: { 'content-type': type } });
  });
  onTestFinished(server.close);
  return Object.assign(remote, { url: server.url, host: server.host });
}
