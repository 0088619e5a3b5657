import {
  type Contact,
  isJidGroup,
  isLidUser,
  isPnUser,
  jidNormalizedUser,
  normalizeMessageContent,
  type proto,
  toNumber,
  type WAMessage,
} from '@whiskeysockets/baileys';
import { z } from 'zod';
import type { ChannelEvent, IncomingFile } from '../../../domain/core/index.ts';
import { isOurs } from './ids.ts';

const MEDIA_TYPES = ['image', 'audio', 'video', 'document'] as const;

/** The sender writes the path, so it must not be able to change the host that it is added to. */
export const mediaRef = z.object({
  type: z.enum(MEDIA_TYPES),
  directPath: z.string().startsWith('/'),
  key: z.string(),
});

/** The phone and LID forms among `jids`, without their devices. */
export const formsOf = (...jids: (string | null | undefined)[]): string[] => [
  ...new Set(jids.map((jid) => jidNormalizedUser(jid ?? undefined)).filter((jid) => isPnUser(jid) || isLidUser(jid))),
];

export const ownForms = (me?: Contact): string[] => formsOf(me?.id, me?.lid);

function filesOf(content: proto.IMessage): IncomingFile[] {
  return MEDIA_TYPES.flatMap((type) => {
    const media = content[`${type}Message`];
    if (!media) return [];
    const key = Buffer.from(media.mediaKey ?? []).toString('base64');
    return {
      ref: JSON.stringify({ type, directPath: media.directPath, key }),
      name: content.documentMessage?.fileName ?? type,
      mime: media.mimetype ?? 'application/octet-stream',
      bytes: toNumber(media.fileLength),
      spoken: Boolean(content.audioMessage?.ptt && !media.contextInfo?.isForwarded),
    };
  });
}

/** Who wrote it, in each form. Nobody, if it is a status, a broadcast, or the owner writing to someone else. */
function senderOf({ key }: WAMessage, own: string[]): string[] {
  const [chat = ''] = formsOf(key.remoteJid);
  if (key.fromMe) return own.includes(chat) ? own : [];
  if (isJidGroup(key.remoteJid ?? undefined)) return formsOf(key.participant, key.participantAlt);
  return chat ? formsOf(chat, key.remoteJidAlt) : [];
}

/** The event in a message, if a person wrote it for Retinue to read. */
export function eventOf(message: WAMessage, own: string[]): ChannelEvent | undefined {
  const { id, remoteJid, fromMe } = message.key;
  const content = normalizeMessageContent(message.message);
  const [userId, ...aliases] = senderOf(message, own);
  if (!id || !content || !userId || (fromMe && isOurs(id))) return undefined;

  const { conversation, extendedTextMessage, imageMessage, videoMessage, documentMessage, audioMessage } = content;
  const captioned = imageMessage ?? videoMessage ?? documentMessage;
  const written = conversation || extendedTextMessage?.text || captioned?.caption || '';
  const files = filesOf(content);
  if (!written && files.length === 0) return undefined;

  const context = (extendedTextMessage ?? captioned ?? audioMessage)?.contextInfo;
  const replyTo = context?.stanzaId ?? undefined;
  const said = (text: string) => (context?.isForwarded ? { forwarded: text } : { text });
  const event = {
    key: id,
    address: userId,
    userId,
    aliases,
    ...said(written),
    replyTo,
    ...(files.length > 0 && { files }),
  };
  if (!remoteJid || !isJidGroup(remoteJid)) return event;

  const mentions = formsOf(...(context?.mentionedJid ?? [])).filter((jid) => own.includes(jid));
  const text = mentions.reduce((words, jid) => words.replaceAll(`@${jid.split('@')[0]}`, ''), written).trim();
  return {
    ...event,
    address: remoteJid,
    ...said(text),
    group: { addressed: mentions.length > 0 || isOurs(replyTo ?? '') },
  };
}

/** On someone's own number, others write to that person, and mention them, unless they plainly turn to Retinue. */
export function onPersonalNumber(event: ChannelEvent, own: string[]): ChannelEvent | undefined {
  if (own.includes(event.userId)) return event;
  const { text: written = '', replyTo = '', group } = event;
  const text = written.replace(/^\s*@?retinue(?:[\s,:!]+|$)/i, '');
  const addressed = text !== written || /^\s*[/!][a-z]/i.test(text) || isOurs(replyTo);
  const meant = { ...event, text: text || written };
  if (group) return { ...meant, group: { ...group, addressed } };
  return addressed ? meant : undefined;
}
