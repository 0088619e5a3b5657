import { expect, test } from 'vitest';
import { startHouse } from '../support/house.ts';
import { DAY, facts, manage, noteFromPage } from './support.ts';

/** A house whose judge takes any two facts for the same. */
async function credulous(options) {
  const house = await startHouse(options);
  house.model.otherwise = { p: 1 };
  return house;
}

test('repeats are merged at night, once, and an idle house then schedules and spends nothing', async () => {
  const house = await credulous();
  const { owner, model } = house;
  for (const fact of ['I am allergic to peanuts', 'I have a peanut allergy', 'My boss is Carlos'])
    await owner.say(`/remember ${fact}`);
  await house.pass('2027-01-05T02:59:00Z');
  expect(model.requests).toEqual([]);
  await house.pass('2027-01-05T03:01:00Z');
  expect(await facts(house)).toEqual(['I am allergic to peanuts', 'My boss is Carlos']);

  await manage(owner, 'History');
  await owner.tap('Merged one repeated fact');
  await owner.tap('Undo');
  await house.pass(30 * DAY);
  expect(await manage(owner, 'Organize')).toContain('nothing to merge');
  expect(await facts(house)).toHaveLength(3);
  expect(model.requests).toHaveLength(1);
  expect(await house.core.runs.query().where({ state: 'queued' }).whereLike('kind', 'memory.%')).toEqual([]);
});

test('a confirmed fact is never traded for a fuller one that was read, and gains its source', async () => {
  const house = await credulous();
  const { owner } = house;
  await noteFromPage(house, 'Carlos is my boss and manager');
  await owner.say('/remember My boss is Carlos');
  expect(await manage(owner, 'Organize')).toContain('went into “My boss is Carlos”');
  expect(await facts(house, { confirmed: true })).toEqual(await facts(house));
  expect(await owner.say('/lessons')).toContain('No lessons');
  await owner.say('/memory boss');
  expect(await owner.tap('My boss')).toMatch(/Typed by you.*Task: Read/s);
});

test('a judge that is unsure merges nothing', async () => {
  const house = await credulous();
  house.model.otherwise = { p: 0.7 };
  await house.command('memory.import', { text: 'I am allergic to peanuts\nI have a peanut allergy' });
  expect(await manage(house.owner, 'Organize')).toContain('nothing to merge');
  expect(house.model.requests).toHaveLength(1);
});

test('whatever the judge says, facts that differ in a date, a place or a name stay apart', async () => {
  const house = await credulous({ env: { LANG: 'pt_BR.UTF-8' } });
  const pairs = [
    ['Dentist appointment on 3 May', 'Dentist appointment on 4 May'],
    ['Passport expires 03/04/2030', 'Passport expires 04/03/2030'],
    ['Ask Eva for piano lessons every monday', 'Ask Eva for piano lessons every tuesday'],
    ['Pay Luz the garden rent tomorrow', 'Pay Luz the garden rent today'],
    ['My sister Ana lives in Porto', 'My sister Ana lives in Lisbon'],
    ['My brother Rui works in faro', 'My brother Rui works in braga'],
    ['i really love visiting coimbra', 'i really love visiting evora'],
    ['The family doctor is Mariana', 'The family doctor is Marianne'],
    ['Bia is strictly vegetarian', 'Teo is strictly vegetarian'],
    ['my old dog is called rex', 'my old dog is called max'],
    ['Night train from Madrid to Paris', 'Night train from Paris to Madrid'],
    ['Spare house keys are hidden', 'Spare house keys are hidden in Sintra'],
    ['I drink black coffee', 'I don’t drink black coffee'],
    ['A natação da Lia é na quarta', 'A natação da Lia é na quinta'],
  ];
  await house.command('memory.import', { text: pairs.flat().join('\n') });
  await house.pass(DAY);
  expect(await facts(house, { fresh: false })).toEqual(pairs.flat());
});

test('two people’s facts are never merged', async () => {
  const house = await credulous();
  const ana = await house.pair({ member: 'Ana' });
  await ana.say('/remember I am allergic to peanuts');
  await ana.tap('Share with household');
  await house.owner.say('/remember I have a peanut allergy');
  await house.pass(DAY);
  expect(await facts(house)).toHaveLength(2);
});
