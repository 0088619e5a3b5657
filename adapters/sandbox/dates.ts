import { DateTime, Info } from 'luxon';
import { readTime, writeTime } from '../../domain/script/ports.ts';

const TOKEN = /'([^']*)'?|EEEE|EEE|MMMM|MMM|yyyy|MM|dd|HH|mm|d/g;

const ISO_DAY = /(?<!\d)(\d{4})-(\d\d)-(\d\d)/;
const NUMERIC_DAY = /\b(\d{1,2})[/.-](\d{1,2})(?:[/.-](\d{4}|\d\d))?\b/;
const DAY_MONTH = /\b(\d{1,2})(?:º|st|nd|rd|th)?\s+(?:de\s+)?(\p{L}{3,})(?:\.?,?\s+(?:de\s+)?(\d{4})\b)?/iu;
const MONTH_DAY = /(?<!\p{L})(\p{L}{3,})\.?\s+(\d{1,2})(?:st|nd|rd|th)?\b(?:(?:,\s*|\s+)(\d{4})\b)?/iu;

const plain = (word: string): string => word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();

/** The month that a word begins the name of, in Portuguese, English or the routine's language; 0 if none. */
function monthOf(word: string, locale: string): number {
  for (const language of ['pt-BR', 'en-US', locale]) {
    for (const names of [Info.months, Info.monthsFormat]) {
      const index = names('long', { locale: language }).findIndex((name) => plain(name).startsWith(plain(word)));
      if (index >= 0) return index + 1;
    }
  }
  return 0;
}

/** The first day that a text names, as its year (if it has one), month and day. It may be an impossible one. */
function dayIn(text: string, locale: string): [string | undefined, number, number] | undefined {
  const iso = ISO_DAY.exec(text);
  if (iso) return [iso[1], Number(iso[2]), Number(iso[3])];
  const numeric = NUMERIC_DAY.exec(text);
  if (numeric) {
    const [first, second] = [Number(numeric[1]), Number(numeric[2])];
    const year = numeric[3]?.padStart(4, '20');
    return locale === 'en-US' && first <= 12 ? [year, first, second] : [year, second, first];
  }
  const [, day, name, year] = DAY_MONTH.exec(text) ?? [];
  const month = name && monthOf(name, locale);
  if (month) return [year, month, Number(day)];
  const named = MONTH_DAY.exec(text);
  return named ? [named[3], monthOf(named[1] ?? '', locale), Number(named[2])] : undefined;
}

function spell(time: DateTime, token: string, locale: string): string {
  if (!/^(EEE|MMM)/.test(token)) return time.toFormat(token);
  // The format fixes these two languages' short names at three letters, with no full stop.
  if (token.length === 3 && /^(pt|en)/.test(locale)) return spell(time, token + token[0], locale).slice(0, 3);
  // Inside a date, the Chinese, Japanese and Korean months are bare numbers, so take the ones that stand alone.
  const alone = token.startsWith('M') && /^(zh|ja|ko)/.test(locale);
  return alone ? time.toLocaleString({ month: 'short' }, { locale }) : time.toFormat(token, { locale });
}

/** A script's `dates`. */
export function datesIn(zone: string, locale: string, now: () => DateTime) {
  const read = (iso: unknown): DateTime => {
    const time = readTime(iso, zone);
    if (!time) throw new TypeError(`${JSON.stringify(iso)} is not a date such as 2027-01-31 or 2027-01-31T18:30:00`);
    return time;
  };
  const whole = (days: unknown): { days: number } => ({ days: Math.trunc(Number(days)) || 0 });
  const dayNumber = (iso: unknown): number => {
    const time = read(iso);
    return Math.floor((+time + time.offset * 60_000) / 86_400_000);
  };
  return {
    zone: () => zone,
    today: () => writeTime(now().startOf('day')),
    startOfDay: (iso: unknown, days: unknown) => writeTime(read(iso).startOf('day').plus(whole(days)).startOf('day')),
    addDays: (iso: unknown, days: unknown) => writeTime(read(iso).plus(whole(days))),
    addHours: (iso: unknown, hours: unknown) => writeTime(read(iso).plus(Math.round((Number(hours) || 0) * 3_600_000))),
    diffDays: (a: unknown, b: unknown) => dayNumber(b) - dayNumber(a),
    sameDay: (a: unknown, b: unknown) => dayNumber(a) === dayNumber(b),
    isBefore: (a: unknown, b: unknown) => read(a) < read(b),
    weekday: (iso: unknown) => read(iso).weekday % 7,
    format(iso: unknown, pattern: unknown): string {
      const time = read(iso);
      return String(pattern ?? '').replace(TOKEN, (token, literal) => literal ?? spell(time, token, locale));
    },
    parse(text: unknown): string | null {
      const [year = now().year, month, day] = dayIn(String(text ?? ''), locale) ?? [];
      if (!month || !day) return null;
      const time = DateTime.fromObject({ year: Number(year), month, day }, { zone });
      return time.isValid ? writeTime(time) : null;
    },
  };
}
