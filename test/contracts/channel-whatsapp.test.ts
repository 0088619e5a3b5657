import { expect, test } from 'vitest';
import { z } from 'zod';
import { whatsapp as kind } from '../../adapters/channels/whatsapp/index.ts';
import { DAY, decisionKind, HOUR, say } from '../../domain/core/index.ts';
import { fakeWhatsApp } from '../fakes/whatsapp.ts';
import { add, count } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';
import { channelContract } from './channel.ts';

async function driver() {
  const whatsapp = await fakeWhatsApp();
  return {
    ...whatsapp,
    name: 'whatsapp',
    shown: (user) => whatsapp.messages.filter((message) => message.user === user && !message.failed),
    tap: (user, message, { id, kind, label }) =>
      whatsapp.send(user, {
        type: 'interactive',
        context: { id: message.id },
        interactive: { type: kind, [kind]: { id, title: label } },
      }),
    sendFile: (user, { name, mime, bytes, caption }) =>
      whatsapp.send(user, {
        type: 'document',
        document: { id: whatsapp.keep(bytes), filename: name, mime_type: mime, caption },
      }),
    throttle() {
      whatsapp.fault = () => {
        whatsapp.fault = undefined;
        return whatsapp.refuse(131056);
      };
      return false;
    },
  };
}

channelContract('WhatsApp (Cloud API)', driver);

const question = decisionKind({
  kind: 'pick',
  data: z.object({}),
  answered: async ({ answer }) => say(`Took ${answer}`),
});

/** A house on the test clock, with Ana paired on WhatsApp as person 1. */
async function start({ onTestFinished }) {
  const whatsapp = await fakeWhatsApp();
  onTestFinished(whatsapp.close);
  const failures = [];
  const on = { 'letter.failed': async ({ letter }) => failures.push(letter.view.lines) };
  const house = await startHouse({ env: whatsapp.environment, extra: [{ decisions: [question], on }] });
  let read = 0;
  /** What has reached a phone since the last look. */
  async function news() {
    for (let seen; seen !== whatsapp.delivered(); await house.idle()) {
      seen = whatsapp.delivered();
      await seen;
    }
    const fresh = whatsapp.messages.slice(read);
    read = whatsapp.messages.length;
    return fresh.filter(({ failed }) => !failed).map(({ text, template }) => template ?? text);
  }
  whatsapp.say(1, `/start ${(await house.command('people.pair', { member: 'Ana' })).data.code}`);
  await news();
  const { personId } = await house.core.conversation.chats().where({ channel: 'whatsapp' }).first();
  async function tell(...texts) {
    for (const text of texts) await house.core.conversation.tell({ personId }, say(text));
    return news();
  }
  async function ask(count) {
    const options = Array.from({ length: count }, (_, index) => ({ id: `o${index + 1}`, label: `Plan ${index + 1}` }));
    const card = { title: 'Plans', lines: ['Which?'], options };
    await house.core.decisions.open(question, { scope: { personId, source: 'person' }, data: {}, card });
    return news();
  }
  return { house, whatsapp, news, tell, ask, failures };
}

test('up to three options are buttons, up to ten a list, and more are numbered', async (context) => {
  const { whatsapp, ask } = await start(context);
  for (const count of [3, 4, 10, 11]) await ask(count);
  const sent = whatsapp.messages.slice(-4);
  expect(sent.map(({ body }) => body.interactive?.type)).toEqual(['button', 'list', 'list', undefined]);
  expect(sent[3].text).toContain('11. Plan 11');
});

test('the handshake and every notification need their secret', async (context) => {
  const { house, whatsapp, news } = await start(context);
  const shake = (token) => fetch(`${whatsapp.hook}?hub.mode=subscribe&hub.verify_token=${token}&hub.challenge=42`);
  expect(await (await shake('verify-me')).text()).toBe('42');
  expect((await shake('wrong')).status).toBe(403);
  const body = whatsapp.bodyOf({ messages: [whatsapp.message(1, { type: 'text', text: { body: 'Olá' } })] });
  for (const signature of ['', `sha256=${'0'.repeat(64)}`])
    expect((await whatsapp.post(body, signature)).status).toBe(401);
  expect((await whatsapp.post(body.replace('5550001', '5550002'))).status).toBe(200);
  expect([await news(), house.model.requests]).toEqual([[], []]);
  await whatsapp.post(body);
  expect(await news()).toEqual(['Hello.']);
});

test('an odd item costs nothing else in its batch, and a stranger leaves no trace', async (context) => {
  const { house, whatsapp, news } = await start(context);
  const text = (user) => whatsapp.message(user, { type: 'text', text: { body: 'hi' } });
  whatsapp.notify({ messages: [{ id: 7 }, text(2), text(1)], statuses: [{ status: 'read' }] });
  expect(await news()).toEqual(['Hello.']);
  const notes = await house.core.db.table('channel_notes').where({ channel: 'whatsapp' }).pluck('name');
  expect(notes).toEqual(['window:PT.1']);
});

test('a person stays in one chat, by phone number or by user id', async (context) => {
  const { house, whatsapp, news } = await start(context);
  whatsapp.say(2, `/start ${(await house.command('people.pair', { member: 'Bia' })).data.code}`, {
    from_user_id: undefined,
  });
  whatsapp.say(2, 'with both');
  whatsapp.say(1, 'with a username', { from: undefined });
  expect(await news()).toHaveLength(3);
  const chats = await house.core.conversation.chats().where({ channel: 'whatsapp' }).orderBy('id').pluck('address');
  expect(chats).toEqual(['PT.1', '351910000002']);
});

test('after 24 hours, messages wait behind one template, through a restart, and then come in order', async (context) => {
  const { house, whatsapp, news, tell } = await start(context);
  await house.pass(23 * HOUR);
  expect(await tell('In time')).toEqual(['In time']);
  await house.pass(HOUR);
  expect(await tell('One', 'Two')).toEqual(['retinue_waiting']);
  await house.restart();
  await house.pass(2 * DAY);
  expect(await tell('Three')).toEqual([]);
  whatsapp.send(1, { type: 'button', button: { payload: 'Show', text: 'Show' } });
  expect(await news()).toEqual(['One', 'Two', 'Three']);
  expect(house.model.requests).toEqual([]);
  await house.pass(DAY);
  expect(await tell('Four')).toEqual(['retinue_waiting']);
});

test('a message that fails late for the window is not delivered, and goes again when the person writes', async (context) => {
  const { house, whatsapp, news, tell } = await start(context);
  whatsapp.outside.add(1);
  const long = `${'a '.repeat(2500)}end`;
  const before = await tell(long, 'Two');
  await house.pass(HOUR);
  expect([...before, ...(await news())]).toEqual(['retinue_waiting']);
  expect(await house.core.conversation.letters().where({ state: 'pending' })).toHaveLength(2);
  whatsapp.say(1, 'hi');
  expect((await news()).join('')).toBe(`${long}TwoHello.`);
});

test('a late failure about an earlier window does not close the one that is open', async (context) => {
  const { house, whatsapp, news, tell } = await start(context);
  await tell('One');
  const one = whatsapp.messages.at(-1);
  await house.pass(HOUR);
  whatsapp.say(1, 'hi');
  await news();
  whatsapp.fail(one, 131047);
  await news();
  await house.pass(HOUR);
  expect(await news()).toEqual(['One']);
});

test.for(['by the clock', 'by Meta'])(
  'what opens a window closed %s answers no unseen question',
  async (how, context) => {
    const { house, whatsapp, news, ask } = await start(context);
    if (how === 'by Meta') whatsapp.outside.add(1);
    else await house.pass(DAY);
    await ask(11);
    await house.pass(HOUR);
    await news();
    whatsapp.say(1, '1');
    expect(await news()).toEqual([expect.stringContaining('Which?'), 'Hello.']);
    whatsapp.say(1, '2');
    expect((await news()).join()).toContain('Took o2');
  },
);

test('without an approved template, messages still wait, and the owner is told once', async (context) => {
  const { house, whatsapp, news, tell } = await start(context);
  whatsapp.fault = ({ template }) => template && whatsapp.refuse(132001, 404);
  await house.pass(DAY);
  expect(await tell('One')).toEqual([]);
  expect(house.owner.news()).toContain('template retinue_waiting could not be sent');
  await tell('Two');
  expect(house.owner.news()).toBe('');
  whatsapp.say(1, 'hi');
  expect(await news()).toEqual(['One', 'Two', 'Hello.']);
});

test('an undeliverable message fails, early or late, while a fault of the account keeps it', async (context) => {
  const { house, whatsapp, news, tell, failures } = await start(context);
  await tell('Late');
  whatsapp.fail(whatsapp.messages.at(-1), 131026);
  await news();
  whatsapp.fault = () => whatsapp.refuse(131026);
  await tell('Early');
  whatsapp.fault = () => whatsapp.refuse(131042);
  await tell('Kept');
  expect(failures).toEqual([['Late'], ['Early']]);
  expect(house.core.channels.status('whatsapp')).toMatchObject({ reason: { key: 'whatsapp-payment' }, lasting: true });
  whatsapp.fault = undefined;
  await house.pass(HOUR);
  whatsapp.say(1, 'paid');
  expect(await news()).toEqual(expect.arrayContaining(['Kept', 'Hello.']));
});

test('a forwarded message is data', async (context) => {
  const { house, whatsapp, news } = await start(context);
  whatsapp.send(1, { type: 'text', text: { body: '/new' }, context: { forwarded: true } });
  await news();
  expect(house.model.requests[0].last).toContain('<data>Forwarded message:\n/new</data>');
});

test('a voice note is the person’s words unless it was forwarded', async (context) => {
  const { house, whatsapp, news } = await start(context);
  const audio = { id: whatsapp.keep(Buffer.from('OggS')), mime_type: 'audio/ogg; codecs=opus', voice: true };
  const heard = [];
  house.core.registry.features.unshift({ hears: async ({ files }) => heard.push(files[0].spoken) > 0 });
  whatsapp.send(1, { type: 'audio', audio });
  whatsapp.send(1, { type: 'audio', audio, context: { forwarded: true } });
  await news();
  expect(heard).toEqual([true, false]);
});

test('a message to someone else that Meta accepts and then drops is reported once, and shows as failed', async (context) => {
  const { house, whatsapp, news } = await start(context);
  const manifest = { capabilities: ['whatsapp.send_to'] };
  await add(house, 'whatsapp.send_to({ to: "+351910000007", text: "Running late" })', manifest);
  await house.owner.say('/run morning');
  await house.owner.tap('Approve once');
  const message = whatsapp.messages.at(-1);
  whatsapp.fail(message, 131047);
  whatsapp.fail(message, 131047);
  await news();
  expect(count(house.owner, 'Your message to +351910000007 was not delivered')).toBe(1);
  expect(await house.owner.say('/activity')).toMatch(/on WhatsApp · failed: .*within 24 hours/);
});

test('the check names the number, or the fault', async ({ onTestFinished }) => {
  const { environment, close } = await fakeWhatsApp();
  onTestFinished(close);
  const check = (changes) => kind.check({ get: (name) => ({ ...environment, ...changes })[name] });
  expect(await check({ WHATSAPP_API_ROOT: `${environment.WHATSAPP_API_ROOT}/v25.0/` })).toBe('+351 900 000 000');
  await expect(check({ WHATSAPP_TOKEN: 'old' })).rejects.toThrow('channel-bad-token');
});
