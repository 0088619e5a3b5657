import { expect, test } from 'vitest';
import { say } from '../../domain/core/index.ts';
import { readZone } from '../../domain/settings/zone.ts';
import { call } from '../fakes/model.ts';
import { add } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';
import { startProgram } from '../support/program.ts';
import { browse, type } from './support.ts';

const inHouse = (label) => ['/settings', 'House settings', label];

test.each([
  ['europe/lisbon', 'Europe/Lisbon'],
  ['\uFEFF  AMERICA/NEW_YORK \r\n', 'America/New_York'],
  ['America / Los Angeles', 'America/Los_Angeles'],
  ['asia/kolkata', 'Asia/Kolkata'],
  ['são paulo', 'America/Sao_Paulo'],
  ['Porto', 'Europe/Lisbon'],
  ['LONDON', 'Europe/London'],
  ['London, Canada', 'America/Toronto'],
  ['san francisco', 'America/Los_Angeles'],
  ['Portland, Maine', 'America/New_York'],
  ['utc', 'UTC'],
  ['Lisboa', 'Europe/Lisbon'],
  ['Londres', 'Europe/London'],
  ['londres, Canadá', 'America/Toronto'],
  ['Nueva York', 'America/New_York'],
  ['Tóquio', 'Asia/Tokyo'],
  ['Roma', 'Europe/Rome'],
  ['Granada, Spain', 'Europe/Madrid'],
  ['Açores', 'Atlantic/Azores'],
])('%j is the zone %s', async (typed, zone) => expect(await readZone(typed, ['en', 'es', 'pt'])).toBe(zone));

test('a place that is unknown, an abbreviation or in several zones is refused with what to write', async () => {
  const { owner } = await startHouse();
  await owner.tap('Change time zone');
  expect(await owner.say('Narnia')).toContain('I don’t know where “Narnia” is');
  expect(await owner.say('BST')).toContain('I don’t know where');
  const [, offered] = /“(Valencia[^”]*Spain)”/.exec(await owner.say('valencia'));
  expect(await owner.say(offered)).toContain('Europe/Lisbon → Europe/Madrid');
});

test('the welcome changes zone and language with no model, and routines follow the zone', async () => {
  const house = await startHouse({ env: { RETINUE_MODEL: '' } });
  const { owner } = house;
  await add(house, "await tell('Good morning')");
  await owner.tap('Change time zone');
  await owner.say('new york');
  await owner.tap('Confirm');
  await house.pass('2027-01-04T12:59:00Z');
  expect(owner.news()).toBe('');
  await house.pass('2027-01-04T13:00:00Z');
  expect(owner.news()).toBe('Good morning');

  await owner.tap('Change language');
  await owner.tap('Português');
  await owner.tap('Confirm');
  expect(await owner.say('/settings')).toContain('Fuso horário: America/New_York');
});

test('a setting said in words is shown first, and can be undone', async () => {
  const house = await startHouse();
  const ana = await house.pair({ member: 'Ana' });
  const edit = (set) => {
    house.model.script(call('settings', { resource: 'profile', edits: [{ id: ana.id, set }] }));
    return ana.say('Change it');
  };
  expect(await edit({ zone: 'asia/tokyo', name: 'Ana  Maria' })).toContain('Europe/Lisbon → Asia/Tokyo');
  await ana.tap('Confirm');
  expect(await ana.say('/settings')).toContain('Name: Ana Maria');
  await ana.tap('Undo');
  expect(await ana.say('/settings')).toContain('Europe/Lisbon');
  await edit({ name: 'owner' });
  expect(house.model.requests.at(-1).last).toContain('called owner already');
});

test('the history shows each person their own changes, and undoes one that nothing has changed since', async () => {
  const house = await startHouse();
  const ana = await house.pair({ member: 'Ana' });
  await type(ana, ['/settings', 'Time zone'], 'Londres');
  await type(ana, ['/settings', 'Name'], 'Aninha');
  expect(await browse(house.owner, '/settings', 'History')).toContain('None yet.');

  expect(await browse(ana, '/settings', 'History')).toMatch(/1\. .*Name: Ana → Aninha\n2\. .*Time zone/);
  expect(await ana.tap(/^2/)).toContain('Time zone: Europe/Lisbon → Europe/London');
  await ana.tap('Undo');
  expect(await ana.say('/settings')).toMatch(/Aninha.*Europe\/Lisbon/s);
  await browse(ana, '/settings', 'History', /^3/);
  expect(await ana.tap('Undo')).toContain('can’t be undone');
});

test('a guest is offered only the notifications that a guest can get', async () => {
  const house = await startHouse();
  const [ana, leo] = [await house.pair({ member: 'Ana' }), await house.pair({ guest: 'Leo' })];
  expect(await ana.say('/settings')).toContain('Companies’ Monday summary');
  const card = await leo.say('/settings');
  expect(card).toContain('Weekly lessons digest');
  expect(card).not.toMatch(/Companies|Videos|Suggestions/);
});

test('a notification that is switched off is not sent, to that person alone', async () => {
  const house = await startHouse({ extra: [{ switches: [{ topic: 'gossip', who: 'guest' }] }] });
  const ana = await house.pair({ member: 'Ana' });
  await browse(ana, '/settings', 'Notifications', '☑ gossip', 'Done', 'Confirm');
  for (const { id } of [ana, house.owner])
    await house.core.conversation.notify({ personId: id }, say('Psst'), 'gossip');
  await house.idle();
  expect([ana.news(), house.owner.last.text]).toEqual(['', 'Psst']);
});

test('the owner raises the limit while out of budget, and it holds after a restart', async () => {
  const house = await startHouse();
  const { owner } = house;
  await type(owner, inHouse('Daily limit'), '0');
  expect(await owner.say('hi')).toContain('no room');
  expect(await type(owner, inHouse('Daily limit'), '$2,50')).toContain('$0.00 → $2.50');
  await house.restart();
  expect(await owner.say('hi')).toBe('Hello.');
  expect(await owner.say('/settings')).toMatch(/Spent today: \$0\.0\d+ of \$2\.50/);
});

test('the house’s model, fallback, prices and hosts take effect at once', async () => {
  const house = await startHouse({ env: { RETINUE_MODEL: '', RETINUE_ALLOW_HOSTS: '' } });
  const { owner, model, web } = house;
  expect(await type(owner, inHouse('Model'), 'gpt')).toContain('provider/model');
  await type(owner, inHouse('Model'), 'openai/mine-1.5');
  await type(owner, inHouse('Fallback'), 'openai/gpt-4o-mini');
  expect(await type(owner, inHouse('Prices'), 'openai/mine-1.5 cheap')).toContain('not a model and two prices');
  await type(owner, inHouse('Prices'), 'openai/mine-1.5 $0,10 0.20');
  expect(await house.core.models.price('openai/mine-1.5')).toEqual({ input: 0.1, output: 0.2 });
  await owner.tap('Undo');
  expect((await house.core.models.price('openai/mine-1.5')).input).toBeGreaterThan(1);

  model.script(new Response('', { status: 404 }));
  expect(await owner.say('hi')).toBe('Hello.');
  expect(model.requests.map((request) => request.model)).toEqual(['mine-1.5', 'gpt-4o-mini']);

  expect(await type(owner, inHouse('Private hosts'), `me:secret@${web.host}`)).toContain('expected a host');
  expect(await type(owner, inHouse('Private hosts'), web.host)).toContain('will be able to reach');
  web.pages['/a'] = { n: 1 };
  await add(house, "await tell('n is ' + (await get('/a')).n)");
  expect(await owner.say('/run morning')).toBe('n is 1');
});

test('what the environment fixes says so, and no key is shown or taken', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  expect(await browse(owner, '/settings', 'House settings')).toContain('openai/gpt-4o-mini (fixed by RETINUE_MODEL)');
  expect(owner.buttons).not.toContain('Model');
  const edit = (set) => call('settings', { resource: 'house', edits: [{ id: 'house', set }] });
  model.script(
    call('settings', { resource: 'house' }),
    edit({ model: 'openai/gpt-4o' }),
    edit({ OPENAI_API_KEY: 'x' }),
  );
  await owner.say('Use another model');
  expect(model.requests[2].last).toContain('fixed by RETINUE_MODEL');
  expect(model.requests[3].last).toContain('no setting named');
  expect(JSON.stringify([model.requests, owner.messages])).not.toContain(house.environment.OPENAI_API_KEY);
});

test('the built program finds a city’s zone', async () => {
  const { owner } = await startProgram();
  await owner.tap('Change time zone');
  await owner.hears('Write your city');
  await owner.say('Rio de Janeiro');
  expect((await owner.hears('→')).text).toContain('America/Sao_Paulo');
});
