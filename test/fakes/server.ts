import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** A loopback server. `handle` takes a Request, and returns a Response, a value to send as JSON, or 'drop'. */
export async function serve(handle) {
  const server = createServer(async (incoming, outgoing) => {
    const hungUp = new AbortController();
    outgoing.on('close', () => hungUp.abort());
    try {
      const body = await buffer(incoming);
      const { method, headers } = incoming;
      const request = new Request(`http://${headers.host}${incoming.url}`, {
        method,
        headers,
        body: body.length > 0 ? body : undefined,
      });
      const answer = await handle(request, hungUp.signal);
      if (answer === 'drop') return outgoing.destroy();
      const response = answer instanceof Response ? answer : Response.json(answer);
      outgoing
        .writeHead(response.status, Object.fromEntries(response.headers))
        .end(Buffer.from(await response.arrayBuffer()));
    } catch (error) {
      outgoing.writeHead(500).end(String(error));
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const host = `127.0.0.1:${server.address().port}`;
  return { host, url: `http://${host}`, server, close: () => server.close().closeAllConnections() };
}

/** A port for the program to listen on later. It is below those that the system hands out, so it stays free. */
export async function freePort() {
  const port = randomInt(20_000, 32_000);
  const probe = createServer().listen(port, '127.0.0.1');
  const free = await once(probe, 'listening').catch(() => false);
  if (!free) return freePort();
  await once(probe.close(), 'close');
  return String(port);
}
