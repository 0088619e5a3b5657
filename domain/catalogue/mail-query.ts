// Gmail's search language, read once for real mailboxes and for the mail in a routine's tests.
import { DateTime } from 'luxon';

export interface MailTerm {
  /** The operator, such as `from`; empty for a bare word. Both it and the value are in lower case. */
  key: string;
  value: string;
  negated: boolean;
}

/** Negation is pushed down to the terms. */
export type MailQuery = MailTerm | { all: MailQuery[] } | { any: MailQuery[] };

const DEEPEST = 20;
const AGES: Record<string, string> = { d: 'days', m: 'months', y: 'years' };
const TOKEN = /(?<not>-?)(?:(?<key>\w+):)?(?:(?<open>[({])|(?<word>(?:"[^"]*"?|[^\s"(){}])+))|(?<close>[)}])/g;

function negate(query: MailQuery): MailQuery {
  if ('all' in query) return { any: query.all.map(negate) };
  return 'any' in query ? { all: query.any.map(negate) } : { ...query, negated: !query.negated };
}

/** The parts up to the closing bracket. OR joins its two neighbours. */
function partsOf(tokens: Iterator<RegExpMatchArray>, outerKey: string, depth: number): MailQuery[] {
  const parts: MailQuery[][] = [];
  let joins = false;
  for (let next = tokens.next(); !next.done; next = tokens.next()) {
    const { groups: { not, key = outerKey, open, word = '', close } = {}, 0: token } = next.value;
    if (close && depth > 0) break;
    if (close || (open && depth === DEEPEST)) continue;
    if (/^([oO][rR]|AND)$/.test(token)) {
      joins = token !== 'AND';
      continue;
    }
    const inner = open ? partsOf(tokens, key, depth + 1) : undefined;
    if (inner?.length === 0) continue;
    const term = { key: key.toLowerCase(), value: word.replaceAll('"', '').toLowerCase(), negated: false };
    const part = inner ? (open === '{' ? { any: inner } : { all: inner }) : term;
    parts.push([...((joins && parts.pop()) || []), not ? negate(part) : part]);
    joins = false;
  }
  return parts.flatMap((any) => (any.length > 1 ? [{ any }] : any));
}

export const parseMailQuery = (query: string): { all: MailQuery[] } => ({ all: partsOf(query.matchAll(TOKEN), '', 0) });

/** The moment that `after:`, `before:`, `newer_than:` or `older_than:` names, if it is well written. */
export function mailBound({ key, value }: MailTerm, now: DateTime, zone: string): DateTime | undefined {
  if (key.endsWith('_than')) {
    const [, count, unit = ''] = /^(\d{1,6})([dmy])$/.exec(value) ?? [];
    return count ? now.minus({ [AGES[unit] as string]: Number(count) }) : undefined;
  }
  const bound = /^\d{1,12}$/.test(value)
    ? DateTime.fromSeconds(Number(value))
    : DateTime.fromFormat(value.replaceAll('/', '-'), 'yyyy-M-d', { zone, locale: 'en-US' });
  return bound.isValid ? bound : undefined;
}
