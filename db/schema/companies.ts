export const companies = `
CREATE TABLE companies (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  stamp TEXT NOT NULL,
  createdAt INTEGER NOT NULL,
  local JSON NOT NULL,
  file JSON NOT NULL
);
CREATE INDEX companies_person ON companies (personId);

CREATE TABLE partners (
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  personId INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
  access TEXT NOT NULL,
  PRIMARY KEY (companyId, personId)
) WITHOUT ROWID;
CREATE INDEX partners_person ON partners (personId);
`;

export interface CompanyRow {
  id: number;
  /** Its creator, who is its CEO and pays for it. */
  personId: number;
  /** New at every change and never reused, even after a rollback, so a parsed copy can be kept under it. */
  stamp: string;
  createdAt: number;
  /** What belongs to this house and is never exported. */
  local: unknown;
  /** The company as its file describes it. */
  file: unknown;
}

export interface PartnerRow {
  companyId: number;
  personId: number;
  access: 'view' | 'approve' | 'configure';
}
