import type Sqlite from 'better-sqlite3';
import knex, { type Knex } from 'knex';
// @ts-expect-error knex ships no types for its dialects.
import Dialect from 'knex/lib/dialects/better-sqlite3/index.js';

const CACHED_STATEMENTS = 500;

type Row = Record<string, unknown>;

interface Query {
  sql: string;
  bindings?: unknown[];
  response?: unknown;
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

interface Turns {
  /** A query waits for as long as this returns a promise. */
  busy(): Promise<void> | undefined;
  perform<T>(statement: () => T): T;
}

/** knex over one open connection, with no pool. */
export function queryBuilder(sqlite: Sqlite.Database, { busy, perform }: Turns): Knex {
  const statements = new Map<string, (query: Query) => Query>();

  function prepared(sql: string): (query: Query) => Query {
    let execute = statements.get(sql);
    if (!execute) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      execute = compile(sqlite, sql);
      statements.set(sql, execute);
    }
    return execute;
  }

  class Client extends Dialect {
    acquireConnection = async (): Promise<Sqlite.Database> => sqlite;
    releaseConnection = async (): Promise<void> => {};

    async _query(_connection: unknown, query: Query): Promise<Query> {
      for (let turn = busy(); turn; turn = busy()) await turn;
      return perform(() => prepared(query.sql)(query));
    }
  }

  // compileSqlOnError would copy people's text into error messages, and so into logs.
  return knex({ client: Client as unknown as typeof Knex.Client, useNullAsDefault: true, compileSqlOnError: false });
}
