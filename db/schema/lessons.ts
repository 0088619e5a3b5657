export const lessons = `
CREATE TABLE rejections (
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  sort TEXT NOT NULL,
  gist TEXT NOT NULL,
  UNIQUE (personId, sort, gist)
);

CREATE TABLE tasks_asked (
  runId INTEGER PRIMARY KEY REFERENCES runs ON DELETE CASCADE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  request TEXT NOT NULL,
  kept BOOLEAN NOT NULL DEFAULT 0,
  at INTEGER NOT NULL
);
CREATE INDEX tasks_asked_person ON tasks_asked (personId, runId);
`;

/** A lesson that is never to be proposed again. */
export interface RejectionRow {
  personId: number;
  sort: string;
  gist: string;
}

/** A task that worked. */
export interface TaskAskedRow {
  runId: number;
  personId: number;
  request: string;
  /** The person had it turned into a routine. */
  kept: boolean;
  at: number;
}
