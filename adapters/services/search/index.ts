import { z } from 'zod';
import { web } from '../../../domain/catalogue/index.ts';
import { accountKind, type Feature, handler, Refusal, RetryLater, t } from '../../../domain/core/index.ts';
import { type Client, expired, Rest, serverAddress, token } from '../rest/index.ts';
import type { Reader } from '../web/index.ts';

type Results = z.output<typeof web.search.output>;

const schema = z
  .object({
    engine: z.enum(['brave', 'searxng']).default('brave'),
    key: token.optional(),
    api_root: serverAddress.optional(),
  })
  .refine(({ engine, key }) => engine !== 'brave' || key, { path: ['key'], error: 'Brave needs a key' })
  .refine(({ engine, api_root }) => engine !== 'searxng' || api_root, {
    path: ['api_root'],
    error: 'SearXNG needs its address',
  });

type Account = z.output<typeof schema>;

const words = z.string().catch('');
const braveAnswer = z.object({
  type: z.string().optional(),
  web: z.object({ results: z.array(z.object({ title: words, url: z.string(), description: words })) }).optional(),
});
const searxngAnswer = z.object({
  results: z.array(z.object({ title: words, url: z.string(), content: words })),
  unresponsive_engines: z.array(z.unknown()).default([]),
});

async function brave(client: Client, { key = '', api_root }: Account, q: string, count: number): Promise<Results> {
  const rest = new Rest(client, {
    name: 'Brave',
    root: api_root ?? 'https://api.search.brave.com',
    secret: key,
    headers: { 'x-subscription-token': key },
    failure: (_status, body) =>
      Object(body).error?.code === 'SUBSCRIPTION_TOKEN_INVALID' ? expired('Brave') : undefined,
  });
  const { web } = await rest.ask('/res/v1/web/search', braveAnswer, { query: { q, count, text_decorations: false } });
  return (web?.results ?? []).map(({ title, url, description }) => ({ title, url, snippet: description }));
}

async function searxng(client: Client, { api_root = '' }: Account, q: string): Promise<Results> {
  const rest = new Rest(client, {
    name: 'SearXNG',
    root: api_root.replace(/\/search\/?$/, ''),
    failure: (status) => (status === 403 ? new Refusal(t('search-no-json')) : undefined),
  });
  const { results, unresponsive_engines } = await rest.ask('/search', searxngAnswer, { query: { q, format: 'json' } });
  if (results.length === 0 && unresponsive_engines.length > 0) throw new RetryLater(t('search-engines-down'));
  return results.map(({ title, url, content }) => ({ title, url, snippet: content }));
}

async function search(reader: Reader, client: Client, query: string, count: number): Promise<Results> {
  const account = schema.parse(client.account);
  const results = (await { brave, searxng }[account.engine](client, account, query, count)).slice(0, count);
  if (account.engine !== 'brave') return results;
  // Brave's words are HTML even without decorations.
  const words = await reader.words(results.flatMap(({ title, snippet }) => [title, snippet]));
  return results.map(({ url }, at) => ({ title: words[2 * at] ?? '', url, snippet: words[2 * at + 1] ?? '' }));
}

export const searchServices = (reader: Reader): Feature => ({
  accounts: [
    accountKind({
      kind: 'search',
      schema,
      secrets: ['key'],
      check: async (account, caller) => void (await search(reader, { ...caller, account }, 'weather', 1)),
    }),
  ],
  handlers: [handler(web.search, { perform: ({ query, count }, call) => search(reader, call, query, count) })],
});
