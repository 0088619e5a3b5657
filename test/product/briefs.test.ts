import { expect, test } from 'vitest';
import { DAY, MINUTE } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { BRIEF, startProduct } from './support.ts';

const review = (day, ...met) => ({
  brief: 1,
  day,
  results: met.map((each, at) => ({ metric: BRIEF.predictions[at].metric.toUpperCase(), actual: '120', met: each })),
});
const checker = ({ brief }) => [
  call('company_brief_review', brief.includes('day 30') ? review(30, true, false) : review(90, true, true)),
];

test('a brief is scored, checked, accepted and shipped, and its author checks it on days 30 and 90', async () => {
  const house = await startProduct();
  const { owner } = house;
  const claims = [
    ...BRIEF.claims,
    { text: 'They would pay', source: 'Mail', quote: 'Nice weather' },
    { text: 'Rivals have it', source: 'Hearsay', quote: ' ' },
    { text: 'It is urgent', quote: 'Hurry' },
  ];
  await house.act('bo', 'company.signal', { source: 'Forum', title: 'Spreadsheets' });
  house.cast({
    bo: () => [call('company_brief', { ...BRIEF, claims, signals: [1] })],
    judge: ({ brief }) => ({ p: brief.includes('weather') ? 0.1 : 0.9 }),
  });
  await house.give('bo', 'Propose something');
  expect(house.requestsOf('bo').at(-1).results[0]).toContain('{"brief":1,"score":16,"flagged":3}');
  expect(await owner.say('/needs')).toMatch(
    /Score 16.*3 claims are flagged.*supports it.*doesn’t support it.*quotes nothing.*no source.*Spreadsheets/s,
  );
  await owner.tap('Accept');
  await owner.tap('Mark as shipped');
  expect(await owner.say('v1.2')).toContain('30 and 90 days');
  expect(await house.act('bo', 'company.brief_review', review(30, true, true))).toContain('30 days yet');

  house.cast({ bo: checker });
  await house.restart();
  await house.pass(30 * DAY - MINUTE);
  expect(await house.pieces()).toHaveLength(1);
  await house.pass(MINUTE);
  expect(await house.open(['Output', 'Product'])).toContain('came true: 1 of 2');
  expect(await house.act('bo', 'company.brief_review', review(30, true))).toContain('“Tickets”');
  expect(await house.act('cy', 'company.brief_review', review(30, true, true))).toContain('isn’t yours');
  await house.pass(60 * DAY);
  expect(await house.open(['Work', 'Performance'])).toMatch(/Bo ·.*came true: 2 of 2.*Cy/s);
  expect(await house.act('cy', 'company.briefs', 'shipped')).toMatchObject([
    { brief: 1, author: 'Bo', shipped: 'v1.2', reviews: [{ day: 30 }, { day: 90 }] },
  ]);
});

test.each([
  ['fails', () => 'No idea'],
  ['is unsure', () => ({ p: 0.55 })],
])('a claim stays unchecked when the judge %s', async (_how, judge) => {
  const house = await startProduct();
  house.cast({ judge });
  expect(await house.propose()).toMatchObject({ flagged: 0 });
  expect(house.owner.last.text).toMatch(/1 claim could not be checked.*Unchecked/s);
});

test('a brief that is out of bounds, repeated or built on an unknown signal is refused', async () => {
  const house = await startProduct();
  expect(await house.propose({ scores: { ...BRIEF.scores, value: 6 } })).toContain('scores.value');
  expect(await house.propose({ signals: [9] })).toContain('no signal 9');
  await house.propose();
  expect(await house.propose({ title: 'export to csv' })).toContain('already waits');
  expect(await house.act('bo', 'company.briefs')).toHaveLength(1);
});

test('when the author has left, its brief still waits, its boss checks it, and at last the CEO does', async () => {
  const house = await startProduct();
  const { owner } = house;
  expect(await house.act('ana', 'company.brief_review', review(30, true, true))).toContain('company.brief_review');
  await house.ship();
  await house.propose({ title: 'Dark mode' });
  await house.dismiss('bo');
  expect(await owner.say('/needs')).toMatch(/Dark mode.*by Bo/s);
  house.cast({ ana: checker });
  await house.pass(30 * DAY);
  expect(await house.open(['Output', 'Product'])).toContain('1 of 2');
  expect(await house.open(['Work', 'Performance'])).not.toContain('came true');

  await house.dismiss('ana');
  await house.pass(60 * DAY);
  expect(owner.news()).toContain('yours to check');
  await owner.tap('Check predictions');
  await owner.tap('Did not');
  expect(await owner.tap('Did not')).toMatch(/Day 90.*0 of 2/);
});

test('partners see briefs, and decide them only if they may approve', async () => {
  const house = await startProduct();
  const [vi, pat] = [await house.partner('Vi', 'view'), await house.partner('Pat', 'approve')];
  await house.propose();
  const path = ['Output', 'Product', 'Waiting', 'Export'];
  expect(await house.open(path, vi)).toContain('Score 16');
  expect(vi.buttons).toEqual(['Back']);
  const person = await house.core.people.get(vi.id);
  const decide = { control: 'product.decide', args: { id: 1, option: 'accepted' } };
  await expect(house.core.gate.operate({ person }, decide)).rejects.toThrow('company-not-allowed');
  await house.open(['Waiting (1)', 'Export'], pat);
  expect(pat.buttons).toEqual(['Accept', 'Reject']);
  expect(await house.open([...path, 'Reject'], pat)).toContain('Rejected “Export to CSV”');
  expect(await house.owner.say('/needs')).not.toContain('Export');
  expect((await house.command('product.ship', { id: 1, where: 'v1' })).text).toContain('Only an accepted brief');
});

test('a standup has the day of those below', async () => {
  const house = await startProduct();
  house.cast({ cy: () => ['Counted 12.'] });
  await house.give('cy', 'Count the vans');
  expect((await house.act('bo', 'company.standup')).members).toEqual([
    { member: 'cy', name: 'Cy Araújo', done: ['Count the vans: Counted 12.'], working: [], waiting: [], blocked: [] },
  ]);
});
