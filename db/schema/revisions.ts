export const revisions = `
CREATE TABLE revisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  topic TEXT NOT NULL,
  label JSON NOT NULL,
  author TEXT NOT NULL,
  source TEXT,
  at INTEGER NOT NULL
);
CREATE INDEX revisions_topic ON revisions (personId, topic, id);

CREATE TABLE edits (
  id INTEGER PRIMARY KEY,
  revisionId INTEGER NOT NULL REFERENCES revisions ON DELETE CASCADE,
  entity TEXT NOT NULL,
  entityId TEXT NOT NULL,
  before JSON,
  after JSON
);
CREATE INDEX edits_revision ON edits (revisionId);
CREATE INDEX edits_entity ON edits (entity, entityId);
`;

export interface RevisionRow {
  id: number;
  personId: number;
  /** The history it is listed in, such as `memory` or `routine:7`. */
  topic: string;
  label: unknown;
  author: string;
  source: string | null;
  at: number;
}

export interface EditRow {
  id: number;
  revisionId: number;
  entity: string;
  entityId: string;
  /** Null when the thing did not exist. */
  before: object | null;
  after: object | null;
}
