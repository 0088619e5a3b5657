import { expect, test } from 'vitest';
import { discord as kind } from '../../adapters/channels/discord/index.ts';
import { fakeDiscord } from '../fakes/discord.ts';
import { channelContract } from './channel.ts';
import { houseOn } from './channel-house.ts';

async function driver() {
  const discord = await fakeDiscord();
  const failOnce = (answer) => {
    discord.fault = ({ route }, perform) => {
      if (route !== 'POST /channels/_/messages') return undefined;
      discord.fault = undefined;
      return answer(perform);
    };
  };
  return {
    ...discord,
    name: 'discord',
    discord,
    failOnce,
    shown: (user) =>
      discord.messages
        .filter(({ channel_id, author }) => channel_id === `50${user}` && author.bot)
        .map((message) => ({ ...message, text: message.shown })),
    say: (user, text, { replyTo } = {}) => discord.say(`50${user}`, `${user}`, text, { referenced_message: replyTo }),
    tap: (user, _message, option) => discord.tap(`50${user}`, `${user}`, option),
    sendFile: (user, { name, mime, bytes, caption }) =>
      discord.say(`50${user}`, `${user}`, caption, {
        attachments: [{ id: '1', filename: name, content_type: mime, size: bytes.length, url: discord.keep(bytes) }],
      }),
    throttle: (retry_after) =>
      failOnce(() => Response.json({ retry_after }, { status: 429, headers: { 'retry-after': retry_after } })),
  };
}

channelContract('Discord', driver);

async function inServer() {
  const house = await houseOn(await driver());
  const { core, owner } = house;
  const group = await core.conversation.chatAt('discord', { address: '70' }, owner.id, true);
  const heard = (text) => house.until(() => house.events.find((event) => event.text === text));
  const post = async (chat, view) => {
    await core.conversation.tell({ personId: owner.id, chatId: chat?.id }, view);
    await house.idle();
    return house.driver.discord.messages.at(-1);
  };
  return Object.assign(house, { discord: house.driver.discord, group, heard, post });
}

test('a message whose answer was lost is not shown twice', async () => {
  const { driver, owner, settle } = await inServer();
  driver.failOnce((perform) => perform() && 'drop');
  await owner.say('hi');
  await owner.hears('Hello.');
  await settle();
  expect(owner.count('Hello.')).toBe(1);
});

test('a meeting is a thread, where agents post and edit through a webhook, even after it is deleted', async () => {
  const { core, discord, group, owner, idle, heard, post } = await inServer();
  const chat = await core.conversation.startThread(group, { lines: ['Agenda'] }, 'Stand-up');
  const persona = { name: 'Clyde', avatar: '🦊' };
  const turn = await post(chat, { key: 'turn', lines: ['Working.'], persona });
  expect(discord.rooms[turn.channel_id]).toMatchObject({ name: 'Stand-up', parent_id: '70' });
  await core.conversation.update({ key: 'turn', lines: ['Shipped.'] });
  await idle();
  expect(turn).toMatchObject({ shown: 'Shipped.', username: '🦊 C\u200alyde', pings: false });

  discord.webhooks.length = 0;
  await post(chat, { lines: ['Again.'], persona });
  await discord.until(() => discord.messages.some(({ shown, username }) => shown === 'Again.' && username));
  discord.say(turn.channel_id, '1', 'Well done', { referenced_message: turn });
  const event = await heard('Well done');
  expect(event).toMatchObject({ replyTo: turn.id, group: { addressed: true, title: '#kitchen' } });
  expect((await core.conversation.chatAt('discord', event, owner.id)).id).toBe(chat.id);
});

test('without webhooks or threads, an agent speaks in the channel under a bold name', async () => {
  const { core, discord, group, post } = await inServer();
  discord.fault = ({ route }) =>
    /webhooks|threads/.test(route) ? discord.refuse(403, 50013, 'Missing Permissions') : undefined;
  const view = { lines: ['2*3 <@1> [a](https://a.example/x_y)'], persona: { name: 'Ada' } };
  const content = '**Ada**\n2\\*3 \\<@1> \\[a](https://a.example/x_y)';
  const chat = await core.conversation.startThread(group, { lines: ['Agenda'] }, 'Stand-up');
  expect(await post(chat, view)).toMatchObject({ channel_id: '70', content });
  expect(await post(undefined, view)).toMatchObject({ channel_id: '501', content });
});

test('a session that cannot resume reads channels and threads back, in order', async () => {
  const { discord, events, heard } = await inServer();
  discord.say('70', '2', '<@&71> by role');
  expect((await heard('by role')).group.addressed).toBe(true);
  const before = events.length;
  discord.resumes = false;
  discord.drop();
  discord.rooms[72] = { id: '72', type: 11, guild_id: '7', parent_id: '70', owner_id: '2' };
  discord.say('72', '2', '<@1000> in a new thread');
  const chatter = Array.from({ length: 120 }, (_, index) => `chatter ${index}`);
  for (const text of chatter) discord.say('70', '2', text);
  await heard('chatter 119');
  expect(events.slice(before)).toMatchObject([
    { text: 'in a new thread', address: '70', thread: '72', group: { addressed: true } },
    ...chatter.map((text) => ({ text, group: { addressed: false } })),
  ]);
});

test('a crash loop runs out of identifies long before Discord would reset the token', async () => {
  const house = await inServer();
  const { discord, statuses } = house;
  while (statuses.at(-1).state === 'up' && discord.identifies < 100) {
    await house.stop();
    await house.start('any');
  }
  expect(statuses.at(-1)).toMatchObject({ reason: { key: 'discord-resting' }, lasting: false });
  expect(discord.identifies).toBeLessThan(30);
});

test('without the intent to read messages it says so, and stops trying', async () => {
  const house = await inServer();
  const { discord, statuses } = house;
  await house.stop();
  discord.rejectWith = 4014;
  await house.start('down');
  expect(statuses.at(-1)).toMatchObject({ reason: { key: 'discord-needs-intent' }, lasting: true });

  const check = (changes) => kind.check(new Map(Object.entries({ ...discord.environment, ...changes })));
  expect(await check()).toBe('@retinue');
  await expect(check({ DISCORD_BOT_TOKEN: 'old' })).rejects.toThrow('channel-bad-token');
  discord.applicationFlags = 0;
  await expect(check()).rejects.toThrow('discord-needs-intent');
});
