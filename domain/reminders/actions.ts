import { DateTime } from 'luxon';
import { z } from 'zod';
import { reminder } from '../catalogue/index.ts';
import { type Call, handler, isoTime, MACHINE, Refusal, t } from '../core/index.ts';
import { delayAt } from './delay.ts';
import { USUAL_HOUR } from './moment.ts';
import { cancelReminder, confirmation, pending, reminderOf, restoreReminder, setReminder } from './reminder.ts';
import { flatten, Vocabulary } from './vocabulary.ts';

/** The reminder as it was stored, kept with the step that set it. */
export const saved = z.object({ id: z.number(), text: z.string(), dueAt: z.number(), zone: z.string() });

/** A time with no offset is the person's own. */
function dueAtOf(at: string, delay: string, { core, person: { zone } }: Call): number {
  if (at && !delay) {
    const moment = DateTime.fromISO(at.replace(/(?<=^[\d-]{10}) +/, 'T'), { zone });
    const isDate = /^\d{4}-\d\d-\d\d$/.test(at);
    if (moment.isValid && /^\d{4}-\d\d-\d\d/.test(at)) return +(isDate ? moment.set({ hour: USUAL_HOUR }) : moment);
  }
  const read = at ? undefined : delayAt(flatten(delay), 0, new Vocabulary(core.translator, MACHINE.language));
  if (read?.end !== delay.length) throw new Refusal(t('remind-at-or-in'));
  return DateTime.fromMillis(core.clock.now(), { zone }).plus(read.delay).toMillis();
}

export const handlers = [
  handler(reminder.set, {
    effect: 'local',
    async perform({ text, at = '', in: delay = '' }, call) {
      const { zone } = call.person;
      const stored = await setReminder(call.core, call.scope, text.trim(), dueAtOf(at.trim(), delay.trim(), call));
      await call.keep({ ...stored, zone });
      return { id: String(stored.id), at: isoTime(stored.dueAt, zone) };
    },
    confirm({ memo }) {
      const stored = saved.parse(memo);
      return confirmation(stored, stored.zone);
    },
  }),
  handler(reminder.list, {
    perform: async (_args, { core, scope, person }) =>
      (await pending(core, scope))
        .map(reminderOf)
        .map(({ id, dueAt, text }) => ({ id: String(id), at: isoTime(dueAt, person.zone), text })),
  }),
  handler(reminder.cancel, {
    effect: 'local',
    async perform({ id }, { core, scope }) {
      await cancelReminder(core, scope, Number(id) || 0);
      return { ok: true };
    },
    undo: async ({ args }, { core, scope }) => void (await restoreReminder(core, scope, Number(args.id))),
  }),
];
