import { expect, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';

async function withPostOffice(env) {
  const office = postOffice();
  return Object.assign(await startHouse({ env, extra: [office.feature] }), { office });
}

test.each([
  ['/stop', 'en_GB', 'Stopped.'],
  ['stop', 'en_GB', 'Stopped.'],
  [' STOP! ', 'en_GB', 'Stopped.'],
  ['Pare.', 'pt_BR', 'Parei.'],
  ['¡Detente!', 'es_ES', 'Detenido.'],
])('%j during one tool (%s) keeps the next from starting', async (typed, language, answer) => {
  const house = await withPostOffice({ LANG: `${language}.UTF-8` });
  const { owner, model, office, telegram } = house;
  office.before = async () => {
    office.before = undefined;
    telegram.say(owner.chatId, typed);
    await owner.hears(answer);
  };
  model.script(['one', 'two'].map((to) => call('post_look', { to })));
  await owner.say('Look at both');
  await house.idle();
  expect([office.done, model.requests.length, owner.last.text]).toEqual([['look one'], 1, answer]);
});

test('“stop” with nothing under way, or within a sentence, is a message like any other', async () => {
  const house = await startHouse();
  const { owner, model, telegram } = house;
  expect(await owner.say('stop')).toBe('Hello.');
  telegram.say(owner.chatId, 'Plan my trip');
  expect(await owner.say('Stop in Porto')).toBe('Hello.\nHello.');
  expect(model.requests).toHaveLength(3);
});

test('a call that a rule blocks is not tried again in other words, and the turn says why it ended', async () => {
  const { owner, model, office } = await withPostOffice();
  const set = { text: 'No looking', verdict: 'block', when: { capabilities: ['post.look'] } };
  model.script(call('settings', { resource: 'rule', edits: [{ set }] }));
  await owner.say('Never look at letters');
  await owner.tap('Confirm');
  model.otherwise = () => call('post_look', { to: `box ${model.requests.length}` });
  expect(await owner.say('Look')).toContain('without trying another way');
  expect([office.done, model.requests.length]).toEqual([[], 3]);
});

test.each([
  ['a model with no known price', 'brand-new', '3', { prompt_tokens: 4000, completion_tokens: 4000 }],
  ['an answer that reports no usage', 'gpt-4o-mini', '0.005', undefined],
])('%s is not free, and meets the limit', async (_what, name, limit, usage) => {
  const { owner, model } = await startHouse({
    env: { RETINUE_MODEL: `openai/${name}`, RETINUE_DAILY_LIMIT_USD: limit },
  });
  model.otherwise = () => Response.json({ choices: [{ message: { content: 'Long.' } }], usage });
  expect(await owner.say('hi')).toBe('Long.');
  for (let turn = 0; turn < 20 && owner.last.text === 'Long.'; turn++) await owner.say('hi');
  expect(owner.last.text).toContain('a day has no room');
});
