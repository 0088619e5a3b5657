import type { z } from 'zod';
import { type Core, type Events, type RunKind, systemScope } from '../core/index.ts';

/** A listener that keeps a run of `kind` repeating for each company, by `cron` in the company's zone. */
export const repeatedForEach =
  (kind: RunKind<z.ZodObject<{ companyId: z.ZodNumber }>>, name: string, cron: string) =>
  async (
    { before, after: { id: companyId, personId, zone } }: Events['company.changed'],
    core: Core,
  ): Promise<void> => {
    if (before?.zone === zone) return;
    const scope = { ...systemScope(personId), companyId };
    await core.runs.repeat(kind, { cron, zone }, { scope, input: { companyId }, subject: `${name}:${companyId}` });
  };
