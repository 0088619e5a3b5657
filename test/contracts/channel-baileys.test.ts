import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { baileys } from '../../adapters/channels/baileys/index.ts';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { HOUR, say } from '../../domain/core/index.ts';
import { fakeBaileys, lidOf, phoneOf } from '../fakes/baileys.ts';
import { channelContract } from './channel.ts';
import { houseOn } from './channel-house.ts';

const OWN_CHAT = { remoteJid: '77000000@lid', fromMe: true };

function driver() {
  const phone = fakeBaileys();
  return {
    ...phone,
    phone,
    name: 'baileys',
    environment: { BAILEYS_ENABLED: 'yes' },
    kinds: [baileys(phone.wire)],
    shown: (user) => phone.messages.filter((message) => message.user === user),
    sendFile(user, { name, mime, bytes, caption }) {
      const documentMessage = { ...phone.keep(bytes), fileName: name, mimetype: mime, caption };
      phone.send(user, { documentWithCaptionMessage: { message: { documentMessage } } });
    },
    throttle() {
      phone.fault = Object.assign(new Error('rate-overlimit'), { data: 429 });
      return false;
    },
    drop: () => phone.close(428),
    close() {},
  };
}

channelContract('WhatsApp (linked device)', driver);

async function start(options) {
  const house = await houseOn(driver(), options);
  const next = (state, after = house.statuses.length) =>
    house.until(() => house.statuses.slice(after).find((status) => status.state === state));
  return Object.assign(house, { phone: house.driver.phone, next });
}

test('in the account’s own chat it hears the owner, but never itself nor what the owner writes to others', async () => {
  const house = await start();
  const { phone, model, driver } = house;
  const { data } = await performAsOwner(house.core, { control: 'people.pair', args: {} });
  phone.say(0, `/start ${data.code}`, { key: OWN_CHAT });
  phone.say(0, 'hi', { key: { remoteJid: '351900000000@s.whatsapp.net', fromMe: true } });
  await phone.until(() => driver.shown(0).length === 2);
  const [, { id }] = driver.shown(0);

  await house.stop();
  phone.send(0, { conversation: 'Hello.' }, { ...OWN_CHAT, id });
  for (const remoteJid of [lidOf(1), lidOf(5), '1203@g.us', 'status@broadcast'])
    phone.say(0, 'private', { key: { remoteJid, remoteJidAlt: '351900000000@s.whatsapp.net', fromMe: true } });
  phone.say(1, 'my status', { key: { remoteJid: 'status@broadcast', participant: lidOf(1) } });
  phone.say(5, '👍');
  await house.start();
  await house.settle();
  expect(model.requests.map(({ last }) => last.split('\n').at(-1))).toEqual(['hi']);
  expect([driver.shown(0).length, driver.shown(5)]).toEqual([2, []]);
});

test('a forwarded message is data', async () => {
  const { phone, model } = await start();
  phone.say(1, '/new', { isForwarded: true });
  await model.until(() => model.requests.length === 1);
  expect(model.requests[0].last).toContain('<data>Forwarded message:\n/new</data>');
});

test('on the owner’s own number, another paired person is heard only when they turn to Retinue', async () => {
  const house = await start();
  const { phone, model, driver } = house;
  const code = async (args) => (await performAsOwner(house.core, { control: 'people.pair', args })).data.code;
  phone.say(0, `/start ${await code({})}`, { key: OWN_CHAT });
  phone.say(2, `/start ${await code({ member: 'Ana' })}`);
  await phone.until(() => driver.shown(2).length === 1);
  phone.say(2, 'dinner at 8, love?');
  phone.say(2, '1');
  phone.say(2, 'retinue, what day is it?');
  await phone.until(() => driver.shown(2).length === 2);
  phone.say(2, 'and tomorrow?', { replyTo: driver.shown(2)[1] });
  await phone.until(() => driver.shown(2).length === 3);
  expect(model.requests.map(({ last }) => last.split('\n').at(-1))).toEqual(['what day is it?', 'and tomorrow?']);
});

test('in the account’s own chat, its files and edits do not come back as input either', async () => {
  const house = await start();
  const { phone, core, events, driver } = house;
  const { data } = await performAsOwner(core, { control: 'people.pair', args: {} });
  phone.say(0, `/start ${data.code}`, { key: OWN_CHAT });
  await phone.until(() => driver.shown(0).length === 1);
  const { id: chatId, personId } = await core.conversation.chats().orderBy('id', 'desc').first();
  const before = events.length;
  const files = [{ name: 'bill.pdf', mime: 'application/pdf', base64: 'AAAA' }];
  await core.conversation.tell({ personId, chatId }, { lines: [], files });
  await core.conversation.tell({ personId, chatId }, { key: 'job', lines: ['Working'] });
  await core.conversation.update({ key: 'job', lines: ['Done'] });
  await phone.until(() => driver.shown(0)[2]?.text === 'Done');
  await house.settle();
  expect(events.slice(before).map(({ text }) => text)).toEqual(['!help']);
});

test('sends to the account’s own chat are capped', async () => {
  const { channel } = await start();
  const send = (count) => channel.send({ address: OWN_CHAT.remoteJid }, { text: 'again' }, `nonce${count}`);
  for (let count = 0; count < 30; count++) await send(count);
  await expect(send(30)).rejects.toThrow('channel-busy');
});

test('a person stays in one chat, whichever form of their id a message has', async () => {
  const house = await start();
  const { phone, owner } = house;
  phone.forms[phoneOf(1)] = lidOf(1);
  phone.say(1, 'by phone', { key: { remoteJid: phoneOf(1) } });
  await owner.hears('Hello.');
  const { data } = await performAsOwner(house.core, { control: 'people.pair', args: { member: 'Ana' } });
  phone.say(2, `/start ${data.code}`, { key: { remoteJid: phoneOf(2) } });
  await phone.until(() => house.driver.shown(2).length === 1);
  phone.forms[lidOf(2)] = phoneOf(2).replace('@', ':0@');
  phone.say(2, 'by LID', { key: { remoteJid: lidOf(2).replace('@', ':3@') } });
  await phone.until(() => house.driver.shown(2).length === 2);
  expect(await house.core.conversation.chats().orderBy('id').pluck('address')).toEqual([lidOf(1), phoneOf(2)]);
});

test('when the phone unlinks it, its keys go, codes are shown, and a scan links it again', async () => {
  const house = await start();
  const { phone, owner, core } = house;
  const { keys } = phone.opened[0].auth;
  await keys.set({ session: { a: Buffer.from([1, 2]), b: Buffer.from([3]) }, 'lid-mapping': { a: '88' } });
  await keys.set({ session: { b: null } });
  expect(await keys.get('session', ['a', 'b'])).toEqual({ a: Buffer.from([1, 2]) });

  phone.close(401);
  const { qr } = await house.next('linking');
  expect(await core.vault.names('channel:baileys')).toEqual([]);
  phone.close(408);
  expect((await house.next('linking')).qr).not.toBe(qr);
  phone.scan();
  await house.next('up');
  await house.stop();
  await house.start();
  await owner.say('hi');
  await owner.hears('Hello.');
});

test.each([
  [440, 'baileys-replaced'],
  [403, 'baileys-banned'],
])('close code %i is final', async (code, key) => {
  const house = await start();
  house.phone.close(code);
  expect(await house.next('down')).toMatchObject({ lasting: true, reason: { key } });
});

test('no preview is fetched, and an update too late for an edit is sent afresh', async () => {
  const house = await start();
  const { core, owner, phone } = house;
  const update = (word) => core.conversation.update({ key: 'job', lines: [word], otherwise: [`It is ${word}`] });
  await core.conversation.tell({ personId: owner.id }, { key: 'job', lines: ['See https://example.invalid/a?b'] });
  await update('https://example.invalid/half');
  await house.idle();
  await core.conversation.letters().where({ key: 'job' }).decrement('createdAt', HOUR);
  await update('done');
  await house.idle();
  expect(owner.messages.slice(1).map(({ text }) => text)).toEqual(['https://example.invalid/half', 'It is done']);
  expect(phone.fetchedPreview).toBeUndefined();
});

test('a message that WhatsApp refuses afterwards counts as failed', async () => {
  let tell;
  const failed = new Promise((resolve) => (tell = resolve));
  const { core, owner, phone } = await start({ extra: [{ on: { 'letter.failed': async (news) => tell(news) } }] });
  await core.conversation.tell({ personId: owner.id }, say('Restricted'));
  const { id, jid } = await owner.hears('Restricted');
  phone.socket.ev.emit('messages.update', [{ key: { id, remoteJid: jid, fromMe: true }, update: { status: 0 } }]);
  expect((await failed).letter.view.lines).toEqual(['Restricted']);
});

test('in a group it is addressed by a mention or a reply', async () => {
  const house = await start();
  const { phone, owner, events } = house;
  const key = { remoteJid: '1203@g.us', participant: lidOf(1), participantAlt: phoneOf(1) };
  phone.say(1, 'lunch?', { key });
  phone.say(1, '@77000000 lunch?', { key, mentionedJid: ['77000000@lid'] });
  phone.say(1, 'lunch?', { key, replyTo: owner.messages[0] });
  await house.until(() => events.length === 4);
  expect(events.slice(1)).toMatchObject(
    [false, true, true].map((addressed) => ({ address: '1203@g.us', text: 'lunch?', group: { addressed } })),
  );
});

test('libsignal cannot print a session’s keys', () => {
  const script = `
    await import('./adapters/channels/baileys/wire.ts');
    const { SessionRecord } = (await import('libsignal')).default;
    new SessionRecord().closeSession({ indexInfo: { closed: -1 }, privKey: 'secret' });
    console.info('others can');`;
  const printed = execFileSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', script]);
  expect(String(printed)).toBe('others can\n');
});
