// Each change keeps a memo of how things stood before it touches them, and changes nothing when it is repeated.
import { z } from 'zod';
import { oneLine, Refusal, t } from '../../../domain/core/index.ts';
import type { Mailbox } from './mailbox.ts';
import { find, keywordOf, locate, type Message } from './message.ts';

const FLAGS = new Map([
  ['starred', { gmail: '\\Starred', plain: '\\Flagged' }],
  ['important', { gmail: '\\Important', plain: '$Important' }],
]);

const moved = z.object({ from: z.string(), labels: z.array(z.string()) }).optional();
const labelled = z.object({ added: z.string() }).optional();

type Keep = (memo: object) => Promise<unknown>;

async function relabel(
  mailbox: Mailbox,
  { path, uid }: Message,
  change: 'Add' | 'Remove',
  names: string[],
): Promise<void> {
  const client = await mailbox.open(path);
  await mailbox.must(client[`messageFlags${change}`]([uid], names, { uid: true, useLabels: mailbox.isGmail }));
}

export async function archive(mailbox: Mailbox, id: string, keep: Keep): Promise<void> {
  const message = await find(mailbox, id, 'INBOX');
  if (!message) return void (await locate(mailbox, id));
  const to = (mailbox.isGmail && (await mailbox.folder('All'))) || (await mailbox.ensure('Archive'));
  await keep({ from: message.path, labels: ['\\Inbox'] });
  await mailbox.move(message.path, message.uid, to);
}

export async function trash(mailbox: Mailbox, id: string, keep: Keep): Promise<void> {
  const { path, uid, labels = [] } = await locate(mailbox, id);
  const to = await mailbox.ensure('Trash');
  if (path === to) return;
  // Gmail takes a message's labels away with the move.
  await keep({ from: path, labels: [...labels].filter((name) => name !== '\\Sent' && name !== '\\Draft') });
  await mailbox.move(path, uid, to);
}

/** Takes back `archive` or `trash`. */
export async function putBack(mailbox: Mailbox, id: string, memo: unknown): Promise<void> {
  const before = moved.parse(memo);
  if (!before) return;
  const { path, uid, tags } = (await find(mailbox, id, before.from)) ?? (await locate(mailbox, id));
  const onlyUnlabelled = mailbox.isGmail && path === (await mailbox.folder('All')) && !tags.includes('TRASH');
  if (path !== before.from && !onlyUnlabelled) await mailbox.move(path, uid, before.from);
  if (mailbox.isGmail && before.labels.length > 0)
    await relabel(mailbox, await locate(mailbox, id), 'Add', before.labels);
}

export async function label(mailbox: Mailbox, id: string, words: string, keep: Keep): Promise<void> {
  const { isGmail, host } = mailbox;
  const name = oneLine(words.replaceAll('\\', ' '));
  const message = await locate(mailbox, id);
  if (message.tags.some((tag) => tag.toLowerCase() === name.toLowerCase())) return;
  const flag = FLAGS.get(name.toLowerCase());
  const added = isGmail ? (flag?.gmail ?? name) : (flag?.plain ?? keywordOf(name));
  const { permanentFlags } = (await mailbox.open(message.path)).mailbox || {};
  if (!isGmail && permanentFlags && !permanentFlags.has('\\*') && !permanentFlags.has(added)) {
    throw new Refusal(t('mail-no-labels', { host }));
  }
  await keep({ added });
  await relabel(mailbox, message, 'Add', [added]);
}

export async function unlabel(mailbox: Mailbox, id: string, memo: unknown): Promise<void> {
  const change = labelled.parse(memo);
  if (change) await relabel(mailbox, await locate(mailbox, id), 'Remove', [change.added]);
}

export async function destroy(mailbox: Mailbox, id: string): Promise<void> {
  // Anywhere but in the trash, Gmail only takes a label off.
  if (mailbox.isGmail) await trash(mailbox, id, async () => {});
  const { path, uid } = await locate(mailbox, id);
  await mailbox.erase(path, uid);
}
