import Sqlite from 'better-sqlite3';

/**
 * Takes an exclusive lock on `file`, which the operating system drops when the process dies.
 * Returns how to release it, or undefined if it is still held by another after `waitMs`.
 */
export function lock(file: string, waitMs: number): (() => void) | undefined {
  const holder = new Sqlite(file, { timeout: waitMs });
  try {
    holder.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
    return () => holder.close();
  } catch (error) {
    holder.close();
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
}
