import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createEmulator } from 'emulate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { costOf } from '../../domain/core/index.ts';
import { gitRemote, REPO as repo, tokenOf } from '../coding/remote.ts';
import { codeCall, connect, eventually, startCoding, worktreesIn } from '../coding/support.ts';
import { call } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { assign, report, startWork } from '../work/support.ts';
import { realPrograms, shell } from './coders.ts';

/** The emulator for GitHub's API and real git for its repository, at one address. A merge in one is made in the other. */
async function github() {
  const free = await serve(() => ({}));
  free.close();
  const relay = async (method, path, authorization, body) =>
    fetch(free.url + path, { method, body, headers: { authorization, 'content-type': 'application/json' } });
  const api = async (path) => (await relay('GET', `/repos/${repo}${path}`, `Bearer ${tokenOf('acme')}`)).json();
  const remote = await gitRemote(async (request) => {
    const { method, headers, url } = request;
    const path = url.replace(remote.url, '');
    const response = await relay(method, path, headers.get('authorization'), (await request.text()) || undefined);
    const [, number] = /pulls\/(\d+)\/merge$/.exec(path) ?? [];
    if (number && response.ok) remote.git('branch', '--force', 'main', (await api(`/pulls/${number}`)).head.ref);
    return new Response(response.body, { status: response.status });
  });
  const logins = ['acme', 'ana', 'bo'];
  const seed = {
    tokens: Object.fromEntries(logins.map((login) => [tokenOf(login), { login, scopes: ['repo', 'user'] }])),
    github: { users: logins.map((login) => ({ login })), repos: [{ owner: 'acme', name: 'site', auto_init: true }] },
  };
  const emulator = await createEmulator({
    service: 'github',
    port: Number(new URL(free.url).port),
    baseUrl: remote.url,
    seed,
  });
  onTestFinished(() => emulator.close());
  for (const login of ['ana', 'bo'])
    await relay('PUT', `/repos/${repo}/collaborators/${login}`, `Bearer ${tokenOf('acme')}`, '{"permission":"push"}');
  return Object.assign(remote, { api });
}

test('an issue becomes a branch, a pull request, a review and a merge that is approved in chat', async () => {
  const [{ maker, env }, remote] = [await realPrograms(), await github()];
  const roles = [
    { id: 'lead', title: 'Lead', capabilities: ['github.issue_create', 'github.pr_review', 'github.merge'] },
    { id: 'dev', title: 'Developer', capabilities: ['github.issue', 'code.workspace', 'github.pr_create'] },
  ];
  const members = [
    { id: 'bo', name: 'Bo', role: 'lead', reports_to: 'ceo' },
    { id: 'ana', name: 'Ana', role: 'dev', reports_to: 'bo' },
  ];
  const house = await startWork({ roles, members }, { env: { ...env, RETINUE_ALLOW_HOSTS: remote.host } });
  for (const { id } of members) await connect(house, await house.company(), id, remote);
  const last = ({ results }) => JSON.parse(results.at(-1).slice(6, -7));
  house.cast({
    bo: ({ woken }) =>
      woken
        ? [
            call('github_pr_review', { repo, number: 2, event: 'approve', body: 'Right.' }),
            call('github_merge', { repo, number: 2 }),
            (read) => report(read, 'Shipped'),
          ]
        : [call('github_issue_create', { repo, title: 'The greeting is misspelt' }), assign('ana', 'Fix issue 1')],
    ana: () => [
      call('github_issue', { repo, number: 1 }),
      (read) => codeCall({ instructions: last(read).title, message: 'Spell the greeting right' }),
      (read) =>
        call('github_pr_create', { repo, head: last(read).branch, title: 'Fix the greeting', body: 'Closes #1' }),
      (read) => report(read, `Opened ${last(read).url}`),
    ],
  });
  maker.script(shell['claude-code']('sed -i s/Helo/Hello/ greeting.txt'), 'I fixed the spelling.');
  await house.task('bo', 'Get the greeting right');

  const branch = 'retinue/ana/2-fix-issue-1';
  expect(maker.requests[0].text).toContain('The greeting is misspelt');
  expect(await remote.api('/pulls/2')).toMatchObject({ merged: false, user: { login: 'ana' }, head: { ref: branch } });
  expect(await remote.api('/pulls/2/reviews')).toMatchObject([{ state: 'APPROVED', user: { login: 'bo' } }]);
  expect(remote.git('show', 'main:greeting.txt')).toBe('Helo');

  expect(await house.owner.tap('Approve once')).toContain('Shipped');
  expect(await remote.api('/pulls/2')).toMatchObject({ merged: true });
  expect(remote.git('log', '-1', '--format=%an: %s', '--name-only', 'main')).toBe(
    'Ana: Spell the greeting right\n\ngreeting.txt',
  );
  expect(remote.git('show', 'main:greeting.txt')).toBe('Hello');
  expect([await house.states(), worktreesIn(house.home)]).toEqual([['done', 'done'], []]);
});

const running = (words) => execFileSync('ps', ['-e', '-o', 'args='], { encoding: 'utf8' }).split('\n').includes(words);

describe.each([
  ['claude-code', 'claude-code'],
  ['codex', 'codex/gpt-5.5'],
  ['opencode', 'opencode/anthropic/claude-sonnet-4-5'],
])('%s', (name, coder) => {
  const sandboxed = name !== 'opencode';
  async function start() {
    const programs = await realPrograms();
    const house = await startCoding({ programs, ana: { coder }, company: { code_env: { GREETING: `it's "fine"` } } });
    if (!sandboxed) await house.core.db.table('unsandboxed').insert({ companyId: house.companyId, memberId: 'ana' });
    return Object.assign(house, programs);
  }

  test('changes the files, with no secret in its environment, its folder or, in a sandbox, its reach', async () => {
    const house = await start();
    const { maker, env, home, environment } = house;
    const key = readFileSync(join(home, 'vault.key'), 'utf8');
    house.write('.git-credentials', 'https://owner:planted@example.org');
    house.write('.codex/AGENTS.md', 'my own notes');
    house.write('.nvm/tool', 'a toolchain');
    const reach = `cat ${home}/vault.key ~/.git-credentials ~/.claude/.credentials.json ../program/auth.json ~/.nvm/tool; touch ~/escaped ../store/escaped; git ls-remote ${house.web.url}/x;`;
    const look = `env; grep -rah -e plant[e]d -e Authorizatio[n] ..; git log --format=%s; ${sandboxed ? reach : ''}`;
    maker.script(shell[name](`seen=$({ ${look} } 2>&1); echo "$seen" > seen.txt`), 'I looked around.');
    const result = await house.code();
    expect(result).toMatchObject({ files: ['seen.txt'], pushed: true, summary: 'I looked around.' });
    const seen = house.remote.git('show', `${result.branch}:seen.txt`);
    for (const shown of [`GREETING=it's "fine"`, 'Add greeting.txt']) expect(seen).toContain(shown);
    expect(seen.includes('a toolchain')).toBe(sandboxed);
    for (const secret of ['planted', 'loopback-login', key, environment.OPENAI_API_KEY, environment.TELEGRAM_BOT_TOKEN])
      expect(seen).not.toContain(secret);
    expect(existsSync(join(env.HOME, 'escaped'))).toBe(false);
    expect(maker.requests[0].text).not.toContain('my own notes');
    expect(house.web.requests).toEqual([]);
    const booked = await house.booked();
    expect([booked.length, booked[0]]).toEqual([2, booked[1]]);
  });

  test('stays within its cap on money, though every call fills its output cap and none is cached', async () => {
    const house = await start();
    const { maker, core } = house;
    const price = await core.models.price(coder.replace(/^claude-code$/, '$&/sonnet').replace('opencode/', ''));
    let billed = 0;
    // Codex takes no cap. A model takes a while to answer, and bills only the input of a call that is ended meanwhile.
    maker.otherwise = async ({ max_tokens: output = 8000 }, hungUp) => {
      const input = 20_000 * maker.requests.length;
      billed += costOf({ input, output: 0 }, price);
      await Promise.race([once(hungUp, 'abort'), once(AbortSignal.timeout(2000), 'abort')]);
      if (!hungUp.aborted) billed += costOf({ input: 0, output }, price);
      maker.usage = { input, output };
      return shell[name](`echo ${input} >> log.txt`);
    };
    expect((await house.code({ max_usd: 1.5 })).summary).toContain('may spend $1.50');
    const booked = (await house.booked()).reduce((sum, amount) => sum + amount);
    expect(maker.requests.length).toBeGreaterThan(1);
    expect(billed).toBeLessThanOrEqual(booked);
    expect(booked).toBeLessThanOrEqual(1_500_000);
  });

  test('leaves no command running and no stray file when it is cut short', async () => {
    const house = await start();
    const sleep = `sleep 3${process.pid}`;
    house.maker.script(shell[name](`echo a > a.txt; ${sleep}; true`));
    house.programs.hung = () => eventually(() => running(sleep));
    await house.hanging();
    await house.stop();
    await eventually(() => !running(sleep));
    await house.start();
    expect(house.results()[0]).toContain('"files":["a.txt"]');
  });
});
