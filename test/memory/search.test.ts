import fc from 'fast-check';
import { expect, test } from 'vitest';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { agentSearch, jsonServer, spent, systemOne } from './support.ts';

const EMBEDDING = 'openai/text-embedding-3-small';
const FOOD = /peanut|eat/;

const importList = (house, lines) => house.command('memory.import', { text: lines.join('\n') });
const fillers = (count) => Array.from({ length: count }, (_, index) => `Box ${index} is in the attic`);

test('search ignores case, accents and endings, in any script', async () => {
  const house = await startHouse();
  await importList(house, ['João mora em São Paulo', 'Parking costs 3 euros', '我住在北京', 'Живу в Москве']);
  const found = { JOAO: 'João', sáo: 'João', 'where to park?': 'Parking', 北京: '北京', МОСКВЕ: 'Москве' };
  for (const [words, text] of Object.entries(found)) expect(await house.owner.say(`/memory ${words}`)).toContain(text);
});

test('nothing that is typed is search syntax or reaches another’s facts', async () => {
  const house = await startHouse();
  const ana = await house.pair({ member: 'Ana' });
  await ana.say('/remember kayak');
  const parts = [
    '"',
    '*',
    '(',
    ')',
    ' OR ',
    ' NOT ',
    'NEAR',
    'terms:',
    '^',
    '?',
    "'",
    '\0',
    `p${ana.id}x`,
    'kayak',
    ' ',
  ];
  const typed = fc.array(fc.oneof(fc.constantFrom(...parts), fc.string({ unit: 'binary', maxLength: 3 })));
  const holds = async (pieces) =>
    (await house.command('memory', { text: `${pieces.join('')}.` })).text.includes('I found nothing');
  await fc.assert(fc.asyncProperty(typed, holds), { seed: 1, numRuns: 60 });
});

test('an old fact is found among many that share each of its words', async () => {
  const house = await startHouse();
  const cellar = Array.from({ length: 250 }, (_, index) => `Jar ${index} is in the cellar`);
  await importList(house, ['The red box is in the cellar', ...fillers(250), ...cellar]);
  await house.owner.say('/memory box cellar');
  expect(house.owner.buttons[0]).toContain('red box');
});

test('past conversations are found by the person and the assistant, also after a fresh start', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  model.script(`${'There are many places. '.repeat(30)}The best for octopus is Casa Lume.`);
  await owner.say('Where should we dine?');
  for (let turn = 0; turn < 20; turn++) await owner.say(`Small talk ${turn}`);
  await owner.say('/new');
  expect(await owner.say('/memory octopus')).toMatch(/Mon 4 Jan · Retinue: ….*Casa Lume/);
  expect(await owner.say('/memory 19')).toContain('You: Small talk 19');
  expect(await agentSearch(house, owner, 'octopus')).toMatch(/assistant, not confirmed.*Casa Lume/);
});

async function withEmbeddings(env = {}) {
  const api = await jsonServer(({ input }) => ({
    data: input
      .map((text, index) => ({ index, embedding: FOOD.test(text) ? [0.9, 0.1, 0] : [0, 0.1, -0.9] }))
      .reverse(),
    usage: { prompt_tokens: 100 },
  }));
  const settings = { RETINUE_EMBEDDING_MODEL: EMBEDDING, RETINUE_EMBEDDING_BASE_URL: `${api.url}/v1`, ...env };
  return Object.assign(await startHouse({ env: settings }), { api });
}

test('embeddings find by meaning for the person and the assistant, each fact once, at their price', async () => {
  const house = await withEmbeddings();
  const { owner, api } = house;
  const ana = await house.pair({ member: 'Ana' });
  await ana.say('/remember I eat kayaks');
  await importList(house, ['I am allergic to peanuts', 'My boss is Carlos']);
  await owner.say('hi');
  expect(api.requests).toEqual([]);

  expect(await owner.say('/memory what can’t I eat?')).toBe('Memory\n• I am allergic to peanuts');
  expect(await agentSearch(house, owner, 'eat')).toContain('"facts":["I am allergic to peanuts"]');
  expect(api.requests.map(({ body }) => body.input.length)).toEqual([3, 1]);
  expect(api.requests[0]).toMatchObject({ path: '/v1/embeddings', key: 'Bearer none' });
  expect(await spent(house, EMBEDDING)).toEqual([2, 2]);

  await house.command('memory.edit', { id: 2, text: 'I am tall' });
  expect(await owner.say('/memory eat')).not.toContain('tall');
});

test('a large import is embedded in the background after the first search', async () => {
  const house = await withEmbeddings();
  await importList(house, ['I am allergic to peanuts', ...fillers(1100), 'My sister hates peanuts']);
  await house.owner.say('/memory eat');
  const found = await house.owner.say('/memory eat');
  for (const fact of ['allergic to peanuts', 'hates peanuts']) expect(found).toContain(fact);
});

test('when meaning fails or the limit is reached, the words still answer', async () => {
  const house = await withEmbeddings();
  await house.owner.say('/remember My boss is Carlos');
  house.api.answer = () => new Response('down', { status: 503 });
  expect(await house.owner.say('/memory boss')).toMatch(/Carlos.*only the words/s);
  expect(await agentSearch(house, house.owner, 'boss')).toContain('Carlos');
  expect(await spent(house, EMBEDDING)).toEqual([0, 0]);

  const broke = await withEmbeddings({ RETINUE_DAILY_LIMIT_USD: '0' });
  await broke.owner.say('/remember My boss is Carlos');
  expect(await broke.owner.say('/memory boss')).toMatch(/Carlos.*only the words/s);
  expect(broke.api.requests).toEqual([]);
});

test('Jev finds by meaning in one call', async () => {
  const jev = await systemOne((question, state) => (FOOD.test(question) && FOOD.test(state) ? 0.9 : 0.1));
  const house = await startHouse({ env: { TYPESAFE_API_KEY: 'ts-key', TYPESAFE_BASE_URL: jev.url } });
  await importList(house, ['I am allergic to peanuts', ...fillers(50)]);
  expect(await house.owner.say('/memory what can’t I eat?')).toBe('Memory\n• I am allergic to peanuts');
  expect(jev.requests).toHaveLength(1);
  expect(await agentSearch(house, house.owner, 'eat')).toContain('peanuts');
});

test('Jev and Laya judge through the SDK, each with its own key and price, and say what went wrong', async () => {
  const [jev, laya, desk] = [await systemOne(() => 0.9), await systemOne(() => 0.2), errands()];
  const env = { TYPESAFE_API_KEY: 'ts-key', TYPESAFE_BASE_URL: jev.url, LAYA_BASE_URL: laya.url };
  const house = await startHouse({ env, extra: [desk.feature] });
  const ask = (by) =>
    desk.run(house, { personId: house.owner.id }, (run) => run.core.judge.ask(run, 'Urgent?', { subject: 'Fire' }, by));

  expect([await ask(), await ask('laya')]).toEqual([0.9, 0.2]);
  const questions = { q0: { type: 'noul', instructions: 'Urgent?' } };
  expect(jev.requests).toEqual([
    {
      path: '/v1/systemone',
      key: 'Bearer ts-key',
      body: { model: 'jev-latest', state: '{"subject":"Fire"}', questions },
    },
  ]);
  expect(laya.requests[0].key).toBe('Bearer none');

  jev.answer = () => Response.json({ error: { message: 'Bad key' } }, { status: 401 });
  expect(await ask()).toContain('The key for jev was rejected');
  jev.answer = () => new Response('', { status: 529 });
  expect(await ask()).toContain('busy');
  jev.answer = () => ({ answers: { q0: { noul: 7 } } });
  expect(await ask()).toContain('couldn’t get an answer');
  expect(jev.requests).toHaveLength(4);
  expect(await spent(house, 'jev')).toEqual([21, 0, 0, 19]);
  expect(await spent(house, 'laya')).toEqual([0]);
  expect(house.model.requests).toEqual([]);
});
