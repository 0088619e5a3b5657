import { action } from '../core/index.ts';
import { aimedAt, args, count, listOf, number, ok, pack, string, text } from './shapes.ts';

export const obsidian = {
  search: action({
    name: 'obsidian.search',
    risk: 'read',
    summary: 'Find lines in notes.',
    account: 'obsidian',
    input: args({ query: text, max: count(20, 200) }, 'query'),
    output: listOf({ note: string, line: number, text: string }),
  }),
  append: action({
    name: 'obsidian.append',
    risk: 'reversible',
    summary: 'Add text to a note, creating it if need be.',
    account: 'obsidian',
    input: args({ note: text, text }),
    output: ok,
    facts: ({ note }) => aimedAt(note),
  }),
};

export const obsidianPack = pack('obsidian', 'notes', 'person', obsidian);
