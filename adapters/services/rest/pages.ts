import { Refusal, t } from '../../../domain/core/index.ts';

export interface Page<Item> {
  items: Item[];
  next?: string | null | undefined;
}

/** Follows cursors until the list ends or has `most` items. An empty page need not be the last, so pages count too. */
export async function firstItems<Item>(most: number, page: (cursor?: string) => Promise<Page<Item>>): Promise<Item[]> {
  const all: Item[] = [];
  let cursor: string | undefined;
  for (let pages = 0; all.length < most; pages++) {
    if (pages > most / 10 + 20) throw new Refusal(t('service-too-many', { most }));
    const { items, next } = await page(cursor);
    all.push(...items);
    if (!next) break;
    cursor = next;
  }
  return all.slice(0, most);
}

/** A whole list. One that is longer than `most` is refused, since a part would pass for all of it. */
export async function allItems<Item>(most: number, page: (cursor?: string) => Promise<Page<Item>>): Promise<Item[]> {
  const all = await firstItems(most + 1, page);
  if (all.length > most) throw new Refusal(t('service-too-many', { most }));
  return all;
}
