/** What a handler keeps with its step, to find out later whether it happened or to take it back. */
import { z } from 'zod';
import { type Call, MINUTE, Refusal, t } from '../../../domain/core/index.ts';

/** Notes the time just before a request that makes something, for `findMade`. */
export const noteStart = ({ keep, core }: Call): Promise<unknown> => keep({ since: core.clock.now() });

/**
 * A handler's `check`: looks for what the request would have made. Not finding it proves nothing, since the service may
 * still be working on it. The margin allows for clocks that differ, and for times that are rounded to the minute.
 */
export async function findMade<Result>(
  memo: unknown,
  look: (isNew: (time: string | null | undefined) => boolean, since: string) => Promise<Result | undefined>,
): Promise<Result | null | undefined> {
  const noted = z.object({ since: z.number() }).safeParse(memo).data;
  if (!noted) return null;
  const since = noted.since - MINUTE;
  return look((time) => Date.parse(time ?? '') >= since, new Date(since).toISOString());
}

/** What an undo needs. It is missing when the person vouched for an outcome that the service never confirmed. */
export function forUndo<Schema extends z.ZodType>(schema: Schema, kept: unknown): z.output<Schema> {
  const result = schema.safeParse(kept);
  if (!result.success) throw new Refusal(t('service-undo-by-hand'));
  return result.data;
}
