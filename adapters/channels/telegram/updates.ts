import { z } from 'zod';
import type { ChannelEvent } from '../../../domain/core/index.ts';

const sender = z.object({ id: z.number(), is_bot: z.boolean().optional() });
const chat = z.object({ id: z.number(), type: z.string(), title: z.string().optional() });
const place = z.object({ chat, is_topic_message: z.boolean().optional(), message_thread_id: z.number().optional() });

const message = place.extend({
  from: sender,
  text: z.string().optional(),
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

/** The event in an update, if it is a person's message or tap. */
export function eventOf(raw: unknown, bot: Bot): ChannelEvent | undefined {
  const { data } = update.safeParse(raw);
  if (!data) return undefined;
  const { message, callback_query: tap } = data;
  const key = `${bot.id}:${data.update_id}`;
  if (tap) return { key, userId: String(tap.from.id), tap: tap.data, ...placeOf(tap.message, true) };
  if (!message?.text || message.from.is_bot) return undefined;

  const replied = message.reply_to_message?.from?.id === bot.id ? message.reply_to_message : undefined;
  const text = message.text.replace(new RegExp(`@${bot.username}\\b`, 'gi'), '').trim();
  const addressed = replied !== undefined || text !== message.text.trim();
  return {
    key,
    userId: String(message.from.id),
    text,
    replyTo: replied?.message_id.toString(),
    ...placeOf(message, addressed),
  };
}
