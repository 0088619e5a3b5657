import { AsyncLocalStorage } from 'node:async_hooks';
import Sqlite from 'better-sqlite3';
import type { Knex } from 'knex';
import { queryBuilder } from './client.ts';
import { migrate } from './migrate.ts';
import { shelvedTerms } from './terms.ts';

interface Transaction {
  ended: Promise<void>;
  afterCommit: (() => void)[];
}

/**
 * The one connection. A transaction is passed down the async call chain: every query made under `transaction` joins
 * it and every other query waits, so never await the network, a model or the sandbox inside one.
 */
export class Database {
  readonly sqlite: Sqlite.Database;
  readonly knex: Knex;
  readonly #inherited = new AsyncLocalStorage<Transaction>();
  #open: Transaction | undefined;

  constructor(file: string) {
    this.sqlite = new Sqlite(file);
    this.sqlite.pragma('journal_mode = WAL');
    this.sqlite.pragma('synchronous = FULL');
    this.sqlite.pragma('foreign_keys = ON');
    this.sqlite.function('shelved_terms', { deterministic: true }, shelvedTerms);
    migrate(this.sqlite);
    this.knex = queryBuilder(this.sqlite, () => (this.inTransaction ? undefined : this.#open?.ended));
  }

  table<Row extends object>(name: string): Knex.QueryBuilder<Row, Row[]> {
    return this.knex<Row, Row[]>(name);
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
    return this.#open !== undefined && this.#open === this.#inherited.getStore();
  }

  /** Commits all of `work` or none. Nested, it is a savepoint; do not start nested ones side by side. */
  async transaction<T>(work: () => Promise<T>): Promise<T> {
    if (this.#open && this.inTransaction) return this.#savepoint(this.#open, work);
    while (this.#open) await this.#open.ended;

    this.sqlite.exec('BEGIN IMMEDIATE');
    let end = (): void => {};
    const transaction: Transaction = { ended: new Promise((resolve) => (end = resolve)), afterCommit: [] };
    this.#open = transaction;
    let result: T;
    try {
      // A query builder only runs when awaited, which must happen while it still inherits the transaction.
      result = await this.#inherited.run(transaction, async () => await work());
      this.sqlite.exec('COMMIT');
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

  async close(): Promise<void> {
    while (this.#open) await this.#open.ended;
    this.sqlite.close();
  }

  async #savepoint<T>(transaction: Transaction, work: () => Promise<T>): Promise<T> {
    const hooks = transaction.afterCommit.length;
    this.sqlite.exec('SAVEPOINT nested');
    try {
      const result = await work();
      this.sqlite.exec('RELEASE nested');
      return result;
    } catch (error) {
      if (this.sqlite.inTransaction) this.sqlite.exec('ROLLBACK TO nested; RELEASE nested');
      transaction.afterCommit.length = hooks;
      throw error;
    }
  }
}
