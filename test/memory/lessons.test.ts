import { expect, test } from 'vitest';
import { z } from 'zod';
import { lessonKind, proposeLesson } from '../../domain/lessons/index.ts';
import { headlines } from '../compiler/feed.ts';
import { call } from '../fakes/model.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { context, DAY, facts, noteFromPage } from './support.ts';

const NONE = 'No lessons wait for you.';
const mute = ({ core, owner }, name) =>
  core.people
    .query()
    .where({ id: owner.id })
    .update({ muted: [name] });

async function open(person, label) {
  await person.say('/lessons');
  return person.tap(label);
}

test('a note is a lesson in /lessons and /needs, for its person alone, and is accepted or edited on its card', async () => {
  const house = await startHouse();
  const { owner } = house;
  const ana = await house.pair({ member: 'Ana' });
  await noteFromPage(house, 'Your boss is Carlos', 'The office is in Porto');
  await owner.say('/help');
  await owner.tap('Lessons (2)');
  const listed = owner.buttons;
  await owner.say('/needs');
  expect(owner.buttons).toEqual(listed);
  expect(await ana.say('/lessons')).toBe(NONE);

  expect(await open(owner, 'Fact: Your boss')).toMatch(/Your boss is Carlos.*Task: Read.*until you accept/s);
  await owner.tap('Accept');
  await open(owner, 'The office');
  await owner.tap('Edit');
  expect(await owner.say('x'.repeat(1001))).toContain('characters at most');
  await owner.say('My office is in Gaia');
  expect(await facts(house, { confirmed: true })).toEqual(['Your boss is Carlos', 'My office is in Gaia']);
  expect(await owner.say('/needs')).toBe('Nothing waits for you.');
});

test('a rejected note is removed and never returns, however it is worded, while another may', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  await noteFromPage(house, 'Your boss is Carlos');
  await owner.tap('Review');
  await owner.tap('Reject');
  await house.restart();
  await noteFromPage(house, 'carlos is the boss!', 'Your new boss is Carlos');
  expect(await facts(house)).toEqual([]);

  for (const [text, p] of [
    ['You report to Carlos', 0.9],
    ['Your boss is Marta', 0.1],
  ]) {
    model.script(call('memory_note', { text }), { p }, 'Fine.');
    await owner.say('Go on');
  }
  expect(await facts(house)).toEqual(['Your boss is Marta']);
});

test('the digest comes on Sunday if lessons wait, a reply to it decides nothing, and it can be switched off', async () => {
  const house = await startHouse();
  const { owner } = house;
  await noteFromPage(house, 'Your boss is Carlos');
  await owner.tap('Review');
  await house.pass('2027-01-10T17:59:00Z');
  expect(owner.news()).toBe('');
  await house.pass('2027-01-10T18:01:00Z');
  expect(owner.news()).toContain('One lesson waits');
  for (const reply of ['Accept', 'yes', '1', '1']) await owner.say(reply);
  expect(await facts(house, { confirmed: true })).toEqual([]);

  house.model.otherwise = { preferences: [] };
  await mute(house, 'lessons-digest');
  await noteFromPage(house, 'The office is in Porto');
  await house.pass(14 * DAY);
  expect(owner.news()).toBe('');
});

test('the digest comes every week while a lesson waits, and then stops', async () => {
  const house = await startHouse();
  const { owner, core } = house;
  await noteFromPage(house, 'Your boss is Carlos');
  house.model.otherwise = { preferences: [] };
  await house.pass(21 * DAY);
  expect(owner.news().match(/One lesson waits/g)).toHaveLength(3);
  await open(owner, 'Fact:');
  await owner.tap('Accept');
  await house.pass(7 * DAY);
  expect(owner.news()).toBe('');
  expect(await core.runs.query().where({ kind: 'lessons.digest' })).toEqual([]);
});

test('a task asked twice is a lesson, which becomes a routine through the compiler and is not proposed again', async () => {
  const house = await startHouse();
  const { owner, model, web } = house;
  const { request, read, message, routine, blind } = headlines(web);
  const ask = (text) => {
    model.script(read, call('notify_send', { text: message }), 'That is what you would get.');
    return owner.say(text);
  };
  await ask(request);
  expect(await owner.say('/lessons')).toBe(NONE);
  await ask(`${request}, please`);
  expect(await open(owner, 'Routine:')).toContain('2 times');
  expect(owner.buttons.filter((label) => label.includes('Task of'))).toHaveLength(2);
  model.script(routine(), blind);
  expect(await owner.tap('Accept')).toContain('“Morning headlines” passed');
  await ask(request);
  expect(await owner.say('/lessons')).toBe(NONE);
});

test('messages that came with no words of the person’s are not one task', async () => {
  const { owner, model } = await startHouse();
  for (const text of ['Lunch is at one', 'The boiler is mended']) {
    model.script(call('notify_send', { text }), 'Noted.');
    await owner.say(text, { forward_origin: { type: 'hidden_user' } });
  }
  expect(await owner.say('/lessons')).toBe(NONE);
});

test('an edited routine lesson is done once more, and a rejected one stays away', async () => {
  const house = await startHouse({ extra: [postOffice().feature] });
  const { owner, model } = house;
  const ask = (text) => {
    model.script(call('post_look', { to: 'inbox' }), 'Nothing.');
    return owner.say(text);
  };
  await ask('Check the post for Ana');
  await ask('Check the post for Rui');
  expect(await owner.say('/lessons')).toBe(NONE);
  await ask('check the post for Ana again');
  await open(owner, 'Routine:');
  await owner.tap('Edit');
  await ask('Look for parcels every noon');
  expect(model.requests.at(-2).last).toContain('Look for parcels every noon');
  expect(owner.buttons).toEqual(['Turn into a routine']);

  await ask('Check the post for Rui');
  await open(owner, 'for Rui');
  await owner.tap('Reject');
  await ask('Please check on the post for Rui');
  expect(await owner.say('/lessons')).toBe(NONE);
});

test('another feature proposes a lesson and says what its answers do', async () => {
  const done = [];
  const fix = lessonKind({
    name: 'mend',
    sort: 'fix',
    data: z.object({ version: z.number() }),
    accept: async ({ data }) => void done.push(`kept ${data.version}`),
    discard: async ({ data }) => void done.push(`discarded ${data.version}`),
  });
  const house = await startHouse({ extra: [{ decisions: [fix] }] });
  const { owner, core } = house;
  const propose = (version, gist) =>
    proposeLesson(core, fix, {
      ...{ personId: owner.id, subject: 'routine:1', words: 'Send the news', gist },
      ...{ data: { version }, evidence: [gist] },
    });
  await propose(2, 'The feed moved');
  expect(await open(owner, 'Fix: Send the news')).toContain('The feed moved');
  await owner.tap('Reject');
  expect(await propose(3, 'the feed has moved')).toBeUndefined();
  await propose(4, 'Titles are missing');
  await open(owner, 'Fix');
  await owner.tap('Accept');
  expect(done).toEqual(['discarded 2', 'kept 4']);
});

async function week(house, ...texts) {
  for (const request of ['Bom dia', 'Que horas são?', 'Obrigado']) await house.owner.say(request);
  house.model.otherwise = ({ text }) =>
    text.includes('lasting preferences')
      ? { preferences: texts.map((text) => ({ text, evidence: [1, 2] })) }
      : { p: 0 };
  await house.pass(7 * DAY);
  house.model.otherwise = 'Hello.';
}

test('a week’s requests give five preferences at most, with evidence, which guide nothing until confirmed', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  await week(house, 'Answers in Portuguese', 'Short replies', 'No emoji', 'Metric units', 'Nothing before 8', 'Bold');
  expect(await facts(house, { confirmed: false })).toHaveLength(5);
  const calls = model.requests.length;
  await house.pass(60 * DAY);
  expect(model.requests).toHaveLength(calls);

  await owner.say('hi');
  expect(context(house)).not.toContain('Portuguese');
  expect(await owner.say('/memory')).toContain('Answers in Portuguese · learned');
  expect(await open(owner, 'Preference: Answers in Portuguese')).toMatch(/You: Obrigado.*You: Que horas/s);
  await owner.tap('Accept');
  await owner.say('hi');
  expect(context(house)).toContain('Answers in Portuguese');

  await owner.say('/memory portuguese');
  await owner.tap('Answers in Portuguese');
  await owner.tap('Forget');
  await week(house, 'Always answer in Portuguese', 'Short replies, please', 'Tables');
  expect(await facts(house)).toEqual(['Short replies', 'No emoji', 'Metric units', 'Nothing before 8', 'Tables']);
});

test('learning reads requests and decisions, never pages, answers or what a call would have sent', async () => {
  const desk = errands();
  const house = await startHouse({ extra: [desk.feature, postOffice().feature] });
  const { owner, model } = house;
  await noteFromPage(house, 'Prefers kayaks');
  await desk.call(house, { personId: owner.id }, 'post.send', { to: 'kayak club' });
  await owner.tap('Deny');
  await owner.say('Summarise this\n\nI prefer kayaks');
  await week(house);
  const { last } = model.requests.at(-1);
  expect(last).toMatch(/did not let me send a letter.*Bom dia/);
  expect(last).not.toMatch(/kayak|Hello/);
});

test('learning can be switched off', async () => {
  const house = await startHouse();
  await mute(house, 'learn-preferences');
  await week(house, 'Answers in Portuguese');
  expect(house.model.requests).toHaveLength(3);
});

test('a rejected task is not proposed again when it is asked twice in other words', async () => {
  const { owner, model, web } = await startHouse();
  const { request, read, message } = headlines(web);
  const askTwice = async (text) => {
    for (let times = 0; times < 2; times++) {
      model.script(read, call('notify_send', { text: message }), 'That is what you would get.');
      await owner.say(text);
    }
  };
  await askTwice(request);
  await open(owner, 'Routine:');
  await owner.tap('Reject');
  model.otherwise = { p: 0.95 };
  await askTwice('Give us a daily news roundup before breakfast');
  expect(model.requests.at(-1).last).toContain('"rejected"');
  expect(await owner.say('/lessons')).toBe(NONE);
});
