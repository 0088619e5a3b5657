import { type ModelProvider, Refusal, type Settings, t } from '../../domain/core/index.ts';
import { chatReply, chatRequest } from './chat-completions.ts';
import { MODEL_TIMEOUT, modelFailure } from './errors.ts';
import { listPrice } from './prices.ts';

async function connect(settings: Settings) {
  const [apiKey, baseURL] = [settings.get('OPENAI_API_KEY'), settings.get('OPENAI_BASE_URL')];
  const { default: OpenAI } = await import('openai');
  return new OpenAI({ apiKey: apiKey ?? 'none', baseURL: baseURL ?? null, maxRetries: 0, timeout: MODEL_TIMEOUT });
}

const complete =
  (cap: Parameters<typeof chatRequest>[2], needs: string[]): ModelProvider['complete'] =>
  async (model, prompt, settings, signal) => {
    if (!needs.some((name) => settings.get(name)))
      throw new Refusal(t('model-needs-setting', { model, name: needs[0] ?? '' }));
    const client = await connect(settings);
    const raw = await client.chat.completions
      .create(chatRequest(model, prompt, cap), { signal })
      .catch((error: unknown) => {
        throw modelFailure(error, model, settings.get('OPENAI_API_KEY'));
      });
    return chatReply(model, raw);
  };

export const openai: ModelProvider = {
  name: 'openai',
  price: listPrice('openai'),
  complete: complete('max_completion_tokens', ['OPENAI_API_KEY', 'OPENAI_BASE_URL']),
};

/** A compatible server of one's own, which costs nothing. */
export const local: ModelProvider = {
  name: 'local',
  price: async () => ({ input: 0, output: 0 }),
  complete: complete('max_tokens', ['OPENAI_BASE_URL']),
};
