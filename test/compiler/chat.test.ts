import { expect, test } from 'vitest';
import { routinesTable } from '../../domain/routines/index.ts';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { FIRST_DAY, headlines } from './feed.ts';

const KEEP = 'Turn into a routine';

/** A house whose assistant has read the feed and answered in prose. */
async function afterTask(prose) {
  const house = await startHouse();
  const task = headlines(house.web);
  house.model.script(task.read, prose ?? task.message);
  await house.owner.say(task.request);
  return {
    house,
    ...house,
    ...task,
    offer: structuredClone(house.owner.last),
    installed: () => routinesTable(house.core),
  };
}

test('the routine must send what the assistant copied, but not in its words', async () => {
  const { owner, model, routine, installed } = await afterTask();
  model.script(routine('items.slice(0, 2)'), routine());
  expect(await owner.tap(KEEP)).toMatch(/writing the routine.*“Morning headlines” passed \d+ checks/s);
  const { expect: expected } = JSON.parse(/<data>(.*?)<\/data>/s.exec(model.requests[2].last)[1]);
  expect(expected).toEqual([
    { capability: 'notify.send', count: 1, contains: expect.toSatisfy((texts) => texts.length === 3) },
  ]);
  expect(model.requests[3].last).toContain(`Expected “${FIRST_DAY[2]}”`);
  expect(await installed()).toMatchObject([{ state: 'active', definition: { manifest: { locale: 'en-US' } } }]);
});

test('however often it is tapped there is one run, which shows typing and resumes after a restart', async () => {
  const { house, owner, model, telegram, routine, blind, offer, installed } = await afterTask();
  model.script(routine(), () => new Promise(() => {}), blind);
  const typed = () => telegram.calls.filter(({ method }) => method === 'sendChatAction').length;
  const before = typed();
  for (let taps = 0; taps < 2; taps++) telegram.tap(offer, offer.buttons[0].callback_data);
  await owner.hears('still working');
  await model.until(() => model.requests.length === 4);
  await telegram.until(() => typed() > before);
  await house.restart();
  expect(owner.last.text).toContain('passed');
  expect(await owner.tap(KEEP, offer)).toContain('already made');
  expect(model.requests).toHaveLength(5);
  expect(await installed()).toHaveLength(1);
});

test('when no attempt holds it says why, installs nothing, and can be tried again', async () => {
  const { owner, model, routine, installed } = await afterTask();
  const brittle = routine('[items[0], items[1], items[2]].slice(0, items.length && 3)');
  model.script(brittle, brittle, brittle);
  expect(await owner.tap(KEEP)).toMatch(/installed nothing.*With one item.*Ask again/s);
  expect(await installed()).toEqual([]);
  model.script(routine());
  expect(await owner.tap('Try again')).toContain('passed');
});

test('a busy model is waited for, and one that refuses is reported', async () => {
  const { house, owner, model, routine } = await afterTask();
  model.script(Response.json({ error: { message: 'Bad key' } }, { status: 401 }));
  expect(await owner.tap(KEEP)).toContain('couldn’t finish the routine');
  model.script(Response.json({}, { status: 503 }), routine());
  await owner.tap('Try again');
  await house.pass(2000);
  expect(owner.last.text).toContain('passed');
});

test('the model labels the items of a chat’s task for the judgments that it needs', async () => {
  const { owner, model, routine } = await afterTask(`Only one is about nature: ${FIRST_DAY[2]}`);
  const judging = routine('items.filter((item) => judge.nature(item).p >= 0.5)', {
    judgments: { nature: 'Is it about nature?' },
  });
  model.script(judging, { ...judging, trace: { judgments: { nature: { 'https://gazette.example/898': 0.95 } } } });
  expect(await owner.tap(KEEP)).toContain('passed');
  expect(model.requests[3].last).toContain('“nature” has no answers');
});

test('an answer that only says the condition is not met need not be sent by the routine', async () => {
  const { owner, model, routine } = await afterTask('Nothing about floods today.');
  const alert = routine('items.filter((item) => /flood/i.test(item.title))');
  model.script(alert, { ...alert, trace: { quiet: true } });
  expect(await owner.tap(KEEP)).toContain('passed');
  expect(model.requests[3].last).toContain('expected 1, got 0');
});

test('a task with changes is kept from its card, with the words that led up to it, and nothing is changed yet', async () => {
  const house = await startHouse();
  const { owner, model, web } = house;
  web.pages['/meter'] = { kwh: 1874.5 };
  await owner.say(`My meter is at ${web.url}/meter`);
  await house.pass(60_000);
  const post = { url: `${web.url}/log`, body: { kwh: 1874.5 } };
  model.script(call('http_getJSON', { url: `${web.url}/meter` }), call('http_postJSON', post), '');
  await owner.say('Post its reading to /log every night');
  const logging = (kwh) => ({
    name: 'Meter log',
    manifest: { schedule: '0 23 * * *', capabilities: [`http.getJSON:${web.host}`, `http.postJSON:${web.host}`] },
    code: `function run() { const meter = http.getJSON('${web.url}/meter'); http.postJSON({ url: '${post.url}', body: { kwh: ${kwh} } }); }`,
    tests: [{ expect: [{ capability: 'http.postJSON', count: 1 }] }],
  });
  model.script(logging('1874.5'), logging('meter.kwh'));
  expect(await owner.tap(KEEP)).toContain('“Meter log” passed');
  expect(model.requests[4].last).toContain('My meter is at');
  expect(model.requests[5].last).toContain('number 1874.5 stays');
  expect(web.requests.map(({ method }) => method)).toEqual(['GET']);
});
