import { createEmulator } from 'emulate';
import { expect, onTestFinished, test } from 'vitest';
import { houseWith } from '../connections/desk.ts';
import { serve } from '../fakes/server.ts';

const [repo, token] = ['ana/site', 'test_token_ana'];

/** The emulator, behind a relay that can lose the answer to the next change. */
async function github() {
  const relay = { losing: false };
  const front = await serve(async (request) => {
    const { method, headers } = request;
    const body = (await request.text()) || undefined;
    const response = await fetch(request.url.replace(front.url, back.url), {
      method,
      body,
      headers: { authorization: headers.get('authorization'), 'content-type': 'application/json' },
    });
    const link = response.headers.get('link')?.replaceAll(back.url, front.url) ?? '';
    if (!relay.losing || method === 'GET')
      return new Response(response.body, { status: response.status, headers: { link } });
    relay.losing = false;
    return 'drop';
  });
  const back = await serve(() => ({}));
  back.close();
  const seed = {
    tokens: { [token]: { login: 'ana', scopes: ['repo', 'user'] } },
    github: { users: [{ login: 'ana' }], repos: [{ owner: 'ana', name: 'site', auto_init: true }] },
  };
  const emulator = await createEmulator({
    service: 'github',
    port: Number(new URL(back.url).port),
    baseUrl: front.url,
    seed,
  });
  onTestFinished(() => front.close() ?? emulator.close());

  const api = async (method, path, json) => {
    const response = await fetch(`${back.url}/repos/${repo}${path}`, {
      method,
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(json),
    });
    expect(response.ok, `${method} ${path}`).toBe(true);
    return response.json();
  };
  const branch = async (name) => {
    await api('POST', '/git/refs', {
      ref: `refs/heads/${name}`,
      sha: (await api('GET', '/git/ref/heads/main')).object.sha,
    });
    return (await api('PUT', `/contents/${name}.txt`, { message: name, content: 'aGk=', branch: name })).commit.sha;
  };
  const house = await houseWith({}, { now: new Date().toISOString() });
  const saved = await house.command('connections.save', { kind: 'github', account: { token, api_root: front.url } });
  expect(saved).toMatchObject({ ok: true });
  return { house, api, branch, relay, act: (name, args) => house.confirmed(`github.${name}`, { repo, ...args }) };
}

test('an issue is opened with a checklist, edited and commented on, and each change is undone', async () => {
  const { house, api, act } = await github();
  expect(await act('repo')).toMatchObject({ name: repo, default_branch: 'main' });
  expect(await act('issues')).toEqual([]);
  const { number } = await act('issue_create', {
    title: 'Dark mode',
    body: 'At night.',
    labels: 'idea',
    acceptance: ['A switch', '- [ ] It is kept'],
  });
  const opened = {
    title: 'Dark mode',
    body: 'At night.\n\n- [ ] A switch\n- [ ] It is kept',
    labels: ['idea'],
    state: 'open',
  };
  expect(await act('issue', { number })).toMatchObject(opened);

  await act('issue_edit', { number, title: 'Themes' });
  expect(await act('issue', { number })).toMatchObject({ ...opened, title: 'Themes' });
  await act('issue_edit', { number, state: 'closed', labels: [] });
  expect(await act('issues', { state: 'closed' })).toMatchObject([{ title: 'Themes', labels: [] }]);
  await house.undo();
  await api('PATCH', `/issues/${number}`, { title: 'Someone’s own' });
  expect(await house.undo()).toMatch(/edited since/);
  await api('PATCH', `/issues/${number}`, { title: 'Themes' });
  await house.undo();
  expect(await api('GET', `/issues/${number}`)).toMatchObject({
    title: 'Dark mode',
    state: 'open',
    labels: [{ name: 'idea' }],
  });
  await house.undo();
  expect(await api('GET', `/issues/${number}`)).toMatchObject({ state: 'closed', state_reason: 'not_planned' });

  for (let count = 0; count < 104; count++) await api('POST', `/issues/${number}/comments`, { body: `No. ${count}` });
  expect(await act('comment', { number, body: 'Last' })).toMatchObject({ ok: true });
  expect((await act('issue', { number })).comments).toHaveLength(105);
  expect(await act('issue', { number: 99 })).toMatch(/can’t find that/);
});

test('a pull request is opened, checked, reviewed, merged and released', async () => {
  const { house, api, branch, act } = await github();
  await branch('draft');
  await act('pr_create', { head: 'draft', title: 'Not yet' });
  await house.undo();
  expect(await act('pulls')).toEqual([]);

  const head_sha = await branch('dark');
  const { number } = await act('pr_create', { head: 'dark', title: 'Dark mode' });
  expect(await act('pr', { number })).toMatchObject({ head: 'dark', base: 'main', merged: false, author: 'ana' });
  await api('POST', '/check-runs', { name: 'test', head_sha, status: 'completed', conclusion: 'success' });
  expect(await act('checks', { ref: `pull/${number}` })).toMatchObject({
    state: 'success',
    checks: [{ name: 'test' }],
  });

  await act('pr_review', { number, event: 'approve', body: 'Good' });
  await house.undo();
  expect(await api('GET', `/pulls/${number}/reviews`)).toMatchObject([{ state: 'DISMISSED' }]);
  expect(await act('merge', { number })).toMatchObject({ merged: true });
  expect(await act('release', { tag: 'v1', name: 'One' })).toMatchObject({ url: expect.stringContaining('v1') });
});

test('each change whose answer is lost is found, and made once', async () => {
  const { api, branch, relay, act } = await github();
  await branch('dark');
  const changes = [
    ['issue_create', { title: 'Bug', acceptance: 'Fixed' }, { number: 1 }],
    ['issue_edit', { number: 1, title: 'Fault' }, { number: 1 }],
    ['comment', { number: 1, body: 'Seen' }, { ok: true }],
    ['pr_create', { head: 'dark', title: 'Fix' }, { number: 2 }],
    ['pr_review', { number: 2, event: 'approve' }, { id: expect.any(Number) }],
    ['merge', { number: 2 }, { merged: true }],
    ['release', { tag: 'v1' }, { id: expect.any(Number) }],
  ];
  for (const [name, args, result] of changes) {
    relay.losing = true;
    expect([name, await act(name, args), relay.losing]).toMatchObject([name, result, false]);
  }
  for (const path of ['/issues/1/comments', '/pulls?state=all', '/pulls/2/reviews', '/releases'])
    expect(await api('GET', path)).toHaveLength(1);
});
