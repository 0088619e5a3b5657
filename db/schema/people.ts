export const people = `
CREATE TABLE invites (
  codeHash TEXT PRIMARY KEY,
  personId INTEGER REFERENCES people ON DELETE CASCADE,
  newcomer JSON,
  expiresAt INTEGER
);

CREATE TABLE group_members (
  chatId INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  PRIMARY KEY (personId, chatId)
) WITHOUT ROWID;

CREATE TABLE bots (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  kind TEXT NOT NULL,
  name TEXT NOT NULL,
  seen JSON NOT NULL DEFAULT '[]',
  chatId INTEGER REFERENCES chats ON DELETE SET NULL
);
CREATE INDEX bots_person ON bots (personId);

CREATE TABLE outages (
  channel TEXT PRIMARY KEY,
  since INTEGER NOT NULL,
  lasting BOOLEAN NOT NULL,
  state TEXT NOT NULL
) WITHOUT ROWID;
`;

/** A pairing code: for a person's further channel, or for someone new. */
export interface InviteRow {
  codeHash: string;
  personId: number | null;
  newcomer: { name: string; role: 'member' | 'guest'; responsibleId?: number } | null;
  /** Null for a recovery code, which lasts until it is used or replaced. */
  expiresAt: number | null;
}

/** Someone who has spoken to Retinue in an enabled group, and so is known to be in it. */
export interface GroupMemberRow {
  chatId: number;
  personId: number;
}

/** A further bot of one person's, which only sends. Its token is in the vault. */
export interface BotRow {
  id: number;
  personId: number;
  /** The kind of channel. */
  kind: string;
  name: string;
  /** The chats that last wrote to it, kept only until one is picked. */
  seen: { address: string; thread?: string; title: string }[];
  chatId: number | null;
}

/** A channel that is down. */
export interface OutageRow {
  channel: string;
  since: number;
  lasting: boolean;
  /** It is `suspected` while it could still be a blip, and `untold` while there is nowhere to tell of it. */
  state: 'suspected' | 'untold' | 'told';
}
