import { Telegram, TelegramError } from 'telegraf';
import {
  type Attachment,
  type Channel,
  type ChannelLink,
  type Failure,
  type IncomingFile,
  type Limits,
  MINUTE,
  type Outgoing,
  type Place,
  Refusal,
  RetryLater,
  SECOND,
  t,
} from '../../../domain/core/index.ts';
import { download, tooLarge } from '../download.ts';
import { keepConnected } from '../reconnect.ts';
import { formatHtml } from './format.ts';
import { type Bot, eventOf, moveOf } from './updates.ts';

const POLL_SECONDS = 50;
const CALL_TIMEOUT = MINUTE;
/** Labels this short sit side by side. */
const ROW_WIDTH = 30;

/** The most that the Bot API lets a bot fetch. */
const LARGEST_DOWNLOAD = 20e6;

/** How files are sent so that they show or play in the chat. */
const MEDIA: Record<string, [Method, string]> = {
  'image/png': ['sendPhoto', 'photo'],
  'image/jpeg': ['sendPhoto', 'photo'],
  'audio/ogg': ['sendVoice', 'voice'],
  'audio/mpeg': ['sendAudio', 'audio'],
  'audio/mp4': ['sendAudio', 'audio'],
  'video/mp4': ['sendVideo', 'video'],
};

type Sent = { message_id: number };
type Method = Parameters<Telegram['callApi']>[0];

function failureOf(error: unknown, method: Method): Failure {
  if (!(error instanceof TelegramError) || error.code >= 500) return new RetryLater(t('channel-unreachable'));
  if (error.code === 429) return new RetryLater(t('channel-busy'), (error.parameters?.retry_after ?? 1) * SECOND);
  if (error.code === 409) return new RetryLater(t('telegram-conflict'), MINUTE);
  // A message waits for the owner to enter a new token.
  if (error.code === 401 || error.code === 404)
    return new (/^(send|edit)/.test(method) ? RetryLater : Refusal)(t('channel-bad-token'));
  return new Refusal(t('channel-refused', { reason: error.description }));
}

function keyboard({ choices }: Outgoing): object {
  const buttons = (choices?.options ?? []).map(({ label, token }) => ({ text: label, callback_data: token }));
  const narrow = buttons.length <= 3 && buttons.reduce((width, { text }) => width + text.length, 0) <= ROW_WIDTH;
  return { inline_keyboard: narrow && buttons.length > 0 ? [buttons] : buttons.map((button) => [button]) };
}

const content = (message: Outgoing): object => ({
  text: message.text,
  parse_mode: 'HTML',
  link_preview_options: { is_disabled: true },
  ...(message.choices && { reply_markup: keyboard(message) }),
});

const target = ({ address, thread }: Place): object => ({
  chat_id: Number(address),
  ...(thread && { message_thread_id: Number(thread) }),
});

/** telegraf's API client under our own poll loop, which stores a batch before its next request confirms it. */
export class TelegramChannel implements Channel {
  readonly limits: Limits = { text: 4096, buttons: { count: 100, label: 60 } };
  readonly format = formatHtml;
  readonly #api: Telegram;
  #link: ChannelLink | undefined;
  #disconnect = async (): Promise<void> => {};

  constructor(token: string, apiRoot?: string) {
    this.#api = new Telegram(token, apiRoot ? { apiRoot: apiRoot.replace(/\/?$/, '/') } : {});
  }

  async username(): Promise<string> {
    return `@${(await this.#call<Bot>('getMe', {})).username}`;
  }

  async start(link: ChannelLink): Promise<void> {
    this.#link = link;
    this.#disconnect = keepConnected(link, async (signal, connected) => {
      const bot = await this.#call<Bot>('getMe', {}, signal);
      await this.#call('deleteWebhook', {}, signal);
      const cursor = `offset:${bot.id}`;
      let offset = Number((await link.note(cursor)) ?? 0);
      for (let timeout = 0; ; timeout = POLL_SECONDS) {
        const request = { offset, timeout, allowed_updates: ['message', 'callback_query'] };
        const updates = await this.#call<{ update_id: number; callback_query?: { id: string } }[]>(
          'getUpdates',
          request,
          signal,
        );
        if (timeout === 0) {
          connected();
          void this.#publishMenu(link);
        }
        const last = updates.at(-1);
        if (!last) continue;
        offset = last.update_id + 1;
        for (const move of updates.map(moveOf)) if (move) await link.moved(...move);
        await link.receive(
          updates.flatMap((update) => eventOf(update, bot) ?? []),
          { [cursor]: String(offset) },
        );
        for (const { callback_query: tap } of updates) {
          // This only stops the button's spinner, and fails for a tap that waited through a restart.
          if (tap) this.#call('answerCallbackQuery', { callback_query_id: tap.id }).catch(() => {});
        }
      }
    });
  }

  stop(): Promise<void> {
    return this.#disconnect();
  }

  async send(to: Place, message: Outgoing): Promise<string> {
    const sending = message.file
      ? this.#upload(to, message.file)
      : this.#call<Sent>('sendMessage', { ...target(to), ...content(message) });
    return String((await sending).message_id);
  }

  async edit({ address }: Place, messageId: string, message: Outgoing): Promise<void> {
    const request = { chat_id: Number(address), message_id: Number(messageId), ...content(message) };
    await this.#call('editMessageText', request).catch((error: Failure) => {
      if (!String(error.text.args?.reason).includes('message is not modified')) throw error;
    });
  }

  async typing(to: Place): Promise<void> {
    await this.#call('sendChatAction', { ...target(to), action: 'typing' });
  }

  async download({ ref, bytes = 0 }: IncomingFile, maxBytes: number): Promise<Buffer> {
    const most = Math.min(maxBytes, LARGEST_DOWNLOAD);
    if (bytes > most) throw tooLarge(most);
    const file = await this.#call<Parameters<Telegram['getFileLink']>[0]>('getFile', { file_id: ref });
    return download((await this.#api.getFileLink(file)).href, most);
  }

  /** What Telegram will not take as media, such as a very tall picture, it takes as a document. */
  async #upload(to: Place, { name, mime, base64 }: Attachment): Promise<Sent> {
    // The SDK writes the name into a header as it is.
    const filename = name.replace(/["\\\p{Cc}]/gu, '_');
    const sendAs = (method: Method, field: string): Promise<Sent> =>
      this.#call(method, { ...target(to), [field]: { source: Buffer.from(base64, 'base64'), filename } });
    const media = MEDIA[mime];
    try {
      if (media) return await sendAs(...media);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
    return sendAs('sendDocument', 'document');
  }

  /** The menu is a convenience: without it, typed commands still work. */
  async #publishMenu(link: ChannelLink): Promise<void> {
    for (const { language, commands } of link.commands()) {
      await this.#call('setMyCommands', { commands, ...(language !== 'en' && { language_code: language }) }).catch(
        () => {},
      );
    }
  }

  /** Throws only Failures, which never hold the token as the SDK's errors can. */
  async #call<Result>(method: Method, payload: object, stop?: AbortSignal): Promise<Result> {
    const call = new AbortController();
    const abort = (): void => call.abort();
    const timer = setTimeout(abort, CALL_TIMEOUT);
    stop?.addEventListener('abort', abort);
    try {
      stop?.throwIfAborted();
      return (await this.#api.callApi(method, payload as never, { signal: call.signal as never })) as Result;
    } catch (error) {
      const movedTo = error instanceof TelegramError && error.parameters?.migrate_to_chat_id;
      if (movedTo && 'chat_id' in payload && payload.chat_id !== movedTo) {
        await this.#link?.moved(String(payload.chat_id), String(movedTo));
        // Message ids start afresh in the supergroup, so an edit cannot follow it there.
        if (method !== 'editMessageText') return await this.#call(method, { ...payload, chat_id: movedTo }, stop);
      }
      throw failureOf(error, method);
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener('abort', abort);
    }
  }
}
