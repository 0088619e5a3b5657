import type { ModelPrice } from '@pydantic/genai-prices';
import type { Price } from '../../domain/core/index.ts';

function rate(price: ModelPrice[string], inputTokens: number): number | undefined {
  if (typeof price !== 'object') return price;
  return Math.max(price.base, ...price.tiers.filter(({ start }) => inputTokens > start).map((tier) => tier.price));
}

const ratesOf = (price: ModelPrice, inputTokens: number): Price => ({
  input: rate(price.input_mtok, inputTokens) ?? 0,
  output: rate(price.output_mtok, inputTokens) ?? 0,
  cacheRead: rate(price.cache_read_mtok, inputTokens),
  cacheWrite: rate(price.cache_write_mtok, inputTokens),
});

const known = new Map<string, ModelPrice[]>();

/** The model's price list, or every one of the provider's if it has none. */
async function priceLists(providerId: string, model: string): Promise<ModelPrice[]> {
  const { calcPrice, findProvider } = await import('@pydantic/genai-prices');
  const own = calcPrice({ input_tokens: 1 }, model, { providerId })?.model_price;
  if (own?.input_mtok && own.output_mtok) return [own];
  const models = findProvider({ providerId })?.models ?? [];
  return models.flatMap(({ prices }) => (Array.isArray(prices) ? prices.map((dated) => dated.prices) : [prices]));
}

/** Prices from the bundled list. An unknown model is never free: it gets the provider's highest. */
export const listPrice =
  (providerId: string) =>
  async (model: string, inputTokens: number): Promise<Price> => {
    const name = `${providerId}/${model}`;
    const lists = known.get(name) ?? (await priceLists(providerId, model));
    known.set(name, lists);
    const prices = lists.map((list) => ratesOf(list, inputTokens));
    const highest = (kind: keyof Price): number => Math.max(...prices.map((price) => price[kind] ?? price.input));
    return {
      input: highest('input'),
      output: highest('output'),
      cacheRead: highest('cacheRead'),
      cacheWrite: highest('cacheWrite'),
    };
  };
