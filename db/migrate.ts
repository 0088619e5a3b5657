import type Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './schema/index.ts';

/** The database was written by a later version of Retinue. */
export class NewerDatabase extends Error {}

/** Applies the missing migrations, all or none. */
export function migrate(sqlite: Sqlite.Database): void {
  sqlite.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)');
  const applied = sqlite.prepare<[], string>('SELECT name FROM migrations').pluck().all();
  if (applied.some((name) => !(name in MIGRATIONS))) throw new NewerDatabase();

  const missing = Object.entries(MIGRATIONS).filter(([name]) => !applied.includes(name));
  if (missing.length === 0) return;
  sqlite.transaction(() => {
    for (const [name, sql] of missing) {
      sqlite.exec(sql);
      sqlite.prepare('INSERT INTO migrations VALUES (?)').run(name);
    }
  })();
}
