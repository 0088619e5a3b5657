export const repository = `
CREATE TABLE repositories (
  personId INTEGER PRIMARY KEY REFERENCES people ON DELETE CASCADE,
  folder TEXT NOT NULL,
  remote TEXT,
  error JSON,
  noticed JSON NOT NULL DEFAULT '{}'
);
`;

/** Where a person keeps their routines as files. */
export interface RepositoryRow {
  personId: number;
  /** A whole path, or a name inside the data folder. */
  folder: string;
  /** In place of the folder's own `origin`. */
  remote: string | null;
  /** Why the last look failed, if it did. */
  error: unknown;
  /** By id, the version of each routine there that the person has been shown or told of. */
  noticed: Record<string, string>;
}
