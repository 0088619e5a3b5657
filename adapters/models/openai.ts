import type { ClientOptions, OpenAI } from 'openai';
import type { ModelProvider, Prompt } from '../../domain/core/index.ts';
import { chatReply, chatRequest } from './chat-completions.ts';
import { modelFailure } from './errors.ts';
import { listPrice } from './prices.ts';
import { responsesReply, responsesRequest } from './responses.ts';
import { openAiClient, requireSetting } from './sdk.ts';

/** The servers and models that have refused `max_tokens`. */
const refusers = new Set<string>();

/**
 * Ollama ignores `max_completion_tokens` in silence, while OpenAI's reasoning models refuse `max_tokens` aloud and
 * for free. So the older name is tried first, and the cap holds on both.
 */
async function chat(client: OpenAI, model: string, prompt: Prompt, signal: AbortSignal): Promise<unknown> {
  const id = `${client.baseURL} ${model}`;
  const cap = refusers.has(id) ? 'max_completion_tokens' : 'max_tokens';
  try {
    return await client.chat.completions.create(chatRequest(model, prompt, cap), { signal });
  } catch (error) {
    const { status, message } = Object(error);
    if (cap !== 'max_tokens' || status !== 400 || !/max_completion_tokens/.test(message)) throw error;
    refusers.add(id);
    return chat(client, model, prompt, signal);
  }
}

const complete =
  (needs: [string, string?], options?: () => Promise<ClientOptions>): ModelProvider['complete'] =>
  async (model, prompt, settings, signal) => {
    requireSetting(settings, model, ...needs);
    const [key, baseUrl] = [settings.get('OPENAI_API_KEY'), settings.get('OPENAI_BASE_URL')];
    const client = await openAiClient(key, baseUrl, await options?.());
    const fail = (error: unknown): never => {
      throw modelFailure(error, model, key);
    };
    if (baseUrl) return chatReply(model, await chat(client, model, prompt, signal).catch(fail));
    return responsesReply(
      model,
      await client.responses.create(responsesRequest(model, prompt), { signal }).catch(fail),
    );
  };

export const openai: ModelProvider = {
  name: 'openai',
  price: listPrice('openai'),
  complete: complete(['OPENAI_API_KEY', 'OPENAI_BASE_URL']),
};

/** A compatible server of one's own, which costs nothing. */
export const local: ModelProvider = {
  name: 'local',
  price: async () => ({ input: 0, output: 0 }),
  complete: complete(['OPENAI_BASE_URL'], async () => (await import('./patient.ts')).PATIENT),
};
