import { notify, telegram, whatsapp } from '../catalogue/index.ts';
import { addToHistory } from '../chat/index.ts';
import { type Addressee, type Call, type Chat, type Core, handler, Refusal, say, type Text, t } from '../core/index.ts';

/** Sends plain text that the person did not just ask for, and lets the assistant know of it in that chat. */
export async function sendNotice(core: Core, to: Addressee, text: Text): Promise<Chat> {
  const { personId } = to;
  const chat = await core.conversation.notify(to, say(text));
  if (!chat) throw new Refusal(t('notice-no-chat'));
  const words = typeof text === 'string' ? text : core.translator.translate(text, await core.people.get(personId));
  await addToHistory(core, { personId, chatId: chat.id }, [{ role: 'notice', text: words }]);
  return chat;
}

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
    async perform({ text }, { core, scope }) {
      const { channel } = await sendNotice(core, scope, text);
      return { ok: true, delivered: [channel] };
    },
  }),
  handler(telegram.send, { effect: 'local', perform: ({ text }, call) => sendOn('telegram', text, call) }),
  handler(whatsapp.send, { effect: 'local', perform: ({ text }, call) => sendOn('whatsapp', text, call) }),
];
