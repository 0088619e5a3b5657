import { z } from 'zod';
import { t } from './text.ts';
import { type Choice, choice, type Intent, when } from './view.ts';

/** With "More" and one other choice, a page fills the ten rows of a WhatsApp list. */
export const PAGE_SIZE = 8;

export const pageNumber = z.number().int().min(0).default(0);

interface Rows<Row> {
  offset(count: number): { limit(count: number): PromiseLike<Row[]> };
}

/** One page of an ordered query or an array, and the "More" choice that reopens `intent` on the next. */
export async function paged<Row>(
  source: Rows<Row> | Row[],
  page: number,
  { control, args }: Intent,
): Promise<{ rows: Row[]; more: Choice[] }> {
  const start = page * PAGE_SIZE;
  const rows = Array.isArray(source)
    ? source.slice(start, start + PAGE_SIZE + 1)
    : await source.offset(start).limit(PAGE_SIZE + 1);
  return {
    rows: rows.slice(0, PAGE_SIZE),
    more: when(rows.length > PAGE_SIZE, choice(t('more'), control, { ...args, page: page + 1 })),
  };
}
