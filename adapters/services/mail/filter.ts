// What each of Gmail's operators means on a plain IMAP server.
import type { SearchObject } from 'imapflow';
import type { DateTime } from 'luxon';
import { type MailQuery, type MailTerm, mailBound } from '../../../domain/catalogue/index.ts';
import { DAY, Refusal, t } from '../../../domain/core/index.ts';
import { fileNameOf, labelOf, type Message, partsOf } from './message.ts';

export interface Searcher {
  address: string;
  now: DateTime;
  zone: string;
}

/** The server is asked first. With a `test`, its answer is only a first cut, which may keep too much. */
interface Condition {
  ask?: SearchObject;
  test?(message: Message): boolean;
}

const FIELDS = ['from', 'to', 'cc', 'bcc'] as const;
const HEADERS = new Map([
  ['list', 'list-id'],
  ['deliveredto', 'delivered-to'],
  ['rfc822msgid', 'message-id'],
]);
const FLAGS = new Map<string, SearchObject>([
  ['unread', { seen: false }],
  ['read', { seen: true }],
  ['starred', { flagged: true }],
  ['important', { keyword: '$Important' }],
]);
const ALIASES = new Map([
  ['drafts', 'draft'],
  ['bin', 'trash'],
  ['junk', 'spam'],
]);
const BYTES: Record<string, number> = { '': 1, k: 1024, m: 1024 * 1024 };
const SORTED = ['promotions', 'forums'];

export const LOWER_BOUNDS = ['after', 'newer', 'newer_than'];
const UPPER_BOUNDS = ['before', 'older', 'older_than'];

export const termsOf = (query: MailQuery): MailTerm[] =>
  'key' in query ? [query] : ('all' in query ? query.all : query.any).flatMap(termsOf);

/** Gmail takes a label with dashes for its spaces and slashes. */
export function placeName(name: string): string {
  const plain = name.toLowerCase().replace(/[\s/-]+/g, '-');
  return ALIASES.get(plain) ?? plain;
}

const unreadable = ({ key, value }: MailTerm): Refusal => new Refusal(t('mail-bad-term', { term: `${key}:${value}` }));

export function boundOf(term: MailTerm, { now, zone }: Searcher): number {
  const bound = mailBound(term, now, zone);
  if (!bound?.isValid) throw unreadable(term);
  return bound.toMillis();
}

/** A whole address matches only itself, where servers would take it as a part of any other. */
export function exactAddress({ key, value }: MailTerm, searcher: Searcher): Condition | undefined {
  const field = FIELDS.find((name) => name === key);
  const address = value === 'me' ? searcher.address.toLowerCase() : value.replace(/^.*<|>$/g, '');
  if (!field || !/^[^@]+@[^@]+$/.test(address)) return undefined;
  const fields = field === 'to' ? (['to', 'cc', 'bcc'] as const) : [field];
  return {
    ask: { or: fields.map((name) => ({ [name]: address })) },
    test: ({ envelope }) =>
      fields.some((name) => envelope?.[name]?.some((each) => each.address?.toLowerCase() === address)),
  };
}

function positive(term: MailTerm, searcher: Searcher): Condition {
  const { key, value } = term;
  const tagged = (name: string) => (message: Message) => message.tags.some((tag) => placeName(tag) === placeName(name));
  const files = ({ bodyStructure }: Message): string[] =>
    partsOf(bodyStructure).flatMap((part) => fileNameOf(part) ?? []);
  const header = HEADERS.get(key);
  if (!value) throw unreadable(term);
  if (header) return { ask: { header: { [header]: value } } };
  if (LOWER_BOUNDS.includes(key) || UPPER_BOUNDS.includes(key)) {
    const bound = boundOf(term, searcher);
    return LOWER_BOUNDS.includes(key)
      ? { ask: { since: new Date(bound - DAY) }, test: ({ time }) => time >= bound }
      : { ask: { before: new Date(bound + DAY) }, test: ({ time }) => time < bound };
  }
  switch (key) {
    case 'from':
    case 'to':
    case 'cc':
    case 'bcc':
    case 'subject':
      return exactAddress(term, searcher) ?? { ask: { [key]: value } };
    case 'is':
    case 'in':
    case 'label':
      if (FLAGS.has(value)) return { ask: FLAGS.get(value) };
      if (value === 'anywhere') return { ask: { all: true } };
      if (value === 'archive')
        return { test: (message) => !['inbox', 'sent', 'draft'].some((name) => tagged(name)(message)) };
      if (key === 'is' && !['sent', 'draft'].includes(value)) throw unreadable(term);
      return { test: tagged(value) };
    case 'category':
      if (value === 'primary')
        return { test: (message) => !SORTED.some((name) => tagged(`category_${name}`)(message)) };
      return {
        ask: { or: [{ header: { 'list-unsubscribe': true } }, { header: { 'list-post': true } }] },
        test: tagged(`category_${value}`),
      };
    case 'has':
      if (value !== 'attachment') throw unreadable(term);
      return { test: (message) => files(message).length > 0 };
    case 'filename':
      return { test: (message) => files(message).some((name) => name.toLowerCase().includes(value)) };
    case 'size':
    case 'larger':
    case 'smaller': {
      const [, count, unit = ''] = /^([1-9]\d{0,8})([km]?)b?$/.exec(value) ?? [];
      if (!count) throw unreadable(term);
      return { ask: { [key === 'smaller' ? key : 'larger']: Number(count) * (BYTES[unit] ?? 1) } };
    }
    default: {
      // As in Gmail, what only looks like an operator is a word.
      const words = key ? `${key}:${value}` : value;
      return { ask: { or: [{ subject: words }, { from: words }, { to: words }, { body: words }] } };
    }
  }
}

export function conditionOf(term: MailTerm, searcher: Searcher): Condition {
  const { ask, test } = positive(term, searcher);
  if (!term.negated) return { ask, test };
  return test ? { test: (message) => !test(message) } : { ask: { not: ask } };
}

/** Both must hold. An object has each key once, so where two clash they are nested instead. */
export const both = (a: SearchObject, b: SearchObject): SearchObject =>
  Object.keys(b).some((key) => key in a) ? { not: { not: a }, or: [b] } : { ...a, ...b };

/** What a folder can be asked for that leaves out no match; nothing, if it can hold none. */
export function firstCut(
  query: MailQuery,
  searcher: Searcher,
  folder: { name: string; keywords: string[] },
): SearchObject | undefined {
  if ('key' in query) {
    const { ask, test } = conditionOf(query, searcher);
    const isPlace = test && ['in', 'label'].includes(query.key) && !/^(archive$|category_)/.test(query.value);
    if (!isPlace) return ask ?? { all: true };
    const name = placeName(query.value);
    if (name === placeName(folder.name)) return query.negated ? undefined : { all: true };
    const keywords = folder.keywords.filter((keyword) => placeName(labelOf(keyword)) === name);
    if (keywords.length === 0) return query.negated ? { all: true } : undefined;
    const labelled = { or: keywords.map((keyword) => ({ keyword })) };
    return query.negated ? { not: labelled } : labelled;
  }
  const parts = ('all' in query ? query.all : query.any).map((part) => firstCut(part, searcher, folder));
  const possible = parts.filter((part) => part !== undefined);
  if ('any' in query) return possible.length > 0 ? { or: possible } : undefined;
  return possible.length === parts.length
    ? possible.filter(({ all }) => !all).reduce(both, { deleted: false })
    : undefined;
}
