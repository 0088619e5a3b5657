import type OpenAI from 'openai';
import { z } from 'zod';
import type { ModelMessage, ModelReply, Prompt, Usage } from '../../domain/core/index.ts';
import { cacheDetails, understood } from './reply.ts';

/** A reasoning model's thoughts, which some servers leave at the start of its answer. */
const THOUGHTS = /^\s*<think>.*?(<\/think>\s*|$)/s;

const parts = z
  .array(z.object({ text: z.string().default('') }))
  .transform((all) => all.map(({ text }) => text).join(''));

/**
 * Compatible servers leave out ids, send arguments as objects and text in parts, and sometimes fail inside a 200.
 * Those that count no tokens give 0 or -1, which is no usage.
 */
const completion = z.object({
  choices: z.tuple(
    [
      z.object({
        finish_reason: z.string().nullish(),
        message: z.object({
          content: z.string().or(parts).nullish(),
          refusal: z.string().nullish(),
          tool_calls: z
            .array(
              z.object({
                id: z.string().nullish(),
                function: z.object({ name: z.string().default(''), arguments: z.unknown().optional() }),
              }),
            )
            .nullish(),
        }),
      }),
    ],
    z.unknown(),
  ),
  usage: z
    .object({
      prompt_tokens: z.number().positive(),
      completion_tokens: z.number().nonnegative(),
      prompt_tokens_details: cacheDetails,
    })
    .nullish()
    .catch(undefined),
});

function toOpenAi(message: ModelMessage): OpenAI.ChatCompletionMessageParam {
  if (message.role === 'tool') return { role: 'tool', tool_call_id: message.callId, content: message.text };
  if (message.role === 'assistant') {
    const calls = message.calls?.map(({ id, name, args }) => ({
      id,
      type: 'function' as const,
      function: { name, arguments: args },
    }));
    return { role: 'assistant', content: message.text, ...(calls?.length && { tool_calls: calls }) };
  }
  const images = (message.images ?? []).map(({ mime, base64 }) => ({
    type: 'image_url' as const,
    image_url: { url: `data:${mime};base64,${base64}` },
  }));
  return {
    role: 'user',
    content: images.length > 0 ? [{ type: 'text', text: message.text }, ...images] : message.text,
  };
}

export function chatRequest(
  model: string,
  prompt: Prompt,
  cap: 'max_tokens' | 'max_completion_tokens',
): OpenAI.ChatCompletionCreateParamsNonStreaming {
  const tools = prompt.tools?.map((tool) => ({
    type: 'function' as const,
    function: { ...tool, parameters: { ...tool.parameters } },
  }));
  return {
    model,
    messages: [{ role: 'system', content: prompt.system }, ...prompt.messages.map(toOpenAi)],
    ...(tools?.length && { tools }),
    [cap]: prompt.maxTokens,
  };
}

export function chatReply(model: string, raw: unknown): ModelReply & { usage?: Usage } {
  const { choices, usage } = understood(completion, raw, model);
  const [{ message, finish_reason }] = choices;
  return {
    text: message.content?.replace(THOUGHTS, '') ?? message.refusal ?? '',
    calls: (message.tool_calls ?? []).map(({ id, function: { name, arguments: args } }, index) => ({
      id: id || `call_${index}`,
      name,
      args: typeof args === 'string' ? args : JSON.stringify(args ?? {}),
    })),
    cut: finish_reason === 'length',
    usage: usage
      ? {
          input: usage.prompt_tokens,
          output: usage.completion_tokens,
          cacheRead: usage.prompt_tokens_details?.cached_tokens,
          cacheWrite: usage.prompt_tokens_details?.cache_write_tokens,
        }
      : undefined,
  };
}
