import {
  type Attachment,
  type Channel,
  type ChannelEvent,
  type ChannelLink,
  DAY,
  HOUR,
  type IncomingFile,
  type Limits,
  MINUTE,
  type Outgoing,
  type Place,
  parseJson,
  Refusal,
  RetryLater,
  SECOND,
  type Settings,
  sleepUntil,
  t,
} from '../../../domain/core/index.ts';
import { tooLarge } from '../download.ts';
import { keepConnected } from '../reconnect.ts';
import { SignalClient } from './client.ts';
import { eventOf } from './envelopes.ts';
import { formatStyled } from './format.ts';
import { readSettings, type SignalSettings } from './settings.ts';

/** While a conversation is going, polls follow each other closely. */
const LIVELY = { for: 2 * MINUTE, pause: SECOND };
const LINKING = { codeLife: MINUTE, pause: 3 * SECOND };
/** The server keeps every attachment until it is told otherwise. By now any reading of one is long over. */
const KEEP_ATTACHMENTS = DAY;

/** The server cuts this at semicolons and commas. */
const dataUri = ({ name, mime, base64 }: Attachment): string =>
  `data:${mime.split(';')[0]};filename=${name.replace(/[;,/\\]/g, '_')};base64,${base64}`;

/** Signal through signal-cli-rest-api. It has no buttons, so every choice is numbered text. */
export class SignalChannel implements Channel {
  readonly limits: Limits = { text: 2000, measure: (text) => Buffer.byteLength(text), editableFor: 23 * HOUR };
  readonly format = formatStyled;
  readonly #settings: SignalSettings;
  readonly #client: SignalClient;
  /** What the server has handed over, and so forgotten, until it is stored. */
  readonly #unstored: ChannelEvent[] = [];
  #lastActive = 0;
  #link!: ChannelLink;
  #disconnect = async (): Promise<void> => {};

  constructor(settings: Settings) {
    this.#settings = readSettings(settings);
    this.#client = new SignalClient(this.#settings.SIGNAL_API_URL, this.#settings.SIGNAL_NUMBER);
  }

  async check(): Promise<string> {
    const pushes = await this.#client.pushes();
    if (pushes !== this.#listens) throw new Refusal(t(pushes ? 'signal-needs-websocket' : 'signal-needs-polling'));
    return this.#settings.SIGNAL_NUMBER;
  }

  async start(link: ChannelLink): Promise<void> {
    this.#link = link;
    this.#disconnect = keepConnected(link, async (stop, connected) => {
      try {
        await this.#store([]);
        await this.#awaitLink(stop);
        await (this.#listens ? this.#listen(stop, connected) : this.#poll(stop, connected));
      } catch (error) {
        if (stop.aborted) return;
        // The likeliest cause is a server in the other mode. Whatever it is, it is mended there, so keep trying.
        const cause = await this.check().then(
          () => error,
          (mismatch: unknown) => (mismatch instanceof Refusal ? mismatch : error),
        );
        throw cause instanceof Refusal ? new RetryLater(cause.text) : cause;
      }
    });
  }

  stop(): Promise<void> {
    return this.#disconnect();
  }

  send({ address }: Place, { text, file }: Outgoing): Promise<string> {
    this.#lastActive = this.#link.clock.now();
    return this.#client.send(address, { message: text, ...(file && { base64_attachments: [dataUri(file)] }) });
  }

  async edit({ address }: Place, messageId: string, { text }: Outgoing): Promise<void> {
    await this.#client.send(address, { message: text, edit_timestamp: Number(messageId) });
  }

  /** A polled server runs one call at a time, so there "typing…" would only delay the answer. */
  async typing({ address }: Place): Promise<void> {
    if (this.#listens) await this.#client.typing(address);
  }

  async download({ ref, bytes = 0 }: IncomingFile, maxBytes: number): Promise<Buffer> {
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    return this.#client.attachment(ref, maxBytes);
  }

  get #listens(): boolean {
    return this.#settings.SIGNAL_MODE === 'websocket';
  }

  async #awaitLink(stop: AbortSignal): Promise<void> {
    const { clock } = this.#link;
    for (let freshUntil = 0; !(await this.#client.linked(stop)); await this.#pause(LINKING.pause, stop)) {
      if (clock.now() < freshUntil) continue;
      this.#link.report({ state: 'linking', qr: await this.#client.linkUri(stop) });
      freshUntil = clock.now() + LINKING.codeLife;
    }
  }

  async #poll(stop: AbortSignal, connected: () => void): Promise<void> {
    const quiet = this.#settings.SIGNAL_POLL_SECONDS * SECOND;
    while (!stop.aborted) {
      await this.#store(await this.#client.receive());
      connected();
      const lively = this.#link.clock.now() - this.#lastActive < LIVELY.for;
      await this.#pause(lively ? Math.min(LIVELY.pause, quiet) : quiet, stop);
    }
  }

  async #listen(stop: AbortSignal, connected: () => void): Promise<never> {
    const { WebSocket } = await import('undici');
    stop.throwIfAborted();
    const socket = new WebSocket(this.#client.socketUrl);
    const close = (): void => socket.close();
    let stored = Promise.resolve();
    socket.addEventListener('open', connected);
    socket.addEventListener('message', ({ data }) => {
      stored = stored.then(() => this.#store([parseJson(String(data))])).catch(close);
    });
    stop.addEventListener('abort', close);
    await new Promise((resolve) => socket.addEventListener('close', resolve));
    stop.removeEventListener('abort', close);
    await stored;
    throw new RetryLater(t('channel-unreachable'));
  }

  async #store(frames: unknown[]): Promise<void> {
    const link = this.#link;
    this.#unstored.push(...frames.flatMap((frame) => eventOf(frame, this.#settings.SIGNAL_NUMBER) ?? []));
    if (this.#unstored.length === 0) return;
    const now = link.clock.now();
    const earlier: [id: string, at: number][] = JSON.parse((await link.note('attachments')) ?? '[]');
    const fresh = this.#unstored.flatMap(({ files = [] }) => files.map(({ ref }) => [ref, now]));
    const stale = earlier.filter(([, at]) => at <= now - KEEP_ATTACHMENTS);
    await link.receive(this.#unstored, { attachments: JSON.stringify([...earlier.slice(stale.length), ...fresh]) });
    this.#unstored.length = 0;
    for (const [id] of stale) await this.#client.deleteAttachment(id).catch(() => {});
  }

  #pause(length: number, stop: AbortSignal): Promise<void> {
    const { clock } = this.#link;
    return sleepUntil(clock, clock.now() + length, stop);
  }
}
