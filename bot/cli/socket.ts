import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import type { Intent } from '../../domain/core/index.ts';
import type { Report } from './report.ts';

const SOCKET = 'control.sock';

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
export async function serveCommands(home: string, perform: (request: unknown) => Promise<Report>): Promise<() => void> {
  const answer = async (socket: Socket): Promise<void> => {
    const body = await text(socket.iterator({ destroyOnReturn: false }));
    socket.end(JSON.stringify(await perform(JSON.parse(body))));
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
  return JSON.parse(await text(socket.end(JSON.stringify(intent))));
}
