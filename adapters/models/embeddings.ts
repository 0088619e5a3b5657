import { z } from 'zod';
import { OutcomeUnknown, SECOND, t } from '../../domain/core/index.ts';
import type { Embedder } from '../../domain/memory/ports.ts';
import { modelFailure } from './errors.ts';
import { openAiClient, requireSetting } from './sdk.ts';

/** Someone waits for the search, which can do without. */
const TIMEOUT = 20 * SECOND;

const reply = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ prompt_tokens: z.number().nonnegative() }).optional().catch(undefined),
});

/** Any OpenAI-compatible /embeddings. A server of its own is never sent the key of the chat model's. */
export const embeddings: Embedder = async (model, texts, settings, signal) => {
  const prefix = settings.get('RETINUE_EMBEDDING_BASE_URL') ? 'RETINUE_EMBEDDING' : 'OPENAI';
  const [provider, ...rest] = model.split('/');
  requireSetting(settings, model, `${prefix}_BASE_URL`, provider === 'openai' ? `${prefix}_API_KEY` : undefined);
  const key = settings.get(`${prefix}_API_KEY`);
  const client = await openAiClient(key, settings.get(`${prefix}_BASE_URL`));
  const body = await client.embeddings
    .create({ model: rest.join('/'), input: texts, encoding_format: 'float' }, { signal, timeout: TIMEOUT })
    .catch((error: unknown) => {
      throw modelFailure(error, model, key);
    });
  const { data, usage } = reply.safeParse(body).data ?? {};
  if (data?.length !== texts.length) throw new OutcomeUnknown(t('model-unreachable', { model }));
  const vectors = data.sort((a, b) => a.index - b.index).map(({ embedding }) => embedding);
  return { vectors, tokens: usage?.prompt_tokens };
};
