import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../domain/core/index.ts';
import { chatter } from '../support/chatter.ts';
import { startHouse } from '../support/house.ts';

const FIXTURE = 'test/fixtures/data-1';
const made = JSON.parse(readFileSync(join(FIXTURE, 'made.json'), 'utf8'));

const schemaOf = ({ core }) => core.db.sqlite.prepare('SELECT name, sql FROM sqlite_schema ORDER BY name').all();

/** A house that runs on a copy of the fixture, from the moment at which that was made. */
async function reopened() {
  const house = await startHouse({ now: made.at });
  const fresh = schemaOf(house);
  await house.stop();
  rmSync(house.home, { recursive: true });
  cpSync(FIXTURE, house.home, { recursive: true });
  for (let id = 0; id < made.lastId; id++) house.telegram.push({});
  house.telegram.messages.splice(0, Infinity, { ...made.card, edits: 0 });
  await house.start();
  const [owner, ana, gil] = [1, 2, 3].map((chatId) => chatter(house.telegram, chatId, house.idle));
  return { house, fresh, owner, ana, gil };
}

test('the first version’s data folder is upgraded to the very schema of a new one', async () => {
  const { house, fresh } = await reopened();
  expect(schemaOf(house), 'A migration that was released has been edited. Add a new one instead.').toEqual(fresh);
});

test('its people, facts, secret, company, approval, routine and reminder all work', async () => {
  const { house, owner, ana, gil } = await reopened();
  await owner.say('/people');
  expect(owner.buttons.join()).toMatch(/Ana.*Gil/s);
  expect(await gil.say('Hi')).toBe('Hello.');
  expect(await owner.say('/memory fern')).toContain('spare key');
  expect(await ana.say('/memory fern')).not.toContain('spare key');
  await ana.say('Where was I going?');
  expect(house.model.requests.at(-1).text).toContain('Braga');
  expect(await house.core.vault.get('person:1', 'github')).toMatchObject({ token: 'made-up-token' });
  await owner.say('/companies');
  expect(await owner.tap('Online shop')).toContain('2 agents');

  await owner.tap('Approve once');
  await house.pass(HOUR);
  expect(owner.news()).toContain('put the bins out');
  await house.pass(DAY);
  expect(owner.news()).toContain('This is day 2');
  await house.pass(2 * DAY);
  expect(ana.news()).toContain('water the basil');
});
