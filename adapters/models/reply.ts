import { z } from 'zod';
import { OutcomeUnknown, t } from '../../domain/core/index.ts';

export const tokens = z
  .number()
  .nullish()
  .transform((count) => count ?? undefined);

/** OpenAI's count of the cached tokens inside the input. */
export const cacheDetails = z.object({ cached_tokens: tokens, cache_write_tokens: tokens }).nullish();

/** An answer through its schema. One that does not fit came in a 200, so it may have been billed. */
export function understood<Schema extends z.ZodType>(schema: Schema, raw: unknown, model: string): z.output<Schema> {
  const result = schema.safeParse(raw);
  if (!result.success) throw new OutcomeUnknown(t('model-busy', { model }));
  return result.data;
}

/** An earlier answer as this very model wrote it. Its reasoning is sealed, so a fallback model could not read it. */
export function nativeFor<Item>(model: string, { native }: { native?: unknown }): Item[] | undefined {
  const own = native as { model: string; items: Item[] } | undefined;
  return own?.model === model ? own.items : undefined;
}
