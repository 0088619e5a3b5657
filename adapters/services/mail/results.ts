import type { MessageStructureObject } from 'imapflow';
import PostalMime from 'postal-mime';
import type { z } from 'zod';
import type { gmail } from '../../../domain/catalogue/index.ts';
import { clip, DAY, isoTime, oneLine } from '../../../domain/core/index.ts';
import type { Reader } from '../web/index.ts';
import type { Searcher } from './filter.ts';
import type { Mailbox } from './mailbox.ts';
import { fileNameOf, headerOf, type Message, partsOf, waysOut } from './message.ts';
import { Search, type Wanted } from './search.ts';

const LONGEST_SNIPPET = 500;
/** How much of a body is read for its snippet. A newsletter's words come after pages of styles. */
const SNIPPET_BYTES: Record<string, number> = { 'text/plain': 4000, 'text/html': 48_000 };
/** The most messages of a folder that are looked through for replies. */
const MOST_REPLIES = 2000;
const CATEGORIES = ['promotions', 'social', 'updates', 'forums'];

/** Without the invisible characters that pad a newsletter's preview. */
const tidy = (text = ''): string => oneLine(text.replace(/\u034f|[\u00ad\u200b\u200c\ufeff]/g, ''));

function grouped<T>(items: T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) if (!groups.get(keyOf(item))?.push(item)) groups.set(keyOf(item), [item]);
  return [...groups.values()];
}

async function wordsOf(
  reader: Reader,
  { type, encoding, parameters }: MessageStructureObject,
  body: Buffer,
): Promise<string> {
  const head = `Content-Type: ${type}; charset="${tidy(parameters?.charset ?? 'utf-8')}"\r\nContent-Transfer-Encoding: ${tidy(encoding ?? '8bit')}\r\n\r\n`;
  const { text = '', html } = await PostalMime.parse(Buffer.concat([Buffer.from(head), body]));
  if (html === undefined) return tidy(text);
  // The cut may have fallen inside a tag.
  const [words] = await reader.words([html.replace(/<[^<>]*$/, '')]);
  return tidy(words);
}

/** The opening words of each message, from the start of its one text part and never from an attachment. */
async function snippetsOf(reader: Reader, mailbox: Mailbox, messages: Message[]): Promise<Map<string, string>> {
  const sources = messages.flatMap((message) => {
    const parts = partsOf(message.bodyStructure).filter((part) => !fileNameOf(part) && (part.size ?? 0) > 2);
    const part = parts.find(({ type }) => type === 'text/plain') ?? parts.find(({ type }) => type === 'text/html');
    return part ? { message, part, key: part.part ?? '1' } : [];
  });
  const snippets = new Map<string, string>();
  for (const group of grouped(sources, ({ message, part, key }) => `${key} ${part.type} ${message.path}`)) {
    const { message: first, part: sample, key } = group[0];
    const uids = group.map(({ message }) => message.uid);
    const bodies = await mailbox.fetch(first.path, uids, {
      bodyParts: [{ key, start: 0, maxLength: SNIPPET_BYTES[sample.type] }],
    });
    for (const { message, part } of group) {
      const body = bodies.find(({ uid }) => uid === message.uid)?.bodyParts?.get(key);
      if (body) snippets.set(message.id, clip(await wordsOf(reader, part, body), LONGEST_SNIPPET));
    }
  }
  return snippets;
}

/** The Message-IDs that later mail follows: one's own mail for what came in, and other people's for what went out. */
async function answeredIds(mailbox: Mailbox, messages: Message[], own: boolean): Promise<Set<string>> {
  const ids = new Set<string>();
  if (messages.length === 0) return ids;
  const since = new Date(Math.min(...messages.map(({ time }) => time)) - DAY);
  for (const use of own ? (['Sent'] as const) : (['Inbox', mailbox.isGmail ? 'All' : 'Archive'] as const)) {
    const path = await mailbox.folder(use);
    if (!path) continue;
    const uids = await mailbox.search(path, { since, ...(use === 'All' && { gmraw: '-in:sent -in:drafts' }) });
    for (const reply of await mailbox.fetch(path, uids.slice(-MOST_REPLIES), {
      headers: ['in-reply-to', 'references'],
    })) {
      const earlier = headerOf(reply, 'in-reply-to') + headerOf(reply, 'references');
      for (const [id] of earlier.matchAll(/<[^<>]+>/g)) ids.add(id);
    }
  }
  return ids;
}

/** Gmail tells a message's category only by way of a search. */
async function addCategories(mailbox: Mailbox, messages: Message[]): Promise<void> {
  for (const group of grouped(messages, ({ path }) => path)) {
    const uid = group.map((message) => message.uid).join();
    for (const category of CATEGORIES) {
      const uids = await mailbox.search(group[0].path, { uid, gmraw: `category:${category}` });
      for (const message of group)
        if (uids.includes(message.uid)) message.tags.push(`CATEGORY_${category.toUpperCase()}`);
    }
  }
}

export async function searchMail(
  reader: Reader,
  mailbox: Mailbox,
  wanted: Wanted,
  searcher: Searcher,
): Promise<z.input<typeof gmail.search.output>> {
  const messages = await new Search(mailbox, wanted, searcher).messages();
  mailbox.places.clear();
  for (const { id, path, uid } of messages) mailbox.places.set(id, { path, uid });
  if (mailbox.isGmail) await addCategories(mailbox, messages);
  const snippets = await snippetsOf(reader, mailbox, messages);
  const isOwn = ({ tags }: Message): boolean => tags.includes('SENT');
  const byMe = await answeredIds(
    mailbox,
    messages.filter((message) => !isOwn(message)),
    true,
  );
  const byOthers = await answeredIds(mailbox, messages.filter(isOwn), false);

  return messages.map((message) => {
    const { id, envelope = {}, flags, tags, time } = message;
    const { oneClick, mailto } = waysOut(message);
    const answered = (isOwn(message) ? byOthers : byMe).has(envelope.messageId ?? '');
    return {
      id,
      from: envelope.from?.[0]?.address?.toLowerCase() ?? '',
      from_name: tidy(envelope.from?.[0]?.name),
      to: (envelope.to ?? []).flatMap(({ address }) => address?.toLowerCase() || []),
      subject: tidy(envelope.subject),
      snippet: snippets.get(id) ?? '',
      date: isoTime(time, searcher.zone),
      labels: tags,
      replied: answered || (!isOwn(message) && flags?.has('\\Answered') === true),
      unread: tags.includes('UNREAD'),
      can_unsubscribe: oneClick || mailto !== undefined,
    };
  });
}
