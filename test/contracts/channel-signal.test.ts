import { expect, test } from 'vitest';
import { signal as kind } from '../../adapters/channels/signal/index.ts';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { DAY, MINUTE, Refusal, RetryLater } from '../../domain/core/index.ts';
import { fakeSignal, NUMBER, uuidOf } from '../fakes/signal.ts';
import { testClock } from '../support/clock.ts';
import { watcher } from '../support/until.ts';
import { channelContract } from './channel.ts';
import { houseOn } from './channel-house.ts';

async function driver(websocket = false) {
  const signal = await fakeSignal({ mode: websocket ? 'json-rpc' : 'native' });
  return {
    ...signal,
    signal,
    name: 'signal',
    environment: { ...signal.environment, SIGNAL_POLL_SECONDS: '0.1', ...(websocket && { SIGNAL_MODE: 'websocket' }) },
    losesWhileAway: websocket,
    shown: (user) => signal.messages.filter((message) => message.user === user),
    sendFile: (user, { name, mime, bytes, caption }) =>
      signal.say(user, caption, { attachments: [{ ...signal.keep(bytes), filename: name, contentType: mime }] }),
    throttle() {
      signal.fault = Response.json({ error: 'Too many' }, { status: 429 });
      return false;
    },
  };
}

channelContract('Signal (polling)', () => driver());
channelContract('Signal (websocket)', () => driver(true));

/** The adapter alone, on a clock that stands still. */
async function adapter({ onTestFinished }, options) {
  const signal = await fakeSignal(options);
  const { changed, until } = watcher();
  const [clock, statuses, stored, notes] = [testClock('2027-01-04T07:00:00Z'), [], [], {}];
  let pauses = 0;
  function at(time, wake) {
    pauses++;
    changed();
    return clock.at(time, wake);
  }
  const link = {
    clock: { now: clock.now, at },
    report: (status) => statuses.push(status),
    note: async (name) => notes[name],
    async receive(events, more) {
      stored.push(...events);
      Object.assign(notes, more);
    },
  };
  const channel = await kind.create({ get: (name) => signal.environment[name] });
  onTestFinished(async () => {
    await channel.stop();
    signal.close();
  });
  const paused = (before = pauses) => until(() => pauses > before);
  await channel.start(link);
  await paused(0);
  const pass = (time) => clock.runUntil(clock.now() + time, () => paused());
  return { signal, channel, link, clock, statuses, stored, pass };
}

test('Note to Self is heard, and nothing else that the owner sends', async () => {
  const house = await houseOn(await driver());
  const { signal, shown } = house.driver;
  const sent = (message, to) => signal.send(0, { syncMessage: { sentMessage: { message, ...to } } });
  const { data } = await performAsOwner(house.core, { control: 'people.pair', args: {} });
  sent(`/start ${data.code}`, { destinationNumber: NUMBER });
  sent('private', { destinationUuid: uuidOf(1) });
  sent('private', { groupInfo: { groupId: 'abc=' } });
  signal.send(1, { typingMessage: { action: 'STARTED' } });
  sent('hi', { destinationUuid: uuidOf(0) });
  await signal.until(() => shown(0).length === 2);
  await house.settle();
  expect(house.model.requests.map(({ last }) => last.split('\n').at(-1))).toEqual(['hi']);
});

test('a number that is not linked gets a code, a fresh one each minute, until it is', async (context) => {
  const { signal, statuses, pass } = await adapter(context, { linked: false });
  await pass(MINUTE);
  signal.accounts.push(NUMBER);
  await pass(3000);
  expect(statuses.map(({ state }) => state)).toEqual(['linking', 'linking', 'up']);
  expect(statuses[0].qr).toMatch(/^sgnl:/);
});

test('it polls every five seconds when quiet, and every second in a conversation', async (context) => {
  const { signal, channel, pass } = await adapter(context);
  await pass(MINUTE);
  expect(signal.polls).toBe(13);
  await channel.send({ address: uuidOf(1) }, { text: 'Hi' });
  await pass(10_000);
  expect(signal.polls).toBe(19);
});

test('a batch that could not be stored is kept until it can be', async (context) => {
  const { signal, link, stored, pass } = await adapter(context);
  const { receive } = link;
  link.receive = () => Promise.reject(new Error('disk full'));
  signal.say(1, 'Keep me');
  await pass(5000);
  link.receive = receive;
  await pass(5000);
  expect(stored).toMatchObject([{ text: 'Keep me' }]);
});

test('attachments are deleted from the server after a day', async (context) => {
  const { signal, clock, stored, pass } = await adapter(context);
  signal.say(1, null, { attachments: [{ ...signal.keep(Buffer.from('aac')), contentType: 'audio/aac' }] });
  await pass(5000);
  expect([stored[0].files[0].spoken, signal.attachments.size]).toEqual([true, 1]);
  clock.jumpTo(clock.now() + DAY);
  signal.say(1, 'hi');
  await pass(0);
  expect(signal.attachments.size).toBe(0);
});

test('a group is addressed by its id encoded again, and speaks to the bot by a mention or a quote', async (context) => {
  const { signal, stored, pass } = await adapter(context);
  const groupInfo = { groupId: 'abc=', groupName: 'Family' };
  signal.say(1, 'ask \uFFFC', { groupInfo, mentions: [{ start: 4, name: 'Bia' }] });
  signal.say(1, '\uFFFC lunch?', { groupInfo, mentions: [{ start: 0, number: NUMBER }] });
  signal.say(1, 'yes', { groupInfo, replyTo: { id: '12' } });
  await pass(5000);
  expect(stored).toMatchObject([
    { text: 'ask @Bia', address: 'group.YWJjPQ==', group: { addressed: false, title: 'Family' } },
    { text: 'lunch?', group: { addressed: true } },
    { replyTo: '12', group: { addressed: true } },
  ]);
});

test.for([
  [400, { error: 'Unregistered user' }, Refusal],
  [400, { error: 'Failed to send message: connection reset' }, RetryLater],
  [429, { error: 'Rate limit', challenge_tokens: ['t'] }, 'signal-captcha'],
  [201, { timestamp: '1', errors: { recipients: [{ reason: 'IDENTITY_FAILURE' }] } }, Refusal],
  [201, [{ timestamp: '1', errors: { recipients: [{ reason: 'NETWORK_FAILURE' }] } }], RetryLater],
])('a send answered %i %j fails by what to do next', async ([status, body, failure], context) => {
  const { signal, channel } = await adapter(context);
  signal.fault = Response.json(body, { status });
  await expect(channel.send({ address: uuidOf(1) }, { text: 'Hi' })).rejects.toThrow(failure);
});

test('a server in the other mode, or a bad setting, is named', async (context) => {
  const { signal, statuses } = await adapter(context, { mode: 'json-rpc' });
  expect(statuses).toMatchObject([{ state: 'down', reason: { key: 'signal-needs-websocket' }, lasting: false }]);
  const check = (changes) => kind.check({ get: (name) => ({ ...signal.environment, ...changes })[name] });
  expect(await check({ SIGNAL_MODE: 'WebSocket', SIGNAL_NUMBER: '+351 900-000-000' })).toBe(NUMBER);
  await expect(check({ SIGNAL_NUMBER: '900000000' })).rejects.toThrow('signal-bad-setting');
});
