import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../domain/core/index.ts';
import { startHouse } from '../support/house.ts';
import { add } from './support.ts';

const [START, END] = ['2027-01-01T00:00:00Z', '2028-01-01T00:00:00Z'].map(Date.parse);

/** A local time on each day, worked out by luxon rather than by the scheduler. A repeated one counts the first time. */
function daily(zone, hour, minute) {
  return Array.from({ length: 367 }, (_, days) => {
    const { year, month, day } = DateTime.fromMillis(START, { zone: 'utc' }).plus({ days: days - 1 });
    const time = DateTime.fromObject({ year, month, day, hour, minute }, { zone });
    return Math.min(...time.getPossibleOffsets().map(Number));
  }).filter((time) => time > START && time <= END);
}

// Each time lies in an hour that the zone's clock change skips or repeats.
test.each([
  ['Europe/Berlin', 2, 30, 1],
  ['America/New_York', 1, 30, 2],
  ['Australia/Lord_Howe', 2, 15, 3],
  ['Asia/Kolkata', 0, 0, 4],
])(
  'over a year in %s with random downtime, each due time runs once or is recorded as missed',
  async (zone, hour, minute, seed) => {
    const house = await startHouse({ env: { TZ: zone }, now: new Date(START).toISOString() });
    const { clock } = house;
    // Old runs are pruned, so the history is noted as the year goes.
    const history = new Map();
    const pass = async (time) => {
      for (const end = clock.now() + time; clock.now() < end; ) {
        await house.pass(Math.min(end - clock.now(), 7 * DAY));
        for (const run of await house.core.runs.query().where({ kind: 'routine.run' })) history.set(run.id, run);
      }
    };
    const due = {
      daily: daily(zone, hour, minute),
      interval: Array.from(
        { length: Math.floor((END - START) / (97 * HOUR)) },
        (_, index) => START + (index + 1) * 97 * HOUR,
      ),
    };
    await add(house, '', { id: 'daily', name: 'daily', schedule: `${minute} ${hour} * * *` });
    await add(house, '', { id: 'interval', name: 'interval', schedule: '@every 97h' });

    const minutes = (most) => fc.integer({ min: 1, max: most * 24 * 60 }).map((count) => count * MINUTE);
    const outages = [];
    for (const [up, down] of fc.sample(fc.tuple(minutes(30), minutes(4)), { seed, numRuns: 40, unbiased: true })) {
      const from = clock.now() + up;
      if (from + down >= END) break;
      await pass(up);
      outages.push([from, from + down]);
      await house.restart(new Date(from + down).toISOString());
    }
    await pass(END - clock.now());

    const runs = [...history.values()];
    const fates = new Set();
    for (const [name, times] of Object.entries(due)) {
      const expected = times.map((time) => {
        const back = outages.find(([from, until]) => from < time && time <= until)?.[1] ?? time;
        fates.add(back === time ? 'on time' : back - time < 12 * HOUR ? 'late' : 'missed');
        return [time, back - time < 12 * HOUR ? back : 'missed'];
      });
      const recorded = runs
        .filter(({ input, state }) => input.name === name && state === 'done')
        .flatMap(({ input, output, startedAt }) =>
          output
            ? times.filter((time) => input.due <= time && time <= output.missedUntil).map((time) => [time, 'missed'])
            : [[input.due, startedAt]],
        );
      expect(recorded).toEqual(expected);
    }
    expect(fates.size).toBe(3);
  },
);
