import { z } from 'zod';
import type { ChannelEvent, IncomingFile } from '../../../domain/core/index.ts';

const sender = z.object({ id: z.number(), is_bot: z.boolean().optional() });
const chat = z.object({ id: z.number(), type: z.string(), title: z.string().optional() });
const place = z.object({ chat, is_topic_message: z.boolean().optional(), message_thread_id: z.number().optional() });

const file = z.object({
  file_id: z.string(),
  file_size: z.number().optional(),
  file_name: z.string().optional(),
  mime_type: z.string().optional(),
});

const message = place.extend({
  from: sender,
  text: z.string().optional(),
  caption: z.string().optional(),
  /** The same picture in several sizes, smallest first. */
  photo: z.array(file).optional(),
  voice: file.optional(),
  audio: file.optional(),
  video: file.optional(),
  video_note: file.optional(),
  document: file.optional(),
  forward_origin: z.unknown().optional(),
  migrate_to_chat_id: z.number().optional(),
  reply_to_message: z.object({ message_id: z.number(), from: sender.optional() }).optional(),
});

const update = z.object({
  update_id: z.number(),
  message: message.optional(),
  callback_query: z.object({ id: z.string(), from: sender, data: z.string(), message: place }).optional(),
});

export interface Bot {
  id: number;
  username: string;
}

function placeOf({ chat, is_topic_message, message_thread_id }: z.infer<typeof place>, addressed: boolean) {
  return {
    address: String(chat.id),
    thread: is_topic_message ? String(message_thread_id) : undefined,
    group: chat.type === 'private' ? undefined : { addressed, title: chat.title },
  };
}

function filesOf(sent: z.infer<typeof message>): IncomingFile[] {
  const { photo, voice, audio, video, video_note, document } = sent;
  const named = (found: z.infer<typeof file> | undefined, name: string, mime: string): IncomingFile[] =>
    found
      ? [{ ref: found.file_id, name: found.file_name ?? name, mime: found.mime_type ?? mime, bytes: found.file_size }]
      : [];
  return [
    ...named(photo?.at(-1), 'photo.jpg', 'image/jpeg'),
    ...named(voice, 'voice.ogg', 'audio/ogg').map((note) => ({ ...note, spoken: !sent.forward_origin })),
    ...named(audio, 'audio.mp3', 'audio/mpeg'),
    ...named(video ?? video_note, 'video.mp4', 'video/mp4'),
    ...named(document, 'file', 'application/octet-stream'),
  ];
}

/** A group's old and new address, if the update says that it has become a supergroup. */
export function moveOf(raw: unknown): [string, string] | undefined {
  const { chat, migrate_to_chat_id: to } = update.safeParse(raw).data?.message ?? {};
  return chat && to ? [String(chat.id), String(to)] : undefined;
}

/** The event in an update, if it is a person's message or tap. */
export function eventOf(raw: unknown, bot: Bot): ChannelEvent | undefined {
  const { data } = update.safeParse(raw);
  if (!data) return undefined;
  const { message, callback_query: tap } = data;
  const key = `${bot.id}:${data.update_id}`;
  if (tap) return { key, userId: String(tap.from.id), tap: tap.data, ...placeOf(tap.message, true) };
  if (!message || message.from.is_bot) return undefined;
  const written = (message.text ?? message.caption ?? '').trim();
  const files = filesOf(message);
  if (!written && files.length === 0) return undefined;

  const replied = message.reply_to_message?.from?.id === bot.id ? message.reply_to_message : undefined;
  const text = written.replace(new RegExp(`@${bot.username}\\b`, 'gi'), '').trim();
  const addressed = replied !== undefined || text !== written;
  return {
    key,
    userId: String(message.from.id),
    ...(message.forward_origin ? { forwarded: text } : { text }),
    ...(files.length > 0 && { files }),
    replyTo: replied?.message_id.toString(),
    ...placeOf(message, addressed),
  };
}
