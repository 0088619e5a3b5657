import {
  type Attachment,
  type Channel,
  type ChannelLink,
  clip,
  type IncomingFile,
  type Limits,
  type Outgoing,
  type Place,
  Refusal,
  t,
} from '../../../domain/core/index.ts';
import { download } from '../download.ts';
import { Inbox, orNothing } from '../inbox.ts';
import { appearance } from '../persona.ts';
import { keepConnected } from '../reconnect.ts';
import { type Credentials, failureOf, SlackApi } from './api.ts';
import { pagesOf, SlackEvents } from './events.ts';
import { contentOf, editOf, formatMrkdwn } from './format.ts';

/** A message's id. A shared file has an id of another form, and no message that can be edited or threaded. */
const TIMESTAMP = /^\d+\.\d+$/;

/** Slack over Socket Mode. An envelope is acknowledged only once what it carries is stored. */
export class SlackChannel implements Channel {
  /** A section holds 3,000 characters. A button takes 75, but shows about 30. */
  readonly limits: Limits = {
    text: 3000,
    buttons: { count: 10, label: 30 },
    list: { count: 100, label: 75, title: 150 },
    personas: true,
    commandMark: '!',
  };
  readonly format = formatMrkdwn;
  readonly #api: SlackApi;
  /** Places where the last post is known to have arrived. After a start or a failure, none is. */
  readonly #settled = new Set<string>();
  #disconnect = async (): Promise<void> => {};

  constructor(private readonly credentials: Credentials) {
    this.#api = new SlackApi(credentials);
  }

  async check(): Promise<string> {
    const { user } = await this.#api.bot();
    await this.#api.call('apps.connections.open', { token: this.credentials.appToken }, t('slack-bad-app-token'));
    return `@${user}`;
  }

  async start(link: ChannelLink): Promise<void> {
    this.#disconnect = keepConnected(link, async (stop, connected) => {
      const bot = await this.#api.bot();
      stop.throwIfAborted();
      const events = new SlackEvents(this.#api, bot);
      const inbox = new Inbox(link, `newest:${bot.user_id}`);
      const socket = this.#api.socket();
      const hangUp = (): void => void socket.disconnect();
      stop.addEventListener('abort', hangUp);
      await new Promise<void>((end, fail) => {
        socket.on('slack_event', ({ body, ack }: { body: unknown; ack(): Promise<void> }) => {
          inbox.take(() => events.read(body)).then(() => ack().catch(() => {}), fail);
        });
        const opened = (): Promise<void> => {
          // Slack ends every connection after a few hours, so that is no fault.
          socket.once('disconnected', () => end());
          return inbox.catchUp((...where) => events.history(...where)).then(connected);
        };
        socket
          .start()
          .then(opened, (error: unknown) => fail(failureOf(error, t('slack-bad-app-token'))))
          .catch(fail);
      }).finally(() => {
        stop.removeEventListener('abort', hangUp);
        return socket.disconnect();
      });
    });
  }

  stop(): Promise<void> {
    return this.#disconnect();
  }

  async send(to: Place, message: Outgoing, nonce: string): Promise<string> {
    if (message.file) return this.#upload(to, message.file);
    const place = `${to.address}/${to.thread}`;
    const [earlier] = this.#settled.delete(place) ? [] : await orNothing(this.#postsWith(nonce, to));
    const ts = earlier ?? (await this.#post(to, message, nonce));
    this.#settled.add(place);
    return ts;
  }

  async edit({ address }: Place, ts: string, message: Outgoing): Promise<void> {
    await this.#api.call('chat.update', { channel: address, ts, ...editOf(message) });
  }

  async thread(_to: Place, ts: string): Promise<string> {
    if (!TIMESTAMP.test(ts)) throw new Refusal(t('error-gone'));
    return ts;
  }

  async download({ ref }: IncomingFile, maxBytes: number): Promise<Buffer> {
    const { root, botToken } = this.credentials;
    // A file shared from another service has that service's address, which must not get the token.
    const [home, { protocol, host }] = [new URL(root), new URL(ref)];
    if (protocol !== home.protocol || !`.${host}`.endsWith(`.${home.host}`)) throw new Refusal(t('slack-outside-file'));
    return download(ref, maxBytes, { authorization: `Bearer ${botToken}` });
  }

  async #post({ address, thread }: Place, message: Outgoing, nonce: string): Promise<string> {
    const persona = message.persona && appearance(message.persona);
    const { ts } = await this.#api.call<{ ts: string }>('chat.postMessage', {
      channel: address,
      thread_ts: thread,
      ...contentOf(message),
      ...(persona && { username: clip(persona.name, 80), icon_url: persona.picture }),
      unfurl_links: false,
      unfurl_media: false,
      metadata: { event_type: 'retinue_message', event_payload: { nonce } },
    });
    return ts;
  }

  /** Slack has no idempotency key, so a post of unknown fate is looked for among the latest. */
  async #postsWith(nonce: string, place: Place): Promise<string[]> {
    for await (const page of pagesOf(this.#api, place)) {
      const posts = page.filter(({ metadata }) => metadata?.event_payload?.nonce === nonce);
      if (posts.length > 0 || !place.thread) return posts.map(({ ts }) => ts);
    }
    return [];
  }

  async #upload({ address, thread }: Place, { name, base64 }: Attachment): Promise<string> {
    const file = Buffer.from(base64, 'base64');
    const request = { channel_id: address, thread_ts: thread, filename: name, file };
    const { files } = await this.#api.call<{ files: { files?: { id: string }[] }[] }>('files.uploadV2', request);
    return files[0]?.files?.[0]?.id ?? 'file';
  }
}
