import { expect, test } from 'vitest';
import { MINUTE } from '../../domain/core/index.ts';
import { add, count, posted } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';

const LONG = 'and so on '.repeat(300);

/** From `fill` on, no page can be added, and `tables` take no write at all. The error is SQLite's own. */
async function withSmallDisk() {
  const house = await startHouse();
  const { sqlite } = house.core.db;
  sqlite.exec('CREATE TABLE ballast (bytes)');
  let blocked = [];
  return Object.assign(house, {
    fill(...tables) {
      blocked = tables.flatMap((table) => ['INSERT', 'UPDATE'].map((change) => `"${change} ${table}"`));
      for (const name of blocked)
        sqlite.exec(`CREATE TEMP TRIGGER ${name} BEFORE ${name.slice(1, -1).replace(' ', ' ON ')}
          BEGIN INSERT INTO ballast VALUES (zeroblob(1e6)); END`);
      sqlite.pragma('max_page_count = 1');
    },
    async free() {
      sqlite.pragma('max_page_count = 1000000');
      for (const name of blocked) sqlite.exec(`DROP TRIGGER ${name}`);
      await wait(house, 6 * MINUTE);
      expect(new Set(house.errors.splice(0).map(({ err }) => err.code))).not.toContain(undefined);
      expect(await house.core.runs.query().whereIn('state', ['running', 'failed'])).toEqual([]);
    },
    health: async () => {
      const response = await fetch(`http://127.0.0.1:${house.core.web.status.port}/health`);
      return [response.status, (await response.json()).storage];
    },
  });
}

/** Lets time pass without waiting for Telegram's messages to be stored. */
const wait = (house, time) => house.clock.runUntil(house.clock.now() + time, () => house.core.idle());

test('a disk that fills during a turn is told of once, and the answer comes when there is room', async () => {
  const house = await withSmallDisk();
  const { owner, model } = house;
  expect(await house.health()).toEqual([200, 'ok']);
  model.otherwise = `Here it is, ${LONG}`;
  model.script(() => house.fill('runs', 'steps', 'ledger') ?? model.otherwise);
  await owner.say('Tell me a story');
  await wait(house, 10 * MINUTE);
  expect([count(owner, 'The disk is full'), count(owner, 'Here it is'), model.requests.length]).toEqual([1, 0, 1]);
  expect(await house.health()).toEqual([503, 'full']);

  await house.free();
  expect([count(owner, 'Here it is'), count(owner, 'went wrong')]).toEqual([1, 0]);
  await wait(house, MINUTE);
  expect(await house.health()).toEqual([200, 'ok']);
});

test('a message that could not be stored stays with the platform, and a due reminder waits', async () => {
  const house = await withSmallDisk();
  const { owner, telegram, core } = house;
  await owner.say('/remind in 1 minute feed the cat');
  house.fill('runs');
  const failed = new Promise((resolve) => {
    const { onFault } = core.db;
    core.db.onFault = (fault) => resolve(onFault(fault));
  });
  telegram.say(owner.chatId, '/remember The spare key is under the fern');
  await failed;
  await wait(house, 2 * MINUTE);
  expect(telegram.confirmed()).toBe(false);
  await house.free();
  while (!telegram.confirmed()) await Promise.all([wait(house, MINUTE), new Promise(setImmediate)]);
  await house.idle();
  expect([count(owner, 'feed the cat'), await core.db.knex('facts').pluck('text')]).toEqual([
    2,
    ['The spare key is under the fern'],
  ]);
});

test('a message that was sent and could not be marked so is not sent again', async () => {
  const house = await withSmallDisk();
  const { owner, telegram } = house;
  telegram.fault = ({ method }) => {
    if (method !== 'sendMessage') return;
    telegram.fault = undefined;
    house.fill('outbox');
  };
  await owner.say('Hi');
  await wait(house, MINUTE);
  await house.free();
  expect(count(owner, 'Hello.')).toBe(1);
  expect(await house.core.conversation.letters().where({ state: 'pending' })).toEqual([]);
});

test('an approved change whose result could not be stored is asked about, not repeated or called a failure', async () => {
  const house = await withSmallDisk();
  const { owner, web } = house;
  await add(house, `post('/order', { n: 1 }); tell('Ordered')`);
  await owner.say('/run morning');
  web.pages['/order'] = () => house.fill() ?? { receipt: LONG.repeat(50) };
  await owner.tap('Approve once');
  await house.free();
  expect(await owner.tap('It went through')).toContain('Ordered');
  expect(posted(house)).toEqual([{ n: 1 }]);
});

test('nothing of a transaction is kept once the disk has refused part of it, even if that was caught', async () => {
  const house = await withSmallDisk();
  const { db } = house.core;
  house.fill();
  const careless = db.transaction(async () => {
    await db.knex('ballast').insert({ bytes: 'before' });
    await db.transaction(() => db.knex('ballast').insert({ bytes: LONG.repeat(500) })).catch(() => {});
    await db.knex('ballast').insert({ bytes: 'after' });
  });
  await expect(careless).rejects.toMatchObject({ code: 'SQLITE_FULL' });
  expect(await db.knex('ballast')).toEqual([]);
});
