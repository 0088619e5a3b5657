export const people = `
CREATE TABLE invites (
  codeHash TEXT PRIMARY KEY,
  personId INTEGER REFERENCES people ON DELETE CASCADE,
  newcomer JSON,
  expiresAt INTEGER NOT NULL
);
`;

/** A pairing code: for a person's further channel, or for someone new. */
export interface InviteRow {
  codeHash: string;
  personId: number | null;
  newcomer: { name: string; role: 'member' | 'guest'; responsibleId?: number } | null;
  expiresAt: number;
}
