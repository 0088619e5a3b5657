export const chat = `
CREATE TABLE messages (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  chatId INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  role TEXT NOT NULL,
  text TEXT NOT NULL,
  at INTEGER NOT NULL
);
CREATE INDEX messages_chat ON messages (chatId, id);
CREATE INDEX messages_person ON messages (personId, id);

CREATE TABLE summaries (
  chatId INTEGER PRIMARY KEY REFERENCES chats ON DELETE CASCADE,
  throughId INTEGER NOT NULL,
  text TEXT NOT NULL
);
`;

export interface MessageRow {
  id: number;
  chatId: number;
  personId: number;
  /** A `notice` is what a routine or a reminder sent, and a `file` what was read in one that the person sent. */
  role: 'user' | 'assistant' | 'notice' | 'file';
  text: string;
  at: number;
}

/** What stands for a chat's messages up to `throughId`. It is empty after a fresh start. */
export interface SummaryRow {
  chatId: number;
  throughId: number;
  text: string;
}
