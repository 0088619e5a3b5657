import { z } from 'zod';
import { action } from '../core/index.ts';
import { aimedAt, args, boolean, number, ok, pack, string, text } from './shapes.ts';

const rows = z.array(z.array(z.union([string, number, boolean, z.null()])));

export const sheets = {
  read: action({
    name: 'sheets.read',
    risk: 'read',
    summary: 'Read a range of a Google sheet, given its URL or id.',
    account: 'sheets',
    input: args({ sheet: text, range: text.default('A:Z') }),
    output: z.object({ range: string, values: rows }),
  }),
  append: action({
    name: 'sheets.append',
    risk: 'reversible',
    summary: 'Append rows.',
    account: 'sheets',
    input: args({ sheet: text, range: text.default('A:Z'), values: rows }),
    output: z.object({ ok: boolean, range: string, rows: number }),
    facts: ({ sheet }) => aimedAt(sheet),
  }),
  clear: action({
    name: 'sheets.clear',
    risk: 'irreversible',
    summary: 'Erase a range.',
    account: 'sheets',
    input: args({ sheet: text, range: text }),
    output: ok,
    facts: ({ sheet }) => aimedAt(sheet),
  }),
};

export const sheetsPack = pack('sheets', 'Google', 'both', sheets);
