import { once } from 'node:events';
import { createServer } from 'node:http';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { isListed, isPublic } from '../adapters/services/fetch/address.ts';
import { GuardedClient } from '../adapters/services/fetch/index.ts';
import { Config, OutcomeUnknown, Refusal, RetryLater } from '../domain/core/index.ts';
import { serve } from './fakes/server.ts';

const NOW = Date.parse('2027-01-04T07:00:00Z');
const POST = { method: 'POST', body: 'once' };

/** A loopback site that gives `answers` in order, and the last one from then on. */
async function site(...answers) {
  const requests = [];
  const server = await serve(async (request) => {
    const { method, url, headers } = request;
    requests.push({ method, url, headers: Object.fromEntries(headers), body: await request.text() });
    const answer = answers.length > 1 ? answers.shift() : answers[0];
    return answer instanceof Response ? answer.clone() : answer;
  });
  onTestFinished(server.close);
  return { ...server, requests };
}

function client(allowed, options, caller) {
  const core = { config: new Config(undefined, { RETINUE_ALLOW_HOSTS: allowed }), clock: { now: () => NOW } };
  return new GuardedClient({ core, ...caller }, options);
}

const status = (status, headers) => new Response(null, { status, headers });
const failureOf = (attempt) =>
  attempt.then(
    () => 'no failure',
    (error) => [error.constructor, error.message],
  );

test('only addresses of the open internet are public', () => {
  const refused = `0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 169.254.1.1 172.31.0.1 192.0.0.8 192.168.1.1 198.18.0.1
    224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 64:ff9b:1::1
    2001::1 2002:a00:1:: fc00::1 fd12::1 fe80::1 fec0::1 ff02::1`;
  expect(refused.split(/\s+/).filter(isPublic)).toEqual([]);
  const open = ['93.184.216.34', '172.32.0.1', '100.128.0.1', '2606:2800:220:1::1', '64:ff9b::5db8:d822'];
  expect(open.filter(isPublic)).toEqual(open);
});

test.each([
  ['NAS.local', 'nas.local', 5000, true],
  ['nas.local:80', 'nas.local', 80, true],
  ['nas.local:80', 'nas.local', 8080, false],
  ['https://nas.local/feed', 'nas.local', 443, true],
  ['https://nas.local/feed', 'nas.local', 22, false],
  ['nas.local', 'my.nas.local', 80, false],
  ['[fd12::1]:8123', 'fd12::1', 8123, true],
  ['fd12::1', '[fd12::1]', 8123, true],
  ['', 'nas.local', 80, false],
])('the entry "%s" lists %s port %i: %s', (entry, hostname, port, listed) => {
  expect(isListed([entry], hostname, port)).toBe(listed);
});

test('a private address is refused however it is spelled, until the owner lists it', async () => {
  const [home, other] = [await site({ ok: true }), await site({})];
  const { port } = new URL(home.url);
  for (const name of ['127.0.0.1', 'localhost', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])
    expect(await failureOf(client(other.host).fetch(`http://${name}:${port}`))).toEqual([Refusal, 'fetch-private']);
  expect(home.requests).toEqual([]);
  expect(await client(`${other.host} , ${home.host}`).json(home.url)).toEqual({ ok: true });
  expect(await client('localhost').json(`http://localhost:${port}`)).toEqual({ ok: true });
});

test('the server in an account may be private only if the account is the owner’s own', async () => {
  const { url, host } = await site({});
  const address = (caller) => client('', { server: host }, caller).address('127.0.0.1', Number(new URL(url).port));
  const owner = { id: 1, role: 'owner' };
  expect(await address({ person: owner, holder: 'person:1' })).toBe('127.0.0.1');
  await expect(address({ person: owner, holder: 'member:3' })).rejects.toThrow('fetch-private');
  await expect(address({ person: { id: 2, role: 'member' }, holder: 'person:2' })).rejects.toThrow('fetch-private');
});

test('a redirect stays on its host, and otherwise the new address is named', async () => {
  const other = await site({});
  const first = await site(status(301, { location: '/new' }), status(302, { location: `${other.url}/there` }));
  await expect(client('127.0.0.1').fetch(first.url)).rejects.toMatchObject({
    text: { key: 'fetch-moved', args: { address: `${other.url}/there` } },
  });
  expect([first.requests.length, other.requests.length]).toEqual([2, 0]);
  const circle = await site(status(302, { location: '/' }));
  expect(await failureOf(client(circle.host).fetch(circle.url))).toEqual([Refusal, 'fetch-loop']);
});

test('where any host may be followed, the address is checked again and credentials stay behind', async () => {
  const other = await site({});
  const first = await site(status(307, { location: other.url }));
  const init = { headers: { authorization: 'Bearer secret', 'x-api-key': 'secret', accept: 'text/calendar' } };
  await expect(client(first.host, { anyHost: true }).fetch(first.url, init)).rejects.toThrow('fetch-private');
  const open = client('127.0.0.1', { anyHost: true });
  await expect(open.fetch(first.url, POST)).rejects.toThrow('fetch-moved');
  expect((await open.fetch(first.url, init)).url).toBe(`${other.url}/`);
  expect(other.requests).toMatchObject([{ headers: { accept: 'text/calendar' } }]);
  expect(JSON.stringify(other.requests)).not.toContain('secret');
});

test('a change is sent on after a 307, but never after an answer that says it was taken', async () => {
  const { url, host, requests } = await site(status(307, { location: '/b' }), status(303, { location: '/c' }));
  expect((await client(host).request(new URL(url), POST)).status).toBe(303);
  expect(requests).toMatchObject([POST, { ...POST, url: `${url}/b` }]);
});

test('the size cap counts bytes once they are decompressed', async () => {
  const { url, host } = await site(
    new Response(gzipSync(`"${'a'.repeat(2e6)}"`), { headers: { 'content-encoding': 'gzip' } }),
  );
  expect(await client(host).json(url)).toHaveLength(2e6);
  expect(await failureOf(client(host, { mostBytes: 1e6 }).json(url))).toEqual([Refusal, 'fetch-too-large']);
});

test('the time cap covers a body that never ends, and a stopped run ends its request', async () => {
  const server = createServer((_request, response) => response.write('['));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const url = `http://127.0.0.1:${server.address().port}`;
  await expect(client(url, { timeout: 100 }).json(url)).rejects.toBeInstanceOf(RetryLater);

  const run = new AbortController();
  const response = await client(url, {}, { run }).fetch(new Request(url));
  run.abort(new Error('stopped'));
  await expect(response.text()).rejects.toThrow('stopped');
});

test.each([
  ['404', status(404), Refusal, Refusal],
  ['401', status(401), Refusal, Refusal],
  ['429', status(429), RetryLater, RetryLater],
  ['503 with a wait', status(503, { 'retry-after': '5' }), RetryLater, RetryLater],
  ['503', status(503), RetryLater, OutcomeUnknown],
  ['500', status(500), RetryLater, OutcomeUnknown],
  ['a dropped connection', 'drop', RetryLater, OutcomeUnknown],
  ['what is not JSON', new Response('<p>'), Refusal, OutcomeUnknown],
])('%s fails by whether the request can have taken effect', async (_name, answer, read, change) => {
  const { url, host, requests } = await site(answer);
  await expect(client(host).json(url)).rejects.toBeInstanceOf(read);
  await expect(client(host).json(url, { json: {} })).rejects.toBeInstanceOf(change);
  expect(requests.map(({ method }) => method)).toEqual(['GET', 'POST']);
});

test('a change that never connected can be tried again, and one to a bad address cannot', async () => {
  const { url, host, close } = await site({});
  expect(await failureOf(client(host).fetch(`https://${host}`, POST))).toEqual([Refusal, 'fetch-insecure']);
  expect(await failureOf(client(host).fetch(`http://me:pw@${host}`, POST))).toEqual([Refusal, 'fetch-bad-address']);
  close();
  expect(await failureOf(client(host).fetch(url, POST))).toEqual([RetryLater, 'fetch-unreachable']);
});

test.each(['120', 'Mon, 04 Jan 2027 07:02:00 GMT'])('Retry-After: %s is obeyed', async (wait) => {
  const { url, host } = await site(status(429, { 'retry-after': wait }));
  await expect(client(host).request(url)).rejects.toMatchObject({ afterMs: 120_000 });
});
