import { createHash } from 'node:crypto';
import { Script } from 'node:vm';
import ICAL from 'ical.js';
import { clip, DAY, Failure, Refusal, SECOND, t } from '../../../domain/core/index.ts';
import { repeats } from './rules.ts';
import { instantOf, type Moment, namedZone, Times } from './times.ts';

/** Some rules send the library round in circles, where nothing but a time limit can stop it. */
const LONGEST_EXPANSION = 3 * SECOND;
/** Before a fold, a space is part of the value. */
const TRAILING_SPACE = /(?<![ \t])[ \t]+(?=\n(?![ \t]))/g;
const EXPAND = new Script('expand()');

export interface Period {
  from: number;
  to: number;
  zone: string;
}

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

type Event = ICAL.Component;

/** One time that an event happens. `slot` is where its series put it, however it was moved since. */
interface Instance {
  event: Event;
  start: Moment;
  slot?: Moment;
}

export const eventId = (...parts: string[]): string =>
  createHash('sha256').update(parts.join('\n')).digest('hex').slice(0, 16);

const textOf = (event: Event, name: string): string => String(event.getFirstPropertyValue(name) ?? '').trim();

/** The events that share a UID: a series, and the instances of it that were changed. */
class Series {
  constructor(
    private readonly events: Event[],
    private readonly times: Times,
    private readonly period: Period,
  ) {}

  /** Whole days are counted on the wall clock, and hours as they pass. */
  endOf({ event, start }: Instance): number {
    const [[first = start], [end]] = [this.times.all(event, 'dtstart'), this.times.all(event, 'dtend')];
    if (start.allDay) return start.zone(start.wall + Math.max(this.#lengthOf(event), DAY));
    if (end) return instantOf(start) + Math.max(instantOf(end) - instantOf(first), 0);
    const duration = event.getFirstPropertyValue('duration');
    const days =
      duration instanceof ICAL.Duration && !duration.isNegative ? (duration.weeks * 7 + duration.days) * DAY : 0;
    return start.zone(start.wall + days) + this.#lengthOf(event) - days;
  }

  /** Those near the period. */
  instances(): Instance[] {
    const bySequence = this.events.toSorted((a, b) => Number(textOf(b, 'sequence')) - Number(textOf(a, 'sequence')));
    const all = bySequence.flatMap((event): Instance[] => {
      const [slot] = this.times.all(event, 'recurrence-id');
      const [start = slot] = this.times.all(event, 'dtstart');
      return start ? [{ event, start, slot }] : [];
    });
    const masters = all.filter(({ slot }) => !slot);
    const latest = masters.filter(
      ({ event }) => textOf(event, 'sequence') === textOf(masters[0]?.event ?? event, 'sequence'),
    );
    if (latest.length > 0 && latest.every(({ event }) => isCancelled(event))) return [];
    const changed = all.filter((instance): instance is Required<Instance> => instance.slot !== undefined);
    const near = changed.filter(
      (each) => this.#isNear(each) && changed.find(({ slot }) => isSame(slot, each.slot)) === each,
    );
    return [...latest.flatMap((master) => this.#expand(master, changed)), ...near].filter(
      ({ event }) => !isCancelled(event),
    );
  }

  #expand(master: Instance, changed: Required<Instance>[]): Instance[] {
    const { times, period } = this;
    const { event, start } = master;
    const [rules, dates] = [event.getAllProperties('rrule'), times.all(event, 'rdate')];
    const onwards = changed
      .filter(
        (each) =>
          each.event.getFirstProperty('recurrence-id')?.getFirstParameter('range')?.toUpperCase() === 'THISANDFUTURE',
      )
      .sort((a, b) => b.slot.wall - a.slot.wall);
    const slack =
      DAY +
      Math.max(0, ...onwards.map((each) => Math.abs(each.start.wall - each.slot.wall) + this.#lengthOf(each.event)));
    const [from, to] = [period.from - this.#lengthOf(event) - slack, period.to + slack];
    const walls = new Set([start.wall, ...rules.flatMap((rule) => repeats(rule, start, times, from, to))]);
    const added = dates.map((date) => (date.allDay ? { ...start, wall: date.wall + (start.wall % DAY) } : date));
    const slots = [
      ...[...walls].map((wall) => ({ ...start, wall })).filter((slot) => !added.some((date) => isSame(date, slot))),
      ...added,
    ];
    const taken = [...times.all(event, 'exdate'), ...changed.map(({ slot }) => slot)];

    return slots
      .filter((slot) => slot.wall >= from && slot.wall <= to && !taken.some((other) => isSame(other, slot)))
      .map((slot) => {
        const change = onwards.find((each) => instantOf(each.slot) < instantOf(slot));
        if (!change) return { event, start: slot, slot: rules.length + dates.length > 0 ? slot : undefined };
        const moved = instantOf(change.start) - instantOf(change.slot);
        return { event: change.event, start: { ...slot, wall: slot.wall + moved }, slot };
      });
  }

  /** On the wall clock, which needs no zone. */
  #lengthOf(event: Event): number {
    const [[start], [end]] = [this.times.all(event, 'dtstart'), this.times.all(event, 'dtend')];
    const duration = event.getFirstPropertyValue('duration');
    if (start && end) return Math.max(end.wall - start.wall, 0);
    return duration instanceof ICAL.Duration ? Math.max(duration.toSeconds() * SECOND, 0) : 0;
  }

  #isNear({ event, start }: Instance): boolean {
    return start.wall <= this.period.to + DAY && start.wall + this.#lengthOf(event) >= this.period.from - 2 * DAY;
  }
}

const isCancelled = (event: Event): boolean => textOf(event, 'status').toUpperCase() === 'CANCELLED';

/** Where either is a whole day, any time on that day is the same. */
function isSame(a: Moment, b: Moment): boolean {
  if (a.allDay || b.allDay) return Math.floor(a.wall / DAY) === Math.floor(b.wall / DAY);
  return Math.abs(a.wall - b.wall) < 2 * DAY && instantOf(a) === instantOf(b);
}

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

/** What happens during a period, by the iCalendar texts of one source. */
export function occurrencesIn(texts: string[], source: Source, period: Period): Occurrence[] {
  const calendars = texts.flatMap((text) => calendarsIn(text, source.name));
  const found = new Map<string, Occurrence>();
  let current: Event | undefined;

  function expand(calendar: ICAL.Component): void {
    const times = new Times(calendar, namedZone(period.zone));
    const byUid = new Map<string, Event[]>();
    for (const event of calendar.getAllSubcomponents('vevent')) {
      const uid = textOf(event, 'uid') || event.toString();
      if (!byUid.get(uid)?.push(event)) byUid.set(uid, [event]);
    }
    for (const [uid, events] of byUid) {
      [current] = events;
      const series = new Series(events, times, period);
      for (const instance of series.instances()) {
        const { event, slot } = instance;
        const [start, end] = [instantOf(instance.start), series.endOf(instance)];
        if (start !== period.from && (end <= period.from || start >= period.to)) continue;
        const own = eventId(source.url, uid, ...(slot ? [String(instantOf(slot))] : []));
        // Careless feeds give one UID to different events.
        const id = found.has(own) ? eventId(own, String(start)) : own;
        if (found.get(own)?.start === start) continue;
        found.set(id, {
          id,
          title: textOf(event, 'summary'),
          start,
          end,
          allDay: instance.start.allDay,
          location: textOf(event, 'location'),
          attendees: event.getAllProperties('attendee').map((each) =>
            String(each.getFirstValue())
              .replace(/^mailto:/i, '')
              .toLowerCase(),
          ),
          calendar: textOf(calendar, 'x-wr-calname') || source.name,
        });
      }
    }
  }

  try {
    EXPAND.runInNewContext({ expand: () => calendars.forEach(expand) }, { timeout: LONGEST_EXPANSION });
  } catch (error) {
    if (error instanceof Failure || !current) throw error;
    throw new Refusal(t('calendar-bad-event', { title: clip(textOf(current, 'summary'), 80), calendar: source.name }), {
      cause: error,
    });
  }
  return [...found.values()];
}

export interface NewEvent {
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
