import { z } from 'zod';
import {
  type Choice,
  choice,
  clip,
  control,
  dotted,
  paged,
  pageNumber,
  Refusal,
  type Section,
  type Session,
  say,
  t,
  type View,
} from '../core/index.ts';
import { momentsOf } from './moment.ts';
import {
  cancelReminder,
  confirmation,
  LONGEST_TEXT,
  pending,
  type Reminder,
  reminderOf,
  restoreReminder,
  setReminder,
} from './reminder.ts';
import { readRequest } from './request.ts';

/** Room for the time and its connecting words. */
const LONGEST_REQUEST = LONGEST_TEXT + 200;
const byId = z.object({ id: z.number() });
const anyone = { who: 'guest', inGroups: true } as const;

/** Among others, each button says which reminder it cancels. */
export const cancelChoice = ({ id, text }: Reminder, alone: boolean): Choice =>
  choice(alone ? t('cancel') : t('reminder-cancel-named', { text: clip(text, 24) }), 'reminder.cancel', { id });

const confirmed = (reminder: Reminder, { person }: Session): View => ({
  lines: [confirmation(reminder, person.zone)],
  choices: [cancelChoice(reminder, true)],
});

/** One page of the pending reminders, or nothing when there are none. */
export async function listing({ core, scope }: Session, page = 0): Promise<Section> {
  const { rows, more } = await paged(pending(core, scope), page, { control: 'reminder.list' });
  const reminders = rows.map(reminderOf);
  if (reminders.length === 0) return {};
  return {
    lines: [
      { title: t('reminders-title') },
      ...reminders.map(({ dueAt, text }) => ({ bullet: dotted({ time: dueAt }, clip(text, 200)) })),
    ],
    choices: [
      ...reminders.map((reminder) => cancelChoice(reminder, false)),
      ...more.map((next) => ({ ...next, label: t('reminders-more') })),
    ],
  };
}

async function list(session: Session, page = 0): Promise<View> {
  const { lines = [t('reminders-none')], choices } = await listing(session, page);
  return { lines, choices };
}

const remind = control({
  ...anyone,
  name: 'remind',
  command: 'remind',
  input: z.object({ text: z.string().trim().default('') }),
  async perform({ text: typed }, session) {
    const { core, scope, person } = session;
    if (!typed) return list(session);
    if (typed.length > LONGEST_REQUEST) throw new Refusal(t('remind-too-long', { most: LONGEST_TEXT }));
    const request = await readRequest(typed, core.translator, person, core.clock.now());
    const { said, text, written } = request;
    if (said.repeats) return say(t('remind-repeats'));
    if (!written) throw new Refusal(t('remind-no-time'));
    if (!text) throw new Refusal(t('remind-no-text'));
    const { moments, doubt } = momentsOf(request, core.clock.now(), person.zone);
    if (!doubt) return confirmed(await setReminder(core, scope, text, Number(moments[0])), session);
    return {
      lines: [t(doubt, { written })],
      choices: moments.map((dueAt) => choice({ time: dueAt }, 'reminder.pick', { text, dueAt })),
    };
  },
});

/** Sets the reading of an unclear time that the person picked. A second tap finds it set. */
const pick = control({
  ...anyone,
  name: 'reminder.pick',
  input: z.object({ text: z.string(), dueAt: z.number() }),
  async perform({ text, dueAt }, session) {
    const { core, scope } = session;
    const twin = (await pending(core, scope).where({ dueAt })).map(reminderOf).find((other) => other.text === text);
    return confirmed(twin ?? (await setReminder(core, scope, text, dueAt)), session);
  },
});

export const controls = [
  remind,
  pick,
  control({
    ...anyone,
    name: 'reminder.list',
    // People guess it. It has no description, so /help lists only /remind.
    command: 'reminders',
    input: z.object({ page: pageNumber }),
    perform: ({ page }, session) => list(session, page),
  }),
  control({
    ...anyone,
    name: 'reminder.cancel',
    input: byId,
    async perform({ id }, { core, scope }) {
      const { text } = await cancelReminder(core, scope, id);
      return { lines: [t('reminder-cancelled', { text })], choices: [choice(t('undo'), 'reminder.restore', { id })] };
    },
  }),
  control({
    ...anyone,
    name: 'reminder.restore',
    input: byId,
    perform: async ({ id }, session) => confirmed(await restoreReminder(session.core, session.scope, id), session),
  }),
];
