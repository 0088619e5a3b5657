import { z } from 'zod';
import type { Core } from '../core/index.ts';

const LOCAL_CONTEXT_TOKENS = 4096;
const MOST_CHARACTERS = 24_000;
const MOST_FILE_CHARACTERS = 100_000;
const MOST_OUTPUT_TOKENS = 4096;

const contextTokens = z.coerce.number().int().min(2048).optional();

/** How much text a prompt can hold. A local model is taken to have a 4k context unless a setting says otherwise. */
export function roomFor({ config }: Core): { characters: number; fileCharacters: number; outputTokens: number } {
  const local = config.get('RETINUE_MODEL')?.startsWith('local/');
  const tokens = config.read('RETINUE_CONTEXT_TOKENS', contextTokens) ?? (local ? LOCAL_CONTEXT_TOKENS : Infinity);
  // At about four characters a token, history, a message's files and a tool's result each get a quarter of the context.
  return {
    characters: Math.min(tokens, MOST_CHARACTERS),
    fileCharacters: Math.min(tokens, MOST_FILE_CHARACTERS),
    outputTokens: Math.min(Math.floor(tokens / 5), MOST_OUTPUT_TOKENS),
  };
}

/** The first items whose sizes add up to at most `room`. */
export function takeWithin<T>(items: T[], room: number, size: (item: T) => number): T[] {
  let used = 0;
  for (const [index, item] of items.entries()) {
    used += size(item);
    if (used > room) return items.slice(0, index);
  }
  return items;
}

/** JSON of at most about `room` characters, which says so when something was left out. Lists lose whole items. */
export function fitted(value: unknown, room: number): string {
  const json = JSON.stringify(value ?? null);
  if (json.length <= room) return json;
  const kept = Array.isArray(value) ? takeWithin(value, room, (item) => JSON.stringify(item).length + 1) : [];
  if (Array.isArray(value) && kept.length > 0)
    return `${JSON.stringify(kept)}\n[trimmed: ${kept.length} of ${value.length} items]`;
  return `${json.slice(0, room).replace(/[\uD800-\uDBFF]$/, '')}\n[trimmed: ${room} of ${json.length} characters]`;
}
