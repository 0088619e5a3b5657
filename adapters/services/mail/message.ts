import { createHash } from 'node:crypto';
import type { FetchMessageObject, ListResponse, MessageStructureObject } from 'imapflow';
import { DAY, Refusal, SECOND, t } from '../../../domain/core/index.ts';
import type { Mailbox } from './mailbox.ts';

const HASH_LENGTH = 10;
const ID = /^[0-9a-z]{1,7}[0-9a-f]{10}$/;
const DETAILS = {
  envelope: true,
  flags: true,
  labels: true,
  internalDate: true,
  size: true,
  bodyStructure: true,
  headers: ['list-unsubscribe', 'list-unsubscribe-post', 'list-post'],
};
/** Folders and flags, as Gmail's API names them. */
const SYSTEM_LABELS: Record<string, string> = {
  '\\Inbox': 'INBOX',
  '\\Sent': 'SENT',
  '\\Draft': 'DRAFT',
  '\\Drafts': 'DRAFT',
  '\\Trash': 'TRASH',
  '\\Junk': 'SPAM',
  '\\Flagged': 'STARRED',
  '\\Important': 'IMPORTANT',
  $Important: 'IMPORTANT',
};

/** Starts the Message-ID of a notice. Searches leave those out, or a watch on the inbox would be woken by its own. */
export const NOTICE = 'retinue-notice.';

/** A message without its body. */
export interface Message extends FetchMessageObject {
  /** Made of when it arrived and what it is, so it is the same in whatever folder, and no sender can claim another's. */
  id: string;
  path: string;
  time: number;
  tags: string[];
}

export const timeOf = ({ internalDate }: FetchMessageObject): number => new Date(internalDate ?? 0).getTime();

export const headerOf = ({ headers }: FetchMessageObject, name: string): string =>
  new RegExp(`^${name}:(.*)`, 'im').exec(String(headers ?? '').replace(/\r?\n[ \t]+/g, ' '))?.[1]?.trim() ?? '';

/** Its own parts, without those of a message attached to it. */
export const partsOf = (part?: MessageStructureObject): MessageStructureObject[] =>
  part?.type.startsWith('multipart/') ? (part.childNodes ?? []).flatMap(partsOf) : part ? [part] : [];

export const fileNameOf = (part: MessageStructureObject): string | undefined =>
  part.dispositionParameters?.filename ?? part.parameters?.name;

/** A label as an IMAP keyword, which is ASCII without spaces or brackets. */
export const keywordOf = (label: string): string =>
  label.replace(/[^\w./-]/gu, (character) => Buffer.from(character).toString('hex').replace(/../g, '=$&'));

export const labelOf = (keyword: string): string =>
  keyword.replace(/(=[0-9a-f]{2})+/gi, (bytes) => Buffer.from(bytes.replaceAll('=', ''), 'hex').toString());

/** A folder as a label. */
export const tagOf = ({ path, specialUse }: ListResponse): string =>
  SYSTEM_LABELS[specialUse ?? ''] ?? specialUse ?? path;

function tagsOf(message: FetchMessageObject, folder: ListResponse): string[] {
  const { flags = new Set<string>(), labels } = message;
  const named = [tagOf(folder), ...(labels ?? []), ...[...flags].map(labelOf)];
  const tags = named.flatMap((name) => SYSTEM_LABELS[name] ?? (/^[\\$]|^(Non)?Junk$/.test(name) ? [] : name));
  if (!flags.has('\\Seen')) tags.push('UNREAD');
  // Only Gmail sorts mail into categories. Elsewhere, a list's own headers are the nearest thing.
  if (!labels && headerOf(message, 'list-post')) tags.push('CATEGORY_FORUMS');
  else if (!labels && headerOf(message, 'list-unsubscribe')) tags.push('CATEGORY_PROMOTIONS');
  return [...new Set(tags)];
}

export async function describe(mailbox: Mailbox, folder: ListResponse, uids: number[]): Promise<Message[]> {
  return (await mailbox.fetch(folder.path, uids, DETAILS)).map((message) => {
    const { messageId, from, to, subject } = message.envelope ?? {};
    const hash = createHash('sha256').update(JSON.stringify([messageId || message.size, from, to, subject]));
    const time = timeOf(message);
    const id = Math.max(Math.floor(time / SECOND), 0).toString(36) + hash.digest('hex').slice(0, HASH_LENGTH);
    return { ...message, id, path: folder.path, time, tags: tagsOf(message, folder) };
  });
}

/** The message with this id, in the folder at `path` or else in any. */
export async function find(mailbox: Mailbox, id: string, path?: string): Promise<Message | undefined> {
  if (!ID.test(id)) return undefined;
  const folders = path ? (await mailbox.folders()).filter((each) => each.path === path) : await mailbox.shelves();
  const among = async (folder: ListResponse, uids: number[]): Promise<Message | undefined> =>
    (await describe(mailbox, folder, uids)).find((message) => message.id === id);

  const hint = mailbox.places.get(id);
  const hinted = folders.find((folder) => folder.path === hint?.path);
  const stillThere = hint && hinted && (await among(hinted, [hint.uid]));
  if (stillThere) return stillThere;

  const time = Number.parseInt(id.slice(0, -HASH_LENGTH), 36) * SECOND;
  for (const folder of folders) {
    // IMAP searches by whole days, in the server's own zone.
    const near = await mailbox.search(folder.path, { since: new Date(time - DAY), before: new Date(time + DAY) });
    const dated = await mailbox.fetch(folder.path, near, { internalDate: true });
    const message = await among(
      folder,
      dated.filter((each) => timeOf(each) === time).map(({ uid }) => uid),
    );
    if (message) return message;
  }
  return undefined;
}

export async function locate(mailbox: Mailbox, id: string): Promise<Message> {
  const message = await find(mailbox, id);
  if (!message) throw new Refusal(t('mail-gone'));
  return message;
}

interface WaysOut {
  link?: string;
  /** The link takes a POST and asks nothing more (RFC 8058). */
  oneClick: boolean;
  mailto?: URL;
}

/** How the list that sent a message can be left. */
export function waysOut(message: Message): WaysOut {
  const urls = [...headerOf(message, 'list-unsubscribe').matchAll(/<([^<>]+)>/g)]
    .map(([, url = '']) => url.replace(/\s/g, ''))
    .flatMap((url) => (URL.canParse(url) ? new URL(url) : []));
  const link = urls.find(({ protocol }) => /^https?:$/.test(protocol))?.href;
  const oneClick = link !== undefined && /one-click/i.test(headerOf(message, 'list-unsubscribe-post'));
  return { link, oneClick, mailto: urls.find(({ protocol }) => protocol === 'mailto:') };
}
