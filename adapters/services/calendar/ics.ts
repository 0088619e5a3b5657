import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { createContext, Script } from 'node:vm';
import ICAL from 'ical.js';
import { clip, Failure, Refusal, SECOND, t } from '../../../domain/core/index.ts';
import { type Event, type Period, Series, textOf } from './series.ts';
import { instantOf, namedZone, Times } from './times.ts';

/** Some rules send the library round in circles, where nothing but a time limit can stop it. */
const LONGEST_SERIES = 3 * SECOND;
/** The work is done in slices of this many milliseconds, so that chats go on meanwhile. */
const SLICE = 50;
const MOST_SLICES = 400;
const MOST_FOUND = 20_000;
/** Before a fold, a space is part of the value. */
const TRAILING_SPACE = /(?<![ \t])[ \t]+(?=\n(?![ \t]))/g;
const EXPAND = new Script('expand()');

export interface Source {
  url: string;
  /** What its server calls it, or else the host. */
  name: string;
}

export interface Occurrence {
  id: string;
  title: string;
  start: number;
  end: number;
  allDay: boolean;
  location: string;
  attendees: string[];
  calendar: string;
}

export const eventId = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16);

function calendarsIn(text: string, name: string): ICAL.Component[] {
  try {
    const parsed = ICAL.parse(text.trim().replace(/\r\n?/g, '\n').replace(TRAILING_SPACE, ''));
    const roots: ICAL.Component[] = (typeof parsed[0] === 'string' ? [parsed] : parsed).map(
      (root: unknown[]) => new ICAL.Component(root),
    );
    if (roots.length > 0 && roots.every((root) => root.name === 'vcalendar')) return roots;
  } catch {
    // Refused below, as is a text that holds no calendar.
  }
  throw new Refusal(t('calendar-unreadable', { calendar: name }));
}

function* seriesIn(
  calendars: ICAL.Component[],
  period: Period,
): Generator<{ uid: string; first: Event; series: Series }> {
  for (const calendar of calendars) {
    const times = new Times(calendar, namedZone(period.zone));
    const byUid = new Map<string, [Event, ...Event[]]>();
    for (const event of calendar.getAllSubcomponents('vevent')) {
      const uid = textOf(event, 'uid') || event.toString();
      if (!byUid.get(uid)?.push(event)) byUid.set(uid, [event]);
    }
    for (const [uid, events] of byUid) yield { uid, first: events[0], series: new Series(events, times, period) };
  }
}

/** What happens during a period, by the iCalendar texts of one source. */
export async function occurrencesIn(texts: string[], source: Source, period: Period): Promise<Occurrence[]> {
  const calendars = texts.flatMap((text) => calendarsIn(text, source.name));
  const name = (calendars[0] && textOf(calendars[0], 'x-wr-calname')) || source.name;
  const found = new Map<string, Occurrence>();

  function add(uid: string, series: Series): void {
    for (const instance of series.instances()) {
      const { event, slot } = instance;
      const [start, end] = [instantOf(instance.start), series.endOf(instance)];
      if (start !== period.from && (end <= period.from || start >= period.to)) continue;
      const own = eventId(source.url, uid, ...(slot ? [String(instantOf(slot))] : []));
      if (found.get(own)?.start === start) continue;
      // Careless feeds give one UID to different events.
      const id = found.has(own) ? eventId(own, String(start)) : own;
      const attendees = event.getAllProperties('attendee').map((each) =>
        String(each.getFirstValue())
          .toLowerCase()
          .replace(/^mailto:/, ''),
      );
      const [title, location] = [textOf(event, 'summary'), textOf(event, 'location')];
      found.set(id, { id, title, start, end, allDay: instance.start.allDay, location, attendees, calendar: name });
    }
  }

  const pending = seriesIn(calendars, period);
  let next = pending.next();
  const context = createContext({
    expand(): void {
      const until = performance.now() + SLICE;
      for (; !next.done && performance.now() < until; next = pending.next()) add(next.value.uid, next.value.series);
    },
  });
  for (let slices = 0; !next.done; slices++) {
    if (slices === MOST_SLICES || found.size > MOST_FOUND)
      throw new Refusal(t('calendar-too-much', { calendar: name }));
    try {
      EXPAND.runInContext(context, { timeout: LONGEST_SERIES });
    } catch (cause) {
      const title = clip(textOf(next.value.first, 'summary'), 80);
      throw cause instanceof Failure
        ? cause
        : new Refusal(t('calendar-bad-event', { title, calendar: name }), { cause });
    }
    await setImmediate();
  }
  return [...found.values()];
}

interface NewEvent {
  uid: string;
  title: string;
  location?: string;
  notes?: string;
  /** Plain dates, or instants in UTC. */
  start: string;
  end: string;
  now: number;
}

export function writeEvent({ uid, title, location, notes, start, end, now }: NewEvent): string {
  const [calendar, event] = [new ICAL.Component('vcalendar'), new ICAL.Component('vevent')];
  calendar.addPropertyWithValue('version', '2.0');
  calendar.addPropertyWithValue('prodid', '-//Retinue//EN');
  event.addPropertyWithValue('dtstamp', ICAL.Time.fromJSDate(new Date(now), true));
  for (const [name, time] of Object.entries({ dtstart: start, dtend: end })) {
    event.addPropertyWithValue(
      name,
      time.includes('T') ? ICAL.Time.fromDateTimeString(time) : ICAL.Time.fromDateString(time),
    );
  }
  for (const [name, words] of Object.entries({ uid, summary: title, location, description: notes })) {
    // The library escapes a line feed, but not a carriage return.
    if (words) event.addPropertyWithValue(name, words.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, ''));
  }
  calendar.addSubcomponent(event);
  return `${calendar}\r\n`;
}
