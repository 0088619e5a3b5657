import { DateTime } from 'luxon';
import { DAY } from '../core/index.ts';
import type { Values } from './ports.ts';
import { readTime } from './time.ts';

/** When a scenario happens, and whether its data is a whole world rather than the answer that a test has in mind. */
export interface Setting {
  now: DateTime;
  zone: string;
  world: boolean;
}

interface Term {
  key: string;
  value: string;
  negated: boolean;
}

const LONGEST_QUERY = 10_000;
const TABS = ['promotions', 'social', 'updates', 'forums'];
const AGES: Record<string, string> = { d: 'days', m: 'months', y: 'years' };
const TOKEN = /(?<not>-?)(?:(?<key>\w+):)?(?:(?<=:)\((?<group>(?:"[^"]*"|[^")])*)\)|(?<word>(?:"[^"]*"?|[^\s"()])+))/g;

const lower = (value: unknown): string[] =>
  [value].flat().flatMap((text) => (typeof text === 'string' ? [text.toLowerCase()] : []));

/** The query as clauses that must all hold, each a list of terms of which one must. */
function clausesOf(query: string, outerKey = ''): Term[][] {
  const clauses: Term[][] = [];
  let joins = false;
  for (const { groups = {}, 0: token } of query.matchAll(TOKEN)) {
    const { not, key = outerKey, group, word = '' } = groups;
    if (/^([oO][rR]|AND)$/.test(token)) {
      joins = token !== 'AND';
      continue;
    }
    const term = { key: key.toLowerCase(), value: word.replaceAll('"', '').toLowerCase(), negated: false };
    const plain = group === undefined ? [[term]] : clausesOf(group, key);
    const [first = [], ...rest] = not ? plain.flat().map((each) => [{ ...each, negated: !each.negated }]) : plain;
    clauses.push([...((joins && clauses.pop()) || []), ...first], ...rest);
    joins = false;
  }
  return clauses.filter((clause) => clause.length > 0);
}

function isUnread(mail: Values): boolean {
  const labels = lower(mail.labels);
  return typeof mail.unread === 'boolean' ? mail.unread : labels.length === 0 || labels.includes('unread');
}

function boundOf({ key, value }: Term, { now, zone }: Setting): DateTime | undefined {
  if (key.endsWith('_than')) {
    const [, count, unit = ''] = /^(\d{1,6})([dmy])$/.exec(value) ?? [];
    return count ? now.minus({ [AGES[unit] as string]: Number(count) }) : undefined;
  }
  const bound = /^\d{1,12}$/.test(value)
    ? DateTime.fromSeconds(Number(value))
    : DateTime.fromFormat(value.replaceAll('/', '-'), 'yyyy-M-d', { zone, locale: 'en-US' });
  return bound.isValid ? bound : undefined;
}

function holdsInWorld(mail: Values, term: Term, setting: Setting): boolean | undefined {
  const { key, value } = term;
  const labels = lower(mail.labels);
  switch (key) {
    case 'after':
    case 'newer_than':
    case 'before':
    case 'older_than': {
      const [date, bound] = [readTime(mail.date, setting.zone), boundOf(term, setting)];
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
function holds(mail: Values, term: Term, setting: Setting): boolean | undefined {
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
      return setting.world ? holdsInWorld(mail, term, setting) : undefined;
  }
}

/** What `gmail.search` finds among a scenario's mail. */
export function searchMail(pool: Values[], { query, unread, days, max }: Values, setting: Setting): Values[] {
  const clauses = clausesOf(typeof query === 'string' ? query.slice(0, LONGEST_QUERY) : '');
  const oldest = Number(days) > 0 ? +setting.now - Number(days) * DAY : Number.NEGATIVE_INFINITY;
  return pool
    .filter((mail) => unread !== true || isUnread(mail))
    .filter((mail) => +(readTime(mail.date, setting.zone) ?? setting.now) >= oldest)
    .filter((mail) => clauses.every((terms) => terms.some((term) => holds(mail, term, setting) !== term.negated)))
    .slice(0, Number(max) > 0 ? Number(max) : undefined);
}
