import { expect, test } from 'vitest';
import { MINUTE, SECOND } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { startProgram } from '../support/program.ts';

const partsNamed = (...titles) => titles.map((title) => ({ title, task: `Look into ${title}.` }));
const partOf = ({ text }) => /Your part: Look into (\w+)/.exec(text)?.[1];
const isReport = ({ text }) => text.includes('You write the report');
const asked = ({ model }, title) => model.requests.filter((request) => partOf(request) === title);

/** Has a job planned. From then on `work` answers for the parts, and the report is "The report.". */
async function plan(house, parts, work = (title) => `Found ${title}.`, budget = '2') {
  house.model.script({ title: 'Suppliers', parts });
  house.model.otherwise = (request, hungUp) =>
    isReport(request) ? 'The report.' : work(partOf(request), request, hungUp);
  await house.owner.say('/jobs compare the suppliers');
  return house.owner.say(budget);
}

/** Parts that answer only when told to. `settled` waits for everything but them. */
function held(house) {
  const waiting = new Map();
  const { core, clock, telegram, model, owner } = house;
  const desk = {
    waiting,
    work: (title) => new Promise((resolve) => waiting.set(title, resolve)),
    reached: (count) => model.until(() => model.requests.filter(partOf).length >= count),
    finish: (title) => waiting.get(title)(`Found ${title}.`),
    press(label) {
      const message = owner.messages.findLast(({ buttons }) => buttons.some(({ text }) => text === label));
      telegram.tap(message, message.buttons.find(({ text }) => text === label).callback_data);
    },
    async read(command, words) {
      owner.news();
      telegram.say(owner.chatId, command);
      return (await owner.hears(words)).text;
    },
    /** Lets time pass, with whatever comes due in the quick lane. */
    pass: (ms) =>
      clock.runUntil(clock.now() + ms, async () => {
        const due = () =>
          core.runs
            .query()
            .where({ lane: 'quick' })
            .whereIn('state', ['queued', 'running'])
            .where('dueAt', '<=', clock.now());
        while (await due().first()) await new Promise(setImmediate);
        await core.outbox.idle();
      }),
  };
  return desk;
}

test('nothing runs until Start; each part gets only its tools, and the report puts them together', async () => {
  const house = await startHouse();
  const { owner, model, web } = house;
  web.pages['/prices'] = { acme: 12 };
  const parts = [
    {
      title: 'Prices',
      task: 'Look into Prices.',
      tools: ['http.getJSON', 'gmail.search', 'notify.send', 'job.plan'],
      hosts: [web.url],
    },
    ...partsNamed('Reviews'),
  ];
  const card = await plan(house, parts, (title, { messages }) =>
    title === 'Prices' && messages.length === 2
      ? call('http_getJSON', { url: `${web.url}/prices` })
      : `Found ${title}.`,
  );
  expect(card).toContain(`1. Prices\nLook into Prices.\nIt may: read websites.\nSites: ${web.host}.`);
  expect(card).toContain('It costs at most $2.00.');
  await house.pass(60 * MINUTE);
  expect(model.requests).toHaveLength(1);
  expect(await owner.say('/routines')).toContain('Suppliers · waits for you to start it');

  const news = await owner.tap(/^Start$/);
  expect(news).toMatch(/Suppliers · ended, parts done: 2 of 2 · \$0\.00\d+ of \$2\.00\n\nThe report\./);
  expect(asked(house, 'Prices')[0].tools.map((tool) => tool.function.name)).toEqual(['http_getJSON']);
  expect(asked(house, 'Prices')[1].last).toContain('"acme":12');
  expect(asked(house, 'Reviews')[0].tools).toBeUndefined();
  expect(model.requests.at(-1).last).toContain('<data>[{"part":"Prices","findings":"Found Prices."},{"part":"Reviews"');
  await owner.tap('Details');
  expect(await owner.tap('Findings')).toBe('Prices\nFound Prices.\n\nReviews\nFound Reviews.');
  expect(await owner.say('/costs')).toContain('Long jobs');
});

test('a budget over $20, a ninth part and a fourth open job are refused', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  await owner.say('/jobs');
  await owner.tap('New job');
  await owner.say('compare them');
  expect(await owner.say('20.01')).toContain('from $0.01 to $20.00');
  expect(await owner.say('lots')).toContain('not an amount');
  model.otherwise = { title: 'Big', parts: partsNamed(...'ABCDEFGHI') };
  expect(await owner.say('$20')).toContain('The job could not go on.');
  expect(await plan(house, partsNamed(...'ABCDEFGH'), undefined, '20')).toContain(
    'Only $5.00 is left of today’s limit',
  );
  await plan(house, partsNamed('A'));
  await plan(house, partsNamed('A'));
  expect(await owner.say('/jobs one more')).toContain('already have 3 jobs open');
  await owner.tap('Discard');
  expect(await owner.say('/jobs')).toContain('never started');
  await house.pass(8 * 24 * 60 * MINUTE);
  expect(await owner.say('/jobs')).not.toContain('waits for you');
  expect(model.requests.filter(partOf)).toEqual([]);
});

test('plain words reach a plan, through a pack that a routine cannot use', async () => {
  const { owner, model, core } = await startHouse();
  model.script(call('open_pack', { name: 'jobs' }), call('job_plan', { request: 'Compare suppliers', budget_usd: 3 }));
  model.otherwise = ({ tools }) => (tools ? 'A plan is coming.' : { title: 'Suppliers', parts: partsNamed('A') });
  expect(await owner.say('Compare these 20 suppliers, for up to $3')).toMatch(/Plan: Suppliers.*at most \$3\.00/s);
  const scope = { personId: owner.id, source: 'routine:morning' };
  expect(await core.gate.reachable(scope, await core.chain(scope), 'job.plan')).toBeUndefined();
});

test('parts only propose changes, and “Do it once” makes each of them once', async () => {
  const office = postOffice();
  const house = await startHouse({ extra: [office.feature] });
  const parts = partsNamed('Ana', 'Rui').map((part) => ({ ...part, tools: ['post.send'] }));
  await plan(house, parts, (to, { messages }) =>
    messages.length === 2 ? [call('post_send', { to }), call('post_send', { to: 'Boss' })] : 'Proposed.',
  );
  expect(await house.owner.tap(/^Start$/)).toContain('Nothing has changed yet.');
  expect(house.owner.buttons).toEqual(['Do it once', 'Discard']);
  expect(office.done).toEqual([]);
  await house.owner.tap('Do it once');
  expect(office.done.sort()).toEqual(['send Ana', 'send Boss', 'send Rui']);
  expect(house.owner.buttons).toEqual([]);
});

test('when the budget runs out it stops, says so, and still reports what it has', async () => {
  const house = await startHouse({
    env: { RETINUE_PRICES: JSON.stringify({ 'openai/gpt-4o-mini': { input: 2, output: 8 } }) },
  });
  house.web.pages['/page'] = { text: 'x'.repeat(4000) };
  const endless = partsNamed('B', 'C', 'D', 'E').map((part) => ({
    ...part,
    tools: ['http.getJSON'],
    hosts: [house.web.url],
  }));
  const work = (title, { messages }) =>
    title === 'A' ? 'Found A.' : call('http_getJSON', { url: `${house.web.url}/page?${messages.length}` });
  await plan(house, [...partsNamed('A'), ...endless], work, '0.20');
  const news = await house.owner.tap(/^Start$/);
  expect(news).toContain('stopped at its spending limit, parts done: 1 of 5');
  expect(news).toContain('E · the budget ran out');
  expect(news).toContain('The report.');
  const { spent } = await house.core.db.knex('ledger').sum({ spent: 'amount' }).first();
  expect(spent).toBeGreaterThan(100_000);
  expect(spent).toBeLessThanOrEqual(200_000);
});

test('without a report, the findings are sent as they are, and a failed part is named', async () => {
  const house = await startHouse();
  await plan(house, partsNamed('A', 'B'));
  house.model.otherwise = (request) => (partOf(request) === 'A' ? 'Found A.' : new Response('{}', { status: 400 }));
  const news = await house.owner.tap(/^Start$/);
  expect(news).toContain('parts done: 1 of 2');
  expect(news).toMatch(/• B · .+\nI could not write the report.+\n\nA\nFound A\./);
});

test('three run at a time; after a restart finished parts stay finished and the spend is kept', async () => {
  const house = await startHouse();
  const desk = held(house);
  await plan(house, partsNamed(...'ABCDE'), desk.work);
  desk.press('Start');
  await desk.reached(3);
  expect(await desk.read('/jobs', 'Your jobs')).toContain('running, parts done: 0 of 5');
  expect([...desk.waiting.keys()].sort()).toEqual(['A', 'B', 'C']);
  desk.finish('A');
  await desk.reached(4);
  const cost = async () => (await house.core.runs.query().where({ kind: 'job' }).first()).cost;
  const before = await cost();

  house.model.otherwise = (request) => (isReport(request) ? 'The report.' : 'Found it.');
  await house.restart('2027-01-04T12:00:00Z');
  expect(house.owner.news()).toMatch(/parts done: 5 of 5.*\nI picked it up again after a restart\./);
  expect(asked(house, 'A')).toHaveLength(1);
  expect(asked(house, 'B')).toHaveLength(2);
  expect(await cost()).toBeGreaterThan(before);
});

test('a part stops after 90 minutes of work, and a wait for the person does not count', async () => {
  const house = await startHouse();
  const desk = held(house);
  house.web.pages['/page'] = {};
  const work = (title, { messages }) =>
    messages.length === 2 ? call('http_getJSON', { url: `${house.web.url}/page` }) : desk.work(title);
  await plan(house, [{ ...partsNamed('A')[0], tools: ['http.getJSON'] }], work);
  await house.owner.tap(/^Start$/);
  const [approve] = house.owner.buttons;
  await house.pass(200 * MINUTE);
  await house.owner.say('/jobs');
  expect(await house.owner.tap('Suppliers')).toMatch(
    /• A · waits for your answer · read 127\S+ · \$0\.0\d+ · Mon 4 Jan, 07:00/,
  );
  desk.press(approve);
  await desk.reached(2);
  await desk.pass(89 * MINUTE);
  expect(await desk.read('/jobs', 'Your jobs')).toContain('running');
  await desk.pass(MINUTE);
  expect((await house.owner.hears('parts done: 0 of 1')).text).toContain('A · stopped after 90 minutes');
});

test.each(['/stop', 'Stop the job'])('%s ends every part and keeps what is done', async (how) => {
  const house = await startHouse();
  const desk = held(house);
  await plan(house, partsNamed(...'ABCDE'), desk.work);
  desk.press('Start and follow');
  await desk.reached(3);
  desk.finish('A');
  await desk.reached(4);
  await (how === '/stop' ? house.owner.say(how) : house.owner.tap(how));
  await house.owner.say('/jobs');
  expect(await house.owner.tap('Suppliers')).toContain('stopped, parts done: 1 of 5');
  expect(await house.owner.tap('Findings')).toContain('Found A.');
  expect(house.model.requests).toHaveLength(5);
});

test('a followed job is one message, edited at most every 10 seconds, that ends with the result', async () => {
  const house = await startHouse();
  const desk = held(house);
  await plan(house, partsNamed(...'ABCDE'), desk.work);
  desk.press('Start and follow');
  const { id } = await house.owner.hears('parts done: 0 of 5');
  const shown = () => house.owner.messages.find((message) => message.id === id).text;
  const edits = () =>
    house.telegram.calls.filter(
      ({ method, params }) => method === 'editMessageText' && Number(params.message_id) === id,
    );
  await desk.reached(3);
  desk.finish('A');
  desk.finish('B');
  await desk.reached(5);
  await desk.pass(9 * SECOND);
  expect(edits()).toHaveLength(0);
  await desk.pass(SECOND);
  expect(edits()).toHaveLength(1);
  expect(shown()).toContain('parts done: 2 of 5');
  for (const title of 'CDE') desk.finish(title);
  await house.pass(9 * SECOND);
  expect(edits()).toHaveLength(1);
  await house.pass(60 * MINUTE);
  expect(edits()).toHaveLength(2);
  expect(shown()).toMatch(/ended, parts done: 5 of 5.*The report\.$/s);
});

test('a channel that cannot edit gets only the start and the end', async () => {
  const house = await startHouse();
  house.core.channels.get('telegram').edit = undefined;
  await plan(house, partsNamed(...'ABCDE'));
  const news = await house.owner.tap('Start and follow');
  await house.pass(MINUTE);
  expect((news + house.owner.news()).match(/parts done: \d/g)).toEqual(['parts done: 0', 'parts done: 5']);
});

test('nobody else sees or stops a job', async () => {
  const house = await startHouse();
  await plan(house, partsNamed('A'));
  const max = await house.pair({ member: 'Max' });
  expect((await max.say('/jobs')) + (await max.say('/routines'))).not.toContain('Suppliers');
  const { id } = await house.core.runs.query().where({ kind: 'job' }).first();
  const person = await house.core.people.get(max.id);
  for (const control of ['job.show', 'job.findings', 'job.follow', 'job.stop'])
    await expect(house.core.gate.operate({ person }, { control, args: { id, on: true } })).rejects.toThrow(
      'error-gone',
    );
});

test('in the built program, a job outlives kill -9', async () => {
  const program = await startProgram();
  const { owner, model } = program;
  model.script({ title: 'Suppliers', parts: partsNamed('A') }, () => new Promise(() => {}), 'Found A.', 'The report.');
  await owner.say('/jobs compare the suppliers');
  await owner.hears('What may it cost');
  await owner.say('0,50');
  await owner.hears('Plan: Suppliers');
  await owner.tap(/^Start$/);
  await model.until(() => model.requests.length === 2);
  await program.kill();
  await program.start();
  expect((await owner.hears('The report.')).text).toContain('I picked it up again after a restart.');
  expect(model.requests).toHaveLength(4);
});

test('a note that a job proposed can be kept, and links to that job', async () => {
  const house = await startHouse();
  const { owner } = house;
  const answers = [call('memory_note', { text: 'Acme ships on Fridays' }), 'Found it.'];
  await plan(house, [{ ...partsNamed('Acme')[0], tools: ['memory.note'] }], () => answers.shift());
  await owner.tap('Start');
  await owner.tap('Do it once');
  await owner.say('/memory Fridays');
  await owner.tap('Acme ships');
  expect(await owner.tap('Suppliers', owner.last)).toMatch(/Suppliers.*Acme/s);
});
