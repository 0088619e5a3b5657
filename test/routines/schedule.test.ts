import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, dueTimes, HOUR, MINUTE } from '../../domain/core/index.ts';
import { describeSchedule } from '../../domain/routines/index.ts';
import { startHouse } from '../support/house.ts';
import { add, count, history, routine } from './support.ts';

const CLOCK = 'tell("It is " + now())';

test('a routine runs on schedule with no model, and a restart after a run does not run it again', async () => {
  const house = await startHouse();
  await add(house, CLOCK);
  await house.pass('2027-01-04T08:30:00Z');
  await house.restart();
  await house.pass('2027-01-05T08:30:00Z');
  expect(house.owner.news()).toBe('It is 2027-01-04T08:00:00Z\nIt is 2027-01-05T08:00:00Z');
  expect(house.model.requests).toEqual([]);
});

test.each([
  ['keeps its local hour in spring', '0 9 * * *', '2027-03-27', ['27T09:00:00+01:00', '28T09:00:00+02:00']],
  ['keeps its local hour in autumn', '0 9 * * *', '2027-10-30', ['30T09:00:00+02:00', '31T09:00:00+01:00']],
  ['runs once in a skipped hour', '30 2 * * *', '2027-03-27', ['27T02:30:00+01:00', '28T03:30:00+02:00']],
  ['runs once in a repeated hour', '30 2 * * *', '2027-10-30', ['30T02:30:00+02:00', '31T02:30:00+02:00']],
])('across a clock change it %s', async (_name, schedule, day, times) => {
  const house = await startHouse({ env: { TZ: 'Europe/Berlin' }, now: `${day}T00:00:00Z` });
  await add(house, 'tell(now().slice(8))', { schedule });
  await house.pass(40 * HOUR);
  expect(house.owner.news().split('\n')).toEqual(times);
});

test('a change of zone moves the next run', async () => {
  const house = await startHouse();
  await add(house, CLOCK);
  const { core, owner } = house;
  const before = await core.people.get(owner.id);
  await core.people.query().where({ id: owner.id }).update({ zone: 'Pacific/Auckland' });
  await core.emit('person.changed', { before, after: await core.people.get(owner.id) });
  expect(await owner.say('/routines morning')).toContain('Next run: Tue 5 Jan, 08:00 (Pacific/Auckland).');
  await house.pass(DAY);
  expect(owner.news()).toBe('It is 2027-01-05T08:00:00+13:00');
});

test('a run missed by under 12 hours runs once and says that it is late', async () => {
  const house = await startHouse();
  await add(house, CLOCK);
  await house.restart('2027-01-04T19:59:00Z');
  expect(house.owner.news()).toMatch(
    /^“Morning” is running late. It was due Mon 4 Jan, 08:00.\s+It is 2027-01-04T19:59:00Z$/,
  );
  expect(await history(house)).toEqual([expect.stringContaining('done · late')]);
});

test('a run missed by 12 hours is recorded as missed, and the next is on time', async () => {
  const house = await startHouse();
  await add(house, CLOCK);
  await house.restart('2027-01-04T20:00:00Z');
  await house.pass('2027-01-05T09:00:00Z');
  expect(house.owner.news()).toBe('It is 2027-01-05T08:00:00Z');
  expect(await history(house)).toEqual([
    expect.stringMatching(/Tue 5 Jan, 08:00 · done · \$0.00 · 1 call/),
    expect.stringMatching(/Mon 4 Jan, 08:00 · missed$/),
  ]);
});

test('after a year away, a five-minute routine runs once and one line records the rest', async () => {
  const house = await startHouse();
  await add(house, CLOCK, { schedule: '*/5 * * * *' });
  await house.restart('2028-01-04T07:03:00Z');
  expect(count(house.owner, 'It is')).toBe(1);
  expect(await history(house)).toEqual([
    expect.stringContaining('Tue 4 Jan, 07:00 · done · late'),
    expect.stringContaining('Mon 4 Jan 2027, 07:05 · missed, as was every run up to Tue 4 Jan, 06:55'),
  ]);
});

test('whatever the downtime, each due time runs once or is recorded as missed', async () => {
  const zone = 'Australia/Lord_Howe';
  const house = await startHouse({ env: { TZ: zone }, now: '2027-03-30T00:00:00Z' });
  const [cron, from] = ['45 1,9,13 * * *', house.clock.now()];
  await add(house, '', { schedule: cron });
  const minutes = fc.integer({ min: 0, max: 30 * 60 });
  for (const [up, down] of fc.sample(fc.tuple(minutes, minutes), { seed: 7, numRuns: 10 })) {
    await house.pass(up * MINUTE);
    await house.restart(new Date(house.clock.now() + down * MINUTE).toISOString());
  }
  const runs = await house.core.runs.query().where({ kind: 'routine.run', state: 'done' });
  expect(new Set(runs.map(({ output }) => output === null)).size).toBe(2);
  for (const due of dueTimes({ cron, zone }, from)) {
    if (due > house.clock.now()) break;
    expect(
      runs.filter(({ input, output }) => input.due <= due && due <= (output?.missedUntil ?? input.due)),
    ).toHaveLength(1);
  }
});

test('a paused routine is not run, nor made up for when it resumes', async () => {
  const house = await startHouse();
  const { owner } = house;
  await add(house, CLOCK);
  await owner.say('/routines morning');
  expect(await owner.tap('Pause')).toBe('“Morning” is paused.');
  await house.pass('2027-01-05T09:00:00Z');
  expect(await owner.tap('Resume')).toContain('Next run: Wed 6 Jan, 08:00');
  expect(count(owner, 'It is 2')).toBe(0);
});

test.each(['* * * * *', '0,4 9 * * 1', '0,58 * * * *'])(
  'the schedule %s is refused as too frequent',
  async (schedule) => {
    const house = await startHouse();
    const report = await house.command('routines.import', {
      files: [{ id: 'fast', routine: routine(house, '', { schedule }) }],
    });
    expect(report).toMatchObject({ ok: false, text: expect.stringContaining('at least 5 minutes') });
  },
);

test('the usual schedules read as words', async () => {
  const { core } = await startHouse();
  const wording = {
    '0 8 * * *': 'Every day at 08:00.',
    '30 7 * * MON-FRI': 'Weekdays at 07:30.',
    '15 9,14 * * 7,3': 'Every Wednesday and Sunday at 09:15 and 14:15.',
    '0 9 1,15 * *': 'On day 1 and 15 of each month at 09:00.',
    '@weekly': 'Every Sunday at 00:00.',
    '*/15 * * * *': 'Every 15 minutes.',
    '0 * * * *': 'Every hour.',
    '0 */6 * * *': 'Every 6 hours.',
    '0 */13 * * *': 'On the cron schedule 0 */13 * * *.',
    '0 9 1 * 1': 'On the cron schedule 0 9 1 * 1.',
  };
  for (const [cron, words] of Object.entries(wording))
    expect(core.english(describeSchedule({ cron, zone: 'UTC' }))).toBe(words);
});
