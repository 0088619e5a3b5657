import { AsyncLocalStorage } from 'node:async_hooks';
import Sqlite from 'better-sqlite3';
import type { Knex } from 'knex';
import { executor, type Query, queryBuilder } from './client.ts';
import { type StorageFault, storageFault } from './faults.ts';
import { tablesOf } from './file.ts';
import { migrate } from './migrate.ts';
import { shelvedTerms } from './terms.ts';

/** The write-ahead log shrinks back to this after a burst. */
const WAL_BYTES = 4 * 2 ** 20;
const MERGED_PAGES = 16;
/** A rewrite of the file holds everything else up: for about a third of a second at this size. */
const LARGEST_REWRITE = 25e6;
/** The pages in which a search index lists the rows that it still holds but hides (FTS5_TOMBSTONE_ROWID). */
const IS_TOMBSTONE = 'id >= 1 << 53';
const BYTES_IN_USE =
  'SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size';

interface Transaction {
  ended: Promise<void>;
  afterCommit: (() => void)[];
  /** The storage fault that it met. SQLite may have rolled it back unasked, so nothing more runs in it. */
  lost?: unknown;
}

/** One for the process: each further instance would slow down every promise for good. */
const inherited = new AsyncLocalStorage<Transaction>();

/**
 * The one connection. A transaction is passed down the async call chain: every query made under `transaction` joins
 * it and every other query waits, so never await the network, a model or the sandbox inside one.
 */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly knex: Knex = queryBuilder((query) => this.#query(query));
  /** Hears of each statement that the disk or the file made fail. */
  onFault: ((fault: StorageFault) => void) | undefined;
  readonly #execute: (query: Query) => Query;
  #open: Transaction | undefined;

  constructor(file: string) {
    this.sqlite = new Sqlite(file);
    try {
      // It can only be chosen while the file is empty.
      if (this.sqlite.pragma('page_count', { simple: true }) === 0) this.sqlite.pragma('auto_vacuum = INCREMENTAL');
      this.sqlite.pragma('journal_mode = WAL');
      this.sqlite.pragma(`journal_size_limit = ${WAL_BYTES}`);
      this.sqlite.pragma('synchronous = FULL');
      this.sqlite.pragma('foreign_keys = ON');
      this.sqlite.pragma('secure_delete = ON');
      this.sqlite.function('shelved_terms', { deterministic: true }, shelvedTerms);
      migrate(this.sqlite);
    } catch (error) {
      this.sqlite.close();
      throw error;
    }
    this.#execute = executor(this.sqlite);
  }

  table<Row extends object>(name: string): Knex.QueryBuilder<Row, Row[]> {
    return this.knex<Row, Row[]>(name);
  }

  /** The row with this id. It skips the query builder, which takes longer than such a read. */
  async find<Row extends { id: number }>(name: string, id: number | null | undefined): Promise<Row | undefined> {
    if (!id) return undefined;
    const { response } = await this.#query({ sql: `SELECT * FROM ${name} WHERE id = ?`, bindings: [id] });
    return response?.[0] as Row | undefined;
  }

  /** Inserts one row and returns it whole, with its id and defaults. */
  async insert<Row extends object>(name: string, values: Partial<Row>): Promise<Row> {
    const [row] = await this.knex(name).insert(values).returning('*');
    return row as Row;
  }

  /** A subquery of `values`, for `whereIn`: one prepared statement, whatever their number. */
  list(values: Iterable<string | number>): Knex.QueryBuilder {
    return this.knex.select('value').from(this.knex.raw('json_each(?)', [JSON.stringify([...values])]));
  }

  get inTransaction(): boolean {
    return this.#open !== undefined && this.#open === inherited.getStore();
  }

  /** Commits all of `work` or none. Nested, it is a savepoint; do not start nested ones side by side. */
  async transaction<T>(work: () => Promise<T>): Promise<T> {
    if (this.#open && this.inTransaction) return this.#savepoint(this.#open, work);
    while (this.#open) await this.#open.ended;

    this.#exec('BEGIN IMMEDIATE');
    let end = (): void => {};
    const transaction: Transaction = { ended: new Promise((resolve) => (end = resolve)), afterCommit: [] };
    this.#open = transaction;
    let result: T;
    try {
      // A query builder only runs when awaited, which must happen while it still inherits the transaction.
      result = await inherited.run(transaction, async () => await work());
      this.#exec('COMMIT');
    } finally {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK');
      this.#open = undefined;
      end();
    }
    for (const hook of transaction.afterCommit) hook();
    return result;
  }

  /** Calls `hook` once the current transaction has committed, or at once when there is none. */
  afterCommit(hook: () => void): void {
    if (this.inTransaction) this.#open?.afterCommit.push(hook);
    else hook();
  }

  /** Gives up to `pages` free pages back to the disk. Returns whether any are left. */
  shrink(pages: number): Promise<boolean> {
    const free = (): unknown => this.sqlite.pragma('freelist_count', { simple: true });
    return this.transaction(async () => {
      const before = free();
      this.#exec(`PRAGMA incremental_vacuum(${pages})`);
      return free() !== 0 && free() !== before;
    });
  }

  /**
   * Clears what was deleted out of the places where it lingers: the search indexes, the write-ahead log and, unless the
   * file is large, the spare room of pages in which SQLite once moved a row. It works in short steps, and awaits `between`
   * before each.
   */
  async scrub(between: () => Promise<void>): Promise<void> {
    const changes = this.sqlite.prepare<[], number>('SELECT total_changes()').pluck();
    for (const index of tablesOf(this.sqlite, 'virtual')) {
      // A negative number begins a merge of the whole index. One that found nothing to do counts as a single change.
      const merge = async (pages: number): Promise<boolean> => {
        await between();
        return this.transaction(async () => {
          const before = Number(changes.get());
          await this.knex(index).insert({ [index]: 'merge', rank: this.knex.raw(String(pages)) });
          return Number(changes.get()) - before > 1;
        });
      };
      while (await this.knex(`${index}_data`).whereRaw(IS_TOMBSTONE).first('id'))
        if (await merge(-MERGED_PAGES)) while (await merge(MERGED_PAGES));
        else break;
    }
    await between();
    if (Number(this.sqlite.prepare(BYTES_IN_USE).pluck().get()) <= LARGEST_REWRITE) await this.knex.raw('VACUUM');
    await this.knex.raw('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  async close(): Promise<void> {
    while (this.#open) await this.#open.ended;
    this.sqlite.close();
  }

  async #query(query: Query): Promise<Query> {
    while (this.#open && !this.inTransaction) await this.#open.ended;
    return this.#perform(() => this.#execute(query));
  }

  #exec(sql: string): void {
    this.#perform(() => this.sqlite.exec(sql));
  }

  #perform<T>(statement: () => T): T {
    if (this.#open?.lost) throw this.#open.lost;
    try {
      return statement();
    } catch (error) {
      const fault = storageFault(error);
      if (fault && this.#open) this.#open.lost = error;
      if (fault) this.onFault?.(fault);
      throw error;
    }
  }

  async #savepoint<T>(transaction: Transaction, work: () => Promise<T>): Promise<T> {
    const hooks = transaction.afterCommit.length;
    this.#exec('SAVEPOINT nested');
    try {
      const result = await work();
      this.#exec('RELEASE nested');
      return result;
    } catch (error) {
      if (!transaction.lost) this.sqlite.exec('ROLLBACK TO nested; RELEASE nested');
      transaction.afterCommit.length = hooks;
      throw error;
    }
  }
}
