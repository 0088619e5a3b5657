import type { ModelProvider } from '../../domain/core/index.ts';
import { modelFailure } from './errors.ts';
import { messagesReply, messagesRequest } from './messages.ts';
import { listPrice } from './prices.ts';
import { clientOf, requireSetting } from './sdk.ts';

export const anthropic: ModelProvider = {
  name: 'anthropic',
  price: listPrice('anthropic'),
  async complete(model, prompt, settings, signal) {
    requireSetting(settings, model, 'ANTHROPIC_API_KEY', 'ANTHROPIC_BASE_URL');
    const key = settings.get('ANTHROPIC_API_KEY');
    const { default: Anthropic } = await import('@anthropic-ai/sdk');
    const client = clientOf(Anthropic, key, settings.get('ANTHROPIC_BASE_URL'), { authToken: null });
    const raw = await client.messages.create(messagesRequest(model, prompt), { signal }).catch((error: unknown) => {
      throw modelFailure(error, model, key);
    });
    return messagesReply(model, raw);
  },
};
