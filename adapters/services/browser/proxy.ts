import { once } from 'node:events';
import { type AddressInfo, connect, createServer, isIPv6, type Socket } from 'node:net';
import { pipeline } from 'node:stream/promises';

const [VERSION, CONNECT, BY_NAME] = [5, 1, 3];
const reply = (status: number): Buffer => Buffer.of(VERSION, status, 0, 1, 0, 0, 0, 0, 0, 0);
const [GRANTED, NOT_ALLOWED] = [reply(0), reply(2)];

/** The IP address at which `url`'s host may be reached. It throws if there is none. */
type Admit = (url: URL, port: number) => Promise<string>;

async function take(socket: Socket, length: number): Promise<Buffer> {
  for (;;) {
    const bytes: Buffer | null = socket.read(length);
    if (bytes?.length === length) return bytes;
    if (bytes || !socket.readable || length === 0) throw new Error('The request was cut short');
    await once(socket, 'readable');
  }
}

/** Chromium offers no authentication, and names every host, even a bare IP address, as text. */
async function destinationOf(client: Socket): Promise<{ url: URL; port: number }> {
  await take(client, (await take(client, 2)).readUint8(1));
  client.write(Buffer.of(VERSION, 0));
  const [version, command, , type, length = 0] = await take(client, 5);
  if (version !== VERSION || command !== CONNECT || type !== BY_NAME) throw new Error('Not a request for a connection');
  const name = (await take(client, length)).toString();
  const port = (await take(client, 2)).readUint16BE();
  return { url: new URL(`${port === 80 ? 'http' : 'https'}://${isIPv6(name) ? `[${name}]` : name}:${port}`), port };
}

/**
 * A browser's only way out: a SOCKS5 server (RFC 1928) on loopback. Guarding connections rather than requests covers
 * redirects, workers, websockets and popups alike, and the address that was checked is the one that is used.
 */
export class Gateway {
  readonly #clients = new Map<Socket, URL | undefined>();
  readonly #server = createServer((client) => void this.#serve(client));

  constructor(private readonly admit: Admit) {}

  async listen(): Promise<string> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `socks5://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
  }

  /** Cuts the open connections to hosts that are no longer allowed. */
  async review(allowed: (url: URL) => Promise<boolean>): Promise<void> {
    for (const [client, url] of [...this.#clients]) if (url && !(await allowed(url))) client.destroy();
  }

  close(): void {
    this.#server.close();
    for (const client of this.#clients.keys()) client.destroy();
  }

  async #serve(client: Socket): Promise<void> {
    this.#clients.set(client, undefined);
    client.on('error', () => client.destroy()).on('close', () => this.#clients.delete(client));
    let server: Socket;
    try {
      const { url, port } = await destinationOf(client);
      const address = await this.admit(url, port);
      if (client.destroyed) return;
      this.#clients.set(client, url);
      server = connect(port, address);
      client.on('close', () => server.destroy());
      await once(server, 'connect');
    } catch {
      return void client.end(NOT_ALLOWED).resume();
    }
    client.write(GRANTED);
    await Promise.allSettled([pipeline(client, server), pipeline(server, client)]);
  }
}
