import { expect, test } from 'vitest';
import { slack as kind } from '../../adapters/channels/slack/index.ts';
import { fakeSlack } from '../fakes/slack.ts';
import { channelContract } from './channel.ts';
import { houseOn } from './channel-house.ts';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

async function driver() {
  const slack = await fakeSlack();
  const failOnce = (answer) => {
    slack.fault = ({ method }, perform) => {
      if (method !== 'chat.postMessage') return undefined;
      slack.fault = undefined;
      return answer(perform);
    };
  };
  return {
    ...slack,
    name: 'slack',
    mark: '!',
    slack,
    failOnce,
    shown: (user) =>
      slack.messages
        .filter(({ channel, bot_id }) => channel === `D${user}` && bot_id)
        .map((message) => ({ ...message, id: message.ts, text: message.shown })),
    say: (user, text, { replyTo } = {}) => slack.say(`D${user}`, `U${user}`, escaped(text), { under: replyTo }),
    tap: (user, message, option) => slack.tap(`D${user}`, `U${user}`, message, option),
    sendFile: (user, { name, mime, bytes, caption }) =>
      slack.say(`D${user}`, `U${user}`, caption, {
        subtype: 'file_share',
        files: [{ name, mimetype: mime, size: bytes.length, url_private: slack.keep(bytes) }],
      }),
    throttle: (seconds) => failOnce(() => new Response('', { status: 429, headers: { 'retry-after': seconds } })),
  };
}

channelContract('Slack', driver);

async function inChannel() {
  const house = await houseOn(await driver());
  const group = await house.core.conversation.chatAt('slack', { address: 'C1' }, house.owner.id, true);
  const heard = (text) => house.until(() => house.events.find((event) => event.text === text));
  return Object.assign(house, { slack: house.driver.slack, group, heard });
}

test('a post that arrived although Slack answered 500 is not made again', async () => {
  const { driver, owner, settle } = await inChannel();
  driver.failOnce((perform) => perform() && new Response('', { status: 500 }));
  await owner.say('hi');
  await owner.hears('Hello.');
  await settle();
  expect(owner.count('Hello.')).toBe(1);
});

test('an envelope is acknowledged only once it is stored', async () => {
  const seen = [];
  const on = {
    'channel.event': async ({ event }) =>
      event.text === 'hi' && seen.push(acks()) === 1 ? Promise.reject(new Error('disk')) : undefined,
  };
  const slackDriver = await driver();
  const acks = () => slackDriver.slack.acks.filter((id) => id !== 'echo').length;
  const { owner } = await houseOn(slackDriver, { extra: [{ on }] });
  await slackDriver.until(() => acks() === 1);
  await owner.say('hi');
  await owner.hears('Hello.');
  expect(seen).toEqual([1, 1]);
});

test('a meeting is a thread, where agents post under their own names and replies are addressed', async () => {
  const { core, slack, group, owner, idle, heard } = await inChannel();
  const chat = await core.db.transaction(async () => {
    const thread = await core.conversation.startThread(
      group,
      { lines: ['Stand-up'], persona: { name: 'Ada' } },
      'Stand-up',
    );
    const persona = { name: 'Bo', avatar: 'https://example.com/bo.png' };
    await core.conversation.tell({ personId: owner.id, chatId: thread.id }, { lines: ['Shipped.'], persona });
    return thread;
  });
  await idle();
  const [opener, turn] = slack.messages.slice(-2);
  expect(turn).toMatchObject({
    thread_ts: opener.ts,
    shown: 'Shipped.',
    username: 'Bo',
    request: { icon_url: 'https://example.com/bo.png' },
  });
  slack.say('C1', 'U1', 'Well done', { under: opener });
  const event = await heard('Well done');
  expect(event.group).toEqual({ addressed: true, title: '#kitchen' });
  expect((await core.conversation.chatAt('slack', event, owner.id)).id).toBe(chat.id);
});

test('after downtime, channels and threads are read in order, and a mention addresses the bot', async () => {
  const house = await inChannel();
  const { slack, events, heard } = house;
  const old = slack.say('C1', 'U2', 'Lunch?');
  await heard('Lunch?');
  await house.stop();
  const chatter = Array.from({ length: 20 }, (_, index) => `chatter ${index}`);
  slack.say('C1', 'U2', '<@UBOT> see <https://a.example/?a=1&amp;b=2> and <mailto:a@b.example|a@b.example>', {
    under: old,
  });
  for (const text of chatter) slack.say('C1', 'U2', text);
  const before = events.length;
  await house.start();
  expect(events.slice(before)).toMatchObject([
    { text: 'see https://a.example/?a=1&b=2 and a@b.example', thread: old.ts, group: { addressed: true } },
    ...chatter.map((text) => ({ text, group: { addressed: false } })),
  ]);
});

test('marks in plain text stay as typed, and an edit links nothing', async () => {
  const { core, owner, idle } = await inChannel();
  const view = { key: 'card', lines: ['rm *old* _a_ `b` ~c~ https://a.example/x_y_?a=1&b=2.'] };
  await core.conversation.tell({ personId: owner.id }, view);
  await idle();
  expect(owner.messages.at(-1)).toMatchObject({ text: view.lines[0], mrkdwn: expect.stringContaining('<https://') });
  await core.conversation.update(view);
  await idle();
  const { text, mrkdwn, request } = owner.messages.at(-1);
  expect([text, mrkdwn.includes('<'), request.text.includes('http')]).toEqual([view.lines[0], false, false]);
});

test('commands are spelled as Slack lets them be typed, but not in what someone wrote', async () => {
  const { owner } = await inChannel();
  await owner.say('!help');
  expect((await owner.hears('!needs')).text).not.toContain('/needs');
  await owner.say('!remind in 2 hours clear /tmp');
  await owner.hears('clear /tmp');
});

test('in a channel, a number in the thread under a card answers it', async () => {
  const { core, slack, group, owner, idle } = await inChannel();
  const choices = [{ label: 'Help', control: core.registry.commands.get('help').name }];
  await core.conversation.tell({ personId: owner.id, chatId: group.id }, { lines: ['Pick'], choices });
  await idle();
  slack.say('C1', 'U1', '1', { under: slack.messages.at(-1) });
  await slack.until(() => slack.messages.some(({ shown }) => shown?.includes('!needs')));
});

test('the token goes only to Slack', async () => {
  const { channel, web } = await inChannel();
  await expect(channel.download({ ref: `${web.url}/doc` }, 100)).rejects.toThrow('slack-outside-file');
  expect(web.requests).toEqual([]);
});

test('the check names the bot, or the token that is wrong', async () => {
  const { environment, close } = await fakeSlack();
  const check = (changes) => kind.check(new Map(Object.entries({ ...environment, ...changes })));
  expect(await check()).toBe('@retinue');
  await expect(check({ SLACK_BOT_TOKEN: 'xoxb-old' })).rejects.toThrow('slack-bad-bot-token');
  await expect(check({ SLACK_APP_TOKEN: 'xapp-old' })).rejects.toThrow('slack-bad-app-token');
  close();
});
