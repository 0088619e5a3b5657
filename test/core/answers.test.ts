import fc from 'fast-check';
import { expect, test } from 'vitest';
import { match } from '../../bot/routing/matcher.ts';
import { busyHouse } from '../notices/house.ts';

const names = fc.uniqueArray(fc.stringMatching(/^[a-e]{1,4}( [a-e]{1,3})?$/), { minLength: 2, maxLength: 6 });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

test('an option is found by its number or its name, whatever the case, accents and spacing', () => {
  holds(names, fc.nat(), (labels, pick) => {
    const index = pick % labels.length;
    const typed = ` ${labels[index].replaceAll('e', 'é').replace(' ', '  ').toUpperCase()}! `;
    expect(match(typed, labels)).toEqual({ index, by: 'name' });
    for (const number of [`${index + 1}`, ` ${index + 1}. `, `#${index + 1}`])
      expect(match(number, labels)).toEqual({ index, by: 'number' });
    for (const number of ['0', `${labels.length + 1}`, '-1', '1.5']) expect(match(number, labels)).toBeUndefined();
  });
});

test('the start of a name counts only when no other starts that way', () => {
  holds(names, fc.stringMatching(/^[a-e]{1,2}$/), (labels, start) => {
    fc.pre(!labels.includes(start));
    const starting = labels.filter((label) => label.startsWith(start));
    expect(labels[match(start, labels)?.index]).toBe(starting.length === 1 ? starting[0] : undefined);
  });
});

test('options that are numbers, signs or emoji go by their names', () => {
  expect(match('1', ['3', '2', '1'])).toEqual({ index: 2, by: 'name' });
  expect(match('-1', ['1', '-1'])?.index).toBe(1);
  expect(match('-5', ['5', '10'])).toBeUndefined();
  expect(match('👎', ['👍', '👎'])?.index).toBe(1);
});

async function asked() {
  const house = await busyHouse();
  const ask = async (key = 'sport') => {
    await house.act(house.owner, 'ask.owner', { question: 'Which?', options: ['Swimming', 'Sailing', 'Run'], key });
    return house.owner.last;
  };
  return { ...house, ask, choices: () => house.answers.map(({ answer }) => `${answer.key} ${answer.choice}`) };
}

test('a reply takes the start of a name, and anything else shows the options again', async () => {
  const { owner, ask, choices, model } = await asked();
  const replyTo = await ask();
  for (const text of ['s', 'tennis', '4']) expect(await owner.say(text, { replyTo })).toContain('none of the options');
  await owner.say('SWÍM', { replyTo });
  expect(choices()).toEqual(['sport Swimming']);
  expect(model.requests).toEqual([]);
});

test('with no reply, a whole name answers, but not a part of one, nor after anything else was written', async () => {
  const { owner, ask, choices, model } = await asked();
  await ask();
  await owner.say('swim');
  await owner.say('Swimming');
  expect([choices(), model.requests.length]).toEqual([[], 2]);
  await ask();
  await owner.say('sailing');
  expect(choices()).toEqual(['sport Sailing']);
});

test('a bare number is not guessed at while two questions are open', async () => {
  const { owner, ask, choices } = await asked();
  const replyTo = await ask('first');
  await ask('second');
  expect(await owner.say('1')).toContain('Several questions');
  await owner.say('3', { replyTo });
  expect(choices()).toEqual(['first Run']);
});
