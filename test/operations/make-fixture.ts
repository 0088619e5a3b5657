// Makes a small, varied data folder through the built program, for every later version to open.
// Usage: npm run build && npx tsx test/operations/make-fixture.ts test/fixtures/data-1
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { call, fakeModel } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { chatter } from '../support/chatter.ts';

const target = resolve(process.argv[2]);
const home = mkdtempSync(join(tmpdir(), 'retinue-fixture-'));
const [telegram, model, github] = [await fakeTelegram(), await fakeModel(), await serve(() => ({ login: 'ana' }))];
const env = {
  TZ: 'Europe/Lisbon',
  LANG: 'en_GB.UTF-8',
  RETINUE_HOME: home,
  RETINUE_PORT: '0',
  RETINUE_ALLOW_HOSTS: github.host,
  RETINUE_MODEL: 'openai/gpt-4o-mini',
  OPENAI_API_KEY: 'sk-made-up',
  OPENAI_BASE_URL: model.url,
  TELEGRAM_BOT_TOKEN: '1000:TESTTESTTESTTESTTESTTESTTESTTESTTES',
  TELEGRAM_API_ROOT: telegram.url,
};
const BIN = 'dist/retinue.js';

function cli(args, input = '') {
  const running = promisify(execFile)(process.execPath, [BIN, ...args], { env });
  running.child.stdin.end(input);
  return running;
}

async function pair(chatId, ...flags) {
  const person = chatter(telegram, chatId, async () => {});
  await person.say(`/start ${JSON.parse((await cli(['pair', '--json', ...flags])).stdout).code}`);
  await person.hears('Retinue');
  return person;
}

/** Says words or taps `{ tap }`, and waits for an answer that includes `expected`. */
async function step(person, deed, expected) {
  await (deed.tap ? person.tap(deed.tap) : person.say(deed));
  await person.hears(expected);
}

async function addRoutine(id, name, schedule, capabilities, body) {
  const file = join(home, `${id}.json`);
  const tests = [{ name: 'runs', now: '2027-01-04T08:00:00Z', expect: [] }];
  writeFileSync(
    file,
    JSON.stringify({ name, manifest: { schedule, capabilities }, code: `async function run() { ${body} }`, tests }),
  );
  await cli(['routines', 'import', '--active', file]);
}

const service = spawn(process.execPath, [BIN, 'start'], { env, stdio: ['ignore', 'ignore', 'inherit'] });
process.on('exit', () => {
  service.kill();
  rmSync(home, { recursive: true, force: true });
});
setTimeout(() => {
  throw new Error(`Stuck after: ${telegram.messages.at(-1)?.text}`);
}, 60_000).unref();
await telegram.until(() => telegram.calls.length > 0);

const [owner, ana] = [await pair(1), await pair(2, '--member', 'Ana'), await pair(3, '--guest', 'Gil')];
await step(owner, '/remember The spare key is under the fern', 'fern');
await step(ana, '/remember My locker code is in the blue notebook', 'notebook');
await step(ana, '/remind in 3 days water the basil', 'basil');
await step(ana, 'I am planning a trip to Braga', 'Hello.');
await cli(['connect', 'github'], JSON.stringify({ token: 'made-up-token', api_root: github.url }));

await step(owner, '/companies', 'ompan');
await step(owner, { tap: 'From a template' }, 'emplate');
await step(owner, { tap: 'Online shop' }, 'reports to');
await step(owner, { tap: 'Create this company' }, 'Working');

const rule = { text: 'Ask before reminders', verdict: 'ask', when: { capabilities: ['reminder.set'] } };
model.script(call('settings', { resource: 'rule', edits: [{ set: rule }] }), 'Here is the rule.');
await step(owner, 'Ask me before setting a reminder', rule.text);
await step(owner, { tap: 'Confirm' }, 'Saved');

const counting =
  "const day = (state.get('day') ?? 0) + 1; state.set('day', day); notify.send({ text: 'This is day ' + day });";
await addRoutine('days', 'Days', '@every 24h', ['notify.send'], counting);
await step(owner, '/run days', 'This is day 1');
await addRoutine(
  'bins',
  'Bins',
  '@every 720h',
  ['reminder.set'],
  "reminder.set({ text: 'put the bins out', in: '1h' });",
);
await owner.say('/run bins');
await telegram.until(() => owner.buttons.includes('Approve once'));
await telegram.until(telegram.confirmed);

service.kill();
await once(service, 'exit');
rmSync(target, { recursive: true, force: true });
mkdirSync(target, { recursive: true });
for (const name of ['retinue.db', 'vault.key']) copyFileSync(join(home, name), join(target, name));
// What the chat app would still hold: the card that waits, and how far its ids had got.
const { id, chatId, text, buttons } = owner.messages.findLast((message) => message.buttons[0]?.text === 'Approve once');
const made = { at: new Date().toISOString(), lastId: telegram.messages.at(-1).id, card: { id, chatId, text, buttons } };
writeFileSync(join(target, 'made.json'), `${JSON.stringify(made, null, 2)}\n`);
for (const fake of [telegram, model, github]) fake.close();
