import { type Phrase, t, when } from '../core/index.ts';
import { capabilityOf, isObject, type Scenario, type Verdict } from '../script/index.ts';
import { payloadOf } from './recording.ts';
import type { Trial } from './trial.ts';
import { ID_FIELD, isMoment, isToken, mapLeaves, NAME_FIELD } from './values.ts';

const MOST_LISTS = 8;
const MOST_ADDED = 10;
/** Their JSON is a stranger's: nothing says which of its lists are collections. */
const UNTYPED = ['http.getJSON', 'web.read'];
/** They describe what a person owns, which does not come and go. */
const INVENTORIES = ['ha.states', 'stripe.balance'];
const RECORD_FIELD = /^(id|guid|uid|link|url|title|subject)$/i;

/** A list of records in what a trace read, with the lengths that its service could really give it. */
interface List {
  source: string;
  items: unknown[];
  least: number;
  most: number;
  /** Its shape is the catalogue's. */
  typed: boolean;
}

function arraysIn(value: unknown): unknown[][] {
  if (Array.isArray(value))
    return value.length > 0 && value.every((item) => isObject(item) || Array.isArray(item)) ? [value] : [];
  return isObject(value) ? Object.values(value).flatMap(arraysIn) : [];
}

/**
 * In a stranger's JSON, a list of one is often a mere wrapper, and a series without identities, such as a forecast's
 * days, has the length that was asked for. Only several things that each have an identity are a collection.
 */
const isCollection = (items: unknown[]): boolean =>
  items.length > 1 &&
  items.every((item) => isObject(item) && Object.keys(item).some((field) => RECORD_FIELD.test(field)));

export function listsOf({ reads, trace }: Trial): List[] {
  const read = reads.flatMap(({ capability, args, result }) => {
    const { name } = capabilityOf(capability);
    return arraysIn(result).map((items): List => {
      const typed = !UNTYPED.includes(name);
      const open = typed ? !INVENTORIES.includes(name) : name === 'http.getJSON' && isCollection(items);
      // A table keeps its heading.
      const least = !open ? items.length : Array.isArray(items[0]) ? 1 : 0;
      return { source: name, items, least, most: Number(Object(args).max) || Infinity, typed };
    });
  });
  const sent = payloadOf(trace.event).flatMap(arraysIn);
  // Nobody sends an event about nothing, and a form always has all its fields.
  const leastOf = (items: unknown[]): number => (items.some((item) => 'value' in Object(item)) ? items.length : 1);
  return [
    ...read,
    ...sent.map((items) => ({ source: 'event', items, least: leastOf(items), most: Infinity, typed: false })),
  ];
}

/** The replay with other items in place of a list's. */
export function withItems(trial: Trial, list: List, items: unknown[]): Scenario {
  const put = (value: unknown): unknown => {
    if (value === list.items) return items;
    return isObject(value) ? Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, put(inner)])) : value;
  };
  return trial.reshaped(put);
}

/** An item that the request, a later read or a setting names is one that the routine may count on. */
const isNamed = (trial: Trial, item: unknown): boolean =>
  Object.entries(Object(item)).some(
    ([field, value]) =>
      (ID_FIELD.test(field) || NAME_FIELD.test(field) || field === 'symbol') &&
      !field.startsWith('from') &&
      (typeof value === 'string' || typeof value === 'number') &&
      (trial.recording.gives(value) || trial.isSetting(value)),
  );

/** More items like those there are, under new ids, and with `reworded` under new names too. */
export function lengthened(trial: Trial, { items, most }: List, reworded = false): unknown[] {
  const models = items
    .slice(Array.isArray(items[0]) ? 1 : 0)
    .filter((item) => !isNamed(trial, item))
    .slice(0, MOST_ADDED);
  const copies = mapLeaves(models, (value, field) => {
    if (typeof value === 'number') return ID_FIELD.test(field) ? value + 100_000 : value;
    const changes = ID_FIELD.test(field) || (reworded && /\p{L}/u.test(value) && !isToken(value) && !isMoment(value));
    return changes ? `${value}-b` : value;
  }) as unknown[];
  return [...items, ...copies].slice(0, Math.max(most, items.length));
}

function shapesOf(trial: Trial, list: List): { what: Phrase; items: unknown[] }[] {
  const { source, items, least, typed } = list;
  const lengths = [least, 1, items.length - 1].filter((length) => length >= least);
  const shorter = lengths.map((length) => items.filter((item, index) => index < length || isNamed(trial, item)));
  // A list of fixed length may have others that run parallel to it.
  const longer = when(least < items.length || source === 'event', lengthened(trial, list));
  const resized = [...shorter, ...longer].filter(
    ({ length }, index, all) => length !== items.length && all.findIndex((other) => other.length === length) === index,
  );
  const bare = items.map((item) => (isObject(item) && item.attendees ? { ...item, attendees: [] } : item));
  return [
    ...resized.map((each) => ({ what: t('compiler-list-of', { source, count: each.length }), items: each })),
    ...when(typed && bare.some((item, index) => item !== items[index]), {
      what: t('compiler-list-unattended'),
      items: bare,
    }),
  ];
}

/** Lists are emptied, shortened and lengthened, and the routine must not throw. */
export async function varyLists(trial: Trial): Promise<Verdict> {
  const problems: Phrase[] = [];
  let checks = 0;
  for (const list of listsOf(trial).slice(0, MOST_LISTS)) {
    for (const { what, items } of shapesOf(trial, list)) {
      const [problem] = (await trial.play(withItems(trial, list, items))).problems;
      checks++;
      if (!problem) continue;
      problems.push(t('compiler-list-throws', { what, problem }));
      break;
    }
  }
  return { checks, problems };
}
