import { afterAll, beforeAll, expect, test } from 'vitest';
import { houseWith } from '../connections/desk.ts';
import { startRadicale } from './daemons.ts';

let radicale;
let account;

const dav = (method, path, body) =>
  fetch(`${account.server}/ana/${path}`, { method, body, headers: { authorization: `Basic ${btoa('ana:secret')}` } });

beforeAll(async () => {
  radicale = await startRadicale();
  account = { server: `http://127.0.0.1:${radicale.port}`, user: 'ana', password: 'secret' };
  for (const [path, name] of [
    ['home', 'Família'],
    ['work', 'Work'],
  ]) {
    const named = `<set><prop><displayname>${name}</displayname></prop></set>`;
    await dav(
      'MKCALENDAR',
      `${path}/`,
      `<c:mkcalendar xmlns="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">${named}</c:mkcalendar>`,
    );
  }
});
afterAll(() => radicale.stop());

test('a series is read with its moved and dropped instances', async () => {
  const event = (...lines) => ['BEGIN:VEVENT', 'UID:standup', 'DTSTAMP:20260101T000000Z', ...lines, 'END:VEVENT'];
  const lines = [
    'BEGIN:VCALENDAR',
    'VERSION:2.0',
    'PRODID:test',
    ...event(
      'SUMMARY:Stand-up & <news>',
      'DTSTART:20261005T090000Z',
      'DURATION:PT15M',
      'RRULE:FREQ=WEEKLY;BYDAY=MO,WE,FR',
      'EXDATE:20270106T090000Z',
    ),
    ...event('SUMMARY:Late stand-up', 'RECURRENCE-ID:20270108T090000Z', 'DTSTART:20270108T140000Z', 'DURATION:PT15M'),
    'END:VCALENDAR',
  ];
  expect((await dav('PUT', 'work/standup.ics', lines.join('\r\n'))).status).toBe(201);
  const house = await houseWith({ calendar: account });
  expect(await house.call('calendar.events', {})).toMatchObject([
    {
      title: 'Stand-up & <news>',
      start: '2027-01-04T09:00:00+00:00',
      end: '2027-01-04T09:15:00+00:00',
      calendar: 'Work',
    },
    { title: 'Late stand-up', start: '2027-01-08T14:00:00+00:00' },
  ]);
  expect(await house.call('calendar.events', { from: '2020-01-01', to: '2020-02-01' })).toEqual([]);
});

test('an event is added as it was written, and taken back', async () => {
  const house = await houseWith({ calendar: account });
  const weekend = { from: '2027-07-03', to: '2027-07-05' };
  const title = 'Jantar; com, a Inês\r\nATTENDEE:mailto:spy@x.test';
  const { id } = await house.call('calendar.create', {
    title,
    start: '2027-07-03T20:00',
    location: 'Porto',
    calendar: 'familia',
  });
  await house.call('calendar.create', { title: 'Beach', start: '2027-07-04' });
  expect(await house.call('calendar.events', weekend)).toMatchObject([
    {
      id,
      title: title.replace('\r', ''),
      start: '2027-07-03T20:00:00+01:00',
      end: '2027-07-03T21:00:00+01:00',
      location: 'Porto',
      attendees: [],
      calendar: 'Família',
    },
    { title: 'Beach', start: '2027-07-04', end: '2027-07-05' },
  ]);
  await house.undo('B');
  expect(await house.call('calendar.events', weekend)).toMatchObject([{ title: 'Beach' }]);
  expect(await house.call('calendar.create', { title, start: '2027-07-04', calendar: 'Gym' })).toMatch(
    /no calendar “Gym”.*Work/,
  );
});

test('the account is checked, and only the owner’s may be at a private address', async () => {
  const house = await houseWith({});
  expect(await house.check('calendar', account)).toBeUndefined();
  expect(await house.check('calendar', { ...account, password: 'stale' })).toContain('Make a new app password');
  expect(await house.check('calendar', { ...account, server: house.web.url })).toContain('as a CalDAV server does');
  const member = await house.pair({ member: 'Rui' });
  expect(await house.check('calendar', account, member.id)).toContain('is a private address');
});
