import { z } from 'zod';
import { github } from '../../../domain/catalogue/index.ts';
import { clip, handler, MINUTE, Refusal, RetryLater, t } from '../../../domain/core/index.ts';
import { allItems, asRead } from '../rest/index.ts';
import { octokitFor } from './client.ts';

const MOST_SPONSORS = 10_000;

const INCOME = `monthly: monthlyEstimatedSponsorsIncomeInCents
payout: estimatedNextSponsorsPayoutInCents
sponsorships: sponsorshipsAsMaintainer(first: 100, after: $after, includePrivate: true) {
  pageInfo { hasNextPage endCursor }
  nodes {
    isOneTimePayment privacyLevel tier { monthlyPriceInCents }
    sponsorEntity { ... on User { login } ... on Organization { login } }
  }
}`;
const OWN = `query($after: String) { account: viewer { ${INCOME} } }`;
const ORGANIZATION = `query($after: String, $login: String!) {
  account: organization(login: $login) { viewerCanAdminister ${INCOME} }
}`;

const answer = z.object({
  account: z.object({
    viewerCanAdminister: z.boolean().default(true),
    monthly: z.number(),
    payout: z.number(),
    sponsorships: z.object({
      pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
      nodes: z.array(
        z.object({
          isOneTimePayment: z.boolean(),
          privacyLevel: z.string(),
          tier: z.object({ monthlyPriceInCents: z.number() }).nullable(),
          sponsorEntity: z.object({ login: z.string() }).nullable(),
        }),
      ),
    }),
  }),
});

/** GraphQL's errors come in a 200. */
function failureOf(error: unknown): unknown {
  const [first] = Object(error).errors ?? [];
  if (!first) return error;
  const service = t('account-github');
  if (/^RATE_LIMIT/.test(first.type))
    return new RetryLater(t('service-limited', { service, wait: { duration: MINUTE } }), MINUTE);
  if (/SCOPES|FORBIDDEN/.test(first.type)) return new Refusal(t('github-sponsors-hidden'));
  return new Refusal(t('service-refused', { service, reason: clip(String(first.message).replace(/\.$/, ''), 300) }));
}

export const sponsors = handler(github.sponsors, {
  async perform({ organization }, call) {
    const api = await octokitFor(call);
    const login = organization?.trim() || undefined;
    const income = { monthly_usd: 0, next_payout_usd: 0 };
    const all = await allItems(MOST_SPONSORS, async (after) => {
      const data = await asRead(api.graphql(login ? ORGANIZATION : OWN, { after, login })).catch((error: unknown) => {
        throw failureOf(error);
      });
      const { viewerCanAdminister, monthly, payout, sponsorships } = answer.parse(data).account;
      // To a token that may not see it, the income reads 0.
      if (monthly === 0 && (!viewerCanAdminister || sponsorships.nodes.some((each) => !each.isOneTimePayment)))
        throw new Refusal(t('github-sponsors-hidden'));
      Object.assign(income, { monthly_usd: monthly / 100, next_payout_usd: payout / 100 });
      return {
        items: sponsorships.nodes,
        next: sponsorships.pageInfo.hasNextPage ? sponsorships.pageInfo.endCursor : null,
      };
    });
    return {
      ...income,
      sponsors: all.map(({ isOneTimePayment, privacyLevel, tier, sponsorEntity }) => ({
        name: sponsorEntity?.login ?? 'ghost',
        monthly_usd: (tier?.monthlyPriceInCents ?? 0) / 100,
        one_time: isOneTimePayment,
        private: privacyLevel === 'PRIVATE',
      })),
    };
  },
});
