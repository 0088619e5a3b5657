import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { retinue } from '../support/program.ts';
import { setting } from '../support/setting.ts';
import { browser, signIn, urlIn } from './browser.ts';
import { GOOD, lockerKind, onDisk } from './support.ts';

async function withLocker(more = {}) {
  const checked = [];
  const house = await startHouse({ extra: [{ accounts: [lockerKind(checked)], ...more }] });
  const saved = (holder = `person:${house.owner.id}`) => house.core.vault.get(holder, 'locker');
  return { house, checked, saved, visitor: await signIn(house.owner) };
}

test('an account is saved only after its check, encrypted, and its secret is never shown', async () => {
  const { house, saved, visitor } = await withLocker();
  await visitor.open('/accounts/locker');
  const refused = await visitor.submit('Check and save', { token: 'bad-secret', size: '7' });
  expect(refused.text).toContain('wrong token');
  expect(refused.html).toContain('value="7"');
  expect(refused.html).not.toContain('bad-secret');
  expect(await saved()).toBeUndefined();

  const done = await visitor.submit('Check and save', {
    token: ` ${GOOD}\r\n`,
    lit: 'false',
    shelves: 'a \r\n\r\nb\r\n',
  });
  expect(done.text).toContain('is connected');
  expect(await saved()).toEqual({ token: GOOD, size: 7, lit: false, shelves: ['a', 'b'] });
  expect((await visitor.open('/accounts/locker')).html).not.toContain(GOOD);
  expect(onDisk(house.home, GOOD)).toBe(false);
  await visitor.submit('Disconnect');
  expect(await saved()).toBeUndefined();
});

test('an empty or masked secret keeps the saved one, but never goes to a new address', async () => {
  const { house, checked, saved, visitor } = await withLocker();
  await house.command('connections.save', { kind: 'locker', account: { token: GOOD } });
  for (const [size, token] of ['', '••••••••', '********'].entries()) {
    await visitor.open('/accounts/locker');
    await visitor.submit('Check and save', { token, size: String(size) });
    expect(await saved()).toMatchObject({ token: GOOD, size });
  }
  await visitor.open('/accounts/locker');
  expect((await visitor.submit('Check and save', { api_root: house.web.url })).text).toContain('enter it again');
  expect(checked.filter(({ api_root }) => api_root)).toEqual([]);
});

test('accounts belong to the viewer, or to a holder that the viewer manages', async () => {
  const holders = async ({ role }) =>
    role === 'member' ? [{ holder: 'agent:1', name: 'Rui', kinds: ['locker'] }] : [];
  const { house, saved, visitor: owner } = await withLocker({ holders });
  const ana = await house.pair({ member: 'Ana' });
  const visitor = await signIn(ana);
  expect((await visitor.open('/accounts')).text).toContain('Rui');
  await visitor.open('/accounts/locker?holder=agent:1');
  await visitor.submit('Check and save', { token: GOOD });
  expect([await saved('agent:1'), await saved(`person:${ana.id}`)]).toEqual([expect.anything(), undefined]);
  expect((await visitor.open('/accounts/mail?holder=agent:1')).status).toBe(404);

  await owner.open('/accounts/locker');
  const { csrf } = owner;
  for (const holder of ['agent:1', `person:${ana.id}`, 'house']) {
    expect((await owner.open(`/accounts/locker?holder=${holder}`)).status).toBe(404);
    await owner.post(`/accounts/locker/remove?holder=${holder}`, { csrf });
  }
  expect(await saved('agent:1')).toBeDefined();
});

test('an OAuth sign-in is finished once, and only by the browser that began it', async () => {
  const cloud = {
    kind: 'cloud',
    schema: z.object({ refresh_token: z.string() }),
    secrets: ['refresh_token'],
    oauth: {
      settings: [{ name: 'CLOUD_SECRET', secret: true }],
      start: ({ state, challenge, redirectUri }) =>
        `https://cloud.example/?${new URLSearchParams({ state, challenge, redirectUri })}`,
      finish: async ({ code, verifier }) => ({
        refresh_token: `${code} ${createHash('sha256').update(verifier).digest('base64url')}`,
      }),
    },
  };
  const house = await startHouse({ extra: [{ accounts: [cloud] }] });
  const ana = await house.pair({ member: 'Ana' });
  const [owner, visitor] = [await signIn(house.owner), await signIn(ana)];
  expect((await visitor.open('/accounts/cloud')).text).toContain('The owner must first');
  await owner.open('/accounts/cloud');
  await owner.submit('Save', { CLOUD_SECRET: 'shh' });

  await visitor.open('/accounts/cloud');
  const { headers } = await visitor.submit('Go to its sign-in');
  const sent = Object.fromEntries(new URL(headers.get('refresh').split('url=')[1]).searchParams);
  const back = `${sent.redirectUri}?code=granted&state=${sent.state}`;
  expect((await owner.open(back)).status).toBe(400);
  expect((await visitor.open(`${sent.redirectUri}?code=forged&state=other`)).status).toBe(400);
  expect((await visitor.open(back)).text).toContain('is connected');
  expect((await visitor.open(back)).status).toBe(400);
  expect(await house.core.vault.all(`person:${ana.id}`)).toEqual({
    cloud: { refresh_token: `granted ${sent.challenge}` },
  });
  expect(await house.core.vault.names(`person:${house.owner.id}`)).toEqual([]);
});

test('a turn that lacks an account names it, and its link opens that account’s form', async () => {
  const { core, model, owner } = await startHouse();
  model.script(call('gmail_search', { query: 'is:unread' }), 'I could not read it.');
  expect(await owner.say('Any mail?')).toContain('No mail account is connected');
  const visitor = browser(core.web.address());
  expect((await visitor.post(urlIn(await owner.tap('Connect mail')), {})).path).toBe('/accounts/mail');
});

test('retinue connect takes JSON, and says what is wrong without repeating a secret', async () => {
  const { environment: env, web } = await setting();
  web.pages['/private.ics'] = 'BEGIN:VCALENDAR\r\nVERSION:2.0\r\nEND:VCALENDAR\r\n';
  const connect = (input, kind = 'calendar') => retinue(['connect', kind], { env, input });
  const broken = await connect('{"ics": hunter2}');
  expect(broken).toMatchObject({ code: 1, stderr: expect.stringContaining('one JSON object') });
  expect(broken.stderr).not.toContain('hunter2');
  expect(await connect('{"isc": "x"}')).toMatchObject({ code: 1, stderr: expect.stringContaining('no field “isc”') });
  expect(await connect('{}', 'nothing')).toMatchObject({ code: 1, stderr: expect.stringContaining('calendar') });
  expect((await connect(JSON.stringify({ ics: `${web.url}/gone.ics` }))).code).toBe(1);
  const good = await connect(`\ufeff${JSON.stringify({ ics: `${web.url}/private.ics` })}\r\n`, 'Calendar');
  expect(good).toMatchObject({ code: 0, stdout: expect.stringContaining('is connected') });
});
