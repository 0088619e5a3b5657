import { Telegram, TelegramError } from 'telegraf';
import {
  type Channel,
  type ChannelLink,
  type Failure,
  type Limits,
  MINUTE,
  type Outgoing,
  type Place,
  Refusal,
  RetryLater,
  SECOND,
  t,
} from '../../../domain/core/index.ts';
import { keepConnected } from '../reconnect.ts';
import { formatHtml } from './format.ts';
import { type Bot, eventOf } from './updates.ts';

const POLL_SECONDS = 50;
const CALL_TIMEOUT = MINUTE;
/** Labels this short sit side by side. */
const ROW_WIDTH = 30;

type Method = Parameters<Telegram['callApi']>[0];

function failureOf(error: unknown): Failure {
  if (!(error instanceof TelegramError) || error.code >= 500) return new RetryLater(t('channel-unreachable'));
  if (error.code === 429) return new RetryLater(t('channel-busy'), (error.parameters?.retry_after ?? 1) * SECOND);
  if (error.code === 409) return new RetryLater(t('telegram-conflict'), MINUTE);
  if (error.code === 401 || error.code === 404) return new Refusal(t('channel-bad-token'));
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
  #disconnect = async (): Promise<void> => {};

  constructor(token: string, apiRoot?: string) {
    this.#api = new Telegram(token, apiRoot ? { apiRoot: apiRoot.replace(/\/?$/, '/') } : {});
  }

  async username(): Promise<string> {
    return `@${(await this.#call<Bot>('getMe', {})).username}`;
  }

  async start(link: ChannelLink): Promise<void> {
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
    const { file } = message;
    const upload = file && { source: Buffer.from(file.base64, 'base64'), filename: file.name };
    const sending = !file
      ? this.#call<{ message_id: number }>('sendMessage', { ...target(to), ...content(message) })
      : /^image\/(png|jpeg)$/.test(file.mime)
        ? this.#call<{ message_id: number }>('sendPhoto', { ...target(to), photo: upload })
        : this.#call<{ message_id: number }>('sendDocument', { ...target(to), document: upload });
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
      throw failureOf(error);
    } finally {
      clearTimeout(timer);
      stop?.removeEventListener('abort', abort);
    }
  }
}
