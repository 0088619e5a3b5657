import type { LookupFunction } from 'node:net';
import { Agent, buildConnector, fetch } from 'undici';
import { clip, Failure, OutcomeUnknown, Refusal, RetryLater, siteOf, t } from '../../../domain/core/index.ts';
import { addressesOf, portOf } from './address.ts';
import { onlyReads, unanswered } from './failures.ts';

const MOST_REDIRECTS = 5;
const REDIRECTS = [301, 302, 303, 307, 308];
/** Any other header may be a credential, so only these follow a redirect to another origin. */
const HARMLESS_HEADERS = ['accept', 'accept-language', 'content-type', 'depth', 'user-agent'];

interface Terms {
  /** The private hosts that may be reached. */
  listed: string[];
  mostBytes: number;
  timeout: number;
  anyHost: boolean;
  /** Any of these ends the request, with its own reason. */
  signals: AbortSignal[];
}

interface Hop {
  url: URL;
  method: string;
  headers: [string, string][];
  body?: ArrayBuffer;
}

function checked(address: string, base?: URL): URL {
  const url = URL.canParse(address, base?.href) ? new URL(address, base) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new Refusal(t('fetch-bad-address'));
  return url;
}

/** Connects only to checked addresses. It serves one request, so no caller inherits another's connection. */
const guardedAgent = (listed: string[]): Agent =>
  new Agent({
    headersTimeout: 0,
    bodyTimeout: 0,
    connect(target, done) {
      addressesOf(target.hostname, portOf(target), listed)
        .then((addresses) => {
          const [{ address, family }] = addresses;
          const lookup: LookupFunction = (_name, { all }, answer) => answer(null, all ? addresses : address, family);
          buildConnector({ lookup })(target, done);
        })
        .catch((error: Error) => done(error, null));
    },
  });

/** One request, with no redirect followed. Reading its body fails in the same terms. */
async function send({ url, ...init }: Hop, terms: Terms, deadline: AbortSignal): Promise<Response> {
  const { host } = url;
  const dispatcher = guardedAgent(terms.listed);
  let connected = false;
  dispatcher.once('connect', () => {
    connected = true;
  });
  const fail = (error: Error): never => {
    for (const signal of terms.signals) signal.throwIfAborted();
    if (error.cause instanceof Failure) throw error.cause;
    if (connected) throw unanswered(init.method, t(deadline.aborted ? 'fetch-slow' : 'fetch-cut', { host }));
    if (/CERT|SIGNATURE|ERR_SSL/.test(Object(error.cause).code)) throw new Refusal(t('fetch-insecure', { host }));
    throw new RetryLater(t('fetch-unreachable', { host }), undefined, { cause: error });
  };

  const signal = AbortSignal.any([deadline, ...terms.signals]);
  const { body, status, statusText, headers } = await fetch(url, { ...init, dispatcher, signal, redirect: 'manual' })
    // Closing waits for the body.
    .finally(() => void dispatcher.close())
    .catch(fail);
  const reader = body?.getReader();
  let bytes = 0;
  const capped =
    reader &&
    new ReadableStream<Uint8Array>({
      async pull(stream) {
        const { done, value } = await reader.read().catch(fail);
        if (done) return stream.close();
        bytes += value.byteLength;
        if (bytes <= terms.mostBytes) return stream.enqueue(value);
        await reader.cancel();
        const text = t('fetch-too-large', { host, megabytes: terms.mostBytes / 1e6 });
        throw onlyReads(init.method) ? new Refusal(text) : new OutcomeUnknown(text);
      },
      cancel: () => reader.cancel().catch(() => undefined),
    });
  // A Response cannot be made with a status such as LinkedIn's 999.
  const response = new Response(capped, { status: status < 600 ? status : 403, statusText, headers: [...headers] });
  return Object.defineProperty(response, 'url', { value: url.href });
}

/** The request that a redirect asks for, if it may be made. */
function redirected(hop: Hop, status: number, location: string, anyHost: boolean): Hop {
  const url = checked(location, hop.url);
  const downgraded = hop.url.protocol === 'https:' && url.protocol === 'http:';
  const sameSite = siteOf(url.host) === siteOf(hop.url.host);
  const allowed = onlyReads(hop.method) ? sameSite || anyHost : sameSite && !downgraded && status !== 301;
  if (!allowed) throw new Refusal(t('fetch-moved', { host: hop.url.host, address: clip(url.href, 2000) }));
  const headers = hop.headers.filter(([name]) => url.origin === hop.url.origin || HARMLESS_HEADERS.includes(name));
  return { ...hop, url, headers };
}

export async function exchange(input: string | URL | Request, init: RequestInit, terms: Terms): Promise<Response> {
  const url = checked(input instanceof Request ? input.url : String(input));
  const request = new Request(input, { ...init, signal: null });
  const { method, redirect } = request;
  if (!request.headers.has('user-agent')) request.headers.set('user-agent', 'Mozilla/5.0 (compatible; Retinue)');
  const body = request.body ? await request.arrayBuffer() : undefined;
  const deadline = AbortSignal.timeout(terms.timeout);

  let hop: Hop = { url, method, headers: [...request.headers], body };
  for (let count = 0; count <= MOST_REDIRECTS; count++) {
    const response = await send(hop, terms, deadline);
    const { status, headers } = response;
    const location = REDIRECTS.includes(status) && redirect !== 'manual' && headers.get('location');
    // After a change, 302 and 303 say that it was taken and point at a page about it.
    if (!location || (!onlyReads(method) && (status === 302 || status === 303))) return response;
    await response.body?.cancel();
    hop = redirected(hop, status, location, terms.anyHost);
  }
  throw new Refusal(t('fetch-loop', { host: url.host }));
}
