import type { Channel, Closure, Outgoing, Renderer } from './channel.ts';
import { type Chat, type Letter, placeOf, secretOf, threadUnder } from './conversation.ts';
import type { Core } from './core.ts';
import { Refusal } from './failure.ts';
import type { Reader } from './text.ts';
import type { Line, View } from './view.ts';

interface Way {
  core: Core;
  chat: Chat;
  channel: Channel;
  render: Renderer;
  /** Records how far the letter has got, so that a retry goes on from there. */
  save(changes: Partial<Letter>): Promise<void>;
}

/** A choice is known by its letter and its place in it. It only works for that letter's person, in its chat. */
const tokenOf = (letterId: number, index: number): string => `${letterId}.${index}`;

/** Sends the parts of one letter that its platform has not accepted yet. Returns the reason if the chat is closed. */
export async function deliver(letter: Letter, way: Way): Promise<Closure | undefined> {
  const { core, chat, channel, save } = way;
  const place = placeOf(chat);
  const reader = await core.people.get(letter.personId);
  const instead = { editOf: null, view: { lines: letter.view.otherwise ?? [] } };

  // Only the last message of the original is edited: it is the one that carries the choices.
  const shown = await editable(letter, way);
  const editing = shown.at(-1);
  const view = letter.editOf && !editing ? instead.view : await unsealed(letter, core);
  const all = await partsOf(letter, view, reader, way);
  const parts = editing ? all.slice(Math.min(shown.length, all.length) - 1) : all;

  const closed = parts.length > 0 && (await channel.closed?.(place));
  if (closed) return closed;

  const sent = [...letter.sent];
  for (const part of parts.slice(sent.length)) {
    const isLast = sent.length === parts.length - 1;
    if (isLast && !letter.editOf && chat.promptId !== letter.id) await prompt(letter, core);
    if (editing && sent.length === 0) {
      try {
        await channel.edit?.(place, editing, part);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        await save(instead);
        return deliver({ ...letter, ...instead }, way);
      }
      sent.push(editing);
    } else sent.push(await channel.send(place, part, `${letter.nonce}${sent.length}`));
    if (!isLast || letter.view.thread) await save({ sent });
  }
  await openThread({ ...letter, sent }, reader, way);
  await save({ sent, state: 'sent', error: null });
  return undefined;
}

/** The messages of the letter that this one edits, if the platform still lets them be edited. */
async function editable({ editOf }: Letter, { core, channel }: Way): Promise<string[]> {
  const original = await core.db.find<Letter>('outbox', editOf);
  if (!original || !channel.edit) return [];
  return core.clock.now() - original.createdAt < (channel.limits.editableFor ?? Infinity) ? original.sent : [];
}

async function unsealed(letter: Letter, { vault }: Core): Promise<View> {
  const lines = letter.view.secret && ((await vault.get(...secretOf(letter))) as Line[] | undefined);
  return lines ? { ...letter.view, lines } : letter.view;
}

async function partsOf(
  letter: Letter,
  view: View,
  reader: Reader,
  { chat, channel, render }: Way,
): Promise<Outgoing[]> {
  if (view.lines.length === 0 && !view.files) return [];
  const personas = view.persona && channel.limits.personas && ((await channel.personasAt?.(placeOf(chat))) ?? true);
  const here = { limits: { ...channel.limits, personas }, format: channel.format.bind(channel) };
  return render(view, reader, here, (index) => tokenOf(letter.id, index));
}

/** From now on, a bare answer in its chat means this letter. */
async function prompt({ id, chatId, view }: Letter, { db, conversation }: Core): Promise<void> {
  if (!view.choices?.length && !view.awaits) return;
  const questions = db.knex.raw('questions + ?', [view.question ? 1 : 0]);
  await conversation.chats().where({ id: chatId }).update({ promptId: id, questions });
}

async function openThread({ id, view, sent }: Letter, reader: Reader, { core, chat, channel }: Way): Promise<void> {
  const { conversation, translator } = core;
  const under = sent.at(-1);
  if (!view.thread || !under) return;
  const thread = await channel
    .thread?.(placeOf(chat), under, translator.translate(view.thread, reader))
    .catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  if (!thread) return;
  const at = (thread: string) => conversation.chats().where({ channel: chat.channel, address: chat.address, thread });
  if (!(await at(thread).first())) await at(threadUnder(id)).update({ thread });
}
