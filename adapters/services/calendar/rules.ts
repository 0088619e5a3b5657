import ICAL from 'ical.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../domain/core/index.ts';
import { icalTime, instantOf, type Moment, type Times } from './times.ts';

/** Frequencies whose periods are all as long as each other on the wall clock. */
const PERIODS: Record<string, number> = {
  SECONDLY: SECOND,
  MINUTELY: MINUTE,
  HOURLY: HOUR,
  DAILY: DAY,
  WEEKLY: 7 * DAY,
};
const MOST_STEPS = 20_000;

const wallOf = (time: ICAL.Time): number => time.toUnixTime() * SECOND;

/** A start, before `from`, that gives the same repeats as the real one, so that an old series costs no more than a new one. */
function laterStart({ freq, interval }: ICAL.Recur, start: number, from: number): number {
  const period = (PERIODS[freq] ?? 0) * interval;
  if (period) return start + Math.max(Math.floor((from - start) / period) - 1, 0) * period;
  const date = new Date(start);
  const isLeapDay = date.getUTCMonth() === 1 && date.getUTCDate() === 29;
  const years = Math.max(new Date(from).getUTCFullYear() - date.getUTCFullYear() - 1, 0);
  return isLeapDay ? start : date.setUTCFullYear(date.getUTCFullYear() + years - (years % interval));
}

/** The wall times from `from` to `to` at which a rule repeats `start`. Throws if that takes too many steps. */
export function repeats(property: ICAL.Property, start: Moment, times: Times, from: number, to: number): number[] {
  const { until: written, count, ...parts } = property.toJSON()[3];
  const until = written ? times.read(String(written)) : undefined;
  const last = Math.min(to, (until?.wall ?? to) + DAY);
  if (last < from || last < start.wall) return [];
  const rule = ICAL.Recur.fromData(parts);
  rule.until = icalTime(last);
  const iterator = rule.iterator(icalTime(count ? start.wall : laterStart(rule, start.wall, from)));

  // The library looks for the next match without end, even if there is none (30 February), and asks this at each step.
  const fits = iterator.check_contracting_rules.bind(iterator);
  let steps = 0;
  iterator.check_contracting_rules = () => {
    if (++steps > MOST_STEPS) throw new RangeError('too many steps');
    return wallOf(iterator.last) > last || fits();
  };
  // It also rolls a day that does not exist into the next month, where the standard drops it.
  const days =
    rule.parts.BYMONTHDAY ??
    (rule.freq === 'YEARLY' && !rule.parts.BYDAY && !rule.parts.BYYEARDAY && !rule.parts.BYWEEKNO
      ? [new Date(start.wall).getUTCDate()]
      : undefined);
  const exists = ({ day, month, year }: ICAL.Time): boolean =>
    !days || days.includes(day) || days.includes(day - ICAL.Time.daysInMonth(month, year) - 1);
  const isOver = (wall: number): boolean =>
    until !== undefined &&
    (until.allDay || start.allDay ? wall >= until.wall + (until.allDay ? DAY : 1) : start.zone(wall) > endOf(until));
  const endOf = (moment: Moment): number => (/z$/i.test(written) ? instantOf(moment) : start.zone(moment.wall));

  const walls: number[] = [];
  // The start itself is the first of those counted.
  let left = count ? count - 1 : Number.POSITIVE_INFINITY;
  for (let time = iterator.next(); time && left > 0; time = iterator.next()) {
    const wall = wallOf(time);
    if (wall <= start.wall || !exists(time) || !fits()) continue;
    left -= 1;
    if (wall >= from && wall <= last && !isOver(wall)) walls.push(wall);
  }
  return walls;
}
