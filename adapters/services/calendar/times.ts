import ICAL from 'ical.js';
import { IANAZone } from 'luxon';
import { WINDOWS_TO_IANA_MAP } from 'windows-iana';
import { DAY, MINUTE, Refusal, SECOND, t } from '../../../domain/core/index.ts';

/** Turns a wall time, held as if it were UTC, into the instant that it means. */
type Zone = (wall: number) => number;

/** A DATE or a DATE-TIME. Rules repeat wall times, so the two are kept apart until the end. */
export interface Moment {
  wall: number;
  zone: Zone;
  allDay: boolean;
}

const WRITTEN = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?)?/;

export const instantOf = ({ wall, zone }: Moment): number => zone(wall);

export const icalTime = (wall: number): ICAL.Time =>
  ICAL.Time.fromDateTimeString(new Date(wall).toISOString().slice(0, 19));

/** A repeated time is the first of the two, and a skipped one keeps the offset from before (RFC 5545, 3.3.5). */
export function namedZone(name: string): Zone {
  const zone = IANAZone.create(name);
  return (wall) => {
    const [before, after] = [zone.offset(wall - DAY), zone.offset(wall + DAY)];
    const fits = (offset: number): boolean => zone.offset(wall - offset * MINUTE) === offset;
    return wall - (before === after || fits(before) || !fits(after) ? before : after) * MINUTE;
  };
}

/** Reads the times of one calendar. Floating times and whole days are in the reader's `home` zone. */
export class Times {
  readonly #zones = new Map<string, Zone>();

  constructor(
    private readonly calendar: ICAL.Component,
    private readonly home: Zone,
  ) {}

  /** Every value of a property. A period counts by its start. */
  all(event: ICAL.Component, name: string): Moment[] {
    return event.getAllProperties(name).flatMap((property) =>
      property
        .toJSON()
        .slice(3)
        .map((value: unknown) => this.read(String([value].flat()[0]), property.getFirstParameter('tzid'))),
    );
  }

  read(text: string, tzid?: string): Moment {
    const [, year, month, day, hour, minute = '00', second = '00'] = WRITTEN.exec(text.trim()) ?? [];
    const wall = Date.parse(`${year}-${month}-${day}T${hour ?? '00'}:${minute}:${second}Z`);
    if (Number.isNaN(wall)) throw new TypeError('not a date');
    if (hour === undefined) return { wall, zone: this.home, allDay: true };
    const zone: Zone = /z\s*$/i.test(text) ? (utc) => utc : tzid ? (local) => this.#zone(tzid)(local) : this.home;
    return { wall, zone, allDay: false };
  }

  #zone(tzid: string): Zone {
    const zone = this.#zones.get(tzid) ?? this.#find(tzid);
    this.#zones.set(tzid, zone);
    return zone;
  }

  /** A known name comes before the file's own definition, which is often out of date. */
  #find(tzid: string): Zone {
    const windows = WINDOWS_TO_IANA_MAP.find(
      ({ windowsName, territory }) => windowsName === tzid && territory === '001',
    );
    // Some programs put their own path before the name: /mozilla.org/20070129_1/Europe/Berlin.
    const endings = [3, 2].map((parts) => tzid.split('/').slice(-parts).join('/'));
    const name = [windows?.iana[0], ...endings].find((each) => each && IANAZone.isValidZone(each));
    if (name) return namedZone(name);
    const defined = this.calendar
      .getAllSubcomponents('vtimezone')
      .find((each) => each.getFirstPropertyValue('tzid') === tzid);
    if (!defined) throw new Refusal(t('calendar-unknown-zone', { zone: tzid.slice(0, 100) }));
    const zone = new ICAL.Timezone(defined);
    return (wall) => wall - zone.utcOffset(icalTime(wall)) * SECOND;
  }
}
