import { renameSync, rmSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { storageFault } from './faults.ts';
import { snapshot, tablesOf } from './file.ts';
import { MIGRATIONS } from './schema/index.ts';

/** The database was written by a later version of Retinue. */
export class NewerDatabase extends Error {}

/** A migration does not fit what the database holds. None was applied. */
export class UpgradeFailed extends Error {
  constructor(
    readonly migration: string,
    cause: unknown,
  ) {
    super(Object(cause).message, { cause });
  }
}

/** The migrations that a database has had. It only reads, and throws NewerDatabase for one that it does not know. */
export function appliedTo(sqlite: Sqlite.Database): string[] {
  if (!tablesOf(sqlite).includes('migrations')) return [];
  const applied = sqlite.prepare<[], string>('SELECT name FROM migrations').pluck().all();
  if (applied.some((name) => !Object.hasOwn(MIGRATIONS, name))) throw new NewerDatabase();
  return applied;
}

/** The last copy stays until the new one is whole. */
function keepCopy(sqlite: Sqlite.Database): void {
  const copy = `${sqlite.name}.before-upgrade`;
  const partial = `${copy}.partial`;
  rmSync(partial, { force: true });
  try {
    snapshot(sqlite, partial);
    renameSync(partial, copy);
  } finally {
    rmSync(partial, { force: true });
  }
}

/** Applies the missing migrations, all or none, after copying a database that already holds something. */
export function migrate(sqlite: Sqlite.Database): void {
  const applied = appliedTo(sqlite);
  const missing = Object.entries(MIGRATIONS).filter(([name]) => !applied.includes(name));
  if (missing.length === 0) return;
  if (applied.length > 0) keepCopy(sqlite);
  sqlite.transaction(() => {
    sqlite.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)');
    for (const [name, sql] of missing) {
      try {
        sqlite.exec(sql);
      } catch (error) {
        throw storageFault(error) ? error : new UpgradeFailed(name, error);
      }
      sqlite.prepare('INSERT INTO migrations VALUES (?)').run(name);
    }
  })();
}
