import type { Price } from '../../domain/core/index.ts';
import { PRICE_LIST } from './price-list.ts';

/** A rate, or one that rises for requests above a size. */
type Rate = number | { base: number; tiers: { start: number; price: number }[] };

export interface ListedModel {
  /** A regular expression over the model's name. */
  match: string;
  /** Oldest first. */
  periods: ({ from?: string } & Partial<Record<keyof Price, Rate>>)[];
}

function rateAt(rate: Rate, inputTokens: number): number {
  if (typeof rate === 'number') return rate;
  return Math.max(rate.base, ...rate.tiers.filter(({ start }) => inputTokens > start).map(({ price }) => price));
}

/** Prices from the bundled list. An unknown model is never free: it gets the provider's highest. */
export const listPrice =
  (provider: keyof typeof PRICE_LIST) =>
  async (model: string, inputTokens: number): Promise<Price> => {
    const listed = PRICE_LIST[provider];
    const own = listed
      .find(({ match }) => new RegExp(match, 'i').test(model))
      ?.periods.findLast(({ from }) => !from || Date.parse(from) <= Date.now());
    const prices =
      own?.input && (own.output || model.includes('embedding')) ? [own] : listed.flatMap(({ periods }) => periods);
    const highest = (kind: keyof Price): number =>
      Math.max(...prices.map((price) => rateAt(price[kind] ?? price.input ?? 0, inputTokens)));
    return {
      input: highest('input'),
      output: highest('output'),
      cacheRead: highest('cacheRead'),
      cacheWrite: highest('cacheWrite'),
    };
  };
