import { expect, test } from 'vitest';
import { DAY } from '../../domain/core/index.ts';
import { install } from '../../domain/routines/index.ts';
import { routineSchema } from '../../domain/script/index.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { add, count, history, posted, routine } from './support.ts';

const ORDER = `const { n } = get('/stock'); tell('Ordering ' + n); post('/order', { n }); tell('Ordered ' + n)`;
const YEARLY = { schedule: '0 8 1 12 *' };

async function shop(options) {
  const house = await startHouse(options);
  Object.assign(house.web.pages, { '/stock': { n: 3 }, '/order': { ok: true } });
  return house;
}

test('approve once: it goes on after a restart with what was shown, repeats no step, and asks again next time', async () => {
  const house = await shop();
  const { owner, web } = house;
  await add(house, ORDER, YEARLY);
  expect(await owner.say('/run morning')).toContain(`Morning wants to send data to ${web.host}`);
  expect(owner.buttons).toEqual(['Approve once', 'Always for this routine', 'Deny', 'Why?']);
  const card = owner.last;
  const approve = { ...card };
  web.pages['/stock'] = { n: 99 };
  await house.restart('2027-01-09T07:00:00Z');
  expect(await owner.tap('Approve once')).toBe('Ordered 3');
  expect(await owner.tap('Approve once', approve)).toContain('no longer open');
  expect(posted(house)).toEqual([{ n: 3 }]);
  expect([count(owner, 'Ordering'), web.requests.length]).toEqual([1, 2]);
  expect(await owner.say('/run morning')).toContain('wants to');
});

test('a run that waited keeps its version, clock, seed, state and judgments', async () => {
  const house = await shop();
  const { owner, model } = house;
  const body = `const seen = [now(), Date.now(), Math.random(), state.get('x'), judge.fine('a').p].join(); post('/order', { seen }); tell('Old ' + seen)`;
  await add(house, body, { ...YEARLY, judgments: { fine: 'Is it fine?' } });
  model.script({ p: 0.75 });
  await owner.say('/run morning');
  await add(house, 'tell("New")', YEARLY);
  await house.restart('2027-01-06T07:00:00Z');
  const told = await owner.tap('Approve once');
  expect(told).toBe(`Old ${posted(house)[0].seen}`);
  expect(told).toMatch(/^Old 2027-01-04T07:00:00Z,.*,0.75$/);
  expect(model.requests).toHaveLength(1);
  expect(await owner.say('/run morning')).toBe('New');
});

test('"always" holds for one version, action, host and set of recipients, and goes with the routine', async () => {
  const office = postOffice();
  const house = await shop({ extra: [office.feature] });
  const { owner, web } = house;
  const capabilities = ['post.send', `http.getJSON:${web.host}`];
  const define = (comment) => {
    const code = `function run() { post.send({ to: http.getJSON('${web.url}/who').to }) } // ${comment}`;
    return routineSchema.parse({ ...routine(house, '', { ...YEARLY, capabilities }), code });
  };
  const put = (comment) =>
    install(house.core, { personId: owner.id, source: 'person' }, define(comment), { slug: 'morning' });
  const asks = async () => (await owner.say('/run morning')).includes('wants to');
  await put('one');
  web.pages['/who'] = { to: 'ana' };
  expect(await asks()).toBe(true);
  expect(await owner.tap('Always')).toBe('“Morning” ran. Done: send a letter.');
  await house.restart();
  expect(await asks()).toBe(false);

  web.pages['/who'] = { to: 'eve' };
  expect(await asks()).toBe(true);
  await owner.tap('Deny');
  web.pages['/who'] = { to: 'ana' };
  await put('two');
  expect(await asks()).toBe(true);

  await owner.say('/routines morning');
  await owner.tap('Delete');
  await owner.tap('Yes, delete it');
  expect(await owner.say('/needs')).not.toContain('wants to');
  await put('one');
  expect(await asks()).toBe(true);
  expect(office.done).toEqual(['send ana', 'send ana']);
});

test('a denial fails the run without breaking the routine, however often', async () => {
  const house = await shop();
  await add(house, ORDER);
  for (let day = 0; day < 4; day++) {
    await house.pass(DAY);
    expect(await house.owner.tap('Deny')).toBe('');
  }
  expect(posted(house)).toEqual([]);
  expect(await house.owner.say('/routines morning')).toContain('Next run');
  expect((await history(house))[0]).toMatch(/failed.*It was denied/);
});

test('of two pending cards, each answers only its own', async () => {
  const house = await shop();
  const { owner } = house;
  await add(house, `post('/order', { by: 'a' })`, { id: 'a', name: 'A' });
  await add(house, `post('/order', { by: 'b' })`, { id: 'b', name: 'B' });
  await owner.say('/run a');
  const first = owner.last;
  await owner.say('/run b');
  await owner.tap('Approve once');
  expect(posted(house)).toEqual([{ by: 'b' }]);
  expect(await owner.tap('Deny', first)).toBe('“A” didn’t finish: It was denied.');
  expect(posted(house)).toEqual([{ by: 'b' }]);
});

test('an approval expires after 7 days, which denies it and is no break', async () => {
  const house = await shop();
  const { owner } = house;
  await add(house, ORDER, YEARLY);
  await owner.say('/run morning');
  const card = owner.last;
  await house.restart('2027-01-11T06:59:00Z');
  expect(card.buttons).toHaveLength(4);
  await house.pass('2027-01-11T07:01:00Z');
  expect(card).toMatchObject({ text: expect.stringContaining('Expired'), buttons: [] });
  expect(posted(house)).toEqual([]);
  expect(await owner.say('/routines morning')).toContain('Next run');
});

test('the next scheduled run replaces one that still waits, and its card says so', async () => {
  const house = await shop();
  const { owner, web } = house;
  await add(house, ORDER);
  await house.pass(DAY);
  const old = owner.last;
  web.pages['/stock'] = { n: 4 };
  await house.pass(DAY);
  expect(old).toMatchObject({ text: expect.stringContaining('Replaced by a newer one'), buttons: [] });
  await owner.tap('Approve once');
  expect(posted(house)).toEqual([{ n: 4 }]);
});

test('it never runs twice at once: a second run waits its turn, and /routines shows the first', async () => {
  const house = await shop();
  const { owner } = house;
  await add(house, `const n = state.get('n') + 1; post('/order', { n }); state.set('n', n)`, YEARLY);
  await owner.say('/run morning');
  expect(await owner.say('/run morning')).toBe('“Morning” is waiting for your answer. It will run again after that.');
  expect(await owner.say('/routines')).toMatch(/Running now\n.*Morning · waiting for an answer · send data to/);
  await owner.tap('Approve once');
  await owner.tap('Approve once');
  expect(posted(house)).toEqual([{ n: 1 }, { n: 2 }]);
});

test('a loose yes shows the approval again and reaches no model, and a number still answers it', async () => {
  const house = await startHouse();
  const { owner, model, web } = house;
  web.pages['/in'] = {};
  await add(house, 'post("/in", { n: 1 })');
  await owner.say('/run morning');
  for (const word of ['Yes!', 'approve', '👍']) expect(await owner.say(word)).toContain('Nothing is decided yet');
  expect([posted(house), model.requests]).toEqual([[], []]);
  await owner.say('1');
  expect(posted(house)).toEqual([{ n: 1 }]);
});
