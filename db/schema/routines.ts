export const routines = `
CREATE TABLE routines (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  slug TEXT NOT NULL,
  name TEXT NOT NULL,
  state TEXT NOT NULL,
  version TEXT NOT NULL,
  failures INTEGER NOT NULL DEFAULT 0,
  error JSON,
  settings JSON NOT NULL DEFAULT '{}',
  kept JSON NOT NULL DEFAULT '{}',
  request TEXT,
  definition JSON NOT NULL,
  createdAt INTEGER NOT NULL,
  UNIQUE (personId, slug)
);
CREATE INDEX routines_version ON routines (personId, version);
CREATE INDEX routines_users ON routines (personId) WHERE json_array_length(definition, '$.manifest.uses') > 0;
`;

export type RoutineState = 'active' | 'paused' | 'broken';

export interface RoutineRow {
  id: number;
  personId: number;
  /** The id that people, rules and files know it by. */
  slug: string;
  name: string;
  state: RoutineState;
  /** A hash of the definition. */
  version: string;
  /** Runs in a row that a passing fault made fail. */
  failures: number;
  /** Why its last run failed, if it did. */
  error: unknown;
  /** What its person chose, over what the manifest says. */
  settings: unknown;
  /** The script's `state`, as its last successful run left it. */
  kept: Record<string, unknown>;
  /** What its person asked for, if it was made in a chat. */
  request: string | null;
  definition: unknown;
  createdAt: number;
}
