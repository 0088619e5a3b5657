import { http, rss, web } from '../../../domain/catalogue/index.ts';
import { type Call, type Feature, handler } from '../../../domain/core/index.ts';
import { GuardedClient } from '../fetch/index.ts';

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

export const webServices: Feature = {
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
        const { readFeed } = await import('./feed.ts');
        const accept = 'application/rss+xml, application/atom+xml, application/feed+json, application/xml';
        return readFeed(await download(call, url, accept, MOST_FEED_BYTES), max);
      },
    }),
    handler(web.read, {
      async perform({ url }, call) {
        const { readPage } = await import('./page.ts');
        return readPage(await download(call, url, 'text/html', MOST_PAGE_BYTES));
      },
    }),
  ],
};
