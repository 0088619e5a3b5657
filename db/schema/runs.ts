export const runs = `
CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  lane TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'queued',
  key TEXT UNIQUE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  scope JSON NOT NULL,
  input JSON NOT NULL,
  subject TEXT,
  parentId INTEGER REFERENCES runs ON DELETE CASCADE,
  serial TEXT,
  hasTurn BOOLEAN NOT NULL DEFAULT 0,
  pool TEXT,
  repeat JSON,
  dueAt INTEGER NOT NULL,
  woken BOOLEAN NOT NULL DEFAULT 0,
  held BOOLEAN NOT NULL DEFAULT 0,
  faults INTEGER NOT NULL DEFAULT 0,
  planWaits INTEGER NOT NULL DEFAULT 0,
  interruptions INTEGER NOT NULL DEFAULT 0,
  costCap INTEGER,
  cost INTEGER NOT NULL DEFAULT 0,
  worked INTEGER NOT NULL DEFAULT 0,
  output JSON,
  error JSON,
  createdAt INTEGER NOT NULL,
  startedAt INTEGER,
  endedAt INTEGER
);
CREATE INDEX runs_due ON runs (state, lane, dueAt);
CREATE INDEX runs_person ON runs (personId, kind, id);
CREATE INDEX runs_subject ON runs (subject, state) WHERE subject IS NOT NULL;
CREATE INDEX runs_parent ON runs (parentId) WHERE parentId IS NOT NULL;
CREATE INDEX runs_held ON runs (personId, state) WHERE held;
CREATE UNIQUE INDEX runs_turn ON runs (serial) WHERE hasTurn;

CREATE TABLE steps (
  id INTEGER PRIMARY KEY,
  runId INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
  key TEXT NOT NULL,
  personId INTEGER NOT NULL,
  action TEXT,
  risk TEXT,
  state TEXT NOT NULL,
  record JSON NOT NULL,
  at INTEGER NOT NULL,
  UNIQUE (runId, key)
);
CREATE INDEX steps_person ON steps (personId, at) WHERE action IS NOT NULL;
`;

/** A `waiting` run has no worker. It waits for an answer, another run or the end of a pause. */
export type RunState = 'queued' | 'running' | 'waiting' | 'done' | 'failed' | 'stopped';

export interface RunRow {
  id: number;
  kind: string;
  lane: string;
  state: RunState;
  key: string | null;
  personId: number;
  scope: unknown;
  input: unknown;
  /** What the run is about, such as `routine:7`, so that a feature can find its runs. */
  subject: string | null;
  parentId: number | null;
  /** Runs that share a serial go one at a time, in order. */
  serial: string | null;
  hasTurn: boolean;
  /** Runs that share a pool go at most their kind's `poolSize` at a time. */
  pool: string | null;
  repeat: unknown;
  dueAt: number;
  /** It was woken while running, so its next wait is already over. */
  woken: boolean;
  /** A pause or working hours keep it back. */
  held: boolean;
  /** Passing faults retried so far. */
  faults: number;
  /** Hours waited so far for a subscription that had run out. */
  planWaits: number;
  /** Restarts that cut this run short. */
  interruptions: number;
  costCap: number | null;
  /** Spent and reserved, children included. */
  cost: number;
  /** Milliseconds for which it held a worker, so without its waits. */
  worked: number;
  output: unknown;
  error: unknown;
  createdAt: number;
  startedAt: number | null;
  endedAt: number | null;
}

/** `intent` is an outside effect begun whose result is not known yet. */
export type StepState = 'waiting' | 'intent' | 'done' | 'simulated' | 'failed' | 'denied' | 'undone';

export interface StepRow {
  id: number;
  runId: number;
  key: string;
  personId: number;
  /** Null for a step that is not an action, such as a model's answer. */
  action: string | null;
  risk: string | null;
  state: StepState;
  record: unknown;
  at: number;
}
