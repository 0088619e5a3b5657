import type { McpConnect } from '../../../domain/mcp/ports.ts';

/** The official client, which nobody pays for until a server is used. */
export const connectMcp: McpConnect = async (target, context) =>
  (await import('./session.ts')).connect(target, context);
