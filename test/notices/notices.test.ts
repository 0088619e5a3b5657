import { expect, test } from 'vitest';
import { DAY } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { busyHouse } from './house.ts';

const WORKOUT = { question: 'Did you work out?', options: ['Swimming', 'Running', 'No'], key: 'workout' };

test('a notice arrives as plain text, and the assistant can talk about it', async () => {
  const { owner, model, act } = await busyHouse();
  const text = '1. **Rain** <b>soon</b>\n2. [Strike](https://x.test)';
  expect(await act(owner, 'notify.send', { text })).toEqual({ ok: true, delivered: ['telegram'] });
  expect(owner.last.text).toBe(text);
  await owner.say('tell me more about the second one');
  expect(model.requests[0].text).toMatch(/<data>.*Strike/);
});

test('notices that arrive together are one message', async () => {
  const { owner, core, work } = await busyHouse();
  const send = (run, text) => core.gate.call(run, { key: text, action: 'notify.send', args: { text } });
  await work(owner, (run) => core.db.transaction(async () => [await send(run, 'one'), await send(run, 'two')]));
  expect(owner.last.text).toBe('one\n\ntwo');
});

test('a person with no chat is refused, and nobody else gets their notice', async () => {
  const { owner, core, act } = await busyHouse();
  const ana = await core.people.add({ name: 'Ana', role: 'member' });
  expect(await act(ana, 'notify.send', { text: 'secret' })).toContain('no chat');
  expect(owner.news()).toBe('');
});

test('a channel’s own send goes to that channel, or else to the usual chat', async () => {
  const { owner, core, act } = await busyHouse();
  await act(owner, 'whatsapp.send', { text: 'no WhatsApp here' });
  expect(owner.news()).toBe('no WhatsApp here');
  const elsewhere = await core.conversation.chatAt('signal', { address: '1' }, owner.id);
  await core.people.query().where({ id: owner.id }).update({ usualChatId: elsewhere.id });
  await act(owner, 'telegram.send', { text: 'on Telegram' }, { chatId: elsewhere.id });
  expect(owner.news()).toBe('on Telegram');
});

test('a question returns at once, and its answer is an event, once, even after a restart', async () => {
  const house = await busyHouse();
  const { owner, answers } = house;
  expect(await house.act(owner, 'ask.owner', WORKOUT)).toHaveProperty('asked');
  const card = structuredClone(owner.last);
  await house.restart('2027-01-04T09:00Z');
  await owner.tap('Running');
  await owner.tap('No', card);
  const answer = { key: 'workout', question: WORKOUT.question, choice: 'Running', index: 1 };
  expect(answers).toEqual([
    { scope: { personId: owner.id, source: 'routine:900' }, answer: { ...answer, asked: '2027-01-04T07:00:00+00:00' } },
  ]);
});

test('a question replaces only the same one from the same source, and expires after a day', async () => {
  const house = await busyHouse();
  const { owner, act } = house;
  const open = async () => (await house.core.decisions.waitingFor(owner.id)).length;
  await act(owner, 'ask.owner', WORKOUT);
  const first = owner.last;
  await act(owner, 'ask.owner', { ...WORKOUT, question: 'And today?' });
  expect(first.text).toContain('Replaced');
  await act(owner, 'ask.owner', WORKOUT, { source: 'routine:901' });
  await act(owner, 'ask.owner', { question: 'Tea?', options: ['x'.repeat(60), 'No'] });
  expect(owner.buttons[0]).toHaveLength(40);
  await house.pass(DAY - 1);
  expect(await open()).toBe(3);
  await house.pass(1);
  expect(await open()).toBe(0);
  expect(house.answers).toEqual([]);
});

test('the answer to a question asked from a chat is only acknowledged', async () => {
  const { owner, model, answers } = await busyHouse();
  model.script(call('ask_owner', WORKOUT), 'Ready.');
  await owner.say('Ask me if I worked out');
  await owner.tap('Do it once');
  expect(await owner.tap('Swimming')).toBe('Noted: Swimming.');
  expect(answers).toEqual([]);
});
