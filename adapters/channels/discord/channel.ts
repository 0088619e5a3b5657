import { ApplicationFlags, type RequestData } from 'discord.js';
import {
  type Channel,
  type ChannelLink,
  clip,
  type IncomingFile,
  type Limits,
  type Outgoing,
  type Place,
  Refusal,
  RetryLater,
  t,
} from '../../../domain/core/index.ts';
import { download } from '../download.ts';
import { Inbox, orNothing } from '../inbox.ts';
import { appearance } from '../persona.ts';
import { keepConnected } from '../reconnect.ts';
import { CODES, codeOf, DiscordApi } from './api.ts';
import { DiscordEvents } from './events.ts';
import { bodyOf, formatMarkdown } from './format.ts';
import { gatewaySession } from './gateway.ts';

const READS_MESSAGES = ApplicationFlags.GatewayMessageContent | ApplicationFlags.GatewayMessageContentLimited;

interface Webhook {
  id: string;
  token?: string;
  application_id?: string | null;
}

const roomOf = ({ address, thread }: Place): string => thread ?? address;

/** Discord refuses a webhook name that holds one of its own, so a hair space breaks those. */
const webhookName = (name: string): string => clip(name.replace(/(d(?=iscord)|c(?=lyde))/gi, '$1\u200a'), 80);

/** Discord over its gateway. Agents speak through one webhook a channel, where the bot may have one. */
export class DiscordChannel implements Channel {
  readonly limits: Limits = {
    text: 2000,
    buttons: { count: 10, label: 80 },
    list: { count: 25, label: 100, title: 150 },
    personas: true,
  };
  readonly format = formatMarkdown;
  readonly #api: DiscordApi;
  readonly #webhooks = new Map<string, Webhook>();
  #botId = '';
  #disconnect = async (): Promise<void> => {};

  constructor(token: string, root?: string) {
    this.#api = new DiscordApi(token, root);
  }

  async check(): Promise<string> {
    const { username } = await this.#api.bot();
    const { flags = 0 } = await this.#api.call<{ flags?: number }>('get', '/applications/@me');
    if (!(flags & READS_MESSAGES)) throw new Refusal(t('discord-needs-intent'));
    return `@${username}`;
  }

  async start(link: ChannelLink): Promise<void> {
    this.#disconnect = keepConnected(link, async (stop, connected) => {
      const bot = await this.#api.bot();
      this.#botId = bot.id;
      const events = new DiscordEvents(this.#api, bot);
      const inbox = new Inbox(link, `newest:${bot.id}`);
      await gatewaySession(
        this.#api,
        { link, botId: bot.id, stop },
        {
          ready: () => inbox.catchUp((...where) => events.history(...where)).then(connected),
          async dispatch(type, data, botRole) {
            events.botRole = botRole;
            if (type === 'MESSAGE_CREATE') await inbox.take(() => events.said(data));
            if (type === 'INTERACTION_CREATE') {
              await inbox.take(() => events.tapped(data));
              events.acknowledge(data);
            }
          },
        },
      );
    });
  }

  stop(): Promise<void> {
    return this.#disconnect();
  }

  async send(to: Place, message: Outgoing, nonce: string): Promise<string> {
    const { file } = message;
    const files = file && [{ name: file.name, contentType: file.mime, data: Buffer.from(file.base64, 'base64') }];
    const persona = message.persona && appearance(message.persona);
    const extra = persona
      ? { username: webhookName(persona.name), avatar_url: persona.picture }
      : { nonce, enforce_nonce: true };
    const request = { files, body: { ...bodyOf(message), ...extra } };
    const sent = persona
      ? await this.#throughWebhook(to, 'post', '', request)
      : await this.#api.call<{ id: string }>('post', `/channels/${roomOf(to)}/messages`, request);
    return sent.id;
  }

  async edit(to: Place, messageId: string, message: Outgoing): Promise<void> {
    const request = { body: bodyOf(message) };
    await this.#api.call('patch', `/channels/${roomOf(to)}/messages/${messageId}`, request).catch((error: unknown) => {
      if (codeOf(error) !== CODES.notAuthor) throw error;
      return this.#throughWebhook(to, 'patch', `/messages/${messageId}`, request);
    });
  }

  /** A thread has the id of the message that it is under. */
  async thread({ address }: Place, messageId: string, title: string): Promise<string> {
    const request = { body: { name: clip(title, 100) } };
    await this.#api
      .call('post', `/channels/${address}/messages/${messageId}/threads`, request)
      .catch((error: unknown) => {
        if (codeOf(error) !== CODES.threadExists) throw error;
      });
    return messageId;
  }

  async personasAt({ address }: Place): Promise<boolean> {
    return (await orNothing(this.#webhookIn(address).then((webhook) => [webhook]))).length > 0;
  }

  async typing(to: Place): Promise<void> {
    await this.#api.call('post', `/channels/${roomOf(to)}/typing`);
  }

  download({ ref }: IncomingFile, maxBytes: number): Promise<Buffer> {
    return download(ref, maxBytes);
  }

  /** Refuses in a direct chat, and where the bot may not manage webhooks. */
  async #webhookIn(address: string): Promise<Webhook> {
    const known = this.#webhooks.get(address);
    if (known) return known;
    if (!(await this.#api.room(address)).guild_id) throw new Refusal(t('discord-no-permission'));
    const route = `/channels/${address}/webhooks` as const;
    const all = await this.#api.call<Webhook[]>('get', route);
    const webhook =
      all.find(({ token, application_id }) => token && application_id === this.#botId) ??
      (await this.#api.call<Webhook>('post', route, { body: { name: 'Retinue' } }));
    this.#webhooks.set(address, webhook);
    return webhook;
  }

  async #throughWebhook(
    to: Place,
    method: 'post' | 'patch',
    path: string,
    request: RequestData,
  ): Promise<{ id: string }> {
    const { id, token } = await this.#webhookIn(to.address);
    const query = new URLSearchParams({ wait: 'true', ...(to.thread && { thread_id: to.thread }) });
    try {
      return await this.#api.call(method, `/webhooks/${id}/${token}${path}`, { ...request, query, auth: false });
    } catch (error) {
      if (codeOf(error) !== CODES.unknownWebhook) throw error;
      // Someone deleted it. The next try makes another.
      this.#webhooks.delete(to.address);
      throw new RetryLater(t('channel-unreachable'));
    }
  }
}
