import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, justId, key, listOf, maybeText, noArgs, ok, pack, string, text } from './shapes.ts';

export const reminder = {
  set: action({
    name: 'reminder.set',
    risk: 'notify',
    summary: 'Remind the person once: `at` an ISO time, or `in` 30m, 2h, 1d.',
    input: args({ text, at: maybeText, in: maybeText }),
    output: z.object({ id: key, at: string }),
    pinned: true,
    immediate: true,
  }),
  list: action({
    name: 'reminder.list',
    risk: 'read',
    summary: 'The reminders still to come.',
    input: noArgs,
    output: listOf({ id: key, at: string, text: string }),
    immediate: true,
  }),
  cancel: action({
    name: 'reminder.cancel',
    risk: 'reversible',
    summary: 'Cancel a reminder.',
    input: justId,
    output: ok,
  }),
};

export const remindersPack = pack('reminders', 'list, cancel', 'person', reminder);
