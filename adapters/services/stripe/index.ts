import { z } from 'zod';
import { stripe } from '../../../domain/catalogue/index.ts';
import { accountKind, DAY, type Feature, handler, SECOND, t } from '../../../domain/core/index.ts';
import { allItems, bearer, type Client, Rest, serverAddress, token } from '../rest/index.ts';

/** From this version on, what was never captured no longer counts as refunded. */
const VERSION = '2025-03-31.basil';
const MOST_CHARGES = 50_000;
/** Stripe's own lists, which differ from ISO 4217: it counts ISK and UGX in hundredths. */
const NO_DECIMALS = 'bif clp djf gnf jpy kmf krw mga pyg rwf vnd vuv xaf xof xpf'.split(' ');
const THREE_DECIMALS = 'bhd jod kwd omr tnd'.split(' ');

const schema = z.object({
  key: token.regex(/^(rk_|sk_test_)/, 'expected a restricted key, which starts with rk_'),
  api_root: serverAddress.default('https://api.stripe.com'),
});

const sum = z.object({ amount: z.number(), currency: z.string() });
const charge = sum.extend({
  id: z.string(),
  status: z.string(),
  amount_captured: z.number().optional(),
  amount_refunded: z.number().default(0),
  refunded: z.boolean().default(false),
  description: z.string().nullish(),
  created: z.number(),
});
const charges = z.object({ data: z.array(charge), has_more: z.boolean() });

const major = (amount: number, currency: string): number =>
  amount / (NO_DECIMALS.includes(currency) ? 1 : THREE_DECIMALS.includes(currency) ? 1000 : 100);

const sums = z.array(sum.transform(({ amount, currency }) => ({ amount: major(amount, currency), currency })));
const balance = z.object({ available: sums, pending: sums });

function api(client: Client): Rest {
  const { key, api_root: root } = schema.parse(client.account);
  return new Rest(client, { name: t('account-stripe'), root, ...bearer(key, { 'stripe-version': VERSION }) });
}

/** What came in and stayed, by currency. It is added up in minor units, which are exact. */
function totalOf(all: z.output<typeof charge>[]): Record<string, number> {
  const totals = new Map<string, number>();
  for (const { status, currency, amount, amount_captured = amount, amount_refunded } of all) {
    if (status === 'succeeded')
      totals.set(currency, (totals.get(currency) ?? 0) + Math.max(amount_captured - amount_refunded, 0));
  }
  return Object.fromEntries([...totals].map(([currency, amount]) => [currency, major(amount, currency)]));
}

export const stripeServices: Feature = {
  accounts: [
    accountKind({
      kind: 'stripe',
      schema,
      secrets: ['key'],
      async check(account, caller) {
        await api({ ...caller, account }).ask('/v1/balance', balance);
        await api({ ...caller, account }).ask('/v1/charges', charges, { query: { limit: 1 } });
      },
    }),
  ],
  handlers: [
    handler(stripe.balance, { perform: (_args, call) => api(call).ask('/v1/balance', balance) }),
    handler(stripe.charges, {
      async perform({ days, max }, call) {
        const since = Math.floor((call.core.clock.now() - days * DAY) / SECOND);
        // The total covers the whole period, however few are listed.
        const all = await allItems(MOST_CHARGES, async (starting_after) => {
          const query = { 'created[gte]': since, limit: 100, starting_after };
          const { data, has_more } = await api(call).ask('/v1/charges', charges, { query });
          return { items: data, next: has_more ? data.at(-1)?.id : null };
        });
        const listed = all.slice(0, max).map((each) => ({
          ...each,
          amount: major(each.amount, each.currency),
          description: each.description ?? '',
          created: new Date(each.created * SECOND).toISOString(),
        }));
        return { charges: listed, total: totalOf(all) };
      },
    }),
  ],
};
