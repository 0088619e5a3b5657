export const triggers = `
CREATE TABLE watches (
  routineId INTEGER PRIMARY KEY REFERENCES routines ON DELETE CASCADE,
  personId INTEGER NOT NULL,
  capability TEXT NOT NULL,
  pushed BOOLEAN NOT NULL,
  signature TEXT NOT NULL,
  checkedAt INTEGER,
  failures INTEGER NOT NULL DEFAULT 0,
  error JSON,
  seen JSON
);
CREATE INDEX watches_pushed ON watches (personId, capability) WHERE pushed;
`;

/** What a routine's watch knows. It is apart from run history, so nothing old comes back as new when that is pruned. */
export interface WatchRow {
  routineId: number;
  personId: number;
  capability: string;
  /** The routine is active, and wants to hear of things as they happen. */
  pushed: boolean;
  /** A hash of what is read. When it changes, the watch learns afresh. */
  signature: string;
  checkedAt: number | null;
  /** Checks in a row that failed, and why the last did. */
  failures: number;
  error: unknown;
  /** Hashes of the ids that it has seen, oldest first. Null until a check has worked. */
  seen: string[] | null;
}
