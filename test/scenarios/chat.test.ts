import { expect, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';

async function withPostOffice(options) {
  const office = postOffice();
  return Object.assign(await startHouse({ ...options, extra: [office.feature] }), { office });
}

test('a stranger gets silence, even with a wrong or used code', async () => {
  const house = await startHouse();
  const { data } = await house.command('people.pair', { member: 'Ana' });
  expect(await house.stranger().say(` /START  ${data.code.toLowerCase()} `)).toContain('Europe/Lisbon');
  const stranger = house.stranger();
  for (const text of ['hi', '/help', '/start', '/start NOTACODE1234', `/start ${data.code}`])
    expect(await stranger.say(text)).toBe('');
  expect(house.model.requests).toEqual([]);
});

test('a pairing code expires', async () => {
  const house = await startHouse();
  const { data } = await house.command('people.pair');
  await house.pass(31 * 60_000);
  expect(await house.stranger().say(`/start ${data.code}`)).toBe('');
});

test('the assistant keeps the conversation until /new', async () => {
  const { owner, model } = await startHouse();
  model.script('Nice to meet you, **Rui**.');
  expect(await owner.say('I am Rui')).toBe('Nice to meet you, Rui.');
  await owner.say('Who am I?');
  expect(model.requests[1].text).toContain('I am Rui');
  await owner.say('/new');
  await owner.say('Who am I?');
  expect(model.requests[2].text).not.toContain('Rui');
});

test('a turn that is under way at /new stays in the old conversation', async () => {
  const { owner, model, telegram, idle } = await startHouse();
  let answer;
  model.script(() => new Promise((resolve) => (answer = resolve)));
  telegram.say(owner.chatId, 'I am Rui');
  await model.until(() => model.requests.length === 1);
  telegram.say(owner.chatId, '/new');
  telegram.say(owner.chatId, 'Who am I?');
  await owner.hears('fresh conversation');
  answer('Hello, Rui.');
  await idle();
  expect(model.requests[1].text).not.toContain('Rui');
});

test('with no model, commands work and a message says how to add one', async () => {
  const { owner } = await startHouse({ env: { RETINUE_MODEL: '' } });
  expect(await owner.say('hi')).toContain('retinue setup');
  expect(await owner.say('/help')).toContain('/needs');
  expect(await owner.say('!needs')).toBe('Nothing waits for you.');
});

test('changes are only listed, and "Do it once" performs exactly those, once', async () => {
  const house = await withPostOffice();
  const { owner, model, office } = house;
  model.script(
    call('post_look', { to: 'inbox' }),
    [call('post_file', { to: 'bills' }), call('post_send', { to: 'ana' })],
    'Ready.',
  );
  const reply = await owner.say('File the bills and write to Ana');
  expect(reply).toMatch(/file a letter.*bills.*send a letter.*ana.*Nothing has changed yet/s);
  expect(owner.buttons).toEqual(['Turn into a routine', 'Do it once', 'Discard']);
  expect(office.done).toEqual(['look inbox']);

  await house.restart();
  const card = structuredClone(owner.last);
  expect(await owner.tap('Do it once')).toContain('Done, all 2');
  expect(await owner.tap('Do it once', card)).toContain('no longer open');
  expect(office.done).toEqual(['look inbox', 'file bills', 'send ana']);
  expect(owner.messages.find(({ id }) => id === card.id)).toMatchObject({
    buttons: [],
    text: expect.stringContaining('✓ Do it once'),
  });
  expect(model.requests).toHaveLength(3);
  await owner.say('Did it go?');
  expect(model.requests[3].text).toContain('they were all made');
});

test('a guest’s change waits for the owner, and only the owner can answer', async () => {
  const house = await withPostOffice();
  const { owner, model, office, telegram } = house;
  const guest = await house.pair({ guest: 'Bia' });
  model.script(call('post_file', { to: 'bills' }), 'Ready.');
  await guest.say('File the bills');
  await guest.tap('Do it once');
  expect(owner.news()).toContain('Bia wants to file a letter');
  expect(owner.buttons).toEqual(['Approve once', 'Deny', 'Why?']);

  telegram.tap({ id: 1, chatId: guest.chatId }, owner.last.buttons[0].callback_data);
  await house.idle();
  expect(office.done).toEqual([]);
  await owner.tap('Approve once');
  expect(office.done).toEqual(['file bills']);
  expect(guest.last.text).toBe('Done.');
});

test('malformed calls and a loop without progress end with a reason', async () => {
  const { owner, model, office } = await withPostOffice();
  model.script(call('post_look', '{"to": '), call('no_such_tool'), call('post_look', { to: 'inbox' }));
  model.otherwise = call('post_look', { to: 'inbox' });
  expect(await owner.say('Look')).toContain('getting nowhere');
  expect(office.done).toEqual(['look inbox']);
  expect(model.requests).toHaveLength(6);
});

test('/stop goes ahead of the queue and ends the turn under way and those behind it', async () => {
  const house = await startHouse();
  const { owner, model, telegram } = house;
  model.script(() => new Promise(() => {}));
  telegram.say(owner.chatId, 'first');
  telegram.say(owner.chatId, 'second');
  await model.until(() => model.requests.length === 1);
  expect(await owner.say('/stop')).toBe('Stopped.');
  expect(model.requests).toHaveLength(1);
  expect(await owner.say('hi')).toBe('Hello.');
});

test('a busy model is retried, and the fallback answers when it stays down', async () => {
  const house = await startHouse();
  const { owner, model } = house;
  model.script(new Response('{}', { status: 429, headers: { 'retry-after': '30' } }), 'Back.');
  expect(await owner.say('hi')).toBe('');
  await house.pass(29_000);
  expect(owner.news()).toBe('');
  await house.pass(1000);
  expect(owner.news()).toBe('Back.');

  await house.core.config.set({ RETINUE_FALLBACK_MODEL: 'local/spare' });
  model.otherwise = (request) => (request.model === 'spare' ? 'Spare here.' : new Response('{}', { status: 500 }));
  expect(await owner.say('hi')).toBe('Spare here.');
});

test('old turns are summarised, and kept until that succeeds', async () => {
  const { owner, model } = await startHouse({ env: { RETINUE_CONTEXT_TOKENS: '4096' } });
  let summary = new Response('{}', { status: 400 });
  model.otherwise = ({ tools }) => (tools ? 'Noted.' : summary);
  for (const word of ['alpha', 'beta', 'gamma', 'delta']) await owner.say(`${word} ${'x'.repeat(900)}`);
  await owner.say('and now?');
  expect(model.requests.findLast(({ tools }) => tools).text).toContain('alpha');

  summary = 'They listed Greek letters.';
  await owner.say('once more');
  await owner.say('what did I say?');
  const { text } = model.requests.at(-1);
  expect(text).toContain('They listed Greek letters.');
  expect(text).toContain('once more');
  expect(text).not.toContain('alpha');
});

test('eight people at once stay under a $0.004 limit', async () => {
  const house = await startHouse({ env: { RETINUE_DAILY_LIMIT_USD: '0.004' } });
  const people = [house.owner];
  while (people.length < 8) people.push(await house.pair({ member: `Person ${people.length}` }));
  let billed = 0;
  house.model.otherwise = ({ bytes, max_tokens: output }) => {
    const input = Math.ceil(bytes / 2);
    billed += input * 0.15 + output * 0.6;
    return Response.json({
      choices: [{ message: { content: 'Long.' } }],
      usage: { prompt_tokens: input, completion_tokens: output },
    });
  };
  for (const person of people) house.telegram.say(person.chatId, 'Write a lot');
  await house.idle();
  expect(billed).toBeGreaterThan(0);
  expect(billed).toBeLessThanOrEqual(4000);
  for (const person of people) expect(person.news()).toMatch(/^Long\.$|limit of \$0\.004 a day/);
});

test('a reply that Telegram throttles is sent later, in order', async () => {
  const house = await startHouse();
  const { owner, telegram, model } = house;
  telegram.fault = ({ method }) =>
    method === 'sendMessage' ? telegram.refuse(429, 'Too Many Requests', { retry_after: 7 }) : undefined;
  model.script('One.', 'Two.');
  await owner.say('first');
  telegram.fault = undefined;
  expect(await owner.say('second')).toBe('');
  await house.pass(7000);
  expect(owner.news()).toBe('One.\nTwo.');
});
