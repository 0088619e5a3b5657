import { rmSync } from 'node:fs';
import type Sqlite from 'better-sqlite3';
import { MIGRATIONS } from './schema/index.ts';

/** The database was written by a later version of Retinue. */
export class NewerDatabase extends Error {}

/** Applies the missing migrations, all or none, after copying a database that already holds something. */
export function migrate(sqlite: Sqlite.Database): void {
  sqlite.exec('CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)');
  const applied = sqlite.prepare<[], string>('SELECT name FROM migrations').pluck().all();
  if (applied.some((name) => !(name in MIGRATIONS))) throw new NewerDatabase();

  const missing = Object.entries(MIGRATIONS).filter(([name]) => !applied.includes(name));
  if (missing.length === 0) return;
  if (applied.length > 0) {
    const copy = `${sqlite.name}.before-upgrade`;
    rmSync(copy, { force: true });
    sqlite.prepare('VACUUM INTO ?').run(copy);
  }
  sqlite.transaction(() => {
    for (const [name, sql] of missing) {
      sqlite.exec(sql);
      sqlite.prepare('INSERT INTO migrations VALUES (?)').run(name);
    }
  })();
}
