// Finds every stretch of a request that could be part of its time. Which of them are is decided in request.ts.
import type { Chrono } from 'chrono-node';
import type { DateTime } from 'luxon';
import { type Delay, delayAt, isElapsed } from './delay.ts';
import { AFTER, BEFORE, flatten, type Vocabulary } from './vocabulary.ts';

export interface CalendarDate {
  year?: number;
  month?: number;
  day: number;
}

type Day =
  /** A `near` day, such as tomorrow, has a name. Unlike "in 3 days", it does not keep the present hour. */
  | { after: Delay; near?: boolean }
  /** More than one when day and month could be either way round, and none when there is no such date. */
  | { dates: CalendarDate[] };

export interface ClockTime {
  hour: number;
  minute: number;
  second: number;
  /** Nothing says which half of the day is meant. */
  open?: boolean;
  zone?: string;
}

/** What a piece, or several together, say of the time. */
export interface Said {
  elapsed?: Delay;
  repeats?: true;
  day?: Day;
  /** `next` rules out today. */
  weekday?: { weekday: number; next: boolean };
  clock?: ClockTime;
  /** The hour that "morning" or "tonight" stands for. */
  part?: number;
}

export interface Piece {
  start: number;
  end: number;
  said: Said;
  /** By itself it is as likely to belong to the text: "look at 3 flats", "buy sun cream". */
  loose?: boolean;
}

type Groups = Record<string, string | undefined>;
type Reading = Pick<Piece, 'said' | 'loose'> | undefined;

const ZONE = String.raw`z|(?:utc|gmt)(?:[+-]\d{1,2}(?::\d\d)?)?|[ecmp][sd]t|ces?t|bst|brt`;

/** Text from which each piece is blanked once found, so that no later pattern reads it again. */
class Scan {
  readonly pieces: Piece[] = [];

  constructor(
    public rest: string,
    readonly words: Vocabulary,
  ) {}

  add(piece: Piece): void {
    const { start, end } = piece;
    this.pieces.push(piece);
    this.rest = this.rest.slice(0, start) + '|'.repeat(end - start) + this.rest.slice(end);
  }

  find(pattern: string, read: (groups: Groups, following: string) => Reading): void {
    for (const { 0: whole, index: start, groups = {} } of this.rest.matchAll(
      new RegExp(`${BEFORE}(?:${pattern})${AFTER}`, 'gu'),
    )) {
      const end = start + whole.length;
      const reading = read(groups, this.rest.slice(end));
      if (reading) this.add({ start, end, ...reading });
    }
  }

  /** Whether `following` goes straight on with a word that the piece before it could be describing. */
  runsOn(following: string): boolean {
    const link = this.words.any('when-openings', 'when-topics', 'when-on', 'when-at', 'when-and');
    return new RegExp(String.raw`^ +(?!${link}${AFTER})\p{L}`, 'u').test(following);
  }
}

function findRepeats(scan: Scan): void {
  const { words } = scan;
  const count = String.raw`(?:(?:\d+|${words.numbers.pattern}) *)?`;
  const period = [words.units, words.weekdays, words.parts].map(({ pattern }) => pattern).join('|');
  const repeats = { said: { repeats: true as const } };
  scan.find(`${words.any('when-every')} +${count}(?:${period}|${words.any('when-periods')})s?`, () => repeats);
  scan.find(words.any('when-repeating'), (_, following) => (scan.runsOn(following) ? undefined : repeats));
}

function findDelays(scan: Scan): void {
  const { words } = scan;
  const fromNow = new RegExp(`^ +${words.any('when-from-now')}${AFTER}`, 'u');
  const starts = String.raw`${BEFORE}(?:(?<lead>${words.any('when-in')} +)|(?=\d|${words.numbers.pattern} ))`;
  for (const { index: start, groups: { lead = '' } = {} } of scan.rest.matchAll(new RegExp(starts, 'gu'))) {
    const found = delayAt(scan.rest, start + lead.length, words);
    if (!found) continue;
    const { delay } = found;
    const [trail = ''] = fromNow.exec(scan.rest.slice(found.end)) ?? [];
    const loose = !lead && !trail;
    // With no "in", only the very start is a delay, and not where "9h" or "9:30" is how the hour is written.
    const isClock = /^\d+:/.test(scan.rest) || (words.writesHours && delay.hours !== undefined);
    if (loose && (start > 0 || isClock)) continue;
    const said = isElapsed(delay) ? { elapsed: delay } : { day: { after: delay } };
    scan.add({ start, end: found.end + trail.length, said, loose });
  }
  const [next, unit] = [words.any('when-next'), words.units.pattern];
  scan.find(`${next} +(?<after>${unit})|(?<before>${unit}) +${words.any('when-coming')}`, ({ before, after }) => {
    const delay = { [words.units.get(before ?? after) ?? 'days']: 1 };
    return isElapsed(delay) ? undefined : { said: { day: { after: delay, near: true } } };
  });
}

const clockOf = ({ hour, minute = '0', second = '0', zone }: Groups): ClockTime => ({
  hour: Number(hour),
  minute: Number(minute),
  second: Number(second),
  zone: zone?.replace(/^(z|gmt)/, 'utc').replace(/^(?=[+-])/, 'utc'),
});

function findNumericDates(scan: Scan): void {
  const time = String.raw`t(?<hour>\d\d):(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?(?<zone>z|[+-]\d\d:\d\d)?`;
  scan.find(String.raw`(?<year>\d{4})[-/.](?<month>\d\d?)[-/.](?<day>\d\d?)(?:${time})?`, (groups) => {
    const date = { year: Number(groups.year), month: Number(groups.month), day: Number(groups.day) };
    return { said: { day: { dates: [date] }, ...(groups.hour && { clock: clockOf(groups) }) } };
  });
  const either = String.raw`(?<a>\d\d?)(?:/|[.-](?=\d\d?[.-]\d))(?<b>\d\d?)(?:[/.-](?<year>\d{4}|\d\d))?`;
  scan.find(either, ({ a, b, year: written }, following) => {
    const year = written ? Number(written.padStart(4, '20')) : undefined;
    const [first, second] = [Number(a), Number(b)];
    const dates = [
      { year, day: first, month: second },
      ...(first === second ? [] : [{ year, day: second, month: first }]),
    ].filter(({ month }) => month <= 12);
    return { said: { day: { dates } }, loose: !year && scan.runsOn(following) };
  });
}

function findClocks(scan: Scan): void {
  const { words } = scan;
  const at = `(?<at>${words.any('when-at')} +|@ *)?`;
  const hour = String.raw`(?:(?<shift>${words.shifts.pattern}) +)?(?:(?<hour>\d\d?)|(?<word>${words.numbers.pattern}))`;
  const minutes = String.raw`(?:(?<mark>[:.h]| +${words.any('when-hour-and')} +|)(?<minute>[0-5]\d|(?<=[:.h])\d\d)(?::(?<second>\d\d))?|(?<half> +${words.any('when-and-a-half')})| +(?<past>${words.shifts.pattern}))?`;
  const suffix = String.raw`(?: *(?<sharp>${words.any('when-o-clock')}))?(?: *(?<meridiem>[ap])(?:m|\. *m\.?))?`;
  scan.find(`${at}${hour}${minutes}${suffix}(?: *(?<zone>${ZONE}))?`, (groups, following) => {
    const { at, shift, word, mark, half, sharp, meridiem } = groups;
    const clock = clockOf({ ...groups, hour: groups.hour ?? String(words.numbers.get(word)) });
    const marked = Boolean(meridiem) || mark === ':' || mark === 'h';
    if (!(at || marked || (sharp && mark !== '') || shift) || !Number.isInteger(clock.hour)) return undefined;
    const counts = !marked && !sharp && !shift && scan.runsOn(following);
    // "Meet at 221 Baker Street" holds no time.
    if (counts && (clock.hour > 24 || mark === '')) return undefined;
    if (half) clock.minute = 30;
    clock.minute += words.shifts.get(shift ?? groups.past) ?? 0;
    if (meridiem && clock.hour <= 12) clock.hour = (clock.hour % 12) + (meridiem === 'p' ? 12 : 0);
    clock.open = !meridiem && clock.hour > 0 && clock.hour <= 12 && !groups.hour?.startsWith('0');
    return { said: { clock }, loose: at ? counts && clock.open : !marked && !shift };
  });
  scan.find(`${at}(?<name>${words.hours.pattern})(?<half> +${words.any('when-and-a-half')})?`, ({ name, half }) => ({
    said: { clock: { hour: words.hours.get(name) ?? 0, minute: half ? 30 : 0, second: 0 } },
  }));
}

/** Dates with a month's name are chrono-node's to read. Only what was written is taken from it: it knows no zones. */
async function findNamedDates(scan: Scan): Promise<void> {
  const { words } = scan;
  const months = words.monthNumbers.pattern;
  if (!new RegExp(BEFORE + months, 'u').test(scan.rest)) return;
  const { casual }: { casual: Chrono } = await import(`chrono-node/${words.language}`);
  const spelled = scan.rest.replace(new RegExp(months, 'g'), (name) => words.months.get(name) ?? name);
  // Its refiners would take in ranges, weekdays and stray numbers; a leap year lets 29 February through.
  const parser = Object.assign(casual.clone(), { refiners: [] });
  const results = parser.parse(spelled, new Date(2028, 0, 15)).sort((a, b) => b.text.length - a.text.length);
  const of = words.any('when-of');
  const ofYear = new RegExp(String.raw`^ +${of} +2\d{3}${AFTER}`, 'u');
  for (const { index, text: found, start: read } of results) {
    const [day, month, text] = [read.get('day'), read.get('month'), flatten(found)];
    const named = new RegExp(months).test(text) && read.isCertain('day') && read.isCertain('month');
    if (!named || !day || !month || !scan.rest.startsWith(text, index)) continue;
    const later = ofYear.exec(scan.rest.slice(index + text.length))?.[0] ?? '';
    const year = /\d{4}/.exec(text + later)?.[0];
    // A shorter number after the date is the start of the text, and no year: "5 March 20 invitations".
    const date = !year && read.isCertain('year') ? text.replace(/\W+\d+\W*$/, '') : text + later;
    const dates = [{ year: year ? Number(year) : undefined, month, day }];
    scan.add({ start: index, end: index + date.length, said: { day: { dates } } });
  }
  // What is left has a spelling that it does not know, or is no date.
  const ordinal = `${words.any('when-ordinals')}?`;
  const dated = String.raw`(?<day>\d\d?)${ordinal} +(?:${of} +)?(?<name>${months})(?: +(?:${of} +)?(?<year>2\d{3}))?`;
  scan.find(String.raw`${dated}|${months} +\d\d?${ordinal}`, ({ day, name, year }) => {
    const date = { year: year ? Number(year) : undefined, month: words.monthNumbers.get(name), day: Number(day) };
    return { said: { day: { dates: day ? [date] : [] } } };
  });
}

/** In "Friday 15", the number is the date only if one of the coming Fridays is a 15th. */
function findWeekdayDates(scan: Scan, today: DateTime): void {
  const { weekdays } = scan.words;
  const number = String.raw`(?<day>\d\d?)${scan.words.any('when-ordinals')}?`;
  scan.find(`(?<name>${weekdays.pattern}),? +${number}`, ({ name, day: written }) => {
    const first = today.plus({ days: ((weekdays.get(name) ?? 1) - today.weekday + 7) % 7 });
    const date = [0, 1, 2, 3, 4].map((weeks) => first.plus({ weeks })).find(({ day }) => day === Number(written));
    return date && { said: { day: { dates: [{ year: date.year, month: date.month, day: date.day }] } } };
  });
}

function findDays(scan: Scan): void {
  const { words } = scan;
  const [next, coming] = [words.any('when-next'), words.any('when-coming')];
  const tonight = { said: { day: { after: { days: 0 } }, part: 20 } };
  scan.find(words.any('when-tonight'), () => tonight);
  // Before the days, since "mañana" is tomorrow but "por la mañana" is the morning.
  const part = ({ name }: Groups): Said => ({ part: words.parts.get(name) });
  scan.find(`${words.any('when-during')} +(?<name>${words.parts.pattern})`, (groups) => ({ said: part(groups) }));
  scan.find(`(?<name>${words.days.pattern})`, ({ name }) => ({
    said: { day: { after: { days: words.days.get(name) }, near: true } },
  }));
  scan.find(`(?<before>${next} +)?(?<name>${words.weekdays.pattern})(?<after> +${coming})?`, (groups, following) => {
    const next = Boolean(groups.before ?? groups.after);
    const common = new RegExp(`^${words.any('when-also-words')}$`).test(groups.name ?? '');
    const weekday = { weekday: words.weekdays.get(groups.name) ?? 1, next };
    return { said: { weekday }, loose: common && !next && scan.runsOn(following) };
  });
  const numbered = String.raw`${words.any('when-day-number')} +(?<day>\d\d?)${words.any('when-ordinals')}?`;
  scan.find(numbered, ({ day }, following) => ({
    said: { day: { dates: [{ day: Number(day) }] } },
    loose: scan.runsOn(following),
  }));
  scan.find(`(?<name>${words.parts.pattern})`, (groups) => ({ said: part(groups), loose: true }));
}

/** The pieces of flattened text, in order. */
export async function piecesOf(flat: string, words: Vocabulary, today: DateTime): Promise<Piece[]> {
  const scan = new Scan(flat, words);
  findRepeats(scan);
  findDelays(scan);
  findNumericDates(scan);
  findClocks(scan);
  await findNamedDates(scan);
  findWeekdayDates(scan, today);
  findDays(scan);
  return scan.pieces.sort((a, b) => a.start - b.start);
}
