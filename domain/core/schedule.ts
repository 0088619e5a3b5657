import { Cron } from 'croner';
import { IANAZone } from 'luxon';
import { DAY, MINUTE } from './clock.ts';

/** Local times by cron, or a true interval of elapsed time from an anchor. */
export type Schedule = { cron: string; zone: string } | { everyMs: number; anchor: number };

/** Five fields, or a descriptor such as `@daily`, that comes due at some time. */
export function isCron(cron: string): boolean {
  if (!/^(@[a-z]+|\S+(\s+\S+){4})$/.test(cron.trim())) return false;
  try {
    return wallClock(cron).nextRun(new Date(0)) !== null;
  } catch {
    return false;
  }
}

/** The cron over wall-clock readings, which are written as if in UTC so that they know no clock change. */
const wallClock = (cron: string): Cron => new Cron(cron.trim(), { utcOffset: 0 });

/**
 * The first due time after `after`. A local time that a clock change repeats is due once, the first time round;
 * one that it skips is due once, as much later as the clock jumped.
 */
export function nextDue(schedule: Schedule, after: number): number {
  if ('everyMs' in schedule) {
    return schedule.anchor + (Math.floor((after - schedule.anchor) / schedule.everyMs) + 1) * schedule.everyMs;
  }
  const zone = IANAZone.create(schedule.zone);
  const offset = (time: number): number => zone.offset(time) * MINUTE;
  const cron = wallClock(schedule.cron);

  // Around a clock change, readings are not in the order of their instants, so look a little to both sides.
  const nearby = [offset(after - DAY), offset(after + DAY)];
  let best = Number.POSITIVE_INFINITY;
  for (let date = cron.nextRun(new Date(after + Math.min(...nearby))); date; date = cron.nextRun(date)) {
    const reading = date.getTime();
    const [before, later] = [offset(reading - DAY), offset(reading + DAY)];
    if (reading - Math.max(before, later) >= best) break;
    const pastChange = before !== later && offset(reading - before) !== before && offset(reading - later) === later;
    const instant = reading - (pastChange ? later : before);
    if (instant > after) best = Math.min(best, instant);
    if (before === later && instant > after) break;
  }
  return best;
}

/** The due times after `after`, without end. */
export function* dueTimes(schedule: Schedule, after: number): Generator<number, never> {
  for (let time = nextDue(schedule, after); ; time = nextDue(schedule, time)) yield time;
}
