import { notify, telegram, whatsapp } from '../catalogue/index.ts';
import { type Addressee, type Call, type Chat, type Core, handler, say, type Text } from '../core/index.ts';
import { deliver, post } from '../destinations/index.ts';

/** Sends plain text that the person did not just ask for, and lets the assistant know of it in that chat. */
export const sendNotice = (core: Core, to: Addressee, text: Text): Promise<Chat> => post(core, to, say(text));

/** To the person's private chat on `channel`, or else their usual one. */
async function sendOn(channel: string, text: string, { core, scope, person }: Call): Promise<{ ok: boolean }> {
  const own = await core.conversation.chats().where({ personId: person.id, channel, isGroup: false }).orderBy('id');
  const chat = own.find(({ id }) => id === scope.chatId) ?? own.find(({ id }) => id === person.usualChatId) ?? own[0];
  await sendNotice(core, { personId: person.id, chatId: chat?.id }, text);
  return { ok: true };
}

export const senders = [
  handler(notify.send, {
    effect: 'local',
    perform: async ({ text }, { core, scope }) => ({ ok: true, delivered: await deliver(core, scope, say(text)) }),
  }),
  handler(telegram.send, { effect: 'local', perform: ({ text }, call) => sendOn('telegram', text, call) }),
  handler(whatsapp.send, { effect: 'local', perform: ({ text }, call) => sendOn('whatsapp', text, call) }),
];
