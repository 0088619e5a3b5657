import { unescape as percentDecoded } from 'node:querystring';
import { DateTime } from 'luxon';
import addressparser from 'nodemailer/lib/addressparser';
import MailComposer from 'nodemailer/lib/mail-composer';
import { type Attachment, clip, oneLine, Refusal, t } from '../../../domain/core/index.ts';
import { GuardedClient } from '../fetch/index.ts';
import { domainOf, type Sender } from './account.ts';
import type { Mailbox, Use } from './mailbox.ts';
import { headerOf, locate, waysOut } from './message.ts';
import { withMailbox } from './pool.ts';
import { Search } from './search.ts';
import { deliver, type Parcel } from './smtp.ts';

const MOST_RECIPIENTS = 100;
const ADDRESS = /^[^\s\p{Cc}@<>()[\],;:"\\]+@[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)*$/u;
const REPLY = /^(\s*(re|res|aw|sv)\s*:)+\s*/i;

interface Mail {
  to: string[];
  subject: string;
  body: string;
  /** The same on every try. It makes the Message-ID, by which the mail can be found again. */
  key: string;
  files?: Attachment[];
}

const messageIdOf = ({ account }: Sender, key: string): string => `<${key}@${domainOf(account)}>`;

/** Each entry may be a list, with names. Whatever is not plainly an address is refused, never dropped or mended. */
export function recipientsOf(to: string[]): { name: string; address: string }[] {
  const recipients = to.flatMap((entry) => {
    const parsed = addressparser(entry, { flatten: true }).map(({ name, address = '' }) => ({ name, address }));
    const stray = parsed.some(
      ({ name, address }) => !ADDRESS.test(address) || (name.includes('@') && name !== address),
    );
    if (stray || parsed.length === 0 || /\p{Cc}/u.test(entry.trim())) {
      throw new Refusal(t('mail-bad-address', { address: clip(oneLine(entry), 200) }));
    }
    return parsed;
  });
  if (recipients.length > MOST_RECIPIENTS) throw new Refusal(t('mail-many-recipients', { most: MOST_RECIPIENTS }));
  return recipients;
}

/** The Message-IDs of the thread that "Re: …" continues: that of the latest mail on the subject with a recipient. */
async function threadOf(sender: Sender, subject: string, addresses: string[]): Promise<string[]> {
  const topic = subject.replace(REPLY, '').toLowerCase();
  if (!REPLY.test(subject) || !topic || addresses.length === 0) return [];
  const people = addresses.slice(0, 10).map((address) => `from:${address} to:${address}`);
  const query = `subject:"${topic
    .split('"')
    .sort((a, b) => b.length - a.length)[0]
    ?.slice(0, 200)}" {${people.join(' ')}}`;
  const searcher = { address: sender.account.address, now: DateTime.fromMillis(sender.core.clock.now()), zone: 'UTC' };
  return withMailbox(sender, async (mailbox) => {
    const parent = (await new Search(mailbox, { query, max: 20 }, searcher).messages()).find(
      ({ envelope }) => oneLine(envelope?.subject?.replace(REPLY, '') ?? '').toLowerCase() === topic,
    );
    if (!parent) return [];
    const [earlier] = await mailbox.fetch(parent.path, [parent.uid], { headers: ['references'] });
    const ids = `${earlier ? headerOf(earlier, 'references') : ''} ${parent.envelope?.messageId}`;
    return ids.match(/<[!-;=?-~]{1,250}>/g)?.slice(-20) ?? [];
  });
}

async function compose(sender: Sender, { to, subject, body, key, files = [] }: Mail): Promise<Parcel> {
  const { account, core } = sender;
  const recipients = recipientsOf(to);
  const addresses = recipients.map(({ address }) => address);
  const line = oneLine(subject);
  const references = await threadOf(sender, line, addresses);
  const composer = new MailComposer({
    from: { name: account.name ?? '', address: account.address },
    to: recipients,
    subject: line,
    text: body.replace(/\r\n|\r|\n/g, '\r\n'),
    attachments: files.map(({ name, mime, base64 }) => ({
      filename: name,
      contentType: mime,
      content: Buffer.from(base64, 'base64'),
    })),
    date: new Date(core.clock.now()),
    messageId: messageIdOf(sender, key),
    ...(references.length > 0 && { references, inReplyTo: references.at(-1) }),
  });
  return { to: addresses, raw: await composer.compile().build() };
}

async function copyIn(
  mailbox: Mailbox,
  use: Use,
  messageId: string,
): Promise<{ path: string; uid: number } | undefined> {
  const path = await mailbox.folder(use);
  const [uid] = path ? await mailbox.search(path, { header: { 'message-id': messageId }, deleted: false }) : [];
  return path && uid ? { path, uid } : undefined;
}

/** Puts a copy in a folder, unless it is there already. */
async function file(sender: Sender, mailbox: Mailbox, use: Use, key: string, raw: Buffer): Promise<void> {
  if (await copyIn(mailbox, use, messageIdOf(sender, key))) return;
  const flags = use === 'Drafts' ? ['\\Seen', '\\Draft'] : ['\\Seen'];
  await mailbox.must(mailbox.client.append(await mailbox.ensure(use), raw, flags, new Date(sender.core.clock.now())));
}

/** `leaving` is awaited just before the server is called: until then, nothing can have been sent. */
export async function send(sender: Sender, mail: Mail, leaving?: () => Promise<unknown>): Promise<void> {
  const parcel = await compose(sender, mail);
  await leaving?.();
  const refused = await deliver(sender, parcel);
  // Gmail files what it sends. And the mail has gone, so a copy that cannot be filed must not read as a failure.
  await withMailbox(
    sender,
    async (mailbox) => mailbox.isGmail || file(sender, mailbox, 'Sent', mail.key, parcel.raw),
  ).catch(() => sender.core.log.warn({}, 'could not file a sent mail'));
  if (refused.length === 0) return;
  const taken = parcel.to.filter((address) => !refused.includes(address));
  throw new Refusal(t('mail-partly-sent', { taken: { list: taken }, refused: { list: refused } }));
}

export const isInSent = (sender: Sender, key: string): Promise<boolean> =>
  withMailbox(sender, async (mailbox) => (await copyIn(mailbox, 'Sent', messageIdOf(sender, key))) !== undefined);

export async function draft(sender: Sender, mail: Mail): Promise<void> {
  const { raw } = await compose(sender, mail);
  await withMailbox(sender, (mailbox) => file(sender, mailbox, 'Drafts', mail.key, raw));
}

/** It goes to the trash, since the person may have worked on it. */
export const discardDraft = (sender: Sender, key: string): Promise<void> =>
  withMailbox(sender, async (mailbox) => {
    const copy = await copyIn(mailbox, 'Drafts', messageIdOf(sender, key));
    if (!copy) throw new Refusal(t('mail-draft-gone'));
    await mailbox.move(copy.path, copy.uid, await mailbox.ensure('Trash'));
  });

/** Returns the method that it used. */
export async function unsubscribe(sender: Sender, id: string, key: string): Promise<string> {
  const { link, oneClick, mailto } = waysOut(await withMailbox(sender, (mailbox) => locate(mailbox, id)));
  if (link && oneClick) {
    const body = new URLSearchParams({ 'List-Unsubscribe': 'One-Click' });
    await (await new GuardedClient(sender).request(link, { method: 'POST', body })).body?.cancel();
    return 'one-click';
  }
  if (!mailto) throw new Refusal(link ? t('mail-unsubscribe-page', { link: clip(link, 1000) }) : t('mail-no-list'));
  // A stranger wrote the address, so it cannot name a crowd or put a letter in the person's mouth.
  const asked = (name: string, fits: RegExp): string =>
    fits.exec(mailto.searchParams.get(name) ?? '')?.[0] ?? 'unsubscribe';
  const command = /^(?:\S+|(?:unsub|signoff|leave|remove)\S*(?: \S+){1,3})$/i;
  const to = recipientsOf([percentDecoded(mailto.pathname)])
    .slice(0, 1)
    .map(({ address }) => address);
  await send(sender, { to, subject: asked('subject', command), body: asked('body', command), key });
  return 'mailto';
}
