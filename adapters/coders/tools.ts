import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Tool } from '../../domain/core/index.ts';

/** The name under which the programs know our MCP server. */
export const SERVER = 'retinue';

/**
 * An MCP server on loopback, for one turn. It lists the tools and performs none: a call
 * comes back as the model's reply for the agent to take through the gate.
 */
export async function offerTools(tools: Tool[]): Promise<{ url: string; close(): Promise<void> }> {
  const { createMcpHandler, Server } = await import('@modelcontextprotocol/server');
  const { getRequestListener } = await import('@hono/node-server');
  const listed = tools.map(({ parameters, ...tool }) => ({
    ...tool,
    inputSchema: { ...parameters, type: 'object' as const },
  }));
  const mcp = createMcpHandler(() => {
    const server = new Server({ name: SERVER, version: '1' }, { capabilities: { tools: {} } });
    server.setRequestHandler('tools/list', () => ({ tools: listed }));
    server.setRequestHandler('tools/call', () => ({ content: [] }));
    return server;
  });
  const path = `/${randomUUID()}`;
  const answer = (request: Request): Promise<Response> | Response =>
    new URL(request.url).pathname === path ? mcp.fetch(request) : new Response(null, { status: 404 });
  const http = createServer(getRequestListener(answer, { overrideGlobalObjects: false }));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(http.address() as AddressInfo).port}${path}`,
    close() {
      http.close().closeAllConnections();
      return mcp.close();
    },
  };
}
