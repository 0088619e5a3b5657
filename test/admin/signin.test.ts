import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../domain/core/index.ts';
import { startHouse } from '../support/house.ts';
import { startProgram } from '../support/program.ts';
import { browser, signIn, urlIn } from './browser.ts';
import { onDisk } from './support.ts';

const visitorOf = ({ core }) => browser(core.web.address());

/** Asks the house's own server for a page under another name, as a proxy or a rebound browser would. */
async function under({ core }, host, path = '/') {
  const [response] = await once(
    get({ host: '127.0.0.1', port: core.web.status.port, path, headers: { host } }),
    'response',
  );
  return { status: response.statusCode, html: await text(response) };
}

test('every page needs a sign-in, on loopback too', async () => {
  const house = await startHouse();
  for (const path of ['/', '/routines', '/accounts/mail', '/chats', '/models', '/account', '/oauth/callback']) {
    const page = await visitorOf(house).open(path, { headers: { cookie: 'retinue=' } });
    expect(page, path).toMatchObject({ status: 401, text: expect.stringContaining('Send /admin') });
  }
});

test('fetching a link uses nothing up, and submitting its form works once', async () => {
  const house = await startHouse();
  const link = urlIn(await house.owner.say('/admin'));
  const previewer = visitorOf(house);
  for (const method of ['GET', 'HEAD', 'GET']) expect((await previewer.open(link, { method })).status).toBe(200);
  expect(previewer.cookie).toBe('');

  const racers = [visitorOf(house), visitorOf(house), visitorOf(house)];
  const pages = await Promise.all(racers.map((racer) => racer.post(link, {})));
  expect(pages.map(({ status }) => status).sort()).toEqual([200, 401, 401]);
  expect((await previewer.open(link)).text).toContain('already used');
  const { cookie } = racers.find(({ page }) => page.status === 200);
  expect(onDisk(house.home, cookie.split('=')[1])).toBe(false);
});

test('a link expires after ten minutes', async () => {
  const house = await startHouse();
  const link = urlIn(await house.owner.say('/admin'));
  await house.pass(10 * MINUTE);
  expect((await visitorOf(house).post(link, {})).status).toBe(401);
});

test('a link never leads to another site', async () => {
  const house = await startHouse();
  for (const path of ['//evil.example', '/\\evil.example', 'https://evil.example', '/\t/evil.example']) {
    expect((await house.command('signin.link', { path })).ok, path).toBe(false);
  }
});

test('unused, a session lasts 30 days and an own device 180', async () => {
  const house = await startHouse();
  const [session, device] = [await signIn(house.owner), await signIn(house.owner, { mine: 'yes' })];
  const after = async (days, visitor) => {
    house.clock.jumpTo(house.clock.now() + days * DAY);
    return (await visitor.open('/')).status;
  };
  expect([await after(29, session), await after(29, session), await after(30, session)]).toEqual([200, 200, 401]);
  expect([await after(91, device), await after(180, device)]).toEqual([200, 401]);
});

test('a browser that signs in again is still one device, under a new cookie', async () => {
  const house = await startHouse();
  const visitor = await signIn(house.owner, { mine: 'yes' });
  const headers = { cookie: visitor.cookie };
  await visitor.post(urlIn(await house.owner.say('/admin')), {});
  expect((await house.command('signin.devices')).data).toMatchObject([{ life: 180 * DAY }]);
  expect((await visitorOf(house).open('/', { headers })).status).toBe(401);
});

test('a person signs out their own devices and nobody else’s, and a removed person is out at once', async () => {
  const house = await startHouse();
  const ana = await house.pair({ member: 'Ana' });
  const [owner, phone, laptop] = [await signIn(house.owner), await signIn(ana), await signIn(ana)];
  const { document } = await laptop.open('/account');
  const items = [...document.querySelectorAll('li')];
  expect(items).toHaveLength(2);
  const revoke = items
    .find((item) => !item.textContent.includes('this one'))
    .querySelector('form')
    .getAttribute('action');

  await owner.open('/account');
  await owner.post(revoke, { csrf: owner.csrf });
  expect((await phone.open('/')).status).toBe(200);
  await laptop.post(revoke, { csrf: laptop.csrf });
  expect((await phone.open('/')).status).toBe(401);

  const unused = urlIn(await ana.say('/admin'));
  await house.core.people.remove(ana.id);
  expect((await laptop.open('/')).status).toBe(401);
  expect((await laptop.post(unused, {})).status).toBe(401);
});

test('a change needs its own CSRF token and its own origin', async () => {
  const house = await startHouse();
  const [one, other] = [await signIn(house.owner), await signIn(house.owner)];
  await Promise.all([one.open('/chats'), other.open('/chats')]);
  const { csrf } = one;
  expect((await one.post('/chats/pair', {})).status).toBe(403);
  expect((await one.post('/chats/pair', { csrf: other.csrf })).status).toBe(403);
  for (const origin of ['https://evil.example', 'null', 'http://localhost:1']) {
    expect((await one.post('/chats/pair', { csrf }, { origin })).status, origin).toBe(403);
  }
  expect((await one.post('/chats/pair', { csrf })).text).toContain('/start ');
  const link = urlIn(await house.owner.say('/admin'));
  expect((await one.post(link, {}, { origin: 'https://evil.example' })).status).toBe(403);
  expect((await one.open(link)).status).toBe(200);
});

test('only known names are served, and passkeys are offered only where they work', async () => {
  const house = await startHouse({ env: { RETINUE_PUBLIC_URL: 'https://home.example' } });
  expect((await under(house, 'evil.example')).status).toBe(403);
  const offers = async (host) => (await under(house, host)).html.includes('data-passkey');
  expect([await offers('home.example'), await offers('localhost:7420'), await offers('127.0.0.1:7420')]).toEqual([
    true,
    true,
    false,
  ]);
});

test('behind an HTTPS proxy the cookie is secure, and no page leaks or runs anything foreign', async () => {
  const house = await startHouse({ env: { RETINUE_PUBLIC_URL: 'https://home.example' } });
  const { pathname } = new URL(urlIn(await house.owner.say('/admin')));
  const init = { method: 'POST', headers: { origin: 'https://home.example' }, redirect: 'manual' };
  const { headers } = await fetch(`http://127.0.0.1:${house.core.web.status.port}${pathname}`, init);
  expect(headers.get('set-cookie')).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  expect(headers.get('content-security-policy')).toMatch(/default-src 'none'.*frame-ancestors 'none'/);
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|http/);
  expect([headers.get('referrer-policy'), headers.get('cache-control')]).toEqual(['strict-origin', 'no-store']);
});

test('guessing is slowed, and a form over the limit or a made-up passkey is refused', async () => {
  const house = await startHouse();
  const visitor = visitorOf(house);
  expect((await visitor.post('/signin/guess', { big: 'x'.repeat(2 ** 20) })).status).toBe(413);
  const { challenge } = JSON.parse((await visitor.post('/signin/passkey/options', {})).html);
  expect((await visitor.post('/signin/passkey', { challenge, answer: '{"id":[]}' })).text).toContain('not accepted');
  for (let tries = 2; tries < 30; tries++) expect((await visitor.post('/signin/guess', {})).status).toBe(401);
  expect((await visitor.post('/signin/guess', {})).status).toBe(429);
  await house.pass(MINUTE);
  expect((await signIn(house.owner)).page.status).toBe(200);
});

test('a link is never posted in a group', async () => {
  const house = await startHouse();
  for (const command of ['/group', '/admin@retinue_bot', '/admin']) {
    house.telegram.say(-5, command, { from: house.owner.chatId });
    await house.idle();
  }
  const inGroup = house.telegram.messages.filter(({ chatId }) => chatId === -5);
  expect(inGroup.length).toBeGreaterThan(0);
  expect(inGroup.map((message) => message.text).join()).not.toContain('/signin/');
});

test('retinue admin gives a working link, and no token reaches the log', async () => {
  const program = await startProgram();
  const { url } = JSON.parse((await program.cli(['admin', '--json'])).stdout);
  const visitor = browser(new URL(url).origin);
  await visitor.open(url);
  expect((await visitor.submit('Sign in')).text).toContain('Overview');
  expect(program.output).toContain('listening');
  for (const token of [url.split('/').at(-1), visitor.cookie.split('=')[1]])
    expect(program.output).not.toContain(token);
});
