import { randomBytes } from 'node:crypto';
import type { Knex } from 'knex';
import type { ChatRow, IdentityRow, OutboxRow } from '../../db/schema/conversation.ts';
import { personHolder } from './accounts.ts';
import type { Place } from './channel.ts';
import { SECOND } from './clock.ts';
import type { Core } from './core.ts';
import { found } from './failure.ts';
import { type Phrase, type Text, t } from './text.ts';
import type { View } from './view.ts';

export type Chat = ChatRow;

export interface Letter extends OutboxRow {
  view: View;
  error: Phrase | null;
}

/** A Scope is one. Without a chat, it means the person's usual one. */
export interface Addressee {
  personId: number;
  chatId?: number | undefined;
}

/** Platforms hide "typing…" after about five seconds. */
const TYPING_REFRESH = 4 * SECOND;

/** Stands for a thread until the platform has opened it, and for good if it will not: the group itself is used then. */
export const threadUnder = (letterId: number): string => `#${letterId}`;

export const openerOf = ({ thread }: Chat): number | undefined =>
  thread.startsWith('#') ? Number(thread.slice(1)) : undefined;

export const placeOf = (chat: Chat): Place =>
  chat.thread && !openerOf(chat) ? { address: chat.address, thread: chat.thread } : { address: chat.address };

/** Where in the vault a secret letter's lines are. */
export const secretOf = ({ personId, nonce }: Pick<Letter, 'personId' | 'nonce'>): [holder: string, name: string] => [
  personHolder(personId),
  `letter:${nonce}`,
];

/** Chats, and what is said in them. A View posted inside a transaction goes out if and only if that commits. */
export class Conversation {
  constructor(private readonly core: Core) {}

  chats(): Knex.QueryBuilder<Chat, Chat[]> {
    return this.core.db.table<Chat>('chats');
  }

  chat(id: number | null | undefined): Promise<Chat | undefined> {
    return this.core.db.find<Chat>('chats', id);
  }

  identities(): Knex.QueryBuilder<IdentityRow, IdentityRow[]> {
    return this.core.db.table<IdentityRow>('identities');
  }

  letters(): Knex.QueryBuilder<Letter, Letter[]> {
    return this.core.db.table<Letter>('outbox');
  }

  /** The chat at a place, which is made for `personId` if it is new. */
  async chatAt(channel: string, { address, thread = '' }: Place, personId: number, isGroup = false): Promise<Chat> {
    const known = await this.chats().where({ channel, address, thread }).first();
    return known ?? this.core.db.insert<Chat>('chats', { channel, address, thread, personId, isGroup });
  }

  /** Sends a View. Returns its chat, or undefined when the person has none to be reached in. */
  async tell({ personId, chatId }: Addressee, view: View): Promise<Chat | undefined> {
    const { people, registry } = this.core;
    for (const { control } of [...(view.choices ?? []), ...(view.awaits ? [view.awaits] : [])]) {
      if (!registry.controls.has(control)) throw new Error(`A view offers the unknown control ${control}`);
    }
    const chat = (await this.chat(chatId)) ?? (await this.chat((await people.get(personId)).usualChatId));
    if (chat) await this.#post({ chatId: chat.id, personId, view, key: view.key });
    return chat;
  }

  /**
   * Posts a View in a group and returns the chat of a thread under it, which can be written to at once.
   * Where there can be no such thread, that is the same chat.
   */
  async startThread(chat: Chat, view: View, title: Text): Promise<Chat> {
    const { channels, db } = this.core;
    const { id: chatId, personId, channel, address } = chat;
    const running = channels.get(channel);
    if (!chat.isGroup || chat.thread || (running && !running.thread)) {
      await this.tell({ personId, chatId }, view);
      return chat;
    }
    return db.transaction(async () => {
      await this.tell({ personId, chatId }, { ...view, thread: title });
      const opener = found(await this.letters().where({ chatId, state: 'pending' }).orderBy('id', 'desc').first());
      return this.chatAt(channel, { address, thread: threadUnder(opener.id) }, personId, true);
    });
  }

  /** Follows a chat to its new address, where the ids of earlier messages mean nothing. */
  move(channel: string, from: string, to: string): Promise<void> {
    return this.core.db.transaction(async () => {
      if (await this.chats().where({ channel, address: to }).first()) return;
      const moving = this.chats().where({ channel, address: from });
      await this.letters().whereIn('chatId', moving.clone().select('id')).where({ state: 'sent' }).update({ sent: [] });
      await moving.update({ address: to });
    });
  }

  /** Sends a notice that the person did not just ask for, unless they switched its `topic` off. */
  async notify(to: Addressee, view: View, topic?: string): Promise<Chat | undefined> {
    if (topic && (await this.core.people.get(to.personId)).muted.includes(topic)) return undefined;
    return this.tell(to, { ...view, notice: true });
  }

  /** Edits every message sent under the View's key. Where that cannot be done, its `otherwise` is sent, once. */
  async update(view: View & { key: string }): Promise<void> {
    const told = new Set<number>();
    for (const { id, chatId, personId, view: shown } of await this.letters().where({ key: view.key })) {
      await this.#post({ chatId, personId, view: told.has(chatId) ? { ...view, otherwise: [] } : view, editOf: id });
      told.add(chatId);
      if (!shown.question || view.choices?.length) continue;
      await this.chats()
        .where({ id: chatId })
        .where('promptId', '>=', id)
        .update({
          questions: this.core.db.knex.raw('max(questions - 1, 0)'),
          promptId: this.core.db.knex.raw('nullif(promptId, ?)', [id]),
        });
    }
  }

  /** Shows "typing…" in a chat until `work` ends. */
  async whileTyping<T>(chatId: number | undefined, work: () => Promise<T>): Promise<T> {
    const { channels, clock } = this.core;
    const chat = await this.chat(chatId);
    let cancel = (): void => {};
    const show = (): void => {
      if (!chat) return;
      // It is only a courtesy, so a failure is of no interest.
      channels
        .get(chat.channel)
        ?.typing?.(placeOf(chat))
        .catch(() => {});
      cancel = clock.at(clock.now() + TYPING_REFRESH, show);
    };
    show();
    return work().finally(() => cancel());
  }

  async #post(letter: Pick<Letter, 'chatId' | 'personId' | 'view'> & Partial<Letter>): Promise<void> {
    const { db, clock, outbox, vault } = this.core;
    const row = { ...letter, nonce: randomBytes(10).toString('hex'), createdAt: clock.now() };
    if (row.view.secret) {
      await vault.set(...secretOf(row), row.view.lines);
      row.view = { ...row.view, lines: [t('letter-secret-gone')], data: undefined };
    }
    await this.letters().insert(row);
    db.afterCommit(() => outbox.flush(letter.chatId));
  }
}
