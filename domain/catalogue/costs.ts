import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, number, pack, string, strings } from './shapes.ts';

const dollarsBy = z.record(string, number);

export const costs = {
  read: action({
    name: 'costs.read',
    risk: 'read',
    summary: 'What the company spent in a month (YYYY-MM), in dollars.',
    input: args({ month: string.regex(/^\d{4}-(0[1-9]|1[0-2])$/, 'expected YYYY-MM').optional() }, 'month'),
    output: z.object({
      month: string,
      total: number,
      members: dollarsBy,
      departments: dollarsBy,
      by_day: dollarsBy,
      subscription: number,
      previous_total: number,
      budget: number,
      forecast_month: number,
      anomalies: strings,
    }),
  }),
};

export const costsPack = pack('costs', 'spending', 'company', costs);
