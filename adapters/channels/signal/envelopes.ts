import { z } from 'zod';
import type { ChannelEvent, IncomingFile } from '../../../domain/core/index.ts';

const words = z.string().nullish();

const attachment = z.object({
  id: z.string(),
  contentType: z.string(),
  filename: words,
  size: z.number().nullish(),
  isVoiceNote: z.boolean().nullish(),
});

const content = z.object({
  message: words,
  quote: z.object({ id: z.number(), author: words, authorNumber: words }).nullish(),
  mentions: z.array(z.object({ number: words, name: words, start: z.number() })).nullish(),
  attachments: z.array(attachment).nullish(),
  groupInfo: z.object({ groupId: z.string(), groupName: words }).nullish(),
});

const sentMessage = content.extend({ destinationNumber: words, destinationUuid: words });

const frame = z.object({
  envelope: z.object({
    sourceNumber: words,
    sourceUuid: words,
    timestamp: z.number(),
    dataMessage: content.nullish(),
    syncMessage: z.object({ sentMessage: sentMessage.nullish() }).nullish(),
  }),
});

type Content = z.infer<typeof content>;

/** Stands in the text for each mention. */
const MENTION = /\uFFFC/g;

/** All that the owner sends from their phone comes this way too. Only Note to Self is for Retinue. */
function noteToSelf({ syncMessage, sourceUuid }: z.infer<typeof frame>['envelope'], own: string): Content | undefined {
  const sent = syncMessage?.sentMessage;
  const toSelf = sent?.destinationNumber === own || (sourceUuid && sent?.destinationUuid === sourceUuid);
  return toSelf && sent && !sent.groupInfo ? sent : undefined;
}

const fileOf = ({ id, contentType, filename, size, isVoiceNote }: z.infer<typeof attachment>): IncomingFile => ({
  ref: id,
  name: filename ?? contentType.replace('/', '.'),
  mime: contentType,
  bytes: size ?? undefined,
  // Older servers do not say. A recording then differs from a sound file only in having no name.
  spoken: isVoiceNote ?? (contentType.startsWith('audio/') && !filename),
});

/** The event in a frame, if a person wrote it for Retinue to read. `own` is the account's number. */
export function eventOf(raw: unknown, own: string): ChannelEvent | undefined {
  const envelope = frame.safeParse(raw).data?.envelope;
  const said = envelope && (envelope.dataMessage ?? noteToSelf(envelope, own));
  const [userId, ...aliases] = [envelope?.sourceUuid, envelope?.sourceNumber].filter((id): id is string => Boolean(id));
  if (!envelope || !said || !userId || !(said.message || said.attachments?.length)) return undefined;

  const { quote, groupInfo, mentions, attachments } = said;
  const mentioned = new Map(
    mentions?.map(({ start, number, name }) => [start, number === own ? '' : `@${name ?? ''}`]),
  );
  const quoted = (quote?.authorNumber ?? quote?.author) === own;
  const addressed = quoted || [...mentioned.values()].includes('');
  return {
    key: `${userId}:${envelope.timestamp}`,
    address: groupInfo ? `group.${Buffer.from(groupInfo.groupId).toString('base64')}` : userId,
    userId,
    aliases,
    text: said.message?.replace(MENTION, (_mark, at: number) => mentioned.get(at) ?? '').trim(),
    replyTo: quote?.id.toString(),
    ...(attachments?.length && { files: attachments.map(fileOf) }),
    ...(groupInfo && { group: { addressed, title: groupInfo.groupName ?? undefined } }),
  };
}
