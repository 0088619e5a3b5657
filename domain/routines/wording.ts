import { type Schedule, type Text, t } from '../core/index.ts';

const DESCRIPTORS: Record<string, string> = {
  '@hourly': '0 * * * *',
  '@daily': '0 0 * * *',
  '@midnight': '0 0 * * *',
  '@weekly': '0 0 * * 0',
  '@monthly': '0 0 1 * *',
};
const DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'];
const MOST_TIMES = 6;

/** The values of a cron field made of numbers and ranges, in order. Undefined for any other field. */
function valuesOf(field: string): number[] | undefined {
  if (!/^\d+(-\d+)?(,\d+(-\d+)?)*$/.test(field)) return undefined;
  const values = field.split(',').flatMap((part) => {
    const [from = 0, to = from] = part.split('-').map(Number);
    return Array.from({ length: to - from + 1 }, (_, index) => from + index);
  });
  return [...new Set(values)].sort((a, b) => a - b);
}

/** The step of a field that divides its whole cycle evenly. */
function stepOf(field: string, cycle: number): number | undefined {
  const step = field === '*' ? 1 : Number(/^\*\/(\d+)$/.exec(field)?.[1]);
  return cycle % step === 0 ? step : undefined;
}

const twoDigits = (value: number): string => String(value).padStart(2, '0');

function describeDays(date: string, weekday: string): Text | undefined {
  if (weekday === '*') {
    const dates = valuesOf(date);
    return date === '*' ? t('schedule-daily') : dates && t('schedule-monthly', { dates: { list: dates.map(String) } });
  }
  const days = valuesOf(weekday.replace(/[a-z]{3}/g, (name) => String(DAYS.indexOf(name))));
  if (!days || date !== '*') return undefined;
  const fromMonday = [1, 2, 3, 4, 5, 6, 0].filter((day) => days.some((chosen) => chosen % 7 === day));
  if (fromMonday.length === 7) return t('schedule-daily');
  if (fromMonday.join('') === '12345') return t('schedule-weekdays');
  return t('schedule-days', { days: { list: fromMonday.map((day) => t('schedule-day', { day })) } });
}

function describeCron(cron: string): Text | undefined {
  const [minute = '', hour = '', date = '', month, weekday = ''] = (DESCRIPTORS[cron] ?? cron).split(/\s+/);
  if (month !== '*') return undefined;
  const [minutes, hours] = [valuesOf(minute), valuesOf(hour)];
  if (minutes && hours) {
    const times = hours.flatMap((h) => minutes.map((m) => `${twoDigits(h)}:${twoDigits(m)}`));
    const days = times.length <= MOST_TIMES && describeDays(date, weekday);
    return days ? t('schedule-at', { days, times: { list: times } }) : undefined;
  }
  if (date !== '*' || weekday !== '*') return undefined;
  const [everyMinutes, everyHours] = [stepOf(minute, 60), stepOf(hour, 24)];
  if (everyMinutes && everyHours === 1) return t('schedule-minutes', { count: everyMinutes });
  return everyHours && minutes?.length === 1 ? t('schedule-hours', { count: everyHours }) : undefined;
}

/** "Weekdays at 07:00". A cron that has no simple wording is shown as it is. */
export function describeSchedule(schedule: Schedule): Text {
  if ('everyMs' in schedule) return t('schedule-interval', { interval: { duration: schedule.everyMs } });
  return describeCron(schedule.cron.trim().toLowerCase()) ?? t('schedule-cron', { cron: schedule.cron });
}
