export const product = `
CREATE TABLE signals (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  count INTEGER NOT NULL DEFAULT 0,
  heardAt INTEGER NOT NULL,
  gist TEXT NOT NULL,
  title TEXT NOT NULL
);
CREATE INDEX signals_company ON signals (companyId, count);

CREATE TABLE sightings (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  signalId INTEGER NOT NULL REFERENCES signals ON DELETE CASCADE,
  page TEXT NOT NULL,
  source TEXT NOT NULL,
  url TEXT NOT NULL,
  words TEXT NOT NULL,
  text TEXT NOT NULL
);
CREATE UNIQUE INDEX sightings_place ON sightings (signalId, page, source);
CREATE INDEX sightings_page ON sightings (page);

CREATE TABLE briefs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  state TEXT NOT NULL DEFAULT 'proposed',
  score INTEGER NOT NULL,
  author TEXT,
  authorName TEXT NOT NULL,
  checker TEXT NOT NULL,
  shippedAt INTEGER,
  shipped TEXT,
  reviews JSON NOT NULL DEFAULT '[]',
  title TEXT NOT NULL,
  predictions JSON NOT NULL,
  scores JSON NOT NULL,
  signals JSON NOT NULL,
  problem TEXT NOT NULL,
  proposal TEXT NOT NULL,
  claims JSON NOT NULL
);
CREATE INDEX briefs_company ON briefs (companyId, state, checker);

CREATE TABLE showcases (
  companyId INTEGER PRIMARY KEY REFERENCES companies ON DELETE CASCADE,
  address TEXT UNIQUE,
  briefs JSON NOT NULL DEFAULT '[]',
  videos JSON NOT NULL DEFAULT '[]',
  links JSON NOT NULL DEFAULT '[]',
  formerNames JSON NOT NULL DEFAULT '[]'
);
`;

export interface SignalRow {
  id: number;
  companyId: number;
  /** How many times it was heard. */
  count: number;
  heardAt: number;
  /** The words by which its title is compared. */
  gist: string;
  title: string;
}

/** One place where a signal was heard. */
export interface SightingRow {
  id: number;
  signalId: number;
  /** Its address as it is compared; empty if it has none. */
  page: string;
  source: string;
  url: string;
  /** Its title, source and text as they are searched. */
  words: string;
  text: string;
}

export interface Claim {
  text: string;
  source: string;
  quote: string;
  /** `unchecked` when no judge could say. */
  verdict: 'supported' | 'unchecked' | 'unsupported' | 'unquoted' | 'unsourced';
}

export interface Review {
  day: number;
  /** In the order of the predictions. */
  results: { metric: string; actual: string; met: boolean }[];
}

export interface BriefRow {
  id: number;
  companyId: number;
  state: 'proposed' | 'accepted' | 'rejected' | 'shipped';
  score: number;
  /** A member's id; null once it has left. */
  author: string | null;
  authorName: string;
  /** The member who checks its predictions: its author or, after that one, the nearest boss. */
  checker: string;
  shippedAt: number | null;
  /** Where. */
  shipped: string | null;
  /** By day. */
  reviews: Review[];
  title: string;
  predictions: { metric: string; expected: string }[];
  scores: Record<'value' | 'differentiation' | 'adoption' | 'build_risk' | 'safety_risk', number>;
  signals: number[];
  problem: string;
  proposal: string;
  claims: Claim[];
}

export interface ShowcaseRow {
  companyId: number;
  /** Null while it is off. */
  address: string | null;
  briefs: number[];
  videos: number[];
  links: { title: string; url: string }[];
  /** What members who left, or were renamed, were called. */
  formerNames: string[];
}
