import ICAL from 'ical.js';
import { DAY, SECOND } from '../../../domain/core/index.ts';
import { repeats } from './rules.ts';
import { instantOf, type Moment, type Times } from './times.ts';

export interface Period {
  from: number;
  to: number;
  zone: string;
}

export type Event = ICAL.Component;

/** One time that an event happens. `slot` is where its series put it, however it was moved since. */
interface Instance {
  event: Event;
  start: Moment;
  slot?: Moment;
}

export const textOf = (event: Event, name: string): string => String(event.getFirstPropertyValue(name) ?? '').trim();

/** The events that share a UID: a series, and the instances of it that were changed. */
export class Series {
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
