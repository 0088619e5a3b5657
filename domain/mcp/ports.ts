import type { Core, Person } from '../core/index.ts';

/** A tool as its server describes it. All of it is the server's own claim. */
export interface McpTool {
  name: string;
  description: string;
  inputSchema: Record<string, unknown>;
  outputSchema?: Record<string, unknown> | undefined;
  /** The server hints that it changes nothing. */
  readOnly: boolean;
}

export interface McpTarget {
  name: string;
  where: { url: string } | { command: string; args: string[] };
  /** Headers for an address, or the environment of a command. */
  secrets: Record<string, string>;
}

export interface McpSession {
  /** Asked afresh each time. */
  tools(signal: AbortSignal): Promise<McpTool[]>;
  /** Throws OutcomeUnknown if the call left and no answer came. */
  call(tool: string, args: Record<string, unknown>, signal: AbortSignal): Promise<unknown>;
  close(): Promise<void>;
}

/** Port: starts or reaches a server, for the owner. It and its session throw only Failures. */
export type McpConnect = (
  target: McpTarget,
  context: { core: Core; person: Person; signal: AbortSignal },
) => Promise<McpSession>;
