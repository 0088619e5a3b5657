import { DateTime } from 'luxon';
import { z } from 'zod';
import { calendar } from '../../../domain/catalogue/index.ts';
import { accountKind, DAY, type Feature, fold, handler, isoTime, Refusal, t } from '../../../domain/core/index.ts';
import { type Caller, GuardedClient } from '../fetch/index.ts';
import type { Dav } from './caldav.ts';
import type { Occurrence } from './ics.ts';
import type { Period } from './series.ts';

const MOST_FEEDS = 20;
const MOST_FEED_BYTES = 25e6;
const MOST_EVENTS = 2000;
const USUAL_DAYS = 7;

const addressesIn = (text = ''): string[] =>
  text
    .split(/[,;]?\s+|[,;](?=https?:|webcal:)/)
    .filter(Boolean)
    .map((address) => address.replace(/^webcals?:/i, 'https:'));
const isAddress = (text: string): boolean => /^https?:\/\//i.test(text) && URL.canParse(text);

const schema = z.object({
  ics: z
    .string()
    .refine((text) => addressesIn(text).every(isAddress), 'expected addresses that start with https:// or webcal://')
    .refine((text) => addressesIn(text).length <= MOST_FEEDS, `expected at most ${MOST_FEEDS} addresses`)
    .optional(),
  server: z.string().trim().refine(isAddress, 'expected an address that starts with https://').optional(),
  user: z.string().trim().optional(),
  password: z.string().optional(),
});

type Account = z.output<typeof schema>;

async function davOf({ server, ...login }: Account, caller: Caller): Promise<Dav | undefined> {
  return server ? new (await import('./caldav.ts')).Dav(caller, { server, ...login }) : undefined;
}

/** If one calendar cannot be read, all fails: a day with events missing would pass for a free one. */
async function eventsOf(account: Account, caller: Caller, period: Period): Promise<Occurrence[]> {
  const { occurrencesIn } = await import('./ics.ts');
  const dav = await davOf(account, caller);
  if (!dav && addressesIn(account.ics).length === 0) throw new Refusal(t('calendar-empty-account'));
  const events: Occurrence[][] = [];
  for (const url of addressesIn(account.ics)) {
    const client = new GuardedClient(caller, { server: url, anyHost: true, mostBytes: MOST_FEED_BYTES });
    events.push(
      await occurrencesIn([await (await client.request(url)).text()], { url, name: new URL(url).host }, period),
    );
  }
  if (dav)
    for (const source of await dav.calendars())
      events.push(await occurrencesIn(await dav.objects(source, period), source, period));
  return events.flat().sort((a, b) => a.start - b.start || a.end - b.end);
}

const isDate = (text: string): boolean => !text.includes(':') && !/T/i.test(text);

function timeIn(zone: string, text: string): DateTime<true> {
  const iso = text.trim().replace(' ', 'T');
  const time = DateTime.fromISO(iso, { zone });
  if (!time.isValid || !/^\d{4}-\d\d-\d\d/.test(iso))
    throw new Refusal(t('calendar-bad-time', { time: text.slice(0, 60) }));
  return time;
}

const account = accountKind({
  kind: 'calendar',
  schema,
  // Whoever has a calendar's address can read it.
  secrets: ['ics', 'password'],
  async check(details, caller) {
    const from = caller.core.clock.now();
    await eventsOf(details, caller, { from, to: from + DAY, zone: caller.person.zone });
  },
});

const events = handler(calendar.events, {
  async perform(asked, call) {
    const { zone } = call.person;
    const from = asked.from
      ? timeIn(zone, asked.from)
      : DateTime.fromMillis(call.core.clock.now(), { zone }).startOf('day');
    const named = asked.to ? timeIn(zone, asked.to) : from.plus({ days: USUAL_DAYS });
    // "From Monday to Monday" means that day.
    const to = +named === +from && isDate(asked.to ?? '') ? from.plus({ days: 1 }) : named;
    if (to < from) throw new Refusal(t('calendar-backwards'));
    const found = await eventsOf(schema.parse(call.account), call, { from: +from, to: +to, zone });
    if (found.length > MOST_EVENTS) throw new Refusal(t('calendar-too-many', { most: MOST_EVENTS }));
    return found.map(({ allDay, start, end, ...event }) => {
      const written = (instant: number): string =>
        isoTime(instant, zone).slice(0, allDay ? 'yyyy-mm-dd'.length : undefined);
      return { ...event, start: written(start), end: written(end) };
    });
  },
});

/** An event without an end lasts an hour, or its day. As in iCalendar, the end date is the first day after it. */
function spanOf(start: string, end: string | undefined, zone: string): { start: string; end: string } {
  const first = timeIn(zone, start);
  const last = end ? timeIn(zone, end) : first.plus(isDate(start) ? { days: 1 } : { hours: 1 });
  if (last < first) throw new Refusal(t('calendar-backwards'));
  if (isDate(start) && isDate(end ?? '')) {
    return { start: first.toISODate(), end: (last > first ? last : first.plus({ days: 1 })).toISODate() };
  }
  const utc = (time: DateTime): string => `${time.toJSDate().toISOString().slice(0, 19)}Z`;
  return { start: utc(first), end: utc(last) };
}

const create = handler(calendar.create, {
  effect: 'idempotent',
  async perform({ start, end, calendar: name, ...words }, call) {
    const { eventId, writeEvent } = await import('./ics.ts');
    const span = spanOf(start, end, call.person.zone);
    const dav = await davOf(schema.parse(call.account), call);
    if (!dav) throw new Refusal(t('calendar-needs-caldav'));
    const calendars = await dav.calendars();
    const target = calendars.find((each) => !name || fold(each.name) === fold(name));
    if (!target)
      throw new Refusal(
        t('calendar-unknown', { name: name ?? '', names: { list: calendars.map((each) => each.name) } }),
      );
    const uid = call.idempotencyKey;
    const url = `${target.url}${uid}.ics`;
    await call.keep({ url });
    await dav.put(url, writeEvent({ ...words, ...span, uid, now: call.core.clock.now() }));
    return { id: eventId(target.url, uid) };
  },
  async undo({ memo }, call) {
    const { url } = z.object({ url: z.string() }).parse(memo);
    const dav = await davOf(schema.parse(call.account), call);
    // The account may have been replaced since, and its password is not for the old one's server.
    if (!(await dav?.calendars())?.some((each) => url.startsWith(each.url))) throw new Refusal(t('undo-impossible'));
    await dav?.delete(url);
  },
});

export const calendarServices: Feature = { accounts: [account], handlers: [events, create] };
