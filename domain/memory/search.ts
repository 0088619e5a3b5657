import type { MessageRow } from '../../db/schema/chat.ts';
import type { FactRow } from '../../db/schema/memory.ts';
import { factsMatching, messagesMatching } from '../../db/search.ts';
import { lowerWords } from '../../db/terms.ts';
import { roomFor, takeWithin } from '../agent/index.ts';
import { asData, type Core, clip, Failure, oneLine, type Phrase, type Run, type Scope } from '../core/index.ts';
import { type Wording, wordingFor } from '../lessons/index.ts';
import { factsOn, factsTable, ownShelf, shelvesOf } from './facts.ts';
import type { Meaning } from './meaning.ts';

const MOST_FACTS = 8;
const MOST_MESSAGES = 5;
const MOST_PREFERENCES = 30;
const LONGEST_QUERY = 1000;
const LONGEST_EXCERPT = 240;
/** What facts may take of a prompt, and preferences as much again. */
const BRIEFING_CHARACTERS = 2000;

export interface Found {
  facts: FactRow[];
  messages: Pick<MessageRow, 'role' | 'text' | 'at'>[];
  /** Why only words were matched, if meaning was tried and failed. */
  fault?: Phrase;
}

const byWords = async (core: Core, shelves: string[], words: string[]): Promise<FactRow[]> =>
  factsOn(core, shelves, await factsMatching(core.db, { words, shelves, limit: MOST_FACTS }));

/** A long message from the part on that matches best. */
function excerpt(wording: Wording, text: string, query: string): string {
  const flat = oneLine(text);
  if (flat.length <= LONGEST_EXCERPT) return flat;
  const parts = flat.match(/.{1,120}(?: |$)|.{120}/gu) ?? [];
  const overlaps = parts.map((part) => wording.overlap(part, query));
  const best = overlaps.indexOf(Math.max(...overlaps));
  return clip((best > 0 ? '…' : '') + parts.slice(best, best + 3).join(''), LONGEST_EXCERPT);
}

/** The facts on `shelves`, and the person's own past messages if their own shelf is among those. */
export async function searchText(core: Core, { personId }: Scope, shelves: string[], typed: string): Promise<Found> {
  const query = clip(typed, LONGEST_QUERY);
  const wording = await wordingFor(core, personId);
  const telling = wording.telling(query);
  const words = telling.length > 0 ? telling : lowerWords(query);
  const facts = await byWords(core, shelves, words);
  const own = shelves.filter((shelf) => shelf === ownShelf(personId));
  const ids = await messagesMatching(core.db, { words, shelves: own, limit: MOST_MESSAGES });
  const rows = await core.db.table<MessageRow>('messages').whereIn('id', core.db.list(ids));
  const messages = ids
    .flatMap((id) => rows.find((row) => row.id === id && row.personId === personId) ?? [])
    .map(({ role, text, at }) => ({ role, at, text: excerpt(wording, text, query) }));
  return { facts, messages };
}

/** By words and by meaning, taking turns among the results. If meaning fails, the words still answer. */
export async function search(run: Run, meaning: Meaning, shelves: string[], query: string): Promise<Found> {
  const { core, scope } = run;
  const byText = await searchText(core, scope, shelves, query);
  try {
    const meant = await meaning.search(run, clip(query, LONGEST_QUERY), shelves, byText.facts);
    const ids = Array.from({ length: MOST_FACTS }, (_, rank) => [meant[rank] ?? [], byText.facts[rank]?.id ?? []]);
    return { ...byText, facts: await factsOn(core, shelves, [...new Set(ids.flat(2))].slice(0, MOST_FACTS)) };
  } catch (error) {
    if (!(error instanceof Failure) || run.signal.aborted) throw error;
    return { ...byText, fault: error.text };
  }
}

/** A fact as a model reads it. "My birthday" on the household's shelf is its author's. */
export async function attributed(core: Core, { personId, shared }: Scope, fact: FactRow): Promise<string> {
  if (fact.personId === personId && !shared) return fact.text;
  return `${fact.text} (shared by ${(await core.people.get(fact.personId)).name})`;
}

/** The person's confirmed preferences, and the confirmed facts that share words with the request. No model is asked. */
export async function briefing(request: string, { core, scope }: Run): Promise<string[]> {
  const { personId } = scope;
  const shelves = shelvesOf(scope);
  const words = (await wordingFor(core, personId)).telling(clip(request, LONGEST_QUERY));
  const standing = factsTable(core).where({ personId, confirmed: true }).whereRaw('preference');
  const preferences = shelves.includes(ownShelf(personId))
    ? await standing.orderBy('id', 'desc').limit(MOST_PREFERENCES)
    : [];
  const facts = (await byWords(core, shelves, words)).filter(({ id }) => !preferences.some((one) => one.id === id));
  if (preferences.length + facts.length === 0) return [];

  const room = Math.min(BRIEFING_CHARACTERS, roomFor(core).characters / 4);
  const within = (texts: string[]): string[] => takeWithin(texts, room, ({ length }) => length);
  const wishes = within(preferences.map(({ text }) => text));
  const known = within(await Promise.all(facts.map((fact) => attributed(core, scope, fact))));
  return [
    ...(wishes.length > 0 ? [`Their preferences, to follow: ${JSON.stringify(wishes).replaceAll('<', '&lt;')}`] : []),
    ...(known.length > 0 ? [`Facts they confirmed (memory_search has more): ${asData(known)}`] : []),
  ];
}
