import { describe, expect, test } from 'vitest';
import { play } from './support.ts';

const reads = (capability, ...results) => results.map((result) => ({ capability, result }));

test('the offset of now is the zone, and a bad now has a default', async () => {
  expect((await play('return dates.today()', {}, { now: '2026-01-02T01:00:00+05:30' })).result).toBe(
    '2026-01-02T00:00:00+05:30',
  );
  expect((await play('return now()', {}, { now: 'soon' })).result).toBe('2026-09-24T07:00:00Z');
});

test('reads take their responses in order, and changes are only recorded', async () => {
  const get = 'http.getJSON("https://a.example")';
  const { result, calls } = await play(
    `return [${get}, ${get}, ${get}, todoist.tasks(), todoist.add({ content: 'x' })]`,
    { capabilities: ['http.getJSON:a.example', 'todoist.tasks', 'todoist.add'] },
    { responses: [...reads('http.getJSON:b.example', null), ...reads('http.getJSON', 2), ...reads('todoist.add', 5)] },
  );
  expect(result).toEqual([null, 2, 2, [], { ok: true }]);
  expect(calls.at(-1)).toEqual({ capability: 'todoist.add', args: { content: 'x' } });
});

test('expectations look at the values of all matching calls', async () => {
  const check = async (expectation) =>
    (await play('notify.send({ text: "Olá", n: 12 }); notify.send({ text: "B" })', {}, { expect: [expectation] }))
      .problems;
  const met = { capability: 'whatsapp.send', count: 2, contains: ['12\nOLÁ', 'b'], not_contains: ['text'] };
  expect(await check(met)).toEqual([]);
  expect(await check({ capability: 'telegram.send', count: 0, contains: ['c'], not_contains: ['b'] })).toEqual([
    'Calls to telegram.send: expected 0, got 2.',
    'Expected “c” in telegram.send, but got “12 Olá B”.',
    '“b” should not be in telegram.send, but it is.',
  ]);
  expect(await check({ capability: 'slack.send', contains: ['x'] })).toEqual([expect.stringContaining('never called')]);
});

test('expected state compares the listed keys, and times as instants', async () => {
  const body = 'state.set("seen", { at: now(), ids: [state.get("n")] }); state.set("other", 1)';
  const check = async (expected) => (await play(body, {}, { state: { n: 4 }, expect_state: expected })).problems;
  expect(await check({ seen: { ids: [4], at: '2026-09-24T10:00:00Z' }, gone: null })).toEqual([]);
  expect(await check({ seen: { ids: [4] }, n: '4', other: [1] })).toHaveLength(3);
});

test('judgments and texts answer by the key that best matches the item', async () => {
  const items = [{ id: 'm-1' }, { id: 'm-10' }, { from: 'Ana', subject: 'Budget' }, { subject: 'budget' }];
  const { result } = await play(
    `return [${JSON.stringify(items)}.map((item) => judge.big(item).p), write.gist('Ana').text, write.gist('Bo').text]`,
    { judgments: { big: 'Is it big?' }, writes: { gist: 'Sum up.' } },
    {
      judgments: { big: { 'm-1': 0.1, 'm-10': 0.2, 'Ana — Budget': 0.3, 'Ana | x': 0.4, 'bu : et': 0.5 } },
      writes: { gist: { Ana: 'hers' } },
    },
  );
  expect(result).toEqual([[0.1, 0.2, 0.3, 0.05], 'hers', '(gist)']);
});

test('the calendar is one pool that each call filters', async () => {
  const events = [
    { id: 'ended', start: '2026-09-23T23:00:00-03:00', end: '2026-09-24T00:00:00-03:00' },
    { id: 'all-day', start: '2026-09-24', end: '2026-09-25' },
    { id: 'instant', start: '2026-09-24T03:00:00Z' },
    { id: 'next', start: '2026-09-25', end: '2026-09-26' },
  ];
  const { result } = await play(
    `return [{ from: dates.today(), to: dates.startOfDay(now(), 1) }, { from: 'bad', to: now() }]
      .map((args) => calendar.events(args).map(({ id }) => id).join())`,
    { capabilities: ['calendar.events'] },
    { responses: reads('calendar.events', events, [events[1], { id: 'undated' }]) },
  );
  expect(result).toEqual(['all-day,instant,undated', 'ended,all-day,instant,next,undated']);
});

describe('mail', () => {
  const mail = [
    { id: 'a', from: 'ana@acme.example', from_name: 'Ana Lima', subject: 'Board deck', labels: ['INBOX', 'UNREAD'] },
    { id: 'b', from: 'mariana@acme.example', subject: 'Re: lunch', labels: ['CATEGORY_SOCIAL', 'To Do'] },
    { id: 'c', from: 'shop@shop.example', to: ['me@home.example'], snippet: 'deck chairs', date: '2026-09-01' },
  ].map((each) => ({ date: '2026-09-24T06:00:00-03:00', ...each }));
  const scenario = { responses: reads('gmail.search', mail) };
  const search = async (args, world) => {
    const body = `return gmail.search(${JSON.stringify(args)}).map(({ id }) => id).join('')`;
    return (await play(body, { capabilities: ['gmail.search'] }, scenario, { world })).result;
  };

  test.each([
    [{ unread: true }, 'ac'],
    [{ unread: false, days: 2 }, 'ab'],
    [{ query: 'deck', max: 1 }, 'a'],
  ])('is filtered by %j', async (args, found) => expect(await search(args, false)).toBe(found));

  test.each([
    ['DECK -chairs', 'a'],
    ['"board deck" or "re: lunch"', 'ab'],
    ['(lunch OR chairs) from:shop', 'c'],
    ['from:ana@acme.example', 'a'],
    ['from:ana', 'ab'],
    ['from:"ana lima"', 'a'],
    ['from:me', ''],
    ['to:me is:read', 'b'],
    ['to:me@home.example', 'c'],
    ['subject:(lunch OR "board deck") -is:read', 'a'],
    ['-subject:(lunch OR deck)', 'c'],
    ['has:attachment -has:drive', 'abc'],
    ['category:social', 'abc', 'b'],
    ['-category:social', 'abc', 'ac'],
    ['category:primary', 'abc', 'ac'],
    ['in:inbox', 'abc', 'ac'],
    ['label:to-do in:anywhere -in:spam', 'abc', 'bc'],
    ['after:2026/9/1 before:2026-09-24', 'abc', 'c'],
    ['after:1790000000', 'abc', 'ab'],
    ['newer_than:2d', 'abc', 'ab'],
    ['older_than:1m', 'abc', ''],
  ])('is searched for %s', async (query, inTest, inWorld = inTest) => {
    expect([await search({ query }, false), await search({ query }, true)]).toEqual([inTest, inWorld]);
  });

  test('is what a watch sees in a world with no event', async () => {
    const manifest = {
      capabilities: ['gmail.search'],
      params: [{ name: 'boss', type: 'email', default: 'ana@acme.example' }],
      watch: { capability: 'gmail.search', key: 'id', args: { query: 'from:{{boss}}' } },
    };
    expect((await play('return event.items', manifest, scenario, { world: true })).result).toEqual([mail[0]]);
    expect((await play('return event.items', manifest, scenario)).result).toEqual([]);
  });
});
