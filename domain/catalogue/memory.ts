import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, flag, listOf, number, pack, string, strings, text } from './shapes.ts';

export const memory = {
  note: action({
    name: 'memory.note',
    risk: 'notify',
    summary: "Keep a lasting fact, in the person's exact words. `always`: a preference for every answer.",
    input: args({ text, always: flag }),
    output: z.object({ id: number.optional(), status: string }),
    pinned: true,
    immediate: true,
  }),
  search: action({
    name: 'memory.search',
    risk: 'read',
    summary: "Search the person's facts and past chats.",
    input: args({ query: text }),
    output: z.object({ facts: strings, messages: listOf({ from: string, date: string, text: string }) }),
    pinned: true,
    immediate: true,
  }),
};

export const memoryPack = pack('memory', 'facts', 'person', memory);
