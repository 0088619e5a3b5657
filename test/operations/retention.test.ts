import { expect, test } from 'vitest';
import { createCompany } from '../../domain/companies/index.ts';
import { DAY, housePurse, MINUTE } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { browse } from '../people/support.ts';
import { company } from '../privacy/plant.ts';
import { add } from '../routines/support.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';

async function start() {
  const desk = errands();
  const house = await startHouse({ extra: [postOffice().feature, desk.feature] });
  const { db } = house.core;
  db.sqlite.pragma('synchronous = OFF');
  const [began, person] = [house.clock.now(), house.owner];
  return Object.assign(house, {
    desk,
    /** Has a sweep run that many days after the house began, and a minute more. */
    async sweepOn(day) {
      await house.pass(began + (day - 1) * DAY + MINUTE - house.clock.now());
      await desk.run(house, { personId: person.id }, async () => {});
      await house.pass(DAY);
    },
    /** How many rows from the first day are left. */
    left: async (table, where = {}, made = 'createdAt') =>
      (
        await db
          .knex(table)
          .where(where)
          .where(made, '<', began + DAY)
      ).length,
  });
}

test('each kind of record goes at its time, and totals and conversations stay', async () => {
  const house = await start();
  const { owner, core, desk, left, model } = house;
  await owner.say('Hi');
  model.script(call('post_send', { to: 'Rui' }), 'Ready.');
  await owner.say('Write to Rui');
  await owner.tap('Do it once');
  await owner.say('Thanks');
  await desk.call(house, { personId: owner.id }, 'post.file', { to: 'Attic' });
  const [day, spent] = [house.clock.now(), await core.ledger.spent(housePurse(core))];
  const kept = async () =>
    Object.entries({
      events: await left('runs', { kind: 'event' }),
      letters: await left('outbox'),
      receipts: await left('steps', { action: 'post.file' }, 'at'),
      decisions: await left('decisions'),
      ledger: await left('ledger', {}, 'at'),
      messages: await left('messages', {}, 'at'),
    }).flatMap(([name, count]) => (count > 0 ? name : []));

  await house.sweepOn(13);
  expect(await kept()).toEqual(['events', 'letters', 'receipts', 'decisions', 'ledger', 'messages']);
  await house.sweepOn(29);
  expect(await kept()).toEqual(['letters', 'receipts', 'decisions', 'ledger', 'messages']);
  await house.sweepOn(89);
  expect(await kept()).toEqual(['receipts', 'decisions', 'ledger', 'messages']);
  expect(await left('runs', { kind: 'chat.turn' })).toBe(1);
  await house.sweepOn(91);
  expect(await kept()).toEqual(['messages']);
  expect((await core.ledger.spent(housePurse(core), day)).day).toBe(spent.day);
});

test('after the sweep that follows its last work, a house has nothing queued', async () => {
  const house = await startHouse();
  await house.owner.say('/help');
  const queued = () => house.core.runs.query().where({ state: 'queued' }).pluck('kind');
  expect(await queued()).toContain('upkeep.prune');
  await house.pass(2 * DAY);
  expect(await queued()).toEqual([]);
});

test('an open question, an open form, a task and a fact’s source still work after a year', async () => {
  const house = await start();
  const { owner, core, model } = house;
  const ana = await house.pair({ member: 'Ana' });
  model.script(call('memory_note', { text: 'My bike is green' }), 'Noted.');
  await owner.say('My bike is green');
  for (const _time of [1, 2]) {
    model.script(call('post_look', { to: 'Me' }), 'No post today.');
    await owner.say('Is there any post?');
  }
  await house.desk.call(house, { personId: owner.id }, 'ask.owner', { question: 'Tea?', options: ['Green', 'Black'] });
  await core.db.knex('decisions').update({ expiresAt: null });
  await core.runs.query().where({ kind: 'decision.expiry' }).delete();
  await browse(ana, '/settings', 'Name');

  await house.sweepOn(365);
  expect(await house.left('runs', { kind: 'chat.turn' })).toBe(3);
  expect(await ana.say('Anabela')).toContain('Anabela');
  await owner.tap('Black');
  expect(await core.decisions.query().where({ kind: 'question' }).pluck('state')).toEqual(['answered']);
});

test('a conversation that read outside text is still not trusted once its turns are old', async () => {
  const house = await start();
  const { owner, core, model } = house;
  model.script(call('post_look', { to: 'Me' }), 'No post today.');
  await owner.say('Is there any post?');
  await core.db.knex('tasks_asked').delete();
  await house.sweepOn(100);
  model.script(call('memory_note', { text: 'My bike is green' }), 'Noted.');
  await owner.say('My bike is green');
  expect(await core.db.knex('facts').pluck('confirmed')).toEqual([false]);
});

test('a routine keeps its last ten runs, a company its decisions, and the file gives the space back', async () => {
  const house = await start();
  const { owner, core, left } = house;
  const { knex, sqlite } = core.db;
  await add(house, `tell('Ran')`, { active: false });
  for (let time = 0; time < 12; time++) await owner.say('/run morning');
  const { id: companyId } = await createCompany(core, await core.people.owner(), company('Bakery'));
  const createdAt = house.clock.now();
  const about = { personId: owner.id, createdAt, scope: { personId: owner.id, companyId } };
  const old = {
    ...about,
    kind: 'errand',
    lane: 'chat',
    state: 'done',
    input: ['x'.repeat(4000)],
    dueAt: 0,
    endedAt: createdAt,
  };
  for (let batch = 0; batch < 6; batch++) await knex('runs').insert(Array(100).fill(old));
  const [runId] = await knex('runs').insert(old);
  const answered = { kind: 'approval', state: 'answered', decider: {}, card: {}, data: {}, closedAt: createdAt };
  await knex('decisions').insert({ ...about, ...answered, runId });
  const pages = () => sqlite.pragma('page_count', { simple: true });
  const before = pages();

  await house.sweepOn(100);
  expect([await left('runs', { kind: 'routine.run' }), await left('runs', { kind: 'errand' })]).toEqual([10, 0]);
  expect(await left('decisions', { kind: 'approval' })).toBe(1);
  expect(before - pages()).toBeGreaterThan(550);
});
