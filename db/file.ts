import Sqlite from 'better-sqlite3';
import type { SecretRow } from './schema/house.ts';

/** Looks at a database through a connection of its own, which changes nothing and holds up no running service. */
export function reading<T>(file: string, look: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(file, { readonly: true });
  try {
    return look(sqlite);
  } finally {
    sqlite.close();
  }
}

/** Reads every page, and throws as any query would that met a damaged one. */
export function checkPages(sqlite: Sqlite.Database): void {
  if (sqlite.pragma('quick_check(1)', { simple: true }) !== 'ok')
    throw new Sqlite.SqliteError('the integrity check failed', 'SQLITE_CORRUPT');
}

/** Writes the database as it is at one moment to a new file. */
export const snapshot = (sqlite: Sqlite.Database, file: string): void => void sqlite.prepare('VACUUM INTO ?').run(file);

export const tablesOf = (sqlite: Sqlite.Database, type: 'table' | 'virtual' = 'table'): string[] =>
  sqlite
    .prepare<[string], string>(
      "SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = ? AND name NOT LIKE 'sqlite%' ORDER BY name",
    )
    .pluck()
    .all(type);

export const hasRowids = (sqlite: Sqlite.Database, table: string): boolean =>
  sqlite.prepare('SELECT wr FROM pragma_table_list(?)').pluck().get(table) === 0;

export interface Column {
  name: string;
  type: string;
  required: boolean;
  /** The table whose rows take this column's with them when they go. */
  belongsTo: string | null;
}

export const columnsOf = (sqlite: Sqlite.Database, table: string): Column[] =>
  sqlite
    .prepare<[string, string], Column>(
      `SELECT name, type, "notnull" OR pk AS required, parent."table" AS belongsTo FROM pragma_table_info(?)
       LEFT JOIN pragma_foreign_key_list(?) parent ON parent."from" = name AND on_delete = 'CASCADE'`,
    )
    .all(table, table)
    .map((column) => ({ ...column, required: Boolean(column.required) }));

/** One sealed secret, by which a key can be tried. */
export const anySecret = (sqlite: Sqlite.Database): SecretRow | undefined =>
  tablesOf(sqlite).includes('secrets') ? sqlite.prepare<[], SecretRow>('SELECT * FROM secrets').get() : undefined;

/** Whether it holds nothing but its schema and the owner that every new house has. */
export const isBlank = (sqlite: Sqlite.Database): boolean =>
  tablesOf(sqlite).every(
    (table) =>
      table === 'migrations' || !sqlite.prepare(`SELECT 1 FROM "${table}" LIMIT 1 OFFSET ?`).get(+(table === 'people')),
  );
