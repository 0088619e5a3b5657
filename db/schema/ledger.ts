export const ledger = `
CREATE TABLE ledger (
  id INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  personId INTEGER NOT NULL,
  runId INTEGER,
  purpose TEXT NOT NULL,
  model TEXT,
  amount INTEGER NOT NULL,
  settled BOOLEAN NOT NULL DEFAULT 0,
  subscription BOOLEAN NOT NULL DEFAULT 0,
  purses JSON NOT NULL
);
CREATE INDEX ledger_person ON ledger (personId, purpose, at);

CREATE TABLE totals (
  purse TEXT NOT NULL,
  period TEXT NOT NULL,
  purpose TEXT NOT NULL,
  amount INTEGER NOT NULL,
  subscription INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (purse, period, purpose)
) WITHOUT ROWID;
`;

export interface LedgerRow {
  id: number;
  at: number;
  personId: number;
  runId: number | null;
  purpose: string;
  model: string | null;
  /** The worst case until settled. A call cut short by a crash keeps it. */
  amount: number;
  settled: boolean;
  /** A plan paid for it, and `amount` is what the API would have charged. */
  subscription: boolean;
  /** Every purse it was booked to. */
  purses: string[];
}

export interface TotalRow {
  purse: string;
  /** `2027-01-04` or `2027-01`, in the purse's zone. */
  period: string;
  purpose: string;
  amount: number;
  /** The part of `amount` that a plan paid for. */
  subscription: number;
}
