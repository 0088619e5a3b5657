import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { group } from '../people/support.ts';
import { add, change, count, history, posted } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';

test('a routine that ends during a turn counts as unsent until the platform takes it, through a restart', async () => {
  const house = await startHouse();
  const { owner, model, telegram } = house;
  await add(house, 'tell("Bins")');
  const refused = () => telegram.calls.some(({ params }) => params.text === 'Bins');
  telegram.fault = ({ method }) => (method === 'sendMessage' ? telegram.refuse(502, 'Bad Gateway') : undefined);
  model.script(() => telegram.until(refused).then(() => 'Sunny.'));
  telegram.say(owner.chatId, 'And the weather?');
  await model.until(() => model.requests.length === 1);
  owner.news();
  await house.clock.runUntil(Date.parse('2027-01-04T08:00:00Z'), async () => {});
  await house.idle();
  expect(owner.news()).toBe('');
  expect((await house.command('activity')).text).toMatch(/still waiting to be sent\n +Bins/);

  await house.restart();
  telegram.fault = undefined;
  await house.pass(MINUTE);
  expect(owner.news()).toBe('Bins\nSunny.');
  expect((await house.command('activity')).text).not.toContain('still waiting');
});

test('a message that the platform delivers again after a restart is not answered again', async () => {
  const house = await startHouse();
  const { owner, model, telegram } = house;
  await owner.say('hi');
  await house.restart();
  telegram.redeliver();
  await owner.say('/help');
  expect([count(owner, 'Hello.'), model.requests.length]).toEqual([1, 1]);
});

test('a reminder goes to the thread that set it, whoever wrote last and wherever', async () => {
  const house = await startHouse();
  const { owner, model, telegram } = house;
  const [ana, room] = [await house.pair({ member: 'Ana' }), group(house)];
  const inThread = (id) => ({ is_topic_message: true, message_thread_id: id });
  await room.as(owner).say('/group');
  model.script(call('reminder_set', { text: 'Bins', in: '1h' }), 'Set.');
  await room.as(owner).ask('Remind me of the bins', inThread(7));
  await room.as(owner).ask('hi', inThread(8));
  await owner.say('hi');
  await room.as(ana).ask('hi');
  await ana.say('hi');
  await house.restart();
  await house.pass(HOUR);
  expect(
    telegram.calls.filter(({ params }) => params.text?.startsWith('⏰')).map(({ params }) => params),
  ).toMatchObject([{ chat_id: room.chatId, message_thread_id: 7 }]);
});

test('each routine has its own window for running late', async () => {
  const house = await startHouse();
  const { owner } = house;
  await add(house, 'tell("Train leaves")');
  await add(house, 'tell("Digest")', { id: 'digest', name: 'Digest' });
  expect(await change(house, 'Run late', '30 minutes')).toMatch(/12 hr.*→ 30 min/);
  expect(await change(house, 'Run late', '1 minute')).toContain('from 5 minutes to 24 hours');
  await house.restart('2027-01-04T08:30:00Z');
  expect(owner.news()).toMatch(/^“Digest” is running late.*\s+Digest$/);
  expect(await history(house)).toContainEqual(expect.stringMatching(/Morning.*08:00 · missed$/));
  await house.restart('2027-01-05T08:29:00Z');
  expect(owner.news()).toMatch(/“Morning” is running late.*\s+Train leaves/);

  await change(house, 'Run late', { tap: '1 day' });
  await house.restart('2027-01-07T07:00:00Z');
  expect(owner.news()).toMatch(/^“Morning” is running late. It was due Wed 6 Jan, 08:00.\s+Train leaves$/);
});

test('a late run that waits for a yes goes on, even if its window is then narrowed', async () => {
  const house = await startHouse();
  house.web.pages['/order'] = {};
  await add(house, 'post("/order", {})');
  await house.restart('2027-01-04T09:00:00Z');
  await change(house, 'Run late', '30 minutes');
  await house.owner.tap('Approve once');
  expect(posted(house)).toEqual([{}]);
});

test('opening the links on a routine’s card approves nothing, and the wait calls no model', async () => {
  const house = await startHouse();
  const { owner, web, model } = house;
  web.pages['/order'] = {};
  await add(house, 'post("/order", {})', { webhook: true, schedule: '0 8 1 1 *' });
  await owner.say('/run morning');
  const card = owner.last;
  await owner.say('/routines morning');
  await owner.say('/admin');
  const links = owner.messages.flatMap(({ text }) => text.match(/http:\/\/localhost\S+/g) ?? []);
  expect(links).toEqual([expect.stringContaining('/hook/'), expect.stringContaining('/signin/')]);
  for (const link of links) expect((await fetch(link.replace('localhost', '127.0.0.1'))).ok).toBe(true);
  await house.pass(HOUR);
  expect([posted(house), model.requests]).toEqual([[], []]);
  await owner.tap('Approve once', card);
  expect(posted(house)).toEqual([{}]);
});
