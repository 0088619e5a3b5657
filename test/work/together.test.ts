import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { assign, clerks, report, startWork } from './support.ts';

const ask = (question, more) => call('company_ask', { question, ...more });
const lastResults = (house, who) => house.requestsOf(who).findLast(({ results }) => results.length > 0).results;

test('a task goes down with its dossier, and its report comes back up to whoever gave it', async () => {
  const house = await startWork();
  const { owner } = house;
  house.cast({
    ana: (read) =>
      read.woken
        ? [report(read, 'We have 100 stamps')]
        : [
            assign('Bo', 'Buy stamps', { links: [{ kind: 'url', ref: 'https://post.example' }] }),
            report(read, 'Too early'),
          ],
    bo: (read) => [report(read, 'Bought 100')],
  });
  await house.open(['Work', 'New task', 'Ana']);
  await owner.say('Never run out of stamps');
  await owner.say('There are 100');
  await owner.say('Spend under $80');
  expect(await owner.tap('Skip', owner.last)).toMatch(
    /Ana at Couriers finished “Never run out of stamps”\s+We have 100 stamps/,
  );
  expect(house.requestsOf('bo')[0].brief).toMatch(
    /https:\/\/post.example.*It comes from.*Never run out of stamps.*Spend under \$80/s,
  );
  expect(house.requestsOf('ana').at(-1).brief).toContain('Report: Bought 100');
  expect(await house.open(['Work', 'Tasks', 'Done', 'Buy stamps'])).toContain('Comes from: Never run out of stamps');
});

test.each([
  ['is unsure', () => ({ p: 0.5 })],
  ['fails', () => new Response('{}', { status: 400 })],
])("when the judge %s, a task waits for its assignee's boss, and then for theirs", async (_case, judge) => {
  const house = await startWork();
  house.cast({
    judge,
    ana: (read) => (read.question || read.woken ? [] : [assign('bo', 'Paint the van')]),
    bo: (read) => [report(read, 'Painted')],
  });
  await house.task('ana', 'Have stamps');
  expect(house.owner.news()).toContain('May have strayed from the goal: Paint the van');
  expect(house.requestsOf('bo')).toEqual([]);
  await house.owner.tap('Start it');
  expect((await house.states())[1]).toBe('done');
});

test('work is not handed up, sideways, twice or too deep', async () => {
  const members = clerks(['a', 'ceo'], ['b', 'a', 'mail'], ['x', 'a', 'mail'], ['c', 'b'], ['d', 'c'], ['e', 'd']);
  const house = await startWork({ members });
  const first =
    (...answers) =>
    (read) =>
      read.woken || read.brief.includes('without a report') ? [] : answers;
  house.cast({
    judge: ({ brief }) => ({ p: !brief.includes('other words') || brief.includes('Purchase') ? 1 : 0 }),
    a: first(assign('b', 'Buy stamps'), assign('b', 'STAMPS, buy!'), assign('b', 'Purchase postage')),
    b: first(assign('a', 'You do it'), assign('x', 'Help me'), assign('c', 'Go to the shop'), assign('ceo', 'Pay')),
    c: first(assign('d', 'Queue')),
    d: first(assign('e', 'Pay at the till')),
  });
  await house.task('a', 'Have stamps');
  expect(lastResults(house, 'a').slice(1)).toEqual([
    expect.stringContaining('given already'),
    expect.stringContaining('in other words'),
  ]);
  expect(lastResults(house, 'b').join()).toMatch(/can’t be handed back.*not below you.*is a person/s);

  house.cast({
    a: first(assign('b', 'One')),
    b: first(assign('x', 'Two'), assign('c', 'Three')),
    x: first(assign('b', 'Reworded one')),
    c: first(assign('d', 'Four')),
    d: first(assign('e', 'Five')),
  });
  await house.edit(({ file }) => (file.sideways = true));
  await house.task('a', 'Again');
  expect(lastResults(house, 'x')).toEqual([expect.stringContaining('can’t be handed back')]);
  expect(lastResults(house, 'd')).toEqual([expect.stringContaining('at most 4 levels')]);
});

test('a member has at most ten open tasks', async () => {
  const house = await startWork();
  await house.does('company.pause', { paused: true });
  for (let count = 1; count <= 10; count++) expect((await house.task('bo', `Letter ${count}`)).ok).toBe(true);
  expect((await house.task('bo', 'Letter 11')).text).toContain('already has 10 open tasks');
});

test('work that ends without a report is asked for one, with no other tool, and then counts as blocked', async () => {
  const house = await startWork();
  house.cast({ bo: () => [call('post_file', { to: 'Di' }), 'I filed it.'] });
  await house.task('bo', 'File the letter');
  expect(house.owner.news()).toMatch(/Bo at Couriers is blocked.*without a report. I filed it\./s);
  expect(house.office.done).toEqual(['file Di']);
});

test('a question frees the member, costs nothing while it waits, and is answered in words after a restart', async () => {
  const house = await startWork();
  const { owner, model, office } = house;
  house.cast({
    ana: ({ brief }) =>
      brief.includes('Other')
        ? []
        : [call('post_file', { to: 'Di' }), ask('Which shelf?'), ({ results }) => results[1]],
  });
  await house.give('ana', 'File it');
  await house.give('ana', 'Other work');
  expect(owner.news()).toMatch(/Ana at Couriers asks\s+Which shelf\?.*Done: Other work/s);
  const calls = model.requests.length;
  await house.restart();
  await house.pass(20 * DAY);
  expect(model.requests).toHaveLength(calls);
  expect(await owner.say('/activity')).toContain('Ana · ask for a decision · under way');
  await owner.say('/needs');
  await owner.tap('Answer in words');
  expect(await owner.say('The top one')).toContain('The CEO answered: The top one');
  expect(office.done).toEqual(['file Di']);
});

test('a boss that is an agent answers as work of its own, and what it leaves goes up', async () => {
  const house = await startWork();
  house.cast({
    cy: () => [ask('Van or bike?', { options: ['Van', 'Bike'] }), ({ results }) => results[0]],
    bo: ({ question }) => [assign('cy', 'Find out'), 'No idea.', call('company_answer', { question, choice: 'Van' })],
    ana: ({ question }) => [
      call('company_answer', { question: 99, choice: 'Van' }),
      call('company_answer', { question, choice: 'bike', reason: 'Cheaper' }),
    ],
  });
  await house.give('cy', 'Deliver it');
  expect(house.owner.news()).toMatch(/Ana answered: Bike.*Cheaper/s);
  expect(await house.tasks()).toEqual([]);
});

test('stopping a task drops those below it, withdraws their questions and starts no work', async () => {
  const house = await startWork({ members: clerks(['a', 'ceo'], ['b', 'a']) });
  house.cast({ a: (read) => (read.question ? [] : [assign('b', 'Buy stamps')]), b: () => [ask('Which?')] });
  await house.task('a', 'Have stamps');
  const calls = house.model.requests.length;
  await house.command('task.stop', { id: 2 });
  expect(await house.states()).toEqual(['dropped', 'dropped']);
  expect(await house.owner.say('/needs')).not.toContain('Which?');
  expect(house.model.requests).toHaveLength(calls);
});

test('a member that keeps handing on new tasks is woken only so often', async () => {
  const house = await startWork();
  let count = 0;
  house.cast({ ana: () => [() => assign('bo', `Errand ${++count}`)], bo: (read) => [report(read, 'Ran it')] });
  await house.give('ana', 'Keep Bo busy');
  expect(house.owner.news()).toContain('It took 12 pieces of work');
  expect(count).toBe(12);
});

test('random delegation always ends, within the limits', { timeout: 120_000 }, async () => {
  const move = fc.record({ kind: fc.nat(9), to: fc.nat(6), title: fc.nat(30) });
  const org = fc.array(fc.nat(1), { minLength: 7, maxLength: 7 });
  let deepest = 0;
  const property = fc.asyncProperty(
    org,
    fc.boolean(),
    fc.array(move, { minLength: 40, maxLength: 60 }),
    async (gaps, sideways, moves) => {
      const members = clerks(
        ...gaps.map((gap, at) => [`m${at}`, at === 0 ? 'ceo' : `m${Math.max(0, at - 1 - gap)}`, 'mail']),
      );
      const house = await startWork({ members, sideways });
      let turn = 0;
      const act = (read) => {
        const { kind, to, title } = moves[turn++ % moves.length];
        if (read.question) return call('company_answer', { question: read.question, choice: 'start' });
        if (kind < 6) return assign(`m${kind < 4 ? (Number(read.who[1]) + 1 + (to % 2)) % 7 : to}`, `Job ${title}`);
        return kind < 8 ? report(read, 'So it went', kind === 6 ? 'done' : 'blocked') : 'Done.';
      };
      const judge = ({ brief }) => ({ p: brief.includes('other words') ? 0 : Number(turn % 5 > 0) });
      house.cast({ ...Object.fromEntries(members.map(({ id }) => [id, () => [act, act]])), judge });
      await house.task('m0', 'The goal');

      const [tasks, company] = [await house.tasks(), await house.company()];
      expect((await house.pieces()).filter(({ endedAt }) => !endedAt)).toEqual([]);
      expect(tasks.length).toBeLessThanOrEqual(101);
      for (const { state, depth, wakes, giver, assignee, parentId } of tasks) {
        expect(['done', 'blocked', 'dropped']).toContain(state);
        expect([depth <= 4, wakes <= 12]).toEqual([true, true]);
        deepest = Math.max(deepest, depth);
        if (!parentId) continue;
        expect(company.above(company.member(giver))).not.toContain(company.member(assignee));
        if (!sideways) expect(company.below(company.member(giver))).toContain(company.member(assignee));
        for (let above = tasks[parentId - 1]; above; above = tasks[above.parentId - 1])
          expect(above.assignee).not.toBe(assignee);
      }
      await house.stop();
    },
  );
  await fc.assert(property, { seed: 8, numRuns: 5, endOnFailure: true });
  expect(deepest).toBe(4);
});
