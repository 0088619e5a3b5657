import { action } from '../core/index.ts';
import { aimedAt, args, listOf, maybeText, ok, pack, string, text } from './shapes.ts';

export const notion = {
  search: action({
    name: 'notion.search',
    risk: 'read',
    summary: 'Find pages by title.',
    account: 'notion',
    input: args({ query: maybeText }, 'query'),
    output: listOf({ id: string, title: string, url: string, edited: string }),
  }),
  append: action({
    name: 'notion.append',
    risk: 'reversible',
    summary: 'Add text to the end of a page.',
    account: 'notion',
    input: args({ page_id: text, text }),
    output: ok,
    facts: ({ page_id }) => aimedAt(page_id),
  }),
};

export const notionPack = pack('notion', 'pages', 'both', notion);
