// OpenAI's Responses API.
import type OpenAI from 'openai';
import { z } from 'zod';
import type { ModelMessage, ModelReply, Prompt, Usage } from '../../domain/core/index.ts';
import { cacheDetails, nativeFor, understood } from './reply.ts';

type Item = OpenAI.Responses.ResponseInputItem;

/** The API refuses a smaller output cap. */
const LEAST_CAP = 16;

const maybe = z.string().optional();

const response = z.object({
  status: z.enum(['completed', 'incomplete']).default('completed'),
  output: z.array(
    z.looseObject({
      type: z.string(),
      content: z.array(z.looseObject({ text: maybe, refusal: maybe })).nullish(),
      call_id: maybe,
      name: maybe,
      arguments: maybe,
    }),
  ),
  usage: z
    .object({ input_tokens: z.number(), output_tokens: z.number(), input_tokens_details: cacheDetails })
    .optional()
    .catch(undefined),
});

function itemsOf(message: ModelMessage, model: string): Item[] {
  const { text } = message;
  if (message.role === 'tool') return [{ type: 'function_call_output', call_id: message.callId, output: text }];
  if (message.role === 'user') {
    const images = (message.images ?? []).map(
      ({ mime, base64 }) =>
        ({ type: 'input_image', image_url: `data:${mime};base64,${base64}`, detail: 'auto' }) as const,
    );
    return [{ role: 'user', content: images.length > 0 ? [{ type: 'input_text', text }, ...images] : text }];
  }
  const said: Item[] = text ? [{ role: 'assistant', content: text }] : [];
  const calls = (message.calls ?? []).map(
    ({ id, name, args }): Item => ({ type: 'function_call', call_id: id, name, arguments: args }),
  );
  return nativeFor<Item>(model, message) ?? [...said, ...calls];
}

export function responsesRequest(
  model: string,
  { system, messages, tools, maxTokens }: Prompt,
): OpenAI.Responses.ResponseCreateParamsNonStreaming {
  return {
    model,
    // Otherwise OpenAI keeps the conversation.
    store: false,
    instructions: system,
    input: messages.flatMap((message) => itemsOf(message, model)),
    // Strict schemas may have no optional field.
    ...(tools?.length && {
      tools: tools.map((tool) => ({ ...tool, type: 'function', parameters: { ...tool.parameters }, strict: false })),
    }),
    max_output_tokens: Math.max(maxTokens, LEAST_CAP),
  };
}

export function responsesReply(model: string, raw: unknown): ModelReply & { usage?: Usage } {
  const { status, output, usage } = understood(response, raw, model);
  const cut = status === 'incomplete';
  const calls = cut ? [] : output.filter(({ type }) => type === 'function_call');
  const parts = output.flatMap(({ type, content }) => (type === 'message' && content) || []);
  return {
    text: parts.map(({ text, refusal }) => text ?? refusal ?? '').join('\n'),
    calls: calls.map(({ call_id: id = '', name = '', arguments: args = '{}' }) => ({ id, name, args })),
    ...(calls.length > 0 && { native: { model, items: output } }),
    cut,
    usage: usage && {
      input: usage.input_tokens,
      output: usage.output_tokens,
      cacheRead: usage.input_tokens_details?.cached_tokens,
      cacheWrite: usage.input_tokens_details?.cache_write_tokens,
    },
  };
}
