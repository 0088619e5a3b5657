// Writes the two providers' prices out of @pydantic/genai-prices, which would keep 17 MB for good if it were imported.
import { writeFileSync } from 'node:fs';
import { findProvider } from '@pydantic/genai-prices';

const literal = (text) => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

const PATTERNS = {
  equals: (name) => `^${literal(name)}$`,
  starts_with: (start) => `^${literal(start)}`,
  ends_with: (end) => `${literal(end)}$`,
  contains: literal,
  regex: (pattern) => `(?:${pattern})`,
  or: (matches) => matches.map(patternOf).join('|'),
  and: (matches) => `^${matches.map((match) => `(?=.*(?:${patternOf(match)}))`).join('')}`,
};

function patternOf(match) {
  const [[kind, value]] = Object.entries(match);
  return PATTERNS[kind](value);
}

const periodOf = ({ constraint, prices }) => ({
  from: constraint?.start_date,
  input: prices.input_mtok,
  output: prices.output_mtok,
  cacheRead: prices.cache_read_mtok,
  cacheWrite: prices.cache_write_mtok,
});

const listOf = (providerId) =>
  findProvider({ providerId }).models.map(({ match, prices }) => ({
    match: patternOf(match),
    periods: (Array.isArray(prices) ? prices : [{ prices }]).map(periodOf),
  }));

export function writePrices() {
  const list = JSON.stringify({ openai: listOf('openai'), anthropic: listOf('anthropic') });
  writeFileSync(
    'adapters/models/price-list.ts',
    `// Written by scripts/prices.mjs, from @pydantic/genai-prices (MIT).
import type { ListedModel } from './prices.ts';
export const PRICE_LIST: Record<'openai' | 'anthropic', ListedModel[]> = ${list};
`,
  );
}
