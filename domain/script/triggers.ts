import { HOUR, isCron, MINUTE, type Schedule, SECOND } from '../core/index.ts';
import { isObject, type Watch } from './format.ts';
import type { Values } from './ports.ts';

const UNITS: Record<string, number> = { h: HOUR, m: MINUTE, s: SECOND, ms: 1, us: 1e-3, µs: 1e-3, ns: 1e-6 };
const SPAN = /(\d+(?:\.\d*)?|\.\d+)(ms|us|µs|ns|h|m|s)/gy;
const CRON_LAST = [59, 23, 31, 12, 6];
/** No schedule or watch comes round more often. */
export const LEAST_GAP = 5 * MINUTE;

/** Milliseconds of a duration as Go writes them: `10m`, `1h30m`. */
export function durationOf(text: string): number | undefined {
  if (text === '' || text.replace(SPAN, '') !== '') return undefined;
  return [...text.matchAll(SPAN)].reduce((sum, [, count, unit = '']) => sum + Number(count) * (UNITS[unit] ?? 0), 0);
}

/** The milliseconds that a schedule such as `@every 13h` asks for. */
export const intervalOf = (schedule: string): number | undefined =>
  durationOf(/^@every +(\S+)$/.exec(schedule.trim())?.[1] ?? '');

/** A manifest's `schedule`, unless it is empty or invalid. `@every 13h` counts from `anchor`. */
export function scheduleOf(schedule: string, zone: string, anchor: number): Schedule | undefined {
  const everyMs = intervalOf(schedule);
  if (everyMs) return { everyMs: Math.max(Math.round(everyMs), LEAST_GAP), anchor };
  // `5/10` is short for `5-59/10`, which is the only way that croner takes it.
  const cron = schedule
    .trim()
    .split(/\s+/)
    .map((field, index) => field.replace(/(?<=^|,)(\d+)\//g, `$1-${CRON_LAST[index]}/`))
    .join(' ');
  return isCron(cron) ? { cron, zone } : undefined;
}

/** Milliseconds between a watch's polls. */
export const watchEvery = ({ every = '' }: Watch): number =>
  Math.min(Math.max(Math.round(durationOf(every) ?? 10 * MINUTE), LEAST_GAP), 24 * HOUR);

/** The watch's arguments, with each `{{param}}` in a top-level string filled in from resolved params. */
export function watchArgs({ args = {} }: Watch, params: Values): unknown {
  const fill = (value: unknown): unknown =>
    typeof value === 'string'
      ? value.replace(/\{\{([\w$]+)\}\}/g, (mark, name) => (Object.hasOwn(params, name) ? String(params[name]) : mark))
      : value;
  return isObject(args) ? Object.fromEntries(Object.entries(args).map(([key, arg]) => [key, fill(arg)])) : fill(args);
}
