import { createHash } from 'node:crypto';
import { DateTime } from 'luxon';
import type { z } from 'zod';
import { calendar, gmail } from '../catalogue/index.ts';
import { type Action, clip, type Run, t } from '../core/index.ts';

const MAIL = { days: 60, max: 100 };
const DAYS_AHEAD = 14;
const MOST_EVENTS = 40;
const LONGEST_LINE = 160;

/** One mail or event, with nothing of what it says inside. */
export interface Sign {
  day: string;
  what: string;
  /** The same for each time that a sender repeats a subject, or an event recurs. */
  hash: string;
}

function sign(day: string, words: string): Sign {
  const what = clip(words.replace(/\s+/g, ' '), LONGEST_LINE);
  return { day: day.slice(0, 10), what, hash: createHash('sha256').update(what).digest('base64url').slice(0, 12) };
}

/** Nothing, where there is no such account or a rule would have the person asked. */
async function read<Item extends z.ZodType>(
  run: Run,
  action: Action<z.ZodType, z.ZodArray<Item>>,
  args: object,
): Promise<z.output<Item>[]> {
  const { core, scope } = run;
  const chain = await core.chain(scope);
  if (!(await core.accounts.connected(chain)).has(action.account ?? '')) return [];
  if ((await core.gate.ruling(scope, chain, action, args)).verdict !== 'allow') return [];
  const request = { key: action.name, action: action.name, args, asker: t('switch-suggestions') };
  return action.output.parse(await core.gate.call(run, request));
}

/** Who writes and about what, and the events to come. This is all of them that a model is ever shown. */
export async function signsOf(run: Run, zone: string): Promise<{ mail: Sign[]; events: Sign[] }> {
  const today = DateTime.fromMillis(run.row.startedAt ?? run.row.dueAt, { zone }).startOf('day');
  const mail = await read(run, gmail.search, { ...MAIL, query: '-from:me' });
  const events = await read(run, calendar.events, {
    from: today.toISO(),
    to: today.plus({ days: DAYS_AHEAD }).toISO(),
  });
  return {
    mail: mail.map(({ date, from, subject }) => sign(date, `${from}: ${subject}`)),
    events: events.slice(0, MOST_EVENTS).map(({ start, title }) => sign(start, title)),
  };
}
