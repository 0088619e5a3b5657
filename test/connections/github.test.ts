import { expect, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { startProgram } from '../support/program.ts';
import { houseWith } from './desk.ts';
import { accountsAt, fakeService, status } from './service.ts';

const repo = 'ana/site';
const issue = (number, more) => ({
  number,
  title: 'Bug',
  state: 'open',
  user: { login: 'ana' },
  labels: [],
  html_url: `u/${number}`,
  updated_at: 't',
  ...more,
});

async function github(routes) {
  const service = await fakeService({ 'GET /user': { login: 'ana' }, ...routes });
  return [await houseWith({ github: accountsAt(service.url).github }), service];
}

test('pages are followed, but never to another server', async () => {
  const elsewhere = await fakeService();
  const [house, service] = await github();
  let next = service.url;
  service.routes['GET /repos/ana/site/issues'] = ({ query }) =>
    query.page
      ? [issue(2, { user: null, pull_request: {} }), issue(3)]
      : status(200, [issue(1)], { link: `<${next}/repos/ana/site/issues?page=2>; rel="next"` });
  expect(await house.call('github.issues', { repo, max: 2 })).toMatchObject([
    { number: 1, pull_request: false },
    { author: 'ghost', pull_request: true },
  ]);
  next = elsewhere.url;
  expect(await house.call('github.issues', repo)).toMatch(/couldn’t understand/);
  expect(elsewhere.requests).toEqual([]);
});

test('a used-up rate limit says when it ends', async () => {
  const [house, service] = await github();
  const reset = house.clock.now() / 1000 + 600;
  service.fault = () =>
    status(403, { message: 'API rate limit exceeded' }, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset });
  expect(await house.call('github.repo', repo)).toMatch(/limiting requests. Try again in 10 min/);
});

test('no name changes the path of a request', async () => {
  const [house, service] = await github();
  for (const name of ['ana/..', '../user', 'ana/site/hooks', 'ana/site?x=1'])
    expect(await house.call('github.repo', name)).toMatch(/owner\/name/);
  expect(await house.call('github.checks', { repo, ref: '..' })).toMatch(/not a valid name/);
  await house.call('github.checks', { repo, ref: '../../hooks?x={repo}#' });
  expect(service.requests.map(({ route }) => route)).toEqual([
    'GET /repos/ana/site/commits/..%2F..%2Fhooks%3Fx%3D%7Brepo%7D%23/check-runs',
  ]);
});

test('checks count commit statuses too, and none at all is not success', async () => {
  const [runs, statuses] = [[], []];
  const [house] = await github({
    'GET /repos/ana/site/commits/main/check-runs': () => ({ total_count: runs.length, check_runs: runs }),
    'GET /repos/ana/site/commits/main/status': () => ({ statuses }),
  });
  const state = async () => (await house.call('github.checks', { repo, ref: 'main' })).state;
  expect(await state()).toBe('pending');
  runs.push({ name: 'test', status: 'completed', conclusion: 'success' });
  expect(await state()).toBe('success');
  statuses.push({ context: 'deploy', state: 'pending' });
  expect(await state()).toBe('pending');
  statuses.push({ context: 'lint', state: 'error' });
  expect(await state()).toBe('failure');
});

test('a comment that cannot be found after a lost answer is put to the person, not posted again', async () => {
  const old = { body: 'Thanks', user: { login: 'ana' }, created_at: '2027-01-03T07:00:00Z', html_url: 'u' };
  const [house, service] = await github({
    'POST /repos/ana/site/issues/1/comments': 'drop',
    'GET /repos/ana/site/issues/1/comments': [old],
  });
  await house.confirmed('github.comment', { repo, number: 1, body: 'Thanks' });
  expect(await house.core.decisions.waitingFor(house.owner.id).pluck('kind')).toEqual(['unknown-outcome']);
  expect(service.sent('POST /repos/ana/site/issues/1/comments')).toHaveLength(1);
});

test('Sponsors income is paged, and is refused rather than read as 0 by a token that cannot see it', async () => {
  let monthly = 1500;
  const sponsor = (login, once) => ({
    isOneTimePayment: once,
    privacyLevel: once ? 'PRIVATE' : 'PUBLIC',
    tier: { monthlyPriceInCents: 1500 },
    sponsorEntity: { login },
  });
  const [house, service] = await github({
    'POST /graphql': ({ body: { variables } }) => {
      const sponsorships = {
        pageInfo: { hasNextPage: !variables.after, endCursor: 'c' },
        nodes: [variables.after ? sponsor('cy', true) : sponsor('bo', false)],
      };
      return { data: { account: { monthly, payout: 3000, sponsorships } } };
    },
  });
  expect(await house.call('github.sponsors', 'acme')).toMatchObject({
    monthly_usd: 15,
    next_payout_usd: 30,
    sponsors: [
      { name: 'bo', monthly_usd: 15 },
      { name: 'cy', one_time: true, private: true },
    ],
  });
  expect(service.requests[0].body.variables).toEqual({ login: 'acme' });
  monthly = 0;
  expect(await house.call('github.sponsors', {})).toMatch(/can’t see that Sponsors income/);
  service.fault = { errors: [{ type: 'RATE_LIMITED', message: 'Slow down' }] };
  expect(await house.call('github.sponsors', {})).toMatch(/limiting requests/);
});

test('undoing a review that only comments writes over its text', async () => {
  const review = { id: 5, html_url: 'u' };
  const [house, service] = await github({
    'POST /repos/ana/site/pulls/1/reviews': review,
    'PUT /repos/ana/site/pulls/1/reviews/5': review,
  });
  await house.call('github.pr_review', { repo, number: 1, event: 'comment', body: 'Hm' });
  await house.undo();
  expect(service.requests.map(({ body }) => body.body)).toEqual(['Hm', 'This review was withdrawn.']);
});

test('the built program connects from the command line, and reads issues in a chat', async () => {
  const service = await fakeService({
    'GET /user': { login: 'ana' },
    'GET /repos/ana/site/issues': [issue(1, { title: 'Slow start' })],
  });
  const { cli, model, owner } = await startProgram();
  expect(await cli(['connect', 'github'], JSON.stringify(accountsAt(service.url).github))).toMatchObject({ code: 0 });
  model.script(call('github_issues', { repo }), 'One is open.');
  await owner.say('What is open?');
  await owner.hears('One is open.');
  expect(model.requests[1].last).toContain('Slow start');
});
