import { http, rss, web } from '../../../domain/catalogue/index.ts';
import { type Call, clip, type Feature, handler, Refusal, t } from '../../../domain/core/index.ts';
import { GuardedClient } from '../fetch/index.ts';
import type { Reader } from './reader.ts';

export { Reader } from './reader.ts';

/** A podcast's feed holds every episode there ever was. */
const MOST_FEED_BYTES = 25e6;
const MOST_PAGE_BYTES = 5e6;

function jsonOrText(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const download = (call: Call, url: string, accept: string, mostBytes: number): Promise<Response> =>
  new GuardedClient(call, { mostBytes }).request(url, {
    headers: { accept: `${accept}, */*;q=0.5`, 'accept-language': `${call.person.language}, *;q=0.5` },
  });

/** Turns a file away before its body is fetched. */
async function pageOnly(response: Response): Promise<Response> {
  const type = response.headers.get('content-type')?.split(';')[0]?.trim().toLowerCase() || 'text/html';
  if (/^text\/|[/+](json|xml)$/.test(type)) return response;
  await response.body?.cancel();
  throw new Refusal(t('web-not-a-page', { host: new URL(response.url).host, type: clip(type, 80) }));
}

export const webServices = (reader: Reader): Feature => ({
  handlers: [
    handler(http.getJSON, { perform: (url, call) => new GuardedClient(call).json(url) }),
    handler(http.postJSON, {
      async perform({ url, body }, call) {
        const response = await new GuardedClient(call).request(url, {
          method: 'POST',
          headers: { 'content-type': 'application/json', 'idempotency-key': call.idempotencyKey },
          body: JSON.stringify(body),
        });
        // The status has said that it was done, whatever becomes of the rest of the answer.
        return { status: response.status, body: await response.text().then(jsonOrText, () => null) };
      },
    }),
    handler(rss.read, {
      async perform({ url, max }, call) {
        const accept = 'application/rss+xml, application/atom+xml, application/feed+json, application/xml';
        return reader.read('feed', await download(call, url, accept, MOST_FEED_BYTES), max);
      },
    }),
    handler(web.read, {
      async perform({ url }, call) {
        return reader.read('page', await pageOnly(await download(call, url, 'text/html', MOST_PAGE_BYTES)));
      },
    }),
  ],
});
