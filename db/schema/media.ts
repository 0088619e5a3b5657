export const media = `
CREATE TABLE media (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  memberId TEXT NOT NULL,
  kind TEXT NOT NULL,
  key TEXT NOT NULL UNIQUE,
  bytes INTEGER NOT NULL,
  createdAt INTEGER NOT NULL,
  title TEXT NOT NULL,
  seconds REAL NOT NULL DEFAULT 0,
  measures JSON
);
CREATE INDEX media_company ON media (companyId, kind, memberId);

CREATE TABLE uploads (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  mediaId INTEGER UNIQUE REFERENCES media ON DELETE SET NULL,
  key TEXT NOT NULL,
  session TEXT NOT NULL,
  video TEXT,
  privacy TEXT NOT NULL DEFAULT 'private',
  title TEXT NOT NULL,
  description TEXT NOT NULL
);
CREATE INDEX uploads_company ON uploads (companyId, video);
`;

export interface MediaRow {
  id: number;
  companyId: number;
  /** The agent that made it. */
  memberId: string;
  kind: 'voice' | 'image' | 'video';
  /** The idempotency key of the step that made it, which also names its folder. */
  key: string;
  bytes: number;
  createdAt: number;
  title: string;
  seconds: number;
  /** Of a video: its format, and what was measured in the finished file. */
  measures: unknown;
}

export interface UploadRow {
  id: number;
  companyId: number;
  mediaId: number | null;
  /** The idempotency key of the step that began it. */
  key: string;
  /** The address at which it can be resumed, or asked about. */
  session: string;
  /** YouTube's id, once all of it is known to have arrived. */
  video: string | null;
  /** As last seen. */
  privacy: string;
  title: string;
  description: string;
}
