export const house = `
CREATE TABLE people (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  name TEXT NOT NULL,
  role TEXT NOT NULL,
  language TEXT NOT NULL,
  zone TEXT NOT NULL,
  usualChatId INTEGER,
  responsibleId INTEGER REFERENCES people ON DELETE SET NULL,
  dailyLimit INTEGER,
  limitedUntil INTEGER NOT NULL DEFAULT 0,
  models JSON,
  model TEXT,
  muted JSON NOT NULL DEFAULT '[]',
  createdAt INTEGER NOT NULL
);
CREATE UNIQUE INDEX one_owner ON people (role) WHERE role = 'owner';

CREATE TABLE secrets (
  holder TEXT NOT NULL,
  name TEXT NOT NULL,
  sealed BLOB NOT NULL,
  PRIMARY KEY (holder, name)
);

CREATE TABLE permits (
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  permit TEXT NOT NULL,
  PRIMARY KEY (personId, permit)
) WITHOUT ROWID;
`;

export interface PersonRow {
  id: number;
  name: string;
  role: 'owner' | 'member' | 'guest';
  language: string;
  zone: string;
  /** Where notices go. */
  usualChatId: number | null;
  /** Who answers for a guest's changes; the owner when null. */
  responsibleId: number | null;
  dailyLimit: number | null;
  /** Once their limit has refused a call, when it starts afresh. It is all that others learn of their spending. */
  limitedUntil: number;
  /** The models this person may use; all of the house's when null. */
  models: string[] | null;
  /** The one that they picked by hand for their chats. */
  model: string | null;
  /** The kinds of notice that this person switched off. */
  muted: string[];
  createdAt: number;
}

export interface SecretRow {
  holder: string;
  name: string;
  sealed: Buffer;
}

export interface PermitRow {
  personId: number;
  permit: string;
}
