import type { Knex } from 'knex';
import { columnsOf } from '../../db/file.ts';
import type { Run } from '../core/index.ts';

/** Rows looked at in one query, and the most that a batch holds. Nothing else can use the database meanwhile. */
const LOOKED_AT = 2000;
const [BATCH_ROWS, BATCH_BYTES] = [200, 500_000];

/** Starts a query on some rows of a table. */
type Batch = () => Knex.QueryBuilder;

/**
 * The rows past the rowid `after` that meet `condition`, in order and a few at a time, with chats let through between.
 * It walks the table itself, so a step is as short whatever the condition and the indexes are.
 */
export async function* batchesOf(run: Run, table: string, condition: string, after = 0): AsyncGenerator<Batch> {
  const { db } = run.core;
  const sizes = columnsOf(db.sqlite, table).map(({ name }) => `ifnull(octet_length("${name}"), 0)`);
  const between = (from: number, to: number): Knex.QueryBuilder =>
    db.knex(db.knex.raw(`${table} NOT INDEXED`)).whereRaw(`rowid > ? AND rowid <= ? AND ${condition}`, [from, to]);

  for (let from = after; ; ) {
    await run.giveWay();
    const ahead = db.knex(table).where('rowid', '>', from).orderBy('rowid').limit(LOOKED_AT).select({ n: 'rowid' });
    const { last } = (await db.knex.from(ahead).max({ last: 'n' }).first()) ?? {};
    if (!last) return;
    const rows: { n: number; size: number }[] = await between(from, last)
      .orderBy('rowid')
      .limit(BATCH_ROWS)
      .select({ n: 'rowid', size: db.knex.raw(sizes.join(' + ')) });
    let bytes = 0;
    const full = rows.find(({ size }) => {
      bytes += size;
      return bytes > BATCH_BYTES;
    });
    const [start, end] = [from, (full ?? rows[BATCH_ROWS - 1])?.n ?? last];
    if (rows.length > 0) yield () => between(start, end);
    from = end;
  }
}
