import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { DAY, HOUR, isCron, MINUTE, nextDue } from '../../domain/core/index.ts';

/** Each zone with the days of 2027 on which its clocks change; Kolkata's never do. */
const CHANGES = Object.entries({
  'Europe/Berlin': ['03-28', '10-31'],
  'America/New_York': ['03-14', '11-07'],
  'Australia/Lord_Howe': ['04-04', '10-03'],
  'Asia/Kolkata': ['03-28'],
  'Pacific/Auckland': ['04-04', '09-26'],
}).flatMap(([zone, days]) => days.map((day) => [zone, `2027-${day}`]));

const holds = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

function between(schedule, from, to) {
  const times = [];
  for (let time = nextDue(schedule, from); time < to; time = nextDue(schedule, time)) {
    expect(time).toBeGreaterThan(times.at(-1) ?? from);
    times.push(time);
  }
  return times;
}

test.each(CHANGES)('in %s around %s, a daily time is due once a day, at its local hour', (zone, date) => {
  const start = DateTime.fromISO(date, { zone }).minus({ days: 2 });
  const hours = fc.oneof(fc.integer({ min: 1, max: 3 }), fc.nat(23));
  holds(25, hours, fc.nat(59), (hour, minute) => {
    const expected = [0, 1, 2, 3, 4].map((days) =>
      Math.min(...start.plus({ days }).set({ hour, minute }).getPossibleOffsets().map(Number)),
    );
    expect(between({ cron: `${minute} ${hour} * * *`, zone }, start - 1, +start.plus({ days: 5 }))).toEqual(expected);
  });
});

test.each(CHANGES)('in %s around %s, the next time is the same from wherever one looks', (zone, date) => {
  const start = +DateTime.fromISO(date, { zone });
  for (const cron of ['*/20 * * * *', '0 * * * *', '15,45 1-3 * * *']) {
    const times = between({ cron, zone }, start, start + 6 * HOUR);
    const readings = times.map((time) => DateTime.fromMillis(time, { zone }).toFormat('HH:mm'));
    expect(new Set(readings).size).toBe(times.length);
    holds(15, fc.nat((times.at(-1) - start) / MINUTE - 1), fc.nat(MINUTE - 1), (minutes, ms) => {
      const after = start + minutes * MINUTE + ms;
      expect(nextDue({ cron, zone }, after)).toBe(times.find((time) => time > after));
    });
  }
});

test('an interval is true elapsed time from its anchor', () => {
  holds(200, fc.integer({ min: 5, max: 10_000 }), fc.nat(), fc.nat(400 * DAY), (minutes, anchor, since) => {
    const everyMs = minutes * MINUTE;
    const due = nextDue({ everyMs, anchor }, anchor + since);
    expect((due - anchor) % everyMs).toBe(0);
    expect(due > anchor + since && due - everyMs <= anchor + since).toBe(true);
  });
});

test.each([
  ['@hourly', '0 * * * *'],
  ['@daily', '0 0 * * *'],
  ['@midnight', '0 0 * * *'],
  ['@weekly', '0 0 * * 0'],
  ['@monthly', '0 0 1 * *'],
  ['@yearly', '0 0 1 1 *'],
  ['0 9 * * 7', '0 9 * * 0'],
  ['0 9 * * 5-7', '0 9 * * 0,5,6'],
  [' 0  9 * * SUN ', '0 9 * * 0'],
])('%s is %s', (cron, same) => {
  expect(isCron(cron)).toBe(true);
  holds(20, fc.constantFrom(...CHANGES), fc.nat(14 * 24), ([zone, date], hours) => {
    const after = Date.parse(date) + hours * HOUR;
    expect(nextDue({ cron, zone }, after)).toBe(nextDue({ cron: same, zone }, after));
  });
});

test('what is never due is no schedule', () => {
  expect(['', '* * * *', '* * * * * *', '61 * * * *', '0 0 30 2 *', '@reboot', '@often'].filter(isCron)).toEqual([]);
});
