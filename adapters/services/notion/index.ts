import { z } from 'zod';
import { notion } from '../../../domain/catalogue/index.ts';
import { accountKind, type Feature, handler, Refusal, t } from '../../../domain/core/index.ts';
import { piecesOf } from '../pieces.ts';
import {
  allItems,
  asRead,
  bearer,
  type Client,
  findMade,
  firstItems,
  forUndo,
  noteStart,
  Rest,
  serverAddress,
  token,
} from '../rest/index.ts';

const VERSION = '2025-09-03';
const MOST_PAGES = 100;
const MOST_BLOCKS = 5000;
/** Notion takes 100 runs of text to a block, each of 2,000 UTF-16 units, and a code point may be two. */
const RUN = 1000;
const LONGEST_TEXT = 50_000;

const schema = z.object({ token, api_root: serverAddress.default('https://api.notion.com/v1') });

const richText = z.array(z.object({ plain_text: z.string() }));
const page = z.object({
  id: z.string(),
  url: z.string(),
  last_edited_time: z.string(),
  properties: z.record(z.string(), z.object({ title: richText.optional() })),
});
const block = z.object({
  id: z.string(),
  created_time: z.string().optional(),
  in_trash: z.boolean().optional(),
  has_children: z.boolean().optional(),
  paragraph: z.object({ rich_text: richText }).optional(),
});
const listOf = <Item extends z.ZodType>(item: Item) =>
  z.object({ results: z.array(item), next_cursor: z.string().nullish() });

const plain = (runs: z.output<typeof richText> = []): string => runs.map(({ plain_text }) => plain_text).join('');
const tidy = (text: string): string => text.replace(/\r\n?/g, '\n').trim();
const holds = ({ paragraph }: z.output<typeof block>, text: string): boolean =>
  tidy(plain(paragraph?.rich_text)) === tidy(text);

function api(client: Client): Rest {
  const { token, api_root: root } = schema.parse(client.account);
  return new Rest(client, { name: t('account-notion'), root, ...bearer(token, { 'notion-version': VERSION }) });
}

/** From an id or an address. A page that is open over a database is the address's `p`. */
function childrenOf(page: string): string {
  const url = URL.canParse(page.trim()) ? new URL(page.trim()) : undefined;
  const name = url ? (url.searchParams.get('p') ?? url.pathname) : page.trim();
  const id = /[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}(?=\/?$)/i.exec(name)?.[0];
  if (!id) throw new Refusal(t('notion-bad-page'));
  return `/blocks/${id}/children`;
}

const search = handler(notion.search, {
  async perform({ query }, call) {
    const pages = await firstItems(MOST_PAGES, async (start_cursor) => {
      const json = { query, start_cursor, filter: { property: 'object', value: 'page' }, page_size: MOST_PAGES };
      const { results, next_cursor } = await asRead(api(call).ask('/search', listOf(page), { json }));
      return { items: results, next: next_cursor };
    });
    return pages.map(({ id, url, last_edited_time: edited, properties }) => ({
      id,
      title: plain(Object.values(properties).find(({ title }) => title)?.title),
      url,
      edited,
    }));
  },
});

/** The text is one block, so that it arrives whole or not at all, and goes away the same. */
const append = handler(notion.append, {
  async perform({ page_id, text }, call) {
    if (text.length >= LONGEST_TEXT) throw new Refusal(t('service-too-long', { most: LONGEST_TEXT }));
    const path = childrenOf(page_id);
    const rich_text = piecesOf(tidy(text), RUN).map((content) => ({ type: 'text', text: { content } }));
    const json = { children: [{ object: 'block', type: 'paragraph', paragraph: { rich_text } }] };
    await noteStart(call);
    const { results } = await api(call).ask(path, listOf(block), { method: 'PATCH', json });
    await call.keep({ block: results.at(-1)?.id });
    return { ok: true };
  },
  async check({ page_id, text }, call, memo) {
    if (Object(memo).block) return { ok: true };
    return findMade(memo, async (isNew) => {
      const blocks = await allItems(MOST_BLOCKS, async (start_cursor) => {
        const { results, next_cursor } = await api(call).ask(childrenOf(page_id), listOf(block), {
          query: { start_cursor },
        });
        return { items: results, next: next_cursor };
      });
      const made = blocks.findLast((each) => isNew(each.created_time) && holds(each, text));
      if (made) await call.keep({ block: made.id });
      return made && { ok: true };
    });
  },
  async undo({ args, memo }, call) {
    const path = `/blocks/${encodeURIComponent(forUndo(z.string(), Object(memo).block))}`;
    const now = await api(call).ask(path, block);
    if (now.in_trash) return;
    if (now.has_children || !holds(now, args.text)) throw new Refusal(t('service-text-changed'));
    await api(call).ask(path, z.unknown(), { method: 'DELETE' });
  },
});

export const notionServices: Feature = {
  accounts: [
    accountKind({
      kind: 'notion',
      schema,
      secrets: ['token'],
      check: async (account, caller) =>
        void (await api({ ...caller, account }).ask('/users/me', z.object({ id: z.string() }))),
    }),
  ],
  handlers: [search, append],
};
