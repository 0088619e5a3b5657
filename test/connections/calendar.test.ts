import { expect, test } from 'vitest';
import { houseWith } from './desk.ts';

const event = (uid, lines) => `BEGIN:VEVENT\nUID:${uid}\nSUMMARY:${uid}\n${lines.replaceAll(' | ', '\n')}\nEND:VEVENT`;
const calendar = (...parts) => `BEGIN:VCALENDAR\nVERSION:2.0\nX-WR-CALNAME:Home\n${parts.join('\n')}\nEND:VCALENDAR\n`;

/** A house in Lisbon. `starts` serves a calendar, and lists when its events start. */
async function open() {
  const house = await houseWith({});
  await house.connect('calendar', { ics: `${house.web.url}/home.ics` });
  const read = (page, from, to) => {
    house.web.pages['/home.ics'] = page;
    return house.call('calendar.events', { from, to });
  };
  async function starts(parts, from, to) {
    const events = await read(calendar(...parts), from, to);
    return typeof events === 'string' ? events : events.map(({ start }) => start.slice(5, 16)).join(' ');
  }
  return Object.assign(house, { read, starts });
}

test('events come in order, in the person’s zone, with plain dates for whole days', async () => {
  const { read } = await open();
  const text = calendar(
    event(
      'Call',
      'DTSTART;TZID=America/New_York:20270705T090000 | DURATION:PT30M | LOCATION:Room 1\\, Porto | ATTENDEE;CN=Bea:MAILTO:Bea@work.test',
    ),
    event('Trip', 'DTSTART;VALUE=DATE:20270701 | DTEND;VALUE=DATE:20270706'),
    event('Yesterday', 'DTSTART;VALUE=DATE:20270704'),
    event('Floating', 'DTSTART:20270705T080000'),
    event('Off', 'DTSTART:20270705T100000Z | STATUS:CANCELLED'),
  );
  const events = await read(text, '2027-07-05', '2027-07-05');
  expect(events).toMatchObject([
    { title: 'Trip', start: '2027-07-01', end: '2027-07-06', calendar: 'Home' },
    { title: 'Floating', start: '2027-07-05T08:00:00+01:00', end: '2027-07-05T08:00:00+01:00' },
    {
      title: 'Call',
      start: '2027-07-05T14:00:00+01:00',
      end: '2027-07-05T14:30:00+01:00',
      location: 'Room 1, Porto',
      attendees: ['bea@work.test'],
    },
  ]);
  expect(await read(`\uFEFF\r\n${text.replaceAll('\n', '  \r\n')}\r\n`, '2027-07-05', '2027-07-06')).toEqual(events);
});

test('rules repeat as the standard says', async () => {
  const { starts } = await open();
  const york = 'DTSTART;TZID=America/New_York';
  const cases = [
    // New York's clocks change two weeks before Lisbon's.
    [`${york}:19900305T090000 | RRULE:FREQ=WEEKLY`, '03-08T14:00 03-15T13:00 03-22T13:00 03-29T14:00'],
    [`${york}:20270313T023000 | RRULE:FREQ=DAILY;COUNT=3`, '03-13T07:30 03-14T07:30 03-15T06:30'],
    [`${york}:20270301T220000 | RRULE:FREQ=DAILY;UNTIL=20270303T030000Z`, '03-02T03:00 03-03T03:00'],
    [`${york}:20270301T090000 | RRULE:FREQ=DAILY;UNTIL=20270302`, '03-01T14:00 03-02T14:00'],
    [
      `${york}:20270301T090000 | RRULE:FREQ=DAILY;COUNT=4 | EXDATE:20270302T140000Z | EXDATE;VALUE=DATE:20270303`,
      '03-01T14:00 03-04T14:00',
    ],
    [
      'DTSTART:20200107T090000Z | RRULE:FREQ=WEEKLY;INTERVAL=2;BYDAY=TU,TH',
      '03-09T09:00 03-11T09:00 03-23T09:00 03-25T09:00',
    ],
    ['DTSTART:20270303T090000Z | RRULE:FREQ=WEEKLY;BYDAY=MO;COUNT=2', '03-03T09:00 03-08T09:00'],
    ['DTSTART:20200131T090000Z | RRULE:FREQ=MONTHLY', '03-31T10:00'],
    ['DTSTART:20200131T090000Z | RRULE:FREQ=MONTHLY;BYMONTHDAY=-1', '02-28T09:00 03-31T10:00'],
    ['DTSTART:20200131T090000Z | RRULE:FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1', '02-26T09:00 03-31T10:00'],
    ['DTSTART:20200114T090000Z | RRULE:FREQ=MONTHLY;BYDAY=2TU', '03-09T09:00'],
    ['DTSTART:20011010T090000Z | RRULE:FREQ=MONTHLY;INTERVAL=5', '03-10T09:00'],
    ['DTSTART;VALUE=DATE:19500310 | RRULE:FREQ=YEARLY', '03-10'],
    ['DTSTART;VALUE=DATE:20240229 | RRULE:FREQ=YEARLY', ''],
    ['DTSTART:20270301 | RRULE:FREQ=DAILY;UNTIL=20270303 | EXDATE;VALUE=DATE:20270302', '03-01 03-03'],
    ['DTSTART:20270301T090000Z | RDATE:20270305T100000Z,20270301T090000Z', '03-01T09:00 03-05T10:00'],
    ['DTSTART:20200101T090000Z | RRULE:FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30', ''],
    ['DTSTART:20200101T090000Z | RRULE:FREQ=DAILY;BYDAY=SU;BYMONTH=2', '02-21T09:00 02-28T09:00'],
  ];
  for (const [lines, expected] of cases) {
    const from = lines.includes('1990') ? '2027-03-05' : lines.includes('0107') ? '2027-03-01' : '2027-02-20';
    expect(await starts([event('A', lines)], from, '2027-04-01'), lines).toBe(expected);
  }
});

test('an instance can be moved in, moved out, cancelled or changed from then on, and keeps its id', async () => {
  const { starts, read } = await open();
  const series = event('A', 'DTSTART;TZID=Europe/Berlin:20270104T100000 | RRULE:FREQ=DAILY');
  const changes = [
    event('A', 'RECURRENCE-ID:20270105T090000Z | DTSTART:20270301T090000Z'),
    event('A', 'RECURRENCE-ID;TZID=Europe/Berlin:20270106T100000 | STATUS:CANCELLED'),
    event('A', 'RECURRENCE-ID;TZID=Europe/Berlin:20270220T100000 | DTSTART:20270104T180000Z'),
    event('A', 'RECURRENCE-ID;RANGE=THISANDFUTURE:20270108T090000Z | DTSTART:20270108T110000Z'),
    event('Invited once', 'RECURRENCE-ID:20270107T200000Z | DTSTART:20270107T200000Z'),
  ];
  expect(await starts([...changes, series], '2027-01-04', '2027-01-10')).toBe(
    '01-04T09:00 01-04T18:00 01-07T09:00 01-07T20:00 01-08T11:00 01-09T11:00',
  );
  const [{ id }] = await read(calendar(series), '2027-02-20', '2027-02-21');
  expect(await read(calendar(series, ...changes), '2027-01-04T12:00', '2027-01-05')).toMatchObject([{ id }]);
});

test('zones are known by Outlook’s names, by a path or by the file’s own definition, and never guessed', async () => {
  const { starts } = await open();
  const own =
    'BEGIN:VTIMEZONE\nTZID:Customized\nBEGIN:STANDARD\nDTSTART:16010101T000000\nTZOFFSETFROM:+0530\nTZOFFSETTO:+0530\nEND:STANDARD\nEND:VTIMEZONE';
  const noonIn = (zone) =>
    starts([own, event('A', `DTSTART;TZID="${zone}":20270705T120000`)], '2027-07-05', '2027-07-06');
  expect(await noonIn('Pacific Standard Time')).toBe('07-05T20:00');
  expect(await noonIn('/mozilla.org/20070129_1/Europe/Berlin')).toBe('07-05T11:00');
  expect(await noonIn('Customized')).toBe('07-05T07:30');
  expect(await noonIn('Mars')).toContain('time zone “Mars”');
});

test('a rule that would never end is refused by its event’s name', async () => {
  const { starts } = await open();
  for (const rule of ['SECONDLY', 'MINUTELY;COUNT=999999999', 'DAILY;INTERVAL=99999999999999;COUNT=5']) {
    expect(await starts([event('Trap', `DTSTART:20000101T000000Z | RRULE:FREQ=${rule}`)]), rule).toContain(
      'when “Trap” happens',
    );
  }
});

test('years of events and old series are read in full', async () => {
  const { read } = await open();
  const events = Array.from({ length: 5000 }, (_, day) => {
    const date = new Date(Date.UTC(2014, 0, 1 + day)).toISOString().slice(0, 10).replaceAll('-', '');
    return event(`No. ${day}`, `DTSTART:${date}T090000Z${day < 70 ? ' | RRULE:FREQ=WEEKLY' : ''}`);
  });
  expect(await read(calendar(...events), '2027-01-04', '2027-01-11')).toHaveLength(77);
});

test('a calendar that cannot be read never passes for an empty one', async () => {
  const { read, call, check } = await open();
  const whole = calendar(event('A', 'DTSTART:20270104T090000Z'));
  expect(await read(calendar())).toEqual([]);
  for (const page of ['<html>Sign in</html>', ' ', whole.slice(0, -20)])
    expect(await read(page)).toContain('not a whole calendar');
  expect(await read(() => new Response('', { status: 429 }))).toContain('busy or down (429)');
  expect(await read(() => new Response('', { status: 404 }))).toContain('nothing at that address');
  expect(await read(whole, '04/01/2027')).toContain('can’t read “04/01/2027”');
  expect(await read(whole, '2027-01-05', '2027-01-04')).toContain('end comes before');
  expect(await call('calendar.create', { title: 'A', start: '2027-01-05' })).toContain('can only be read');
  expect(await check('calendar', {})).toContain('account is empty');
});
