export const decisions = `
CREATE TABLE decisions (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  kind TEXT NOT NULL,
  state TEXT NOT NULL DEFAULT 'open',
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  scope JSON NOT NULL,
  decider JSON NOT NULL,
  needsPerson BOOLEAN NOT NULL DEFAULT 0,
  card JSON NOT NULL,
  data JSON NOT NULL,
  subject TEXT,
  replaces TEXT,
  runId INTEGER REFERENCES runs ON DELETE CASCADE,
  expiresAt INTEGER,
  answer TEXT,
  answeredBy TEXT,
  reason TEXT,
  createdAt INTEGER NOT NULL,
  closedAt INTEGER
);
CREATE INDEX decisions_person ON decisions (personId, state);
CREATE INDEX decisions_subject ON decisions (subject, state) WHERE subject IS NOT NULL;
CREATE INDEX decisions_replaces ON decisions (replaces, state) WHERE replaces IS NOT NULL;
CREATE INDEX decisions_run ON decisions (runId) WHERE runId IS NOT NULL;
`;

export type DecisionState = 'open' | 'answered' | 'expired' | 'replaced' | 'withdrawn';

export interface DecisionRow {
  id: number;
  kind: string;
  state: DecisionState;
  /** The person who decides when nobody else does. */
  personId: number;
  scope: unknown;
  decider: unknown;
  /** It is with the person now, rather than with an agent, a model or a judge. */
  needsPerson: boolean;
  card: unknown;
  data: unknown;
  subject: string | null;
  replaces: string | null;
  /** The run that waits for the answer. */
  runId: number | null;
  expiresAt: number | null;
  answer: string | null;
  /** `person:<id>`, or whatever a decider calls itself. */
  answeredBy: string | null;
  reason: string | null;
  createdAt: number;
  closedAt: number | null;
}
