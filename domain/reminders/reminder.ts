import { z } from 'zod';
import {
  type Core,
  DAY,
  found,
  MINUTE,
  type Phrase,
  Refusal,
  type RunRecord,
  runKind,
  type Scope,
  t,
} from '../core/index.ts';
import { sendNotice } from '../notices/index.ts';

export const LONGEST_TEXT = 4000;
const MOST_PENDING = 10_000;
const MOST_YEARS = 100;
const LATE_AFTER = MINUTE;

export interface Reminder {
  id: number;
  text: string;
  dueAt: number;
}

const input = z.object({ text: z.string() });

/** A reminder is this run, until it is due. The message and the run's end commit together, so it goes out once. */
export const delivery = runKind({
  kind: 'reminder',
  lane: 'chat',
  local: true,
  transient: true,
  input,
  async perform({ text }, { core, scope, row: { dueAt } }) {
    const late = core.clock.now() - dueAt >= LATE_AFTER;
    await sendNotice(core, scope, late ? t('reminder-late', { text, time: { time: dueAt } }) : t('reminder', { text }));
  },
});

export const reminderOf = (run: RunRecord): Reminder => ({ id: run.id, dueAt: run.dueAt, ...input.parse(run.input) });

const subjectOf = (personId: number): string => `reminders:${personId}`;

/** The person's own. A group sees only those that were set in it. */
function visible({ runs }: Core, { personId, shared, chatId }: Scope) {
  const own = runs.query().where({ subject: subjectOf(personId) });
  return shared ? own.whereRaw("scope ->> 'chatId' = ?", [chatId ?? 0]) : own;
}

/** Soonest first. */
export const pending = (core: Core, scope: Scope) =>
  visible(core, scope).where({ state: 'queued' }).orderBy(['dueAt', 'id']);

export const confirmation = ({ text, dueAt }: Omit<Reminder, 'id'>, zone: string): Phrase =>
  t('reminder-set', { text, time: { time: dueAt }, zone });

/** Saves one for the scope's chat, which is fixed now, and returns it as it was stored. */
export async function setReminder(core: Core, scope: Scope, text: string, dueAt: number): Promise<Reminder> {
  const { runs, people, clock } = core;
  const { personId, shared } = scope;
  if (text.length > LONGEST_TEXT) throw new Refusal(t('remind-too-long', { most: LONGEST_TEXT }));
  if (dueAt <= clock.now()) throw new Refusal(t('remind-past', { time: { time: dueAt } }));
  if (!(dueAt < clock.now() + MOST_YEARS * 366 * DAY)) throw new Refusal(t('remind-too-far', { most: MOST_YEARS }));
  const chatId = scope.chatId ?? (await people.get(personId)).usualChatId;
  if (!chatId) throw new Refusal(t('notice-no-chat'));
  const subject = subjectOf(personId);
  const full = runs.query().where({ subject, state: 'queued' });
  if (await full.offset(MOST_PENDING - 1).first('id')) throw new Refusal(t('remind-too-many', { most: MOST_PENDING }));

  const id = await runs.enqueue(delivery, {
    scope: { personId, chatId, shared, source: 'reminder' },
    input: { text },
    subject,
    dueAt: Math.round(dueAt),
  });
  return reminderOf(found(await runs.query().where({ id }).first()));
}

export async function cancelReminder(core: Core, scope: Scope, id: number): Promise<Reminder> {
  const run = await pending(core, scope).where({ id }).first();
  if (!run) throw new Refusal(t('reminder-gone'));
  await core.runs.stop({ id });
  return reminderOf(run);
}

/** Takes a cancellation back. If its time has passed meanwhile, it goes out now, as late. */
export async function restoreReminder(core: Core, scope: Scope, id: number): Promise<Reminder> {
  const run = await visible(core, scope).where({ id, state: 'stopped' }).first();
  if (!run) throw new Refusal(t('undo-impossible'));
  await core.runs.revive(id);
  return reminderOf(run);
}
