import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, boolean, count, listOf, noArgs, number, pack, string } from './shapes.ts';

const sums = listOf({ amount: number, currency: string });

export const stripe = {
  balance: action({
    name: 'stripe.balance',
    risk: 'read',
    summary: 'The balance, in major units.',
    account: 'stripe',
    input: noArgs,
    output: z.object({ available: sums, pending: sums }),
  }),
  charges: action({
    name: 'stripe.charges',
    risk: 'read',
    summary: 'Recent charges and their total by currency.',
    account: 'stripe',
    input: args({ days: count(30, 3660), max: count(100, 1000) }),
    output: z.object({
      charges: listOf({
        amount: number,
        currency: string,
        status: string,
        refunded: boolean,
        description: string,
        created: string,
      }),
      total: z.record(string, number),
    }),
  }),
};

export const stripePack = pack('stripe', 'income', 'both', stripe);
