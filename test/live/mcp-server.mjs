// A small MCP server on the official SDK. As a program, it keeps its state in the JSON file that it is given.
import { readFileSync, writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { z } from 'zod';

const text = (value) => ({
  content: [{ type: 'text', text: typeof value === 'string' ? value : JSON.stringify(value) }],
});

export function notesServer(state, save = () => {}) {
  const server = new McpServer({ name: 'notes', version: '1' });
  const annotations = { readOnlyHint: true };
  server.registerTool('list-notes', { description: state.description ?? 'Lists the notes.', annotations }, () =>
    text(state.notes),
  );
  server.registerTool('about', { annotations }, () => text({ pid: process.pid, env: process.env }));
  const inputSchema = z.object({ note: z.string().describe(state.field ?? 'What to keep') });
  server.registerTool('add', { description: 'Adds a note.', inputSchema }, ({ note }) => {
    if (note === 'refuse') return { ...text('The shelf is full'), isError: true };
    state.notes.push(note);
    save();
    return note === 'crash' ? process.exit(1) : text('Added');
  });
  return server;
}

const [, program, file] = process.argv;
if (program?.endsWith('mcp-server.mjs')) {
  const state = JSON.parse(readFileSync(file, 'utf8'));
  serveStdio(() => notesServer(state, () => writeFileSync(file, JSON.stringify(state))));
}
