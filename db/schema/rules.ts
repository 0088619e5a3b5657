export const rules = `
CREATE TABLE rules (
  id TEXT PRIMARY KEY,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  tier TEXT NOT NULL,
  everyone BOOLEAN NOT NULL,
  rule JSON NOT NULL
);
CREATE INDEX rules_person ON rules (personId);
CREATE INDEX rules_everyone ON rules (everyone);
`;

export interface RuleRow {
  id: string;
  /** Who wrote it. */
  personId: number;
  /** The owner's rules are the house's, and can loosen its preset. Anyone else's can only tighten. */
  tier: 'house' | 'person';
  /** It binds the whole house rather than only its author. */
  everyone: boolean;
  rule: unknown;
}
