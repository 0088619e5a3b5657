export const mcp = `
CREATE TABLE mcp_servers (
  name TEXT PRIMARY KEY,
  setup JSON NOT NULL,
  tools JSON NOT NULL,
  offered TEXT
);
`;

export interface McpServerRow {
  name: string;
  /** What the owner chose: where it is, who may use it, and which tools only read. */
  setup: unknown;
  /** The tools as they were when the owner said yes. */
  tools: unknown;
  /** The fingerprint of the tools that it last listed, so that each change is asked about once. */
  offered: string | null;
}
