import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, listOf, maybeText, pack, string, strings, text } from './shapes.ts';

export const calendar = {
  events: action({
    name: 'calendar.events',
    risk: 'read',
    summary: 'Events between two ISO times. All-day events have plain dates.',
    account: 'calendar',
    input: args({ from: maybeText, to: maybeText }),
    output: listOf({
      id: string,
      title: string,
      start: string,
      end: string,
      location: string,
      attendees: strings,
      calendar: string,
    }),
  }),
  create: action({
    name: 'calendar.create',
    risk: 'reversible',
    summary: 'Add an event, with ISO times or, for all day, plain dates.',
    account: 'calendar',
    input: args({
      title: text,
      start: text,
      end: maybeText,
      location: maybeText,
      notes: maybeText,
      calendar: maybeText,
    }),
    output: z.object({ id: string }),
  }),
};

export const calendarPack = pack('calendar', 'read, add', 'both', calendar);
