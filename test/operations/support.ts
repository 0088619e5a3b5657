import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { reportOf } from '../../bot/cli/output.ts';
import { openHouse } from '../../bot/main.ts';
import { systemClock } from '../../domain/core/index.ts';

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());

/** Each file's hash, but for the empty lock and what SQLite makes for any reader. */
export const contentsOf = (folder) =>
  Object.fromEntries(
    filesIn(folder)
      .filter((name) => !/lock$|-(wal|shm)$/.test(name))
      .map((name) => [
        name,
        createHash('sha256')
          .update(readFileSync(join(folder, name)))
          .digest('hex'),
      ]),
  );

export function withSql(file, use) {
  const sqlite = new Sqlite(file);
  try {
    return use(sqlite);
  } finally {
    sqlite.close();
  }
}

export const refusal = (error) => reportOf({ lines: [error.text] }).text;

/** Opens and closes a data folder. Returns the words of its refusal, or 'opened'. */
export const tryOpening = (environment) =>
  openHouse({ environment, clock: systemClock, log: console }).then(
    ({ close }) => close().then(() => 'opened'),
    refusal,
  );
