import type { DateTime } from 'luxon';
import { type MailQuery, type MailTerm, mailBound, parseMailQuery } from '../catalogue/index.ts';
import { DAY } from '../core/index.ts';
import type { Values } from './ports.ts';
import { readTime } from './time.ts';

/** When a scenario happens, and whether its data is a whole world rather than the answer that a test has in mind. */
export interface Circumstances {
  now: DateTime;
  zone: string;
  world: boolean;
}

const LONGEST_QUERY = 10_000;
const TABS = ['promotions', 'social', 'updates', 'forums'];
/** A scenario ignores parentheses that follow no operator. */
const LOOSE_PARENTHESIS = /("[^"]*"|(?<=:)\((?:"[^"]*"|[^")])*\))|[()]/g;

const lower = (value: unknown): string[] =>
  [value].flat().flatMap((text) => (typeof text === 'string' ? [text.toLowerCase()] : []));

function isUnread(mail: Values): boolean {
  const labels = lower(mail.labels);
  return typeof mail.unread === 'boolean' ? mail.unread : labels.length === 0 || labels.includes('unread');
}

function holdsInWorld(mail: Values, term: MailTerm, circumstances: Circumstances): boolean | undefined {
  const { key, value } = term;
  const labels = lower(mail.labels);
  switch (key) {
    case 'after':
    case 'newer_than':
    case 'before':
    case 'older_than': {
      const [date, bound] = [
        readTime(mail.date, circumstances.zone),
        mailBound(term, circumstances.now, circumstances.zone),
      ];
      return date && bound && (key === 'after' || key === 'newer_than' ? date >= bound : date < bound);
    }
    case 'category':
      return value === 'primary'
        ? !TABS.some((tab) => labels.includes(`category_${tab}`))
        : labels.includes(`category_${value}`);
    case 'label':
    case 'in':
      if (labels.length === 0 || value === 'anywhere') return undefined;
      return labels.includes(value) || labels.includes(value.replaceAll('-', ' '));
    default:
      return undefined;
  }
}

/** Undefined where the term says nothing about this mail, which then passes whether or not the term is negated. */
function holds(mail: Values, term: MailTerm, circumstances: Circumstances): boolean | undefined {
  const { key, value } = term;
  const within = (...fields: string[]): boolean =>
    fields.some((field) => lower(mail[field]).some((text) => text.includes(value)));
  switch (key) {
    case '':
      return within('subject', 'snippet', 'from', 'from_name');
    case 'subject':
      return within('subject');
    case 'from':
    case 'to':
      if (value === 'me') return key === 'to';
      if (value.includes('@')) return lower(mail[key]).some((text) => text.split(/[\s,;<>]+/).includes(value));
      return key === 'to' ? within('to') : within('from', 'from_name');
    case 'is':
      return value === 'unread' || value === 'read' ? isUnread(mail) === (value === 'unread') : undefined;
    default:
      return circumstances.world ? holdsInWorld(mail, term, circumstances) : undefined;
  }
}

function matches(mail: Values, query: MailQuery, circumstances: Circumstances): boolean {
  if ('all' in query) return query.all.every((part) => matches(mail, part, circumstances));
  if ('any' in query) return query.any.some((part) => matches(mail, part, circumstances));
  return holds(mail, query, circumstances) !== query.negated;
}

/** What `gmail.search` finds among a scenario's mail. */
export function searchMail(
  pool: Values[],
  { query, unread, days, max }: Values,
  circumstances: Circumstances,
): Values[] {
  const text = typeof query === 'string' ? query.slice(0, LONGEST_QUERY) : '';
  const parsed = parseMailQuery(text.replace(LOOSE_PARENTHESIS, (_match, kept = ' ') => kept));
  const oldest = Number(days) > 0 ? +circumstances.now - Number(days) * DAY : Number.NEGATIVE_INFINITY;
  return pool
    .filter((mail) => unread !== true || isUnread(mail))
    .filter((mail) => +(readTime(mail.date, circumstances.zone) ?? circumstances.now) >= oldest)
    .filter((mail) => matches(mail, parsed, circumstances))
    .slice(0, Number(max) > 0 ? Number(max) : undefined);
}
