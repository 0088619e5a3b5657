import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { z } from 'zod';
import type { Intent } from '../../domain/core/index.ts';

const SOCKET = 'control.sock';

const request = z.object({ control: z.string(), args: z.record(z.string(), z.unknown()).optional() });
const report = z.object({ ok: z.boolean(), text: z.string(), data: z.unknown().optional() });

/** How a command ended, for people and for programs. */
export type Report = z.infer<typeof report>;

/** A socket's path is limited to about 100 bytes, so it is opened from inside its folder. */
function inFolder<T>(folder: string, open: () => T): T {
  const before = process.cwd();
  process.chdir(folder);
  try {
    return open();
  } finally {
    process.chdir(before);
  }
}

/** Serves the command line. The folder is private to its user, so whoever connects is the owner. Returns how to stop. */
export async function serveCommands(home: string, perform: (intent: Intent) => Promise<Report>): Promise<() => void> {
  const answer = async (socket: Socket): Promise<void> => {
    const body = await text(socket.iterator({ destroyOnReturn: false }));
    socket.end(JSON.stringify(await perform(request.parse(JSON.parse(body)))));
  };
  const server = createServer({ allowHalfOpen: true }, (socket) => {
    socket.on('error', () => socket.destroy());
    answer(socket).catch(() => socket.destroy());
  });
  inFolder(home, () => {
    rmSync(SOCKET, { force: true });
    server.listen(SOCKET);
  });
  await once(server, 'listening');
  return () => void inFolder(home, () => server.close());
}

/** The running service's report, or undefined when none is running. */
export async function askService(home: string, intent: Intent): Promise<Report | undefined> {
  let socket: Socket;
  try {
    socket = inFolder(home, () => connect(SOCKET));
    await once(socket, 'connect');
  } catch {
    return undefined;
  }
  return report.parse(JSON.parse(await text(socket.end(JSON.stringify(intent)))));
}
