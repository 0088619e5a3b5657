import { setImmediate as breathe } from 'node:timers/promises';
import type { Database } from './database.ts';
import { INDEX_NEW_MESSAGES } from './schema/memory.ts';
import { shelved, termsOf } from './terms.ts';

const MOST_TERMS = 32;
/** Only the newest rows of each term are read, which bounds a search however much is stored. */
const ROWS_PER_TERM = 200;
const VECTORS_AT_ONCE = 1000;

export interface TextQuery {
  /** In lower case, as `lowerWords` gives them. */
  words: string[];
  shelves: string[];
  limit: number;
}

async function rowsMatching(db: Database, index: string, expressions: string[]): Promise<number[][]> {
  const rows: { ids: string }[] = await db.knex.raw(
    `SELECT (SELECT json_group_array(rowid) FROM (
       SELECT rowid FROM ${index} WHERE ${index} MATCH value ORDER BY rowid DESC LIMIT ${ROWS_PER_TERM}
     )) AS ids FROM json_each(?)`,
    [JSON.stringify(expressions)],
  );
  return rows.map(({ ids }) => JSON.parse(ids));
}

/** Best first: a row scores for each term that it has, more for a rare one, and the newer wins a tie. */
async function ranked(db: Database, index: string, { words, shelves, limit }: TextQuery): Promise<number[]> {
  const terms = termsOf(words.slice(0, 10 * MOST_TERMS)).slice(0, MOST_TERMS);
  if (terms.length === 0 || shelves.length === 0) return [];
  const expressions = terms.map((term) => `(${shelves.map((shelf) => `"${shelved(shelf, term)}"`).join(' OR ')})`);
  const matches = (await rowsMatching(db, index, expressions))
    .map((ids, position) => ({ ids, expression: expressions[position] }))
    .filter(({ ids }) => ids.length > 0)
    .sort((a, b) => a.ids.length - b.ids.length);
  const weight = (ids: number[]): number => 1 / Math.log2(3 + ids.length);

  const scores = new Map<number, number>();
  for (const { ids } of matches) for (const id of ids) scores.set(id, (scores.get(id) ?? 0) + weight(ids));
  // An older row that has every term may be among the newest of none.
  if (matches.length > 1 && matches.at(-1)?.ids.length === ROWS_PER_TERM) {
    const [complete = []] = await rowsMatching(db, index, [matches.map(({ expression }) => expression).join(' AND ')]);
    const top = matches.reduce((sum, { ids }) => sum + weight(ids), 0);
    for (const id of complete) scores.set(id, top);
  }
  return [...scores]
    .sort(([a, first], [b, second]) => second - first || b - a)
    .slice(0, limit)
    .map(([id]) => id);
}

export const factsMatching = (db: Database, query: TextQuery): Promise<number[]> => ranked(db, 'fact_terms', query);

export async function messagesMatching(db: Database, query: TextQuery): Promise<number[]> {
  await db.knex.raw(INDEX_NEW_MESSAGES);
  return ranked(db, 'message_terms', query);
}

/** A byte a dimension. Only its direction is compared, so it is scaled to use the whole range. */
export function packVector(vector: number[]): Buffer {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((value / largest) * 127)).buffer);
}

const withVectors = new WeakSet<Database>();

/** Nearest first. The vectors are in a plain table, so the database opens without sqlite-vec. */
export async function factsNearest(
  db: Database,
  { vector, model, shelves, limit }: Omit<TextQuery, 'words'> & { vector: Buffer; model: string },
): Promise<{ id: number; similarity: number }[]> {
  if (!withVectors.has(db)) {
    (await import('sqlite-vec')).load(db.sqlite);
    withVectors.add(db);
  }
  const ids: number[] = await db.knex('facts').whereIn('shelf', shelves).pluck('id');
  const nearest: { id: number; similarity: number }[] = [];
  for (let from = 0; from < ids.length; from += VECTORS_AT_ONCE) {
    // A query never yields to the event loop, so a large memory would otherwise hold up everyone's chat.
    await breathe();
    const rows = await db
      .knex('fact_vectors')
      .whereIn('factId', db.list(ids.slice(from, from + VECTORS_AT_ONCE)))
      .whereRaw('model = ? AND length(vector) = ?', [model, vector.length])
      .select(
        'factId AS id',
        db.knex.raw('1 - vec_distance_cosine(vec_int8(vector), vec_int8(?)) AS similarity', [vector]),
      )
      .orderBy('similarity', 'desc')
      .limit(limit);
    nearest.push(...rows);
  }
  return nearest.sort((a, b) => b.similarity - a.similarity).slice(0, limit);
}
