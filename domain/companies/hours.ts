import { DateTime } from 'luxon';
import type { Hours } from './format.ts';

/** When working hours next begin, or undefined while they last. */
export function opensAt(hours: Hours | undefined, zone: string, now: number): number | undefined {
  if (!hours?.days.length) return undefined;
  const today = DateTime.fromMillis(now, { zone }).startOf('day');
  const at = (day: DateTime, time: string): number => {
    const [hour = 0, minute = 0] = time.split(':').map(Number);
    return (hour === 24 ? day.plus({ days: 1 }).startOf('day') : day.set({ hour, minute })).toMillis();
  };
  // From yesterday, whose hours may run past midnight.
  for (let days = -1; ; days++) {
    const day = today.plus({ days });
    if (!hours.days.includes(day.weekday % 7)) continue;
    if (at(hours.to < hours.from ? day.plus({ days: 1 }) : day, hours.to) <= now) continue;
    const start = at(day, hours.from);
    return start > now ? start : undefined;
  }
}
