import {
  type AnyMessageContent,
  Browsers,
  DisconnectReason,
  type GroupMetadata,
  isLidUser,
  type proto,
  type WAMessage,
  WAMessageStatus,
  type WAMessageUpdate,
} from '@whiskeysockets/baileys';
import { pino } from 'pino';
import {
  type Attachment,
  type Channel,
  type ChannelLink,
  Failure,
  type IncomingFile,
  type Limits,
  MINUTE,
  type Outgoing,
  type Place,
  parseJson,
  Refusal,
  RetryLater,
  t,
} from '../../../domain/core/index.ts';
import { collect, tooLarge } from '../download.ts';
import { knownAddress } from '../known-address.ts';
import { keepConnected } from '../reconnect.ts';
import { formatWhatsApp } from '../whatsapp/format.ts';
import { authState } from './auth.ts';
import { closeCodeOf, failureOf, isUnlinked } from './closing.ts';
import { messageIdFor } from './ids.ts';
import { eventOf, formsOf, mediaRef, onPersonalNumber, ownForms } from './messages.ts';
import type { Socket, Wire } from './wire.ts';

/** Sent messages kept for a phone that could not decrypt one and asks for it again. */
const KEPT_FOR_RESENDS = 200;
/** In the account's own chat, another program linked to it could answer Retinue for ever. */
const OWN_CHAT_SENDS_A_MINUTE = 30;

function fileContent({ name, mime: mimetype, base64 }: Attachment): AnyMessageContent {
  const bytes = Buffer.from(base64, 'base64');
  if (/^image\/(png|jpeg)$/.test(mimetype)) return { image: bytes, mimetype };
  if (mimetype === 'audio/ogg') return { audio: bytes, mimetype: 'audio/ogg; codecs=opus', ptt: true };
  if (mimetype === 'video/mp4') return { video: bytes, mimetype };
  return { document: bytes, mimetype, fileName: name };
}

/** WhatsApp as a linked device. It has no buttons, so every choice is numbered text. */
export class BaileysChannel implements Channel {
  readonly limits: Limits = { text: 4096, editableFor: 14 * MINUTE };
  readonly format = formatWhatsApp;
  readonly #sent = new Map<string, proto.IMessage>();
  readonly #groups = new Map<string, GroupMetadata>();
  #ownChatSends: number[] = [];
  #own: string[] = [];
  #socket: Socket | undefined;
  #link!: ChannelLink;
  #disconnect = async (): Promise<void> => {};

  constructor(private readonly wire: Wire) {}

  async start(link: ChannelLink): Promise<void> {
    this.#link = link;
    this.#disconnect = keepConnected(link, async (stop, connected) => {
      for (let restarted = false; !stop.aborted; ) {
        const { code, linking } = await this.#session(stop, connected);
        // A socket ends when its codes run out unscanned, and once more right after a scan.
        const scanned: boolean = code === DisconnectReason.restartRequired && !restarted;
        restarted = scanned;
        if (isUnlinked(code)) await link.secrets.clear();
        if (!scanned && !(linking && code === DisconnectReason.timedOut)) throw failureOf(code);
      }
    });
  }

  stop(): Promise<void> {
    return this.#disconnect();
  }

  async send({ address }: Place, { text, file }: Outgoing, nonce: string): Promise<string> {
    if (this.#own.includes(address)) this.#pace();
    const messageId = messageIdFor(nonce);
    await this.#post(address, file ? fileContent(file) : { text, linkPreview: null }, messageId);
    return messageId;
  }

  async edit({ address }: Place, id: string, { text }: Outgoing): Promise<void> {
    const edit = { remoteJid: address, fromMe: true, id };
    await this.#post(
      address,
      { text, linkPreview: null, edit },
      messageIdFor(`${id} ${this.#link.clock.now()} ${text}`),
    );
  }

  async typing({ address }: Place): Promise<void> {
    await this.#socket?.sendPresenceUpdate('composing', address);
  }

  async download({ ref, bytes = 0 }: IncomingFile, maxBytes: number): Promise<Buffer> {
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    const media = mediaRef.safeParse(parseJson(ref)).data;
    if (!media) throw new Refusal(t('channel-file-gone'));
    try {
      const source = { directPath: media.directPath, mediaKey: Buffer.from(media.key, 'base64') };
      return await collect(await this.wire.media(source, media.type), maxBytes);
    } catch (error) {
      if (error instanceof Failure) throw error;
      const gone = [403, 404, 410].includes(closeCodeOf(error) ?? 0);
      throw gone ? new Refusal(t('channel-file-gone')) : new RetryLater(t('channel-unreachable'));
    }
  }

  /** One socket's life. It ends only once all that it brought is stored. */
  async #session(stop: AbortSignal, connected: () => void): Promise<{ code?: number; linking: boolean }> {
    const { save, ...auth } = await authState(this.#link);
    const socket = await this.wire.open({
      auth,
      logger: pino({ enabled: false }),
      browser: Browsers.ubuntu('Chrome'),
      markOnlineOnConnect: false,
      syncFullHistory: false,
      getMessage: async ({ id }) => this.#sent.get(id ?? ''),
      cachedGroupMetadata: (jid) => this.#group(socket, jid),
    });
    const end = (error?: unknown): void => void socket.end(error instanceof Error ? error : undefined);
    let stored = Promise.resolve();
    const inTurn = (work: () => Promise<void>): void => {
      stored = stored.then(work).catch(end);
    };
    const { ev } = socket;
    ev.on('creds.update', () => inTurn(save));
    // The backlog comes as `append`, so the type of a batch says nothing about whether it is news.
    ev.on('messages.upsert', ({ messages }) => inTurn(() => this.#store(socket, messages, ownForms(auth.creds.me))));
    ev.on('messages.update', (updates) => void this.#bounce(updates).catch(end));
    ev.on('group-participants.update', ({ id }) => this.#groups.delete(id));

    let linking = false;
    const closed = new Promise<number | undefined>((resolve) =>
      ev.on('connection.update', ({ connection, qr, lastDisconnect }) => {
        if (connection === 'close') resolve(closeCodeOf(lastDisconnect?.error));
        if (qr) this.#link.report({ state: 'linking', qr });
        linking ||= Boolean(qr);
        if (connection !== 'open') return;
        [this.#socket, this.#own] = [socket, ownForms(auth.creds.me)];
        connected();
      }),
    );
    stop.addEventListener('abort', end);
    if (stop.aborted) end();
    const code = await closed;
    stop.removeEventListener('abort', end);
    this.#socket = undefined;
    this.#groups.clear();
    await stored;
    return { code, linking };
  }

  async #store({ signalRepository: { lidMapping } }: Socket, messages: WAMessage[], own: string[]): Promise<void> {
    for (const written of messages.flatMap((message) => eventOf(message, own) ?? [])) {
      const event = (await knownAddress(this.#link, own)) ? onPersonalNumber(written, own) : written;
      if (!event) continue;
      const { userId, aliases = [], group } = event;
      const other = () => (isLidUser(userId) ? lidMapping.getPNForLID(userId) : lidMapping.getLIDForPN(userId));
      // Looking it up can go to the network, and a message must not be lost for that.
      const forms = aliases.length > 0 ? aliases : formsOf(await other().catch(() => null));
      const address = group ? event.address : ((await knownAddress(this.#link, [userId, ...forms])) ?? userId);
      await this.#link.receive([{ ...event, key: `${address}:${event.key}`, address, aliases: forms }]);
    }
  }

  /** WhatsApp refuses a message only afterwards, as when it has restricted the account. Trying again makes that worse. */
  async #bounce(updates: WAMessageUpdate[]): Promise<void> {
    for (const { key, update } of updates) {
      if (update.status !== WAMessageStatus.ERROR || !key.id || !key.remoteJid) continue;
      const address = (await knownAddress(this.#link, formsOf(key.remoteJid, key.remoteJidAlt))) ?? key.remoteJid;
      await this.#link.bounced(address, key.id, new Refusal(t('baileys-undelivered')));
    }
  }

  async #group(socket: Socket, jid: string): Promise<GroupMetadata> {
    const group = this.#groups.get(jid) ?? (await socket.groupMetadata(jid));
    this.#groups.set(jid, group);
    return group;
  }

  #pace(): void {
    const now = this.#link.clock.now();
    this.#ownChatSends = this.#ownChatSends.filter((time) => time > now - MINUTE);
    if (this.#ownChatSends.length >= OWN_CHAT_SENDS_A_MINUTE) throw new RetryLater(t('channel-busy'), MINUTE);
    this.#ownChatSends.push(now);
  }

  async #post(address: string, content: AnyMessageContent, messageId: string): Promise<void> {
    const sent = await this.#socket?.sendMessage(address, content, { messageId }).catch((error: unknown) => {
      // Such as for a group that the account has left.
      if ([403, 404, 406].includes(Object(error).data ?? closeCodeOf(error)))
        throw new Refusal(t('baileys-undelivered'));
    });
    if (!sent?.message) throw new RetryLater(t('channel-unreachable'));
    this.#sent.set(messageId, sent.message);
    for (const id of [...this.#sent.keys()].slice(0, -KEPT_FOR_RESENDS)) this.#sent.delete(id);
  }
}
