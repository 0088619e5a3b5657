import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { MINUTE } from '../../domain/core/index.ts';
import { urlIn } from '../admin/browser.ts';
import { fakeSignal, NUMBER } from '../fakes/signal.ts';
import { add } from '../routines/support.ts';
import { chatter } from '../support/chatter.ts';
import { startHouse } from '../support/house.ts';
import { BIN, retinue } from '../support/program.ts';
import { scratch, setting } from '../support/setting.ts';

const MARKUP = '<img src=x onerror=alert(1)>';

let chrome;
beforeAll(async () => {
  const executablePath = execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim();
  chrome = await chromium.launch({ executablePath });
});
afterAll(() => chrome?.close());

/** A page in a fresh browser. A script error, a dialog or a breach of the content security policy fails the test. */
async function newPage(options) {
  const context = await chrome.newContext(options);
  const page = await context.newPage();
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('dialog', (dialog) => faults.push(dialog.message()));
  page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return page;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).first().click();
const follow = (page, name) => page.getByRole('main').getByRole('link', { name }).first().click();
const shows = (page, text) => page.getByText(text).first().waitFor();

async function signedIn(link, options) {
  const page = await newPage(options);
  await page.goto(link);
  await press(page, 'Sign in');
  await shows(page, 'Overview');
  return page;
}

/** An empty data folder, with nothing in the environment but where the page listens and Telegram is. */
async function firstRun() {
  const around = await setting();
  const { RETINUE_HOME, RETINUE_PORT, TELEGRAM_API_ROOT, TELEGRAM_BOT_TOKEN: token, LANG } = around.environment;
  const env = { PATH: process.env.PATH, RETINUE_HOME, RETINUE_PORT, TELEGRAM_API_ROOT, LANG };
  return { ...around, env, token, me: chatter(around.telegram, 1, async () => {}) };
}

/** A shell in a tmux server of its own. */
function terminal(env) {
  const socket = join(scratch(), 'tmux');
  const tmux = (...args) => execFileSync('tmux', ['-u', '-S', socket, ...args], { env, encoding: 'utf8' });
  tmux('new-session', '-d', '-x', '160', '-y', '200', 'sh');
  onTestFinished(() => tmux('kill-session'));
  const screen = () => tmux('capture-pane', '-p');
  /** Waits until the question that is open includes `question`, then types. */
  async function answer(question, ...keys) {
    // Success lines begin with ◆ too. Only an open question runs from it to └ with no answered one between.
    const open = () => /◆[^◆◇]*└[^◆◇]*$/.exec(screen())?.[0] ?? '';
    await vi.waitFor(() => expect(open()).toContain(question), { timeout: MINUTE });
    tmux('send-keys', ...keys, 'Enter');
  }
  const sees = (text) => vi.waitFor(() => expect(screen()).toContain(text), { timeout: MINUTE });
  return { tmux, screen, answer, sees };
}

test('a first run on the page ends in a paired chat', async () => {
  const { env, model, token, me } = await firstRun();
  const service = spawn(process.execPath, [BIN, 'start'], { env });
  onTestFinished(() => service.kill('SIGKILL'));
  await once(service.stdout, 'data');
  const page = await signedIn(urlIn((await retinue(['admin'], { env })).stdout));

  await follow(page, 'Models');
  await follow(page, 'A server of my own');
  await page.getByLabel('The server’s address').fill(model.url);
  await page.keyboard.press('Enter');
  await shows(page, 'It works.');

  await page.getByRole('navigation').getByRole('link', { name: 'Chats' }).click();
  await follow(page, 'Telegram');
  await page.locator('[type=password]').fill(token);
  await press(page, 'Check and save');
  await press(page, 'Get a pairing code');
  await me.say(await page.getByText(/^\/start /).textContent());
  await me.hears('Retinue');
  await me.say('hi');
  await me.hears('Hello.');
  await page.reload();
  await shows(page, 'You are paired on Telegram');
});

test('a first run on a terminal checks each key, pairs a chat, and can be run again', async () => {
  const { env, model, telegram, token, me } = await firstRun();
  const { tmux, screen, answer, sees } = terminal(env);
  tmux('send-keys', `${process.execPath} ${BIN} setup; echo "ended $?"`, 'Enter');
  await answer('Which model', 'Down');
  await answer('API key', 'typed-unseen');
  await answer('address', model.url);
  await answer('name');
  await answer('How will phones');
  telegram.fault = () => telegram.refuse(401, 'Unauthorized');
  await answer('chat app', 'Down');
  await answer('Bot token', '1:wrong');
  await sees('rejects the token');
  telegram.fault = undefined;
  await answer('chat app', 'Down');
  await answer('Bot token', token);
  await answer('chat app');
  await sees('ended 0');
  expect(screen()).not.toMatch(/typed-unseen|TESTTEST/);
  await me.say(/\/start \w+/.exec(screen())[0]);

  tmux('send-keys', `clear; ${process.execPath} ${BIN} setup && exec ${process.execPath} ${BIN} start`, 'Enter');
  await answer('Keep openai/');
  await answer('How will phones');
  await answer('Telegram (set up)');
  await me.hears('Retinue');
  await me.say('hi');
  await me.hears('Hello.');
});

test('the first start on a terminal draws a QR code, and goes on once it is scanned', async () => {
  const [{ env }, signal] = [await firstRun(), await fakeSignal({ linked: false })];
  onTestFinished(signal.close);
  const { tmux, screen, answer, sees } = terminal({ ...env, ...signal.environment });
  tmux('send-keys', `exec ${process.execPath} ${BIN} start`, 'Enter');
  await answer('Which model', 'Up');
  await answer('How will phones');
  await sees('Signal (set up)');
  const place = screen().split('◆').at(-1).split('Signal')[0].split('○').length - 1;
  await answer('chat app', ...Array(place).fill('Down'));
  await answer('Pair a chat');
  await sees('█▀');
  signal.accounts.push(NUMBER);
  await sees('/start ');
  await answer('chat app');
  await sees('All set');
});

test('a passkey signs its person in, until it is removed', async () => {
  const house = await startHouse();
  const page = await signedIn(urlIn(await (await house.pair({ member: 'Ana' })).say('/admin')));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('WebAuthn.enable');
  await devtools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  await follow(page, 'Your sign-in');
  await press(page, 'Add a passkey');
  await shows(page, 'The passkey is added');
  await press(page, 'Sign out');
  const proof = page.waitForRequest(/\/signin\/passkey$/);
  await press(page, 'Sign in with a passkey');
  await page.getByRole('link', { name: 'Ana' }).waitFor();
  const replay = await fetch((await proof).url(), {
    method: 'POST',
    body: (await proof).postData(),
    redirect: 'manual',
  });
  expect(replay.status).toBe(401);

  await press(page, 'Remove');
  await shows(page, 'The passkey is removed');
  await press(page, 'Sign out');
  await press(page, 'Sign in with a passkey');
  await shows(page, 'was not accepted');
});

test('a used and an expired link are refused', async () => {
  const { owner, pass } = await startHouse();
  const [used, expired] = [urlIn(await owner.say('/admin')), urlIn(await owner.say('/admin'))];
  await signedIn(used);
  const page = await newPage();
  expect((await page.goto(used)).status()).toBe(401);
  await page.goto(expired);
  await pass(10 * MINUTE);
  await press(page, 'Sign in');
  await shows(page, 'it has expired');
  expect(await page.context().cookies()).toEqual([]);
});

test('markup in names and code is shown as text, and only to the routine’s person', async () => {
  const house = await startHouse();
  await add(house, `tell('</code></pre><script>alert(1)</script>');`, { name: MARKUP });
  const page = await signedIn(urlIn(await house.owner.say('/admin')));
  await page.goto(house.core.web.address('/routines/morning'));
  expect(await page.locator('h1').textContent()).toBe(MARKUP);
  expect(await page.locator('pre code').textContent()).toContain('</code></pre><script>alert(1)</script>');

  const other = await signedIn(urlIn(await (await house.pair({ member: MARKUP })).say('/admin')));
  expect((await other.goto(page.url())).status()).toBe(404);
  expect(await other.locator('.who').textContent()).toBe(MARKUP);
  expect(await other.content()).not.toContain('tell(');
});

test.each([
  ['light', 1280],
  ['dark', 360],
])('axe-core finds nothing serious in %s at %i pixels, and no page scrolls sideways', async (colorScheme, width) => {
  const house = await startHouse();
  await add(house, `tell('one'); /* a comment */`);
  await add(house, `log('looked'); tell('two ' + 2); /* a comment */`);
  await house.owner.say('/run morning');
  const page = await signedIn(urlIn(await house.owner.say('/admin')), {
    colorScheme,
    viewport: { width, height: 800 },
  });
  await page.goto(house.core.web.address('/routines/morning'));
  const deeper = await page.locator('.rows a').evaluateAll((links) => links.map(({ href }) => href));
  const paths = [
    '/',
    '/routines',
    '/routines/morning',
    '/accounts',
    '/accounts/mail',
    '/chats',
    '/chats/telegram',
    '/models',
    '/models/openai',
    '/address',
    '/account',
    '/nowhere',
    '/signin/dead',
  ];
  for (const url of [
    ...paths.map((path) => house.core.web.address(path)),
    ...deeper,
    urlIn(await house.owner.say('/admin')),
  ]) {
    await page.goto(url);
    const { violations } = await new AxeBuilder({ page }).options({ preload: false }).setLegacyMode().analyze();
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      url,
    ).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), url).toBeLessThanOrEqual(width);
  }
});
