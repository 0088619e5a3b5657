/** Telegram and WhatsApp's Cloud API under one shape. A person's chat has the same number on either. */
import { fakeTelegram } from '../fakes/telegram.ts';
import { fakeWhatsApp } from '../fakes/whatsapp.ts';

/**
 * Besides its fake's own members, each has:
 * - `read(message)`: one of its `messages` as { chatId, text, options: [{ label, token }] }.
 * - `written(answer)`: the message that a call made or edited, by the server's answer to it.
 * - `press(chatId, message, option)`: a tap from that chat, whoever's message it is.
 */
export async function startChats() {
  const [telegram, whatsapp] = [await fakeTelegram(), await fakeWhatsApp()];
  const among = ({ messages }, wanted) => messages.findLast(({ id }) => id === wanted);
  Object.assign(telegram, {
    read: ({ chatId, text, buttons }) => ({
      chatId,
      text,
      options: buttons.map(({ text, callback_data }) => ({ label: text, token: callback_data })),
    }),
    written: ({ result }) => among(telegram, result?.message_id),
    press: (chatId, { id }, { token }) => telegram.tap({ id, chatId }, token),
  });
  Object.assign(whatsapp, {
    /** The program's, while it is up. */
    hook: undefined,
    read: ({ user, text, options = [] }) => ({
      chatId: user,
      text,
      options: options.map(({ id, label }) => ({ label, token: id })),
    }),
    written: ({ messages }) => among(whatsapp, messages?.[0].id),
    press(chatId, { id, options: [{ kind }] }, { label, token }) {
      const interactive = { type: kind, [kind]: { id: token, title: label } };
      whatsapp.send(chatId, { type: 'interactive', context: { id }, interactive });
    },
  });
  return { telegram, whatsapp };
}
