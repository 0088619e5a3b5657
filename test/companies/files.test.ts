import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { machineWords } from '../../bot/cli/output.ts';
import { readCompanyFile } from '../../domain/companies/index.ts';
import { explain } from '../../domain/core/index.ts';
import { startHouse } from '../support/house.ts';
import { retinue } from '../support/program.ts';
import { scratch } from '../support/setting.ts';
import { BAKERY, sendFile } from './support.ts';

const read = (text) => readCompanyFile('x.yaml', Buffer.from(text), (name) => name.startsWith('gmail.s'));
const refusal = (text) =>
  read(text).then(
    () => 'accepted',
    (error) => machineWords(explain(error)),
  );
const edited = (from, to) => BAKERY.replace(from, to);

test.each([
  [
    'a loop of bosses',
    edited('reports_to: ceo', 'reports_to: caio'),
    /Line 29, members\[1\].reports_to: .*Bia → Caio → Bia/,
  ],
  [
    'an unknown role',
    edited('Caio, role: orders', 'Caio, role: baker'),
    /Line 30, members\[2\].role: There is no role “baker”/,
  ],
  ['no boss', edited(', reports_to: bia', ''), /Line 30, members\[2\].reports_to: Name a member/],
  ['an unknown department', edited('department: counter', 'department: oven'), /no department “oven”/],
  ['a CEO with a boss', edited('name: Someone', 'name: Someone, reports_to: bia'), /Line 28.*has no boss/],
  ['a newer format', 'format: 2\nstaff: 3', /Line 1, format: Format 2 is newer/],
  ['no format', edited('format: 1\n', ''), /format: This is required/],
  ['an id used twice', edited('id: caio', 'id: bia'), /Line 30, members\[2\].id: The id “bia” is used twice/],
  ['a key written twice', `${BAKERY}name: Other`, /Line 38, “name” is written twice/],
  [
    'an unknown action in a rule',
    edited('[gmail.send] }, then: block', '[gmail.mail] }, then: block'),
    /Line 34.*no action named gmail.mail/,
  ],
  [
    'an unknown action in autonomy',
    edited('capability: gmail.send', 'capability: mail'),
    /Line 25.*no action named mail/,
  ],
  [
    'a house rule’s condition',
    edited('when: { capabilities', 'when: { people: [1], capabilities'),
    /no key named people/,
  ],
  ['a rule for nobody', edited('of: bia', 'of: zed'), /rules\[1\].of: There is no member “zed”/],
  ['a certainty of one', edited('threshold: 0.8', 'threshold: 1'), /steps\[0\].threshold: A certainty/],
  ['a cascade of one', edited(', { kind: person }', ''), /two or more steps/],
  ['a top level that is not the CEO’s', edited('decides: ceo', 'decides: boss'), /Line 15.*CEO decides at the last/],
  ['hours of no length', edited('"06:00"', '"22:00"'), /Line 6, hours: .*same time/],
  ['a routine every five minutes', edited('0 23 * * 1-5', '*/5 9 * * 1'), /at most every 15 minutes/],
  [
    'a routine that is too often across midnight',
    edited('0 23 * * 1-5', '0,55 0,23 * * *'),
    /at most every 15 minutes/,
  ],
  ['a cron descriptor', edited('0 23 * * 1-5', '@daily'), /five fields/],
  ['a dear routine', edited('max_usd: 0.25', 'max_usd: 6'), /max_usd: This can be at most 5/],
  ['an amount that could be read two ways', edited('month_usd: 40', 'month_usd: "1,200"'), /must be a number/],
  ['broken YAML', edited('[gmail.search,', '[[gmail.search,'), /Line \d+, not valid YAML/],
  ['two documents', `${BAKERY}---\n${BAKERY}`, /Line 38, “---” starts a second document/],
  [
    'a misspelt limit',
    edited('month_usd: 40', 'monthly_usd: 40'),
    /Line 7, budget: .*monthly_usd here. Use day_usd, month_usd/,
  ],
  ['a misspelt trigger', edited('over_usd', 'over'), /Line 15, .*no key named over here. Use over_usd/],
  [
    'autonomy that would cover every tool',
    edited('capability: gmail.send', 'capabilities: [gmail.send]'),
    /Line 25, .*no key named capabilities/,
  ],
  ['a key in two spellings', `${BAKERY}Rules: []`, /Line 38, “rules” is written twice/],
  ['an empty file', '', /not a company file/],
  ['an alias bomb', 'a: &a [x, x]\nb: &b [*a, *a]\nc: &c [*b, *b]', /Line 3, too many aliases/],
  ['an alias to itself', 'a: &a [*a]', /too many aliases/],
  ['deep nesting', `a: ${'['.repeat(5000)}${']'.repeat(5000)}`, /more than 32 levels/],
  ['a great many entries', `a: [${'1,'.repeat(200_000)}]`, /far more entries/],
  ['bytes that are not text', Buffer.from([0xff, 0xfe, 0x41]), /not UTF-8/],
])('a file with %s is refused with the place and the cause', async (_what, text, words) => {
  expect(await refusal(text)).toMatch(words);
});

test('a file as people save and type it reads the same as a clean one', async () => {
  const typed = edited('then: block, off: false', 'then: Block, off: no')
    .replace('day_usd: 3', 'day_usd: "3"')
    .replace('"08:00"', '8:00')
    .replace('rules:', 'Rules:')
    .replace('budget:', 'budgets:')
    .replace('month_usd: 15', 'Month USD: 15')
    .replace('reports_to: bia', 'reports-to: bia')
    .replace('days: [6]', 'days: 6')
    .replace('format: 1', 'format: 1\ndecider: { kind: "" }\ndisclosure:')
    .replace('Caio, role', 'Caio, department: "", models: null, role');
  expect(await read(`\uFEFF${typed.replaceAll('\n', '\r\n')}`)).toEqual(await read(BAKERY));
});

test('retinue companies check prints a file normalised, with no data folder, and exits 1 for a bad one', async () => {
  const [folder, env] = [scratch(), { RETINUE_HOME: '/dev/null/none' }];
  const path = join(folder, 'bakery.company.yaml');
  writeFileSync(path, edited(/ {2}- \{ id: ceo.*\n/, ''));
  expect(await retinue(['companies', 'check', path], { env })).toMatchObject({
    code: 0,
    stdout: '“Morning Loaf” is valid, with 2 agents.\n',
  });
  expect(JSON.parse((await retinue(['companies', 'check', path, '--json'], { env })).stdout)).toMatchObject({
    members: [{ id: 'ceo', kind: 'person' }, { id: 'bia', kind: 'agent', reports_to: 'ceo' }, { id: 'caio' }],
    memory: { company: { write: 'decide' }, member: { write: 'off' }, task: { write: 'free', auto: true } },
    code_env: { NODE_VERSION: '20.10' },
  });
  const missing = await retinue(['companies', 'check', join(folder, 'none.yaml'), '--json'], { env });
  expect([missing.code, JSON.parse(missing.stdout).ok]).toEqual([1, false]);
});

test('a file that is sent is shown first, and its export loses nothing and names no person', async () => {
  const house = await startHouse();
  const zelda = await house.pair({ member: 'Zelda' });
  const shown = await sendFile(house, zelda, BAKERY);
  expect(shown).toContain('Caio · Orders clerk · reports to Bia');
  expect(shown).toContain('Exception: “Bia may ask” goes against “No mail”.');
  expect(shown).toMatch(/Decided without you\n.*Orders clerk · send mail · a cascade/);
  expect(shown).toMatch(/Left out.*\n.*spotify.play/);
  expect(await house.core.db.table('companies')).toEqual([]);

  await zelda.tap('Create this company');
  await zelda.tap('Team');
  expect(await zelda.tap('Bia')).toContain('reports to Zelda');
  await zelda.tap('Export');
  const { name, bytes } = zelda.messages.findLast(({ file }) => file).file;
  expect(name).toBe('morning-loaf.company.yaml');
  expect(String(bytes)).not.toMatch(/Zelda|Someone/);
  expect(await read(bytes)).toEqual(await read(edited('Someone', 'CEO')));
  expect(parse(String(bytes))).toMatchObject({
    motto: 'Up before dawn',
    members: [{}, { badge: 7 }, { hours: { days: [6] } }],
  });
  expect(house.model.requests).toEqual([]);
});

test('a key that a later format may add to a budget is kept', async () => {
  const file = await read(edited('month_usd: 40', 'month_usd: 40, week_usd: 10'));
  expect(file.budget).toMatchObject({ month_usd: 40, week_usd: 10 });
});

test('a bad file makes nothing, and a daily limit above the importer’s is lowered', async () => {
  const house = await startHouse({ env: { RETINUE_DAILY_LIMIT_USD: '2' } });
  const { owner, core } = house;
  expect(await sendFile(house, owner, edited('role: orders,', 'role: baker,'))).toContain('Line 29, members[1].role');
  expect(await core.decisions.query()).toEqual([]);
  expect(await sendFile(house, await house.pair({ guest: 'Gus' }), BAKERY)).not.toContain('Morning Loaf');

  const shown = await sendFile(
    house,
    owner,
    edited('badge: 7', 'models: [sonnet]').replace('    autonomy:', '    account_kinds: [gmail]\n    autonomy:'),
  );
  expect(shown).toMatch(/Accounts to change.*“gmail”. The kinds are.* mail/s);
  expect(shown).toMatch(/Models to change.*sonnet.*I lowered its daily limit to your own, \$2.00/s);
  await owner.tap('Create this company');
  expect((await core.db.table('companies')).map(({ file }) => file.budget.day_usd)).toEqual([2]);
});

test('a rule may carry the house’s conditions as long as they are empty', async () => {
  const withRule = (when) => `format: 1\nname: X\nrules: [{id: a, scope: company, then: ask, when: {${when}}}]`;
  expect((await read(withRule('people: [], roles: null'))).rules[0].when).toEqual({});
  expect(await refusal(withRule('people: [], roles: [owner]'))).toContain('no key named roles');
});

test('a rule’s host holds when it is written as an address', async () => {
  const path = join(scratch(), 'a.company.yaml');
  const rule = '  - { id: no-shop, scope: company, when: { hosts: ["https://Shop.example/"] }, then: block }';
  writeFileSync(path, edited('spotify.play', 'web.read').replace('rules:', `rules:\n${rule}`));
  const asked = ['--member', 'bia', '--action', 'web.read', '--args', '{"url":"https://shop.example/cart"}'];
  const { stdout } = await retinue(['companies', 'explain', path, ...asked, '--json'], { env: {} });
  expect(JSON.parse(stdout)).toMatchObject({ verdict: 'block', rule: 'no-shop' });
});
