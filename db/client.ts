import type Sqlite from 'better-sqlite3';
import knex, { type Knex } from 'knex';
// @ts-expect-error knex ships no types for its dialects.
import Dialect from 'knex/lib/dialects/better-sqlite3/index.js';

const CACHED_STATEMENTS = 500;

type Row = Record<string, unknown>;

export interface Query {
  sql: string;
  bindings?: unknown[];
  response?: unknown[];
  context?: { lastID: number | bigint; changes: number };
}

/** Prepares `sql` once. Columns declared JSON or BOOLEAN come back as such. */
function compile(sqlite: Sqlite.Database, sql: string): (query: Query) => Query {
  const statement = sqlite.prepare<unknown[], Row>(sql);
  if (!statement.reader) {
    return (query) => {
      const { lastInsertRowid, changes } = statement.run(encode(query.bindings));
      return Object.assign(query, { context: { lastID: lastInsertRowid, changes } });
    };
  }
  const typed = statement.columns().filter(({ type }) => type === 'JSON' || type === 'BOOLEAN');
  return (query) => {
    const rows = statement.all(encode(query.bindings));
    for (const row of rows) {
      for (const { name, type } of typed) {
        if (row[name] !== null) row[name] = type === 'JSON' ? JSON.parse(row[name] as string) : row[name] === 1;
      }
    }
    return Object.assign(query, { response: rows });
  };
}

/** A JSON column takes an object or an array: a bare string would be stored as it is, and not parse. */
function encode(bindings: unknown[] = []): unknown[] {
  return bindings.map((value) => {
    if (typeof value === 'boolean') return Number(value);
    return typeof value === 'object' && value !== null && !ArrayBuffer.isView(value) ? JSON.stringify(value) : value;
  });
}

/** Executes queries on one connection, each through a statement that is prepared once. */
export function executor(sqlite: Sqlite.Database): (query: Query) => Query {
  const statements = new Map<string, (query: Query) => Query>();
  return (query) => {
    let execute = statements.get(query.sql);
    if (!execute) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      execute = compile(sqlite, query.sql);
      statements.set(query.sql, execute);
    }
    return execute(query);
  };
}

/** knex as a builder alone. Its own runner serves a pool, timeouts and listeners, at a cost to every query. */
export function queryBuilder(execute: (query: Query) => Promise<Query>): Knex {
  class Client extends Dialect {
    runner(builder: { toSQL(): Query }): { run(): Promise<unknown> } {
      return { run: async () => super.processResponse(await execute(builder.toSQL())) };
    }
  }
  return knex({ client: Client as unknown as typeof Knex.Client, useNullAsDefault: true });
}
