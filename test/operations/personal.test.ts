import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, HOUR, LANES, MINUTE, personPurse } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { browse, group, rowsOf } from '../people/support.ts';
import { MARKER, plant } from '../privacy/plant.ts';
import { holdsMarker } from '../privacy/traces.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { filesIn } from './support.ts';

/** A house in which every kind of Vera's data holds the marker. */
async function planted() {
  const desk = errands();
  const house = Object.assign(await startHouse({ extra: [postOffice().feature, desk.feature] }), { desk });
  const vera = await house.pair({ member: 'Vera' });
  await plant(house, vera);
  return { house, vera };
}

async function exportOf(person) {
  const before = person.messages.length;
  await browse(person, '/settings', 'Export my data');
  return person.messages.slice(before).flatMap(({ file }) => (file ? JSON.parse(file.bytes) : []));
}

async function erase(person) {
  await browse(person, '/settings', 'Erase my data');
  return person.say(' “Erase”.');
}

const marked = (tables) => Object.keys(tables).filter((table) => holdsMarker(tables[table]));

test('an export has a person’s own data, and no secret, way in or word of anyone else’s', async () => {
  const { house, vera } = await planted();
  const { owner, core } = house;
  await owner.say('/remember The owner likes figs');
  await core.vault.set(`person:${vera.id}`, 'github', { token: 'ghp_planted' });
  await core.db.knex('partners').insert({ companyId: 1, personId: owner.id, access: 'view' });
  const room = group(house);
  await room.as(owner).ask('/group');
  await room.as(vera).ask(`Who is ${MARKER}?`);
  await room.as(owner).ask('Any figs?');

  const [hers] = await exportOf(vera);
  expect(marked(hers)).toEqual(
    expect.arrayContaining([
      'messages',
      'facts',
      'routines',
      'runs',
      'steps',
      'rules',
      'decisions',
      'companies',
      'remarks',
    ]),
  );
  expect([hers.accounts, hers.people[0].createdAt]).toEqual([[{ kind: 'github' }], '2027-01-04T07:00:00.000Z']);
  expect(JSON.stringify(hers)).not.toMatch(/figs|ghp_planted|Hash|publicKey|sealed/);
  const [his] = await exportOf(owner);
  expect([marked(his), his.facts.length, JSON.stringify(his).includes('Vera')]).toEqual([[], 1, false]);

  await house.pass(HOUR);
  expect(JSON.stringify(await core.conversation.letters())).not.toContain('base64');
});

/** Gives a person that many messages, which the search index takes in too. */
async function talked({ core }, person, texts) {
  const rows = texts.map((text) => ({ chatId: person.chatId, personId: person.id, role: 'user', text, at: 0 }));
  await core.db.transaction(async () => {
    for (const row of rows) await core.db.knex('messages').insert(row);
  });
}

/** Stops the service at the first pause in long work at which `due` holds, and starts it again. */
async function restartWhen(house, due, act) {
  const { queue } = house.core;
  const reached = new Promise((resolve) => {
    const giveWay = queue.giveWay.bind(queue);
    queue.giveWay = async () => {
      if (await due()) resolve();
      await giveWay();
    };
  });
  act();
  await reached;
  await house.restart();
}

test('a large export comes in files that each channel takes, whole and once, through a restart', async () => {
  const house = await startHouse();
  const { owner, telegram } = house;
  const texts = Array.from({ length: 300 }, (_, at) => `${at} ${'é'.repeat(5000)}`);
  texts[150] = '“😀" '.repeat(400_000);
  await talked(house, owner, texts);
  await owner.say('/settings');
  const message = owner.messages.at(-1);
  const files = () => owner.messages.flatMap(({ file }) => file?.bytes ?? []);
  const { callback_data: token } = message.buttons.find(({ text }) => text === 'Export my data');
  await restartWhen(
    house,
    () => files().length === 2,
    () => telegram.tap(message, token),
  );
  // It rests while its chat is not up yet.
  await house.pass(MINUTE);

  const lines = files().flatMap((bytes) => JSON.parse(bytes).messages ?? []);
  const pieces = lines.filter(({ piece }) => piece);
  const records = lines.toSpliced(150, pieces.length, JSON.parse(pieces.map(({ json }) => json).join('')));
  expect(records.length === 300 && records.every(({ text }, at) => text === texts[at])).toBe(true);
  expect(files().filter(({ length }) => length > 2e6)).toEqual([]);
  expect(owner.messages.at(-1).text).toContain(`Those ${files().length} files`);
});

test('an erasure goes on through a restart, and clears the search index', async () => {
  const house = await startHouse();
  const { owner, telegram, home } = house;
  const vera = await house.pair({ member: 'Vera' });
  await talked(house, vera, Array(640).fill('quokka'));
  await talked(house, owner, Array(64).fill('figs'));
  const left = () => house.core.db.knex('messages').pluck('text');
  await browse(vera, '/settings', 'Erase my data');
  await restartWhen(
    house,
    async () => (await left()).length < 600,
    () => telegram.say(vera.chatId, 'erase'),
  );
  expect([vera.messages.at(-1).text, await left()]).toEqual([
    expect.stringContaining('Your data is erased'),
    Array(64).fill('figs'),
  ]);
  expect(filesIn(home).filter((name) => readFileSync(join(home, name)).includes('quokka'))).toEqual([]);
});

test('erasing takes the typed word, leaves no trace on disk, and starts no limit afresh', async () => {
  const { house, vera } = await planted();
  const { core, home } = house;
  await browse(vera, '/settings', 'Erase my data');
  expect(await vera.say('yes')).toContain('erased nothing');
  expect(marked(rowsOf(house))).toContain('facts');
  const purse = personPurse(core, await core.people.get(vera.id));
  const spent = await core.ledger.spent(purse);
  const eventKeys = () => core.runs.query().where({ kind: 'event' }).pluck('key');
  const keys = await eventKeys();
  // Her ways of signing in stay, and are named by her.
  for (const table of ['devices', 'passkeys']) await core.db.knex(table).update({ name: 'phone' });

  expect(await erase(vera)).toContain('Your data is erased');
  expect(await eventKeys(), 'They are what drops a redelivery').toEqual(expect.arrayContaining(keys));
  expect([marked(rowsOf(house)), await core.vault.names(`person:${vera.id}`)]).toEqual([[], []]);
  expect(filesIn(home).filter((name) => readFileSync(join(home, name)).includes(MARKER))).toEqual([]);
  expect([await core.ledger.spent(purse), spent.day > 0]).toEqual([spent, true]);
  await house.pass(3 * DAY);
  expect(vera.news()).toBe('');
  expect(await vera.say('Hi')).toBe('Hello.');
});

test('the owner erases their own, and the house, its rules and everyone else go on', async () => {
  const { house, vera } = await planted();
  const { owner, core, model } = house;
  await owner.say('/remember The owner likes figs');
  const set = { text: 'No filing', verdict: 'block', everyone: true, when: { capabilities: ['post.file'] } };
  model.script(call('settings', { resource: 'rule', edits: [{ set }] }));
  await owner.say('Add a rule');
  await owner.tap('Confirm');
  await core.config.set({ RETINUE_DAILY_LIMIT_USD: '3' });
  const gil = await house.pair({ guest: 'Gil' });
  model.script(call('post_send', { to: 'Rui' }), 'Ready.');
  await gil.say('Write to Rui');
  await gil.tap('Do it once');
  const [before] = await exportOf(vera);

  await erase(owner);
  expect(JSON.stringify(rowsOf(house))).not.toContain('figs');
  expect(await exportOf(vera)).toEqual([before]);
  await house.restart();
  await owner.say('/rules');
  expect([owner.buttons.join(), house.core.config.get('RETINUE_DAILY_LIMIT_USD')]).toEqual([
    expect.stringContaining('No filing'),
    '3',
  ]);
  expect(await house.core.decisions.waitingFor(owner.id)).toMatchObject([{ scope: { personId: gil.id } }]);
});

test('nothing erased is left in the pages that it shared with someone else’s messages', async () => {
  const house = await startHouse();
  const { owner, core, home } = house;
  const vera = await house.pair({ member: 'Vera' });
  await core.db.transaction(async () => {
    for (let at = 0; at < 3000; at++) {
      const [person, word] = at % 7 < 5 ? [vera, 'quokka'] : [owner, 'figs'];
      await talked(house, person, [`${word} ${'and '.repeat((at * at) % 113)}`]);
    }
  });
  expect(await erase(vera)).toContain('Your data is erased');
  expect(filesIn(home).filter((name) => readFileSync(join(home, name)).includes('quokka'))).toEqual([]);
});

test('neither a removal nor an erasure waits for the long work that it is to stop', async () => {
  const house = await startHouse();
  const { owner, model, telegram, core } = house;
  const [vera, max, rui] = [
    await house.pair({ member: 'Vera' }),
    await house.pair({ member: 'Max' }),
    await house.pair({ member: 'Rui' }),
  ];
  const plans = [];
  for (const person of [rui, rui, rui, owner, owner, vera]) {
    model.script({ title: 'Suppliers', parts: [...'ABC'].map((title) => ({ title, task: title })) });
    await person.say('/jobs Compare suppliers');
    await person.say('0.50');
    plans.push(person.last);
  }
  await browse(max, '/settings', 'Erase my data');
  await browse(owner, '/people', 'Vera', 'Remove');
  const [removal, asked] = [owner.last, model.requests.length];
  model.otherwise = () => new Promise(() => {});
  for (const plan of plans) telegram.tap(plan, plan.buttons[0].callback_data);
  await model.until(() => model.requests.length - asked === LANES.long);

  telegram.tap(removal, removal.buttons[0].callback_data);
  await expect.poll(() => core.people.query().pluck('name'), { timeout: 30_000 }).not.toContain('Vera');
  telegram.say(max.chatId, 'erase');
  await max.hears('Your data is erased');
});
