import { expect, test } from 'vitest';
import { fakeTelegram } from '../fakes/telegram.ts';
import { startHouse } from '../support/house.ts';
import { channelContract } from './channel.ts';
import { houseOn } from './channel-house.ts';

async function driver() {
  const telegram = await fakeTelegram();
  const failOnce = (name, answer) => {
    telegram.fault = ({ method }) => {
      if (method !== name) return undefined;
      telegram.fault = undefined;
      return answer;
    };
  };
  return {
    name: 'telegram',
    environment: { TELEGRAM_BOT_TOKEN: '1000:TEST', TELEGRAM_API_ROOT: telegram.url },
    telegram,
    failOnce,
    until: telegram.until,
    close: telegram.close,
    shown: (user) =>
      telegram.messages
        .filter(({ chatId }) => chatId === user)
        .map((message) => ({
          ...message,
          options: message.buttons.map(({ text, callback_data }) => ({ label: text, callback_data })),
          pings: /@\w{4}/.test(message.html?.replace(/<(code|pre)>.*?<\/\1>/gs, '').replace('@1234', '') ?? ''),
        })),
    say: telegram.say,
    tap: (user, { id }, option) => telegram.tap({ id, chatId: user }, option.callback_data),
    sendFile: (user, { name, mime, bytes, caption }) =>
      telegram.say(user, undefined, {
        caption,
        document: { ...telegram.keep(bytes), file_name: name, mime_type: mime },
      }),
    redeliver: telegram.redeliver,
    throttle: (retry_after) => failOnce('sendMessage', telegram.refuse(429, 'Too Many Requests', { retry_after })),
    drop: telegram.drop,
  };
}

channelContract('Telegram', driver);

test('voice notes and photos come in, a photo at its largest', async () => {
  const house = await houseOn(await driver());
  const { telegram } = house.driver;
  const [small, large] = [telegram.keep(Buffer.from('small')), telegram.keep(Buffer.from('the large one'))];
  telegram.say(1, undefined, { voice: { ...small, mime_type: 'audio/ogg' } });
  telegram.say(1, undefined, { photo: [small, large], caption: '@retinue_bot what is this?' });
  await house.until(() => house.events.length === 3);
  const [, voice, photo] = house.events;
  expect(voice.files).toMatchObject([{ mime: 'audio/ogg', name: 'voice.ogg', bytes: 5, spoken: true }]);
  expect(photo).toMatchObject({ text: 'what is this?', files: [{ mime: 'image/jpeg' }] });
  expect(String(await house.channel.download(photo.files[0], 100))).toBe('the large one');
});

test('sound and video go out playable, and a picture that Telegram refuses goes as a file', async () => {
  const { core, owner, telegram, idle } = await startHouse();
  telegram.fault = ({ method }) =>
    method === 'sendPhoto' ? telegram.refuse(400, 'Bad Request: PHOTO_INVALID_DIMENSIONS') : undefined;
  const files = ['audio/ogg', 'audio/mpeg', 'video/mp4', 'image/png'].map((mime) => ({
    name: 'a',
    mime,
    base64: 'AA==',
  }));
  await core.conversation.tell({ personId: owner.id }, { lines: [], files });
  await idle();
  expect(owner.messages.slice(-4).map(({ file }) => file.as)).toEqual(['voice', 'audio', 'video', 'document']);
});

test('a number answers a long card whose first part was throttled', async () => {
  const { core, owner, driver: platform } = await houseOn(await driver());
  platform.throttle(1);
  const choices = [{ label: 'Help', control: core.registry.commands.get('help').name }];
  await core.conversation.tell({ personId: owner.id }, { lines: ['word '.repeat(1000), 'Pick'], choices });
  await owner.hears('Pick');
  await owner.say('1');
  await owner.hears('/needs');
});

test('when a message is gone, its update is sent in its place', async () => {
  const { core, owner, telegram, idle } = await startHouse();
  await core.conversation.tell({ personId: owner.id }, { key: 'job', lines: ['Working'] });
  await idle();
  telegram.messages.pop();
  await core.conversation.update({ key: 'job', lines: ['Done'], otherwise: ['The job is done.'] });
  await idle();
  expect(owner.last.text).toBe('The job is done.');
});

test('a group that becomes a supergroup is followed, whether a notice or a refusal tells of it', async () => {
  const { core, owner, telegram, idle } = await startHouse();
  const chat = await core.conversation.chatAt('telegram', { address: '-5' }, owner.id, true);
  telegram.say(-5, undefined, { from: 1, migrate_to_chat_id: -1005 });
  await idle();
  telegram.fault = ({ params }) =>
    params.chat_id === -1005
      ? telegram.refuse(400, 'Bad Request: group chat was upgraded to a supergroup chat', { migrate_to_chat_id: -1006 })
      : undefined;
  await core.conversation.tell({ personId: owner.id, chatId: chat.id }, { lines: ['Moved.'] });
  await idle();
  expect(telegram.messages.at(-1)).toMatchObject({ chatId: -1006, text: 'Moved.' });
  expect(await core.conversation.chats().where({ id: chat.id }).first()).toMatchObject({ address: '-1006' });
});

test('with no personas and no threads, an agent speaks in the group under a bold name', async () => {
  const { core, owner, telegram, idle } = await startHouse();
  const group = await core.conversation.chatAt('telegram', { address: '-5' }, owner.id, true);
  const chat = await core.conversation.startThread(group, { lines: ['Stand-up'] }, 'Stand-up');
  expect(chat).toEqual(group);
  await core.conversation.tell(
    { personId: owner.id, chatId: chat.id },
    { lines: ['Hi'], persona: { name: 'Ada', avatar: '🦊' } },
  );
  await idle();
  expect(telegram.messages.slice(-2).map(({ html }) => html)).toEqual(['Stand-up', '<b>🦊 Ada</b>\nHi']);
});
