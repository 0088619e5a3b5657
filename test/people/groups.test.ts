import { expect, test } from 'vitest';
import { HOUR, personHolder } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { add } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { browse, group, rowsOf } from './support.ts';

const NOTE = 'Owner, I answered in our own chat.';
const inThread = (id) => ({ is_topic_message: true, message_thread_id: id });

async function family(...extra) {
  const office = postOffice();
  const house = await startHouse({ extra: [office.feature, ...extra] });
  const [ana, room] = [await house.pair({ member: 'Ana' }), group(house)];
  await room.as(house.owner).say('/group');
  return Object.assign(house, { ana, room, office, ownerThere: room.as(house.owner), anaThere: room.as(ana) });
}

test('strangers, unaddressed messages, other groups and pairing codes get silence and leave no trace', async () => {
  const house = await family();
  const { room, owner, ownerThere } = house;
  const [stranger, guest, other] = [house.stranger(), await house.pair({ guest: 'Gil' }), group(house, -200)];
  const { code } = (await house.command('people.pair', { member: 'Rui' })).data;
  const before = [rowsOf(house, ['channel_notes']), house.telegram.messages.length];
  await room.as(stranger).ask('hello');
  await room.as(stranger).ask(`/start ${code}`);
  await ownerThere.say('Dinner at eight');
  await ownerThere.say('/help', inThread(7));
  await other.as(owner).ask('hello');
  await other.as(owner).say('/group@another_bot');
  await other.as(owner).say('/group off');
  await other.as(stranger).ask('/group');
  await other.as(guest).ask('/group');
  expect([rowsOf(house, ['channel_notes']), house.telegram.messages.length]).toEqual(before);
  expect(house.model.requests).toEqual([]);
  expect(await stranger.say(`/start ${code}`)).toContain('Hello');
});

test('it answers mentions and replies, in threads too, until the group is turned off', async () => {
  const house = await family();
  const { room, ana, ownerThere, anaThere, telegram } = house;
  expect(await ownerThere.ask('hi')).toBe('Hello.');
  expect(await anaThere.say('and me?', { replyTo: room.last })).toBe('Hello.');
  await anaThere.ask('here too', inThread(7));
  expect(telegram.calls.findLast(({ method }) => method === 'sendMessage').params.message_thread_id).toBe(7);

  await anaThere.ask('/remind in 1 hour bins');
  await anaThere.say('/group OFF');
  expect(ana.last.text).toContain('I no longer answer in Family');
  expect(await ownerThere.ask('hi', inThread(7))).toBe('');
  await house.pass(HOUR);
  expect([room.news(), ana.last.text]).toEqual(['', expect.stringContaining('bins')]);
});

test('only those known to be in a group see it in private, and can turn it off from there', async () => {
  const { owner, ana, ownerThere } = await family();
  await ana.say('/group');
  expect(ana.buttons).toEqual([]);
  await browse(owner, '/group', 'Turn off in Family');
  expect(await ownerThere.ask('hi')).toBe('');
});

test('private views, their errors and what they start go to the private chat', async () => {
  const house = await family();
  const { owner, ownerThere, model } = house;
  await add(house, "await tell('Your salary came')");
  for (const [asked, answer] of [
    ['/routines', 'routines'],
    ['/run nothing', 'nothing'],
    ['/run morning', 'Your salary came'],
  ]) {
    expect(await ownerThere.ask(asked)).toBe(NOTE);
    expect(owner.last.text.toLowerCase()).toContain(answer.toLowerCase());
  }
  model.script(call('show', { command: 'settings' }));
  expect(await ownerThere.ask('my settings?')).toBe(NOTE);
  expect(owner.last.text).toContain('Your settings');
});

test('the model reaches nothing private from a group, even for the owner', async () => {
  const house = await family();
  const { owner, ownerThere, model, core } = house;
  await core.vault.set(personHolder(owner.id), 'github', { token: 'secret' });
  await owner.say('/remind in 1 hour secret present');
  await owner.say('/remember my secret birthday is in May');
  await owner.say('This is a secret');
  const set = { text: 'secret rule', verdict: 'block', when: { capabilities: ['post.look'] } };
  model.script(call('settings', { resource: 'rule', edits: [{ set }] }));
  await browse(owner, 'Add a rule', 'Confirm');

  await add(house, "await tell('It ran')");

  model.requests.length = 0;
  model.script([
    call('run_routine', { name: 'morning' }),
    call('reminder_list'),
    call('settings', { resource: 'rule' }),
    call('post_look', { to: 'x' }),
  ]);
  await ownerThere.ask('When is my birthday?');
  expect(model.requests[1].text).toMatch(/Routines are private.*A rule forbids it/);
  expect(JSON.stringify(model.requests)).not.toMatch(/secret (present|birthday|rule)|is a secret/);
  const { scope } = await core.runs.query().where({ kind: 'chat.turn' }).orderBy('id', 'desc').first();
  expect(await core.accounts.connected(await core.chain(scope))).toEqual(new Set());
});

test('someone else’s tap or answer is refused, and the decision stays open', async () => {
  const house = await family();
  const { room, ownerThere, anaThere, model, office } = house;
  model.script(call('post_send', { to: 'bank' }), 'Ready.');
  await anaThere.ask('Write to the bank');
  const card = room.last;
  expect(await ownerThere.tap('Do it once')).toBe('That choice is someone else’s to make.');
  expect(await ownerThere.say('Do it once', { replyTo: card })).toBe('That choice is someone else’s to make.');
  expect(await room.as(house.stranger()).tap('Do it once')).toBe('');
  expect(office.done).toEqual([]);
  expect(await anaThere.ask('do it once')).toBe('Done.');
  expect(office.done).toEqual(['send bank']);
});

test('a feature that listens in a thread hears what paired people say there, and nothing else does', async () => {
  const heard = [];
  const meeting = {
    listens: async ({ thread }) => thread === '7',
    hears: async ({ text, group }) => !group.addressed && heard.push(text) < 0,
  };
  const house = await family(meeting);
  const { room, anaThere } = house;
  await anaThere.ask('Begin', inThread(7));
  for (const text of ['I agree', '/help']) expect(await anaThere.say(text, inThread(7))).toBe('');
  await anaThere.say('Outside');
  await room.as(house.stranger()).say('Me too', inThread(7));
  expect(heard).toEqual(['I agree', '/help']);
  expect(house.model.requests).toHaveLength(1);
});

test('a group outlasts whoever enabled it, unless only guests are left in it', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  const [vera, gil] = [await house.pair({ member: 'Vera' }), await house.pair({ guest: 'Gil' })];
  const [family, club] = [group(house), group(house, -200, 'Club')];
  for (const room of [family, club]) await room.as(vera).ask('/group');
  await family.as(vera).ask('Who likes quokkas?');
  await family.as(owner).ask('Any figs?');
  await club.as(gil).ask('Hi');
  await browse(owner, '/people', 'Vera', 'Remove', 'Confirm');

  expect([await family.as(owner).ask('And now?'), await club.as(gil).ask('Hi')]).toEqual(['Hello.', '']);
  expect(model.requests.at(-1).text).toContain('figs');
  expect(model.requests.at(-1).text).not.toContain('quokkas');
});
