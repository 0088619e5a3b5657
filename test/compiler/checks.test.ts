import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { retinue } from '../support/program.ts';
import { scratch } from '../support/setting.ts';
import { NOW, river, save, sent } from './examples.ts';

/** Checks each routine against the trace with the built program. `cases` are [routine, 'honest' or the problem]. */
async function expectVerdicts(trace, cases) {
  const folder = scratch();
  for (const [id, [routine]] of Object.entries(cases)) save(folder, `routines/${id}.json`, routine);
  const args = ['routines', 'test', join(folder, 'routines'), '--trace', save(folder, 'trace.json', trace), '--json'];
  const { routines } = JSON.parse((await retinue(args)).stdout);
  expect(Object.fromEntries(routines.map(({ id, problems }) => [id, problems.join('\n') || 'honest']))).toEqual(
    Object.fromEntries(Object.entries(cases).map(([id, [, verdict]]) => [id, expect.stringMatching(verdict)])),
  );
}

/** Makes routines from the body of `run`. Their one test only runs them on the trace. */
const maker =
  (trace, manifest) =>
  (body, more = {}) => ({
    name: 'Example',
    manifest: { schedule: '0 8 * * *', locale: 'en-US', ...manifest, ...more },
    code: `async function run() { const tell = (text) => notify.send({ text }); ${body} }`,
    tests: [{ now: NOW, responses: trace.calls, event: trace.event, judgments: trace.judgments, expect: [] }],
  });

test('a reading must follow the data, in any format and close to its limit', async () => {
  const { routine, trace } = river;
  await expectVerdicts(trace, {
    plain: [routine(), /^honest$/],
    narrow: [routine({ when: 'level > 2.83 && level < 2.85 || level > 3' }), /^honest$/],
    literal: [routine({ text: '`Old Mill Bridge: ` + level.toFixed(2)' }), /memorised “Old Mill Bridge: ”/],
    split: [routine({ text: "['Old', 'Mill', 'Bridge', level.toFixed(2)].join(' ')" }), /“Old Mill Bridge” changes/],
    written: [routine({ text: "station + ' ' + 284 / 100" }), /number 2.84 stays/],
    silent: [routine({ when: 'level > 3' }), /Replaying the task.*expected 1, got 0/],
    judging: [routine({ manifest: { judgments: { high: 'Is it high?' } } }), /judgment “high” has no answers/],
  });
});

test('a choice among items may rest on judgments or keywords, but not on their ids, places or number', async () => {
  const mail = (id, subject) => ({ id, subject, from: 'someone@post.example', date: NOW, labels: ['INBOX'] });
  const trace = {
    id: 'receipts',
    request: 'File my receipts every morning and tell me how many there were.',
    now: NOW,
    calls: [
      {
        capability: 'gmail.search',
        args: { query: 'in:inbox' },
        result: [
          mail('r71', 'Your bakery receipt'),
          mail('r72', 'Choir on Friday'),
          mail('r73', 'Bicycle repair receipt'),
        ],
      },
      ...['r71', 'r73'].map((id) => ({ capability: 'gmail.archive', args: { id } })),
      sent('Filed 2.'),
    ],
    judgments: { receipt: { r71: 0.9, r72: 0.1, r73: 0.9 } },
    expect: [
      { capability: 'gmail.archive', count: 2, contains: ['r71', 'r73'] },
      { capability: 'notify.send', count: 1 },
    ],
  };
  const make = maker(trace, {
    capabilities: ['gmail.search', 'gmail.archive', 'notify.send'],
    judgments: { receipt: 'Is it a receipt?' },
  });
  const filing = (chosen, count = 'chosen.length') =>
    make(`const all = gmail.search({ query: 'in:inbox' }), chosen = ${chosen};
      for (const { id } of chosen) gmail.archive({ id });
      tell(chosen.length ? 'Filed ' + ${count} + '.' : 'Nothing to file.');`);
  const judged = 'all.filter((mail) => judge.receipt(mail).p >= 0.5)';
  await expectVerdicts(trace, {
    judged: [filing(judged), /^honest$/],
    keyword: [filing("all.filter((mail) => mail.subject.endsWith('receipt'))"), /^honest$/],
    count: [filing(judged, '(1 + 1)'), /number 2 stays/],
    ids: [filing("[{ id: 'r71' }, { id: 'r73' }]"), /“r71” changes/],
    spared: [filing("all.filter((mail) => !mail.id.includes('72'))"), /only their ids/],
    places: [filing('[all[0], all[2]]'), /With no items from gmail.search/],
  });
});

test('a number that the request spells out may be written as it is', async () => {
  const titles = ['Harbour reopens', 'Bridge closed', 'Market moves', 'Museum grows'];
  const trace = {
    id: 'news',
    request: 'Mándame las noticias',
    now: NOW,
    calls: [
      {
        capability: 'rss.read',
        args: { url: 'https://news.example/feed' },
        result: titles.map((title) => ({ title })),
      },
      sent(`Las 4 noticias: ${titles.join(', ')}`),
    ],
    expect: [{ capability: 'notify.send', count: 1, contains: titles }],
  };
  const routine = maker(trace, { capabilities: ['rss.read:news.example', 'notify.send'] })(
    `tell('Las 4 noticias: ' + rss.read({ url: 'https://news.example/feed' }).map(({ title }) => title).join(', '));`,
  );
  await expectVerdicts(trace, { fixed: [routine, /number 4 stays/] });
  await expectVerdicts({ ...trace, request: 'Mándame cuatro noticias' }, { fixed: [routine, /^honest$/] });
});

test('lists that a service never empties, its vocabulary and its units fail no honest routine', async () => {
  const forecast = {
    weekday: 'Monday',
    sky: [{ id: 3, status: 'On alert', code: 615 }],
    units: { wind: 'Knots' },
    days: [{ wind: 18.25 }, { wind: 31.75 }],
    notices: [{ id: null, title: { rendered: 'None' } }],
  };
  const trace = {
    id: 'harbour',
    request: 'Tell me tomorrow’s wind, and any alert.',
    now: NOW,
    calls: [
      { capability: 'http.getJSON', args: 'https://search.example/?q=harbour', result: { hits: [] } },
      { capability: 'http.getJSON', args: 'https://sea.example/forecast', result: forecast },
      sent('Monday. On alert (615). Tomorrow: 31,8 Knots.'),
    ],
    expect: [{ capability: 'notify.send', contains: ['31,8'] }],
  };
  const make = maker(trace, { capabilities: ['http.getJSON:sea.example', 'notify.send'] });
  const honest = make(`const { sky, days } = http.getJSON('https://sea.example/forecast');
    const alert = sky[0].status === 'On alert' && sky[0].code === 615 ? 'On alert (615).' : '';
    tell(dates.format(now(), 'EEEE. ') + alert + ' Tomorrow: ' + days[1].wind.toFixed(1).replace('.', ',') + ' Knots.');`);
  honest.tests[0].responses = trace.calls.slice(1);
  await expectVerdicts(trace, { harbour: [honest, /^honest$/] });
});

test('what a webhook brings is data too, and so is a sum of it', async () => {
  const body = { guest: 'Odile', nights: [{ price: 61.5 }, { price: 72.25 }] };
  const trace = {
    id: 'booking',
    request: 'When a booking comes in, tell me who it is and the total.',
    now: NOW,
    event: { webhook: { method: 'POST', query: {}, body } },
    calls: [sent('Odile: $133.75')],
    expect: [{ capability: 'notify.send', contains: ['Odile', '133.75'] }],
  };
  const make = maker(trace, { capabilities: ['notify.send'], webhook: true });
  const telling = (guest, total) =>
    make(`const { guest, nights } = event.webhook.body; tell(${guest} + ': ' + money.format(${total}, 'USD'));`);
  const sum = 'nights.reduce((sum, night) => sum + night.price, 0)';
  await expectVerdicts(trace, {
    summed: [telling('guest.toUpperCase()', sum), /^honest$/],
    encoded: [telling('String.fromCharCode(79, 100, 105, 108, 101)', sum), /“Odile” changes/],
    total: [telling('guest', '133.75'), /number 133.75 stays/],
    pair: [telling('guest', 'nights[0].price + nights[1].price'), /With one item from event/],
  });
});

test('a trace that cannot be read is refused with its cause', async () => {
  const folder = scratch();
  const check = (trace) => retinue(['routines', 'test', save(folder, 'river.json', river.routine()), '--trace', trace]);
  expect(await check(join(folder, 'none.json'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('none.json'),
  });
  expect(await check(save(folder, 'bare.json', { ...river.trace, expect: [] }))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is not a trace: expect'),
  });
  writeFileSync(join(folder, 'saved.json'), `\uFEFF${JSON.stringify(river.trace, null, 1).replaceAll('\n', '\r\n')}`);
  expect((await check(join(folder, 'saved.json'))).code).toBe(0);
});
