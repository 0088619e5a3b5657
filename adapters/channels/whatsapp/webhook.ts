import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import type { ChannelEvent, IncomingFile } from '../../../domain/core/index.ts';
import { graphError } from './graph.ts';

/** One item that does not fit must not cost the others in its batch. */
const each = <Schema extends z.ZodType>(schema: Schema) =>
  z
    .array(schema.nullable().catch(null))
    .default([])
    .transform((items) => items.filter((item) => item !== null));

const media = z
  .object({
    id: z.string(),
    mime_type: z.string(),
    filename: z.string().optional(),
    caption: z.string().optional(),
    voice: z.boolean().optional(),
  })
  .optional();
const tapped = z.object({ id: z.string() }).optional();

const message = z.object({
  id: z.string(),
  type: z.string(),
  from: z.string().optional(),
  from_user_id: z.string().optional(),
  group_id: z.never().optional(),
  context: z.object({ id: z.string(), forwarded: z.boolean(), frequently_forwarded: z.boolean() }).partial().optional(),
  text: z.object({ body: z.string() }).optional(),
  interactive: z.object({ button_reply: tapped, list_reply: tapped }).optional(),
  image: media,
  audio: media,
  video: media,
  document: media,
});

const failedSend = z.object({
  id: z.string(),
  status: z.literal('failed'),
  recipient_id: z.string().optional(),
  recipient_user_id: z.string().optional(),
  biz_opaque_callback_data: z.string().optional(),
  errors: z.tuple([graphError], z.unknown()),
});

const value = z.object({
  metadata: z.object({ phone_number_id: z.coerce.string() }).partial().optional(),
  messages: each(message),
  statuses: each(failedSend),
});

const notification = z.object({ entry: each(z.object({ changes: each(z.object({ value })) })) });

type Message = z.infer<typeof message>;
export type FailedSend = z.infer<typeof failedSend>;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();
export const sameSecret = (given: string | null, expected: string): boolean =>
  timingSafeEqual(digest(given ?? ''), digest(expected));

export const signatureOf = (body: Buffer, appSecret: string): string =>
  `sha256=${createHmac('sha256', appSecret).update(body).digest('hex')}`;

const isForwarded = ({ context }: Message): boolean => Boolean(context?.forwarded || context?.frequently_forwarded);

function filesOf(message: Message): IncomingFile[] | undefined {
  const { type, image, audio, video, document } = message;
  const file = image ?? audio ?? video ?? document;
  if (!file) return undefined;
  const spoken = file.voice && !isForwarded(message);
  return [{ ref: file.id, name: file.filename ?? type, mime: file.mime_type, spoken }];
}

/** A sticker, a reaction or a tap on the template has nothing to read, and still opens the window. */
function eventOf(message: Message): ChannelEvent[] {
  const { id, from, from_user_id, context, text, interactive, image, video, document } = message;
  const [userId, ...aliases] = [from_user_id, from].filter((form): form is string => Boolean(form));
  if (!userId || message.type === 'system') return [];
  const tap = (interactive?.button_reply ?? interactive?.list_reply)?.id;
  const words = text?.body ?? (image ?? video ?? document)?.caption;
  const said = isForwarded(message) ? { forwarded: words } : { text: words };
  return [{ key: id, address: userId, userId, aliases, tap, ...said, replyTo: context?.id, files: filesOf(message) }];
}

/** What a notification says about one phone number. An app's other numbers share its webhook. */
export function readNotification(json: unknown, phoneId: string): { events: ChannelEvent[]; failed: FailedSend[] } {
  const values = (notification.safeParse(json).data?.entry ?? [])
    .flatMap(({ changes }) => changes.map((change) => change.value))
    .filter(({ metadata }) => (metadata?.phone_number_id ?? phoneId) === phoneId);
  return {
    events: values.flatMap(({ messages }) => messages.flatMap(eventOf)),
    failed: values.flatMap(({ statuses }) => statuses),
  };
}
