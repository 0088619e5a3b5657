export const suggestions = `
CREATE TABLE looks (
  personId INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
  seen JSON NOT NULL
);
`;

/** What the last look for a suggestion saw of a person's mail and events, as hashes. */
export interface LookRow {
  personId: number;
  seen: string[];
}
