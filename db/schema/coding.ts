export const coding = `
CREATE TABLE unsandboxed (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  companyId INTEGER NOT NULL REFERENCES companies ON DELETE CASCADE,
  memberId TEXT NOT NULL,
  UNIQUE (companyId, memberId)
);
`;

/** An agent that the house's owner lets code with no sandbox. */
export interface UnsandboxedRow {
  id: number;
  companyId: number;
  memberId: string;
}
