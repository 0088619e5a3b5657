import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { isUnwritten } from '../../db/faults.ts';
import type { Closure, Renderer } from './channel.ts';
import { HOUR, MINUTE, SECOND } from './clock.ts';
import { type Chat, type Letter, openerOf, placeOf, secretOf } from './conversation.ts';
import type { Core } from './core.ts';
import { deliver } from './delivery.ts';
import { explain, Failure, Refusal, RetryLater } from './failure.ts';
import { type Person, systemScope } from './people.ts';
import { REST_MS } from './queue.ts';
import { runKind } from './run.ts';
import type { View } from './view.ts';

const LONGEST_BACKOFF = 5 * MINUTE;
const LARGEST_BATCH = 20;
/** Long enough for a platform to say that a message it had accepted did not arrive. */
const FILES_STAY = HOUR;

export const retryOutbox = runKind({
  kind: 'outbox.retry',
  lane: 'chat',
  local: true,
  transient: true,
  input: z.object({ chatId: z.number() }),
  perform: async ({ chatId }, { core }) => core.db.afterCommit(() => core.outbox.flush(chatId)),
});

/** Takes the files out of a letter that was sent. Its choices go on working. */
export const dropFiles = runKind({
  kind: 'outbox.files',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ id: z.number() }),
  async perform({ id }, { core: { conversation, db } }) {
    const view = db.knex.raw("json_remove(view, '$.files')");
    await conversation.letters().where({ id, state: 'sent' }).update({ view });
  },
});

const batches = ({ view, editOf, sent, faults }: Letter): boolean =>
  view.notice === true &&
  !(
    editOf ||
    sent.length > 0 ||
    faults > 0 ||
    view.key ||
    view.choices?.length ||
    view.awaits ||
    view.files ||
    view.secret ||
    view.thread ||
    view.persona
  );

/** Delivers letters in order, chat by chat. One counts as sent only once its platform has accepted all of it. */
export class Outbox {
  readonly #draining = new Map<number, { again: boolean; done: Promise<void> }>();
  /** By chat, what a platform accepted and the database has not taken yet. It is written before more is sent. */
  readonly #unsaved = new Map<number, () => Promise<unknown>>();
  #stopped = false;

  constructor(
    private readonly core: Core,
    private readonly render: Renderer,
  ) {}

  get busy(): boolean {
    return this.#draining.size > 0;
  }

  async idle(): Promise<void> {
    while (this.busy) await Promise.all([...this.#draining.values()].map(({ done }) => done));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    await this.idle();
  }

  /** Sends what waits for a channel that has come up. */
  async resume(channel: string): Promise<void> {
    const { conversation } = this.core;
    const waiting = conversation.letters().where({ state: 'pending' }).whereRaw('chatId = chats.id');
    for (const id of await conversation.chats().where({ channel }).whereExists(waiting).pluck('id')) this.flush(id);
  }

  /** Makes a message, and the rest of its letter, count as unsent again. */
  async bounced(channel: string, address: string, messageId: string, failure: Failure): Promise<void> {
    const { conversation, db } = this.core;
    for (const chat of await conversation.chats().where({ channel, address })) {
      // The news can come before the message has been recorded as sent.
      await this.#draining.get(chat.id)?.done;
      await db.transaction(async () => {
        const letters = conversation.letters().where({ chatId: chat.id }).orderBy('id', 'desc');
        const letter = await letters.whereRaw('instr(sent, ?)', [JSON.stringify(messageId)]).first();
        if (!letter) return;
        const sent = letter.sent.slice(0, letter.sent.indexOf(messageId));
        await conversation.letters().where({ id: letter.id }).update({ sent });
        await this.#failed(letter, chat, failure);
      });
    }
  }

  /** For when the database cannot take a letter: one try, in the person's usual chat. Returns whether it arrived. */
  async sendUnrecorded(person: Person, view: View): Promise<boolean> {
    const { conversation, channels } = this.core;
    const chat = await conversation.chat(person.usualChatId);
    const channel = chat && channels.get(chat.channel);
    if (!chat || !channel) return false;
    const sending = this.render(view, person, channel, String).map((part) =>
      channel.send(placeOf(chat), part, randomBytes(10).toString('hex')),
    );
    return (await Promise.allSettled(sending)).every(({ status }) => status === 'fulfilled');
  }

  flush(chatId: number): void {
    const running = this.#draining.get(chatId);
    if (running) return void Object.assign(running, { again: true });
    const drain = { again: true, done: Promise.resolve() };
    this.#draining.set(chatId, drain);
    drain.done = (async () => {
      try {
        while (drain.again && !this.#stopped) {
          drain.again = false;
          if (await this.#sendNext(chatId)) drain.again = true;
        }
      } catch (error) {
        const { log, clock } = this.core;
        log.error({ err: error, chat: chatId }, 'could not drain the outbox');
        if (isUnwritten(error)) clock.at(clock.now() + REST_MS, () => this.flush(chatId));
      }
      this.#draining.delete(chatId);
    })();
  }

  /** Whether there may be more to send now. */
  async #sendNext(chatId: number): Promise<boolean> {
    const { conversation, channels, clock } = this.core;
    await this.#catchUp(chatId);
    const pending = await conversation.letters().where({ chatId, state: 'pending' }).orderBy('id').limit(LARGEST_BATCH);
    const [first] = pending;
    if (!first || first.notBefore > clock.now()) return false;
    const chat = await conversation.chat(chatId);
    const channel = chat && channels.status(chat.channel)?.state === 'up' ? channels.get(chat.channel) : undefined;
    if (!chat || !channel) return false;
    const opener = openerOf(chat);
    if (opener && (await conversation.letters().where({ id: opener, state: 'pending' }).first())) return false;

    const letter = await this.#batch(first, pending);
    try {
      const save = (changes: Partial<Letter>): Promise<void> => this.#save(letter, changes);
      const closed = await deliver(letter, { core: this.core, chat, channel, render: this.render, save });
      if (closed) return await this.#hold(chat, closed);
    } catch (error) {
      if (isUnwritten(error)) throw error;
      await this.#failed(letter, chat, error);
    }
    if (letter.view.thread) await this.resume(chat.channel);
    return pending.length > 1;
  }

  /** Folds the notices that follow a notice into it. */
  async #batch(first: Letter, pending: Letter[]): Promise<Letter> {
    const end = pending.findIndex((letter) => !batches(letter) || letter.personId !== first.personId);
    const rest = pending.slice(1, end < 0 ? undefined : Math.max(end, 1));
    if (rest.length === 0) return first;
    const { db, conversation } = this.core;
    const view = {
      ...first.view,
      lines: [...first.view.lines, ...rest.flatMap((letter) => ['', ...letter.view.lines])],
    };
    await db.transaction(async () => {
      await conversation.letters().where({ id: first.id }).update({ view });
      await conversation
        .letters()
        .whereIn('id', db.list(rest.map(({ id }) => id)))
        .delete();
    });
    return { ...first, view };
  }

  #save(letter: Letter, changes: Partial<Letter>): Promise<void> {
    const { db, conversation, runs, vault, clock } = this.core;
    const { id, chatId, personId, view } = letter;
    const update = () => conversation.letters().where({ id }).update(changes);
    const updateAndClear = async (): Promise<void> => {
      if (view.secret) await vault.delete(...secretOf(letter));
      if ((await update()) && view.files)
        await runs.enqueue(dropFiles, { scope: systemScope(personId), input: { id }, dueAt: clock.now() + FILES_STAY });
    };
    const clears = changes.state === 'sent' && (view.files || view.secret);
    this.#unsaved.set(chatId, clears ? () => db.transaction(updateAndClear) : update);
    return this.#catchUp(chatId);
  }

  async #catchUp(chatId: number): Promise<void> {
    await this.#unsaved.get(chatId)?.();
    this.#unsaved.delete(chatId);
  }

  /** Leaves a closed chat's letters for the flush that follows the person's next message, which answers no question. */
  async #hold({ id: chatId, channel }: Chat, { reason, unannounced }: Closure): Promise<false> {
    const { conversation, db, log } = this.core;
    log.warn({ chat: chatId, reason: reason.key }, 'letters held');
    await db.transaction(async () => {
      if (unannounced) await this.core.emit('letters.stuck', { channel, reason });
      await conversation.letters().where({ chatId, state: 'pending' }).update({ error: reason });
      await conversation.chats().where({ id: chatId }).update({ promptId: null, questions: 0 });
    });
    return false;
  }

  async #failed(letter: Letter, chat: Chat, error: unknown): Promise<void> {
    const { db, conversation, runs, clock, log } = this.core;
    const { id, chatId, faults, personId } = letter;
    log.warn(
      { chat: chatId, ...(error instanceof Failure ? { reason: error.text.key } : { err: error }) },
      'send failed',
    );
    const backoff = Math.min(SECOND * 2 ** faults, LONGEST_BACKOFF);
    const notBefore = clock.now() + ((error instanceof RetryLater && error.afterMs) || backoff);
    const state = error instanceof Refusal ? 'failed' : 'pending';
    await db.transaction(async () => {
      await conversation
        .letters()
        .where({ id })
        .update({ state, faults: faults + 1, notBefore, error: explain(error) });
      if (state === 'failed' && letter.view.secret) await this.core.vault.delete(...secretOf(letter));
      if (state === 'failed') await this.core.emit('letter.failed', { letter, chat, reason: explain(error) });
      else await runs.enqueue(retryOutbox, { scope: systemScope(personId), input: { chatId }, dueAt: notBefore });
    });
  }
}
