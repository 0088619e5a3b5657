/** Messages are indexed this many at a time, and before a search, so that storing one costs next to nothing. */
const MESSAGE_BATCH = 32;

export const INDEX_NEW_MESSAGES = `
INSERT INTO message_terms (rowid, terms)
SELECT id, shelved_terms('p' || personId, text) FROM messages
WHERE id > coalesce((SELECT rowid FROM message_terms ORDER BY rowid DESC LIMIT 1), 0)`;

/** Left to itself, it would rewrite the index in the middle of a large delete. `Database.scrub` does so in steps. */
const searchIndex = (name: string): string => `
CREATE VIRTUAL TABLE ${name} USING fts5(terms, content='', contentless_delete=1, detail=none, tokenize=ascii);
INSERT INTO ${name} (${name}, rank) VALUES ('deletemerge', 0);`;

export const memory = `
CREATE TABLE facts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  text TEXT NOT NULL,
  folded TEXT NOT NULL,
  confirmed BOOLEAN NOT NULL,
  household BOOLEAN NOT NULL,
  preference BOOLEAN NOT NULL,
  fresh BOOLEAN NOT NULL DEFAULT 0,
  shelf TEXT NOT NULL AS (CASE WHEN NOT confirmed THEN 'u' || personId WHEN household THEN 'h' ELSE 'p' || personId END)
);
CREATE INDEX facts_shelf ON facts (shelf, id);
CREATE INDEX facts_folded ON facts (personId, folded);
CREATE INDEX facts_preference ON facts (personId, id) WHERE preference;
CREATE INDEX facts_fresh ON facts (personId, id) WHERE fresh;

CREATE TABLE fact_sources (
  factId INTEGER NOT NULL REFERENCES facts ON DELETE CASCADE,
  personId INTEGER NOT NULL,
  kind TEXT NOT NULL,
  ref TEXT NOT NULL,
  label TEXT NOT NULL,
  at INTEGER NOT NULL,
  evidence JSON NOT NULL,
  links JSON NOT NULL,
  UNIQUE (factId, kind, ref)
);
CREATE INDEX fact_sources_person ON fact_sources (personId, kind, ref, factId, at);

CREATE TABLE fact_vectors (
  factId INTEGER PRIMARY KEY REFERENCES facts ON DELETE CASCADE,
  model TEXT NOT NULL,
  vector BLOB NOT NULL
);
CREATE INDEX fact_vectors_model ON fact_vectors (model, factId);
${searchIndex('fact_terms')}
CREATE TRIGGER fact_added AFTER INSERT ON facts BEGIN
  INSERT INTO fact_terms (rowid, terms) VALUES (new.id, shelved_terms(new.shelf, new.text));
END;
CREATE TRIGGER fact_changed AFTER UPDATE OF text, confirmed, household ON facts BEGIN
  UPDATE fact_terms SET terms = shelved_terms(new.shelf, new.text) WHERE rowid = new.id;
  DELETE FROM fact_vectors WHERE factId = new.id AND new.text != old.text;
END;
CREATE TRIGGER fact_deleted AFTER DELETE ON facts BEGIN
  DELETE FROM fact_terms WHERE rowid = old.id;
END;
${searchIndex('message_terms')}
CREATE TRIGGER messages_added AFTER INSERT ON messages WHEN new.id % ${MESSAGE_BATCH} = 0 BEGIN
  ${INDEX_NEW_MESSAGES};
END;
CREATE TRIGGER message_deleted AFTER DELETE ON messages BEGIN
  DELETE FROM message_terms WHERE rowid = old.id;
END;
`;

export interface FactRow {
  id: number;
  /** Whose it is, or who shared it. */
  personId: number;
  text: string;
  /** The text as it is compared, to find the same fact again. */
  folded: string;
  confirmed: boolean;
  household: boolean;
  /** It bears on every answer, whatever is asked. */
  preference: boolean;
  /** It has not been compared with the other facts yet. */
  fresh: boolean;
  /** Who may find it: `h` the household, `p<id>` its person, and `u<id>` its person but no agent. */
  shelf: string;
}

export interface SourceRow {
  factId: number;
  personId: number;
  kind: 'conversation' | 'task' | 'routine' | 'job' | 'email' | 'import' | 'typed' | 'learned';
  /** Tells it from the other sources of its kind, such as a sender's address. */
  ref: string;
  label: string;
  at: number;
  evidence: unknown;
  links: unknown;
}

export interface VectorRow {
  factId: number;
  model: string;
  vector: Uint8Array;
}
