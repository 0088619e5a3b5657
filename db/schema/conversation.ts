export const conversation = `
CREATE TABLE chats (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  channel TEXT NOT NULL,
  address TEXT NOT NULL,
  thread TEXT NOT NULL DEFAULT '',
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  isGroup BOOLEAN NOT NULL DEFAULT 0,
  title TEXT,
  promptId INTEGER,
  questions INTEGER NOT NULL DEFAULT 0,
  UNIQUE (channel, address, thread)
);
CREATE INDEX chats_person ON chats (personId);

CREATE TABLE identities (
  channel TEXT NOT NULL,
  userId TEXT NOT NULL,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  address TEXT NOT NULL,
  PRIMARY KEY (channel, userId)
) WITHOUT ROWID;
CREATE INDEX identities_person ON identities (personId);

CREATE TABLE channel_notes (
  channel TEXT NOT NULL,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (channel, name)
) WITHOUT ROWID;

CREATE TABLE outbox (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  chatId INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  state TEXT NOT NULL DEFAULT 'pending',
  view JSON NOT NULL,
  key TEXT,
  editOf INTEGER,
  nonce TEXT NOT NULL,
  sent JSON NOT NULL DEFAULT '[]',
  faults INTEGER NOT NULL DEFAULT 0,
  notBefore INTEGER NOT NULL DEFAULT 0,
  error JSON,
  createdAt INTEGER NOT NULL
);
CREATE INDEX outbox_chat ON outbox (chatId, state, id);
CREATE INDEX outbox_person ON outbox (personId, state);
CREATE INDEX outbox_key ON outbox (key) WHERE key IS NOT NULL;
`;

export interface ChatRow {
  id: number;
  channel: string;
  /** The platform's id for the chat. */
  address: string;
  thread: string;
  /** Whose private chat it is, or who enabled the group. */
  personId: number;
  isGroup: boolean;
  title: string | null;
  /** The outbox row that a bare number, an option's name or a form's text would answer now. */
  promptId: number | null;
  /** Open questions shown since the person last wrote. With several, a bare answer could mean any of them. */
  questions: number;
}

export interface IdentityRow {
  channel: string;
  userId: string;
  personId: number;
  /** The private chat in which it was paired. */
  address: string;
}

export interface ChannelNoteRow {
  channel: string;
  name: string;
  value: string;
}

export interface OutboxRow {
  id: number;
  chatId: number;
  /** Whom it is for: only they may take its choices. */
  personId: number;
  state: 'pending' | 'sent' | 'failed';
  view: unknown;
  key: string | null;
  /** The row whose message this one edits. */
  editOf: number | null;
  /** The stem of each part's idempotency key. */
  nonce: string;
  /** The platform's id for each part accepted so far. */
  sent: string[];
  faults: number;
  notBefore: number;
  error: unknown;
  createdAt: number;
}
