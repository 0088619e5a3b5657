import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../domain/core/index.ts';
import { checkRoutine, manifestProblems, scheduleOf, watchEvery } from '../../domain/script/index.ts';
import { engine, live, reasonOf, resultOf, routine } from './support.ts';

const problems = (manifest) => manifestProblems(engine, routine('', manifest).manifest).map(engine.words);
const watch = (fields) => ({
  schedule: '',
  capabilities: ['rss.read:a.example', 'notify.send'],
  watch: { capability: 'rss.read:b.example', key: 'link', ...fields },
});

test.each([
  { schedule: '@daily' },
  { schedule: '@midnight' },
  { schedule: '@every 1h30m' },
  { schedule: '*/15 9-18 ? JAN-DEC mon-fri' },
  { schedule: '5/10 * * * *' },
  { schedule: '', webhook: true },
  watch({ every: '1h30m' }),
  { params: ['email', 'date', 'text'].map((type) => ({ name: type, type, default: '' })) },
])('%j is a sound manifest', (manifest) => expect(problems(manifest)).toEqual([]));

test.each([
  [{ schedule: '' }, 'Nothing starts it'],
  [{ schedule: '0 0 7 * * *' }, 'not a schedule'],
  [{ capabilities: [] }, 'no capabilities'],
  [{ capabilities: ['gmail.serach'] }, 'don’t know the capability gmail.serach'],
  [{ capabilities: ['apple.reminders.list'] }, 'needs apple.reminders.list, and Retinue has no Apple'],
  [{ capabilities: ['web.read'] }, 'needs a bare host'],
  [{ capabilities: ['web.read:https://a.example'] }, 'needs a bare host'],
  [{ capabilities: ['notify.send:a.example'] }, 'takes no host'],
  [{ judgments: { 'is-big': 'Big?' } }, '“is-big” can’t name'],
  [{ judgments: { big: ' ' } }, 'no question'],
  [{ writes: { gist: 'x'.repeat(501) } }, '1 to 500'],
  [{ uses: ['Other'] }, 'can’t be a routine’s id'],
  [{ params: [1, 2].map(() => ({ name: 'a', type: 'text' })) }, 'Two settings'],
  [{ params: [{ name: 'a', type: 'select' }] }, 'no options'],
  [{ params: [{ name: 'a', type: 'boolean', default: 'yes' }] }, 'true or false'],
  [watch({ capability: 'notify.send' }), 'can’t watch notify.send'],
  [watch({ capability: 'gmail.search' }), 'can’t watch gmail.search'],
  [watch({ key: '' }), 'no key'],
  [watch({ every: '10' }), 'not a duration'],
])('%j is refused', (manifest, reason) => expect(problems(manifest)).toEqual([expect.stringContaining(reason)]));

test('intervals are read and clamped', () => {
  const every = [undefined, '1h30m', '90s', '48h'].map((every) => watchEvery({ every }) / MINUTE);
  expect(every).toEqual([10, 90, 5, 1440]);
  expect(scheduleOf('@every 13h', 'UTC', 7)).toEqual({ everyMs: 13 * HOUR, anchor: 7 });
});

const place = { name: 'Porto', latitude: 41.1, longitude: -8.6 };

test.each([
  ['text', '', '', {}],
  ['number', ' 5,25 ', 5.25, ''],
  ['boolean', false, false, 'true'],
  ['date', '2028-02-29', '2028-02-29', '2027-02-29'],
  ['time', '7:05', '07:05', '24:00'],
  ['email', 'a@b.example', 'a@b.example', 'Ana <a@b.example>'],
  ['select', 'x', 'x', 'z'],
  ['multiselect', [], [], ['x', 'z']],
  ['location', { ...place, country: null, extra: 1 }, place, { ...place, latitude: 91 }],
  ['destinations', ['telegram:casa'], ['telegram:casa'], 'telegram'],
])('a setting of type %s', async (type, given, seen, unfit) => {
  const manifest = { params: [{ name: 'p', label: 'Pick', type, options: ['x', 'y'] }] };
  expect(await resultOf('return params.p', manifest, { params: { p: given } })).toEqual(seen);
  expect(await reasonOf(live('', manifest, { params: { p: unfit } }))).toContain('doesn’t fit the setting “Pick”');
});

test('a setting needs a value or a default, and a value needs a setting', async () => {
  const params = [{ name: 'p', type: 'number', default: 0 }];
  expect(await resultOf('return params', { params }, { params: { p: null } })).toEqual({ p: 0 });
  expect(await reasonOf(live('', { params }, { params: { q: 1 } }))).toContain('no setting named q');
  expect(await reasonOf(live('', { params: [{ name: 'p', type: 'text' }] }))).toContain('has no value');
});

test('the audit finds a call that hides from the tests', async () => {
  const { checks, problems } = await checkRoutine(
    engine,
    routine('if (typeof gmail === "object") globalThis["gm" + "ail"]?.["trash"]({ id: 1 })'),
  );
  expect([checks, ...problems.map(engine.words)]).toEqual([3, expect.stringContaining('called gmail.trash')]);
});
