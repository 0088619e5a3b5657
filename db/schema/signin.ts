export const signin = `
CREATE TABLE signin_links (
  tokenHash TEXT PRIMARY KEY,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  path TEXT NOT NULL,
  expiresAt INTEGER NOT NULL
);

CREATE TABLE devices (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tokenHash TEXT NOT NULL UNIQUE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  name TEXT NOT NULL,
  life INTEGER NOT NULL,
  usedAt INTEGER NOT NULL
);
CREATE INDEX devices_by_person ON devices (personId);

CREATE TABLE passkeys (
  id TEXT PRIMARY KEY,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  name TEXT NOT NULL,
  host TEXT NOT NULL,
  publicKey BLOB NOT NULL,
  counter INTEGER NOT NULL,
  usedAt INTEGER NOT NULL
);
CREATE INDEX passkeys_by_person ON passkeys (personId);
`;

export interface SigninLinkRow {
  tokenHash: string;
  personId: number;
  /** The page that it opens. */
  path: string;
  expiresAt: number;
}

/** A browser that is signed in. */
export interface DeviceRow {
  id: number;
  tokenHash: string;
  personId: number;
  name: string;
  /** How long it may go unused. */
  life: number;
  usedAt: number;
}

export interface PasskeyRow {
  /** The authenticator's credential id. */
  id: string;
  personId: number;
  name: string;
  /** The one host at which it works. */
  host: string;
  publicKey: Buffer;
  counter: number;
  usedAt: number;
}
