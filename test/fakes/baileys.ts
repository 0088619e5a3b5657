import { EventEmitter } from 'node:events';
import { generateWAMessageContent } from '@whiskeysockets/baileys';
import { watcher } from '../support/until.ts';
import { shownOnWhatsApp } from './whatsapp.ts';

const ME = { id: '351900000000:7@s.whatsapp.net', lid: '77000000:7@lid' };
export const phoneOf = (user) => `35191000000${user}@s.whatsapp.net`;
export const lidOf = (user) => `8800000${user}@lid`;

/** Sockets that behave as the SDK's do. The account's own chat is person 0's. */
export function fakeBaileys({ linked = true } = {}) {
  const { changed, until } = watcher();
  const media = [];
  let [backlog, lastId, socket, last] = [[], 0, undefined, undefined];

  const phone = {
    /** The bot's messages as they stand now: { id, jid, user, text, file }. */
    messages: [],
    /** The configuration of each socket so far. */
    opened: [],
    /** The other form of each id that the SDK has learnt. */
    forms: {},
    /** Thrown by the next send. */
    fault: undefined,
    until,
    get socket() {
      return socket;
    },
    deliver(message) {
      last = message;
      if (socket?.open) socket.ev.emit('messages.upsert', { messages: [message], type: 'notify' });
      else backlog.push(message);
    },
    redeliver: () => phone.deliver(last),
    send: (user, message, key = { remoteJid: lidOf(user), remoteJidAlt: phoneOf(user) }) =>
      phone.deliver({ key: { id: `3A${++lastId}`, fromMe: false, ...key }, message }),
    say: (user, text, { replyTo, key, ...context } = {}) =>
      phone.send(user, { extendedTextMessage: { text, contextInfo: { stanzaId: replyTo?.id, ...context } } }, key),
    keep: (bytes) => ({
      directPath: `/v/${media.push(bytes) - 1}`,
      mediaKey: Buffer.alloc(32),
      fileLength: bytes.length,
    }),
    close(statusCode) {
      const closing = socket;
      socket = undefined;
      const error = Object.assign(new Error('closed'), { output: { statusCode } });
      closing?.ev.emit('connection.update', { connection: 'close', lastDisconnect: { error } });
    },
    scan() {
      phone.opened.at(-1).auth.creds.me = ME;
      socket.ev.emit('creds.update', { me: ME });
      phone.close(515);
    },
  };

  async function sendMessage(jid, content, { messageId: id }) {
    const { fault } = phone;
    phone.fault = undefined;
    if (fault) throw fault;
    const { text, edit, image, document, fileName } = content;
    const getUrlInfo = () => Object.assign(phone, { fetchedPreview: true }) && undefined;
    const message = text ? await generateWAMessageContent(content, { getUrlInfo }) : { documentMessage: {} };
    const shown = { text: shownOnWhatsApp(text ?? ''), file: !text && { bytes: image ?? document, name: fileName } };
    const earlier = phone.messages.find((sent) => sent.id === (edit?.id ?? id));
    if (earlier) earlier.text = shown.text;
    else
      phone.messages.push({ id, jid, user: Number(jid.split('@')[0].at(-1)), ...shown, file: shown.file || undefined });
    // The SDK hands back what was sent as a message like any other, and can do so before the send returns.
    const echo = { key: { remoteJid: jid, fromMe: true, id }, message };
    socket?.ev.emit('messages.upsert', { messages: [echo], type: 'append' });
    changed();
    return echo;
  }

  const otherForm = async (jid) => phone.forms[jid] ?? null;

  async function open(config) {
    if (linked && phone.opened.length === 0) config.auth.creds.me = ME;
    phone.opened.push(config);
    const opening = {
      ev: new EventEmitter(),
      sendMessage,
      end: () => socket === opening && phone.close(),
      sendPresenceUpdate: async () => {},
      signalRepository: { lidMapping: { getPNForLID: otherForm, getLIDForPN: otherForm } },
    };
    socket = opening;
    setImmediate(() => {
      if (socket !== opening) return;
      const { me } = config.auth.creds;
      socket.open = Boolean(me);
      if (me) socket.ev.emit('creds.update', { me });
      socket.ev.emit('connection.update', me ? { connection: 'open' } : { qr: `2@code${phone.opened.length}` });
      if (me) socket.ev.emit('messages.upsert', { messages: backlog, type: 'append' });
      backlog = me ? [] : backlog;
      changed();
    });
    return opening;
  }

  return Object.assign(phone, { wire: { open, media: async ({ directPath }) => [media[directPath.slice(3)]] } });
}
