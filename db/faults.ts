/** What can be wrong with the place where the data is kept. */
export type StorageFault = 'full' | 'unwritable' | 'damaged';

const CODES: [StorageFault, RegExp][] = [
  ['full', /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT)$/],
  ['damaged', /^SQLITE_(CORRUPT|NOTADB)/],
  ['unwritable', /^SQLITE_(IOERR|READONLY|CANTOPEN)/],
];

export const storageFault = (error: unknown): StorageFault | undefined =>
  CODES.find(([, code]) => code.test(String(Object(error).code)))?.[0];

/** SQLite's native binding was never built, as when npm skips install scripts, or was built for another Node. */
export const lacksBinding = (error: unknown): boolean =>
  Object(error).code === 'ERR_DLOPEN_FAILED' || /Could not locate the bindings file/.test(String(error));

/** The database could not take a write that it may take later. That is no outcome of the work, and is never recorded as one. */
export const isUnwritten = (error: unknown): boolean =>
  Object(error).name === 'SqliteError' && (storageFault(error) ?? 'damaged') !== 'damaged';
