import { createHash } from 'node:crypto';
import type { Knex } from 'knex';
import type { WatchRow } from '../../db/schema/triggers.ts';
import { type Core, describeAction, hostOf, type Phrase, Refusal, type Text, t } from '../core/index.ts';
import { type Installed, subjectOf, valuesOf } from '../routines/index.ts';
import { capabilityOf, isObject, type Watch, watchArgs, watchEvery } from '../script/index.ts';

const MOST_SEEN = 2000;

export interface Watching extends WatchRow {
  error: Phrase | null;
}

export const watches = ({ db }: Core): Knex.QueryBuilder<Watching, Watching[]> => db.table<Watching>('watches');

export const seriesOf = (routine: Installed): string => `${subjectOf(routine)}:watch`;

const hashOf = (text: string): string => createHash('sha256').update(text).digest('base64url').slice(0, 14);

/** The watch as its person set it: the action that it reads, and the milliseconds between checks. */
export function watchOf({
  definition,
  settings,
}: Installed): (Watch & { action: string; everyMs: number }) | undefined {
  const { watch } = definition.manifest;
  if (!watch) return undefined;
  const everyMs = watchEvery({ ...watch, every: settings.every ?? watch.every });
  return { ...watch, action: capabilityOf(watch.capability).name, everyMs };
}

/** "read feeds on news.example", also where the address is one of the routine's settings. */
export function describeWatched(core: Core, routine: Installed, watch: Watch): Text {
  const host = hostOf(watchArgs(watch, valuesOf(routine)));
  return describeAction(core, capabilityOf(watch.capability).name, host);
}

/** It changes with what is read and how items are told apart, and with no other setting. */
export function signatureOf(routine: Installed, { capability, args, key }: Watch): string {
  const written = JSON.stringify(args ?? {});
  const filled = Object.entries(valuesOf(routine))
    .filter(([name]) => written.includes(`{{${name}}}`))
    .map(([, value]) => value);
  return hashOf(JSON.stringify([capabilityOf(capability).name, written, key, filled, routine.settings.member]));
}

/** A read's items: the list that it gave, the one item, or the one list inside it, as in `{results: […]}`. */
function itemsOf(result: unknown, key: string): unknown[] {
  if (Array.isArray(result)) return result;
  if (isObject(result) && Object.hasOwn(result, key)) return [result];
  const [list, ...others] = isObject(result) ? Object.values(result).filter(Array.isArray) : [];
  if (!list || others.length > 0) throw new Refusal(t('watch-not-a-list'));
  return list;
}

/** An item without an id is known by all that it holds. */
function idOf(item: unknown, key: string): string {
  const id = isObject(item) && item[key] !== '' ? (item[key] ?? item) : item;
  return hashOf(typeof id === 'object' ? JSON.stringify(id) : String(id));
}

/** What is new in a read, and what has then been seen. An item that is still listed is never forgotten. */
export function compare(result: unknown, key: string, before: string[] | null): { fresh: unknown[]; seen: string[] } {
  const listed = new Map(itemsOf(result, key).map((item) => [idOf(item, key), item]));
  const known = new Set(before);
  const gone = [...known].filter((id) => !listed.has(id));
  return {
    fresh: before ? [...listed].flatMap(([id, item]) => (known.has(id) ? [] : [item])) : [],
    // Lists come newest first.
    seen: [...gone, ...[...listed.keys()].reverse()].slice(-Math.max(MOST_SEEN, listed.size)),
  };
}
