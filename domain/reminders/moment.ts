import { DateTime } from 'luxon';
import { Refusal, t } from '../core/index.ts';
import type { CalendarDate, ClockTime, Said } from './pieces.ts';
import type { Request } from './request.ts';

/** For a day with no time. */
export const USUAL_HOUR = 9;
/** Before this hour, "at 3" is more likely a slip for the afternoon than a wish to be woken. */
const DAWN = 6;
/** From one 29 February to the next can be eight years. */
const LONGEST_SEARCH = { years: 8, months: 2 };

/** The first such date from today on, or the very one when its year is given. */
function dateOf({ year, month, day }: CalendarDate, today: DateTime): DateTime | undefined {
  const unit = month ? 'years' : 'months';
  for (let ahead = 0; ahead <= LONGEST_SEARCH[unit]; ahead++) {
    const near = today.plus({ [unit]: ahead });
    const date = DateTime.fromObject({ year: year ?? near.year, month: month ?? near.month, day }, { zone: near.zone });
    if (date.isValid && (year || date >= today)) return date;
  }
  return undefined;
}

/** For each way to read the day, the dates that it allows, soonest first. */
function datesOf({ day, weekday }: Said, now: DateTime): DateTime[][] {
  const today = now.startOf('day');
  if (day && 'dates' in day) return day.dates.flatMap((date) => dateOf(date, today) ?? []).map((date) => [date]);
  if (day) {
    const date = now.plus(day.after);
    return [[weekday && day.after.weeks ? date.plus({ days: weekday.weekday - date.weekday }) : date]];
  }
  if (!weekday) return [[today, today.plus({ days: 1 })]];
  const days = (weekday.weekday - today.weekday + 7) % 7 || (weekday.next ? 7 : 0);
  return [[today.plus({ days }), today.plus({ days: days + 7 })]];
}

/** The hours that a clock time may mean, from the start of its day: 24 and more are the night that follows. */
function hoursOf({ hour, open }: ClockTime, part: number | undefined, twelveHour: boolean): number[] {
  if (part === undefined) return open && twelveHour && hour < 12 ? [hour, hour + 12] : [hour];
  if (part >= 20 && (hour < DAWN || hour === 12) && open) return [24 + (hour % 12)];
  return [part >= 12 && hour < 12 && open ? hour + 12 : hour];
}

/** A local time that a clock change repeats has two instants. One that it skips comes as much later as the jump. */
function instantsOf(date: DateTime, hour: number, minute: number, second: number): DateTime[] {
  const moment = date.plus({ days: Math.floor(hour / 24) }).set({ hour: hour % 24, minute, second, millisecond: 0 });
  return moment.getPossibleOffsets().sort((a, b) => +a - +b);
}

/** The moment that a request means or, when it is unclear, each that it could mean and why. It may be past. */
export function momentsOf(
  { said, written, twelveHour }: Request,
  time: number,
  zone: string,
): { moments: number[]; doubt?: 'remind-which-date' | 'remind-which-half' } {
  const { elapsed, day, weekday, part } = said;
  const now = DateTime.fromMillis(time, { zone: said.clock?.zone ?? zone });
  if (!now.isValid || (said.clock?.zone && !said.clock.zone.startsWith('utc')))
    throw new Refusal(t('remind-other-zone', { written, zone }));
  const isDelay = day && 'after' in day && !day.near && !weekday && !said.clock && part === undefined;
  const delay = elapsed ?? (isDelay ? day.after : undefined);
  if (delay) return { moments: [now.plus(delay).toMillis()] };

  const clock = said.clock ?? { hour: part ?? USUAL_HOUR, minute: 0, second: 0 };
  const { minute, second } = clock;
  const readings = datesOf(said, now);
  if (readings.length === 0 || clock.hour > 24 || minute > 59 || second > 59)
    throw new Refusal(t('remind-no-such-time', { written }));
  const hours = hoursOf(clock, part, twelveHour);
  const moments = readings.map((dates) => {
    const all = dates.flatMap((date) => hours.flatMap((hour) => instantsOf(date, hour, minute, second)));
    return all.find((moment) => moment > now) ?? (all.at(-1) as DateTime);
  });
  const [first = now] = moments;
  if (moments.length > 1) return { moments: moments.map(Number), doubt: 'remind-which-date' };
  if (hours.length > 1 && first.hour < DAWN && !first.hasSame(now, 'day'))
    return { moments: [first, first.set({ hour: first.hour + 12 })].map(Number), doubt: 'remind-which-half' };
  return { moments: [first.toMillis()] };
}
