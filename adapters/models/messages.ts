// Anthropic's Messages API.
import type Anthropic from '@anthropic-ai/sdk';
import { z } from 'zod';
import { type ModelMessage, type ModelReply, type Prompt, parseJson, type Usage } from '../../domain/core/index.ts';
import { nativeFor, tokens, understood } from './reply.ts';

type Block = Anthropic.ContentBlockParam;

const CACHED = { cache_control: { type: 'ephemeral' } } as const;
const CUT = ['max_tokens', 'model_context_window_exceeded'];
/** After these, a call may be half written and still be valid JSON. */
const UNFINISHED = [...CUT, 'refusal', 'schema_enforcement_failed'];

const answer = z.object({
  content: z.array(
    z.looseObject({
      type: z.string(),
      text: z.string().optional(),
      id: z.string().optional(),
      name: z.string().optional(),
    }),
  ),
  stop_reason: z.string().nullish(),
  usage: z
    .object({
      input_tokens: z.number(),
      output_tokens: z.number(),
      cache_creation_input_tokens: tokens,
      cache_read_input_tokens: tokens,
    })
    .optional()
    .catch(undefined),
});

/** After a fallback, the ids are another provider's. */
const toolId = (id: string): string => id.replace(/[^\w-]/g, '_');

function blocksOf(message: ModelMessage, model: string): Block[] {
  const { text } = message;
  if (message.role === 'tool') {
    return [{ type: 'tool_result', tool_use_id: toolId(message.callId), ...(text.trim() && { content: text }) }];
  }
  if (message.role === 'user') {
    const images = (message.images ?? []).map(({ mime, base64 }): Block => {
      const media_type = mime as Anthropic.Base64ImageSource['media_type'];
      return { type: 'image', source: { type: 'base64', media_type, data: base64 } };
    });
    return [...images, { type: 'text', text }];
  }
  const calls = (message.calls ?? []).map(
    ({ id, name, args }): Block => ({ type: 'tool_use', id: toolId(id), name, input: parseJson(args) ?? {} }),
  );
  return nativeFor<Block>(model, message) ?? [{ type: 'text', text }, ...calls];
}

/** The API wants turns that alternate, start with the user's and have no empty block. */
function turnsOf(messages: ModelMessage[], model: string): Anthropic.MessageParam[] {
  const turns: { role: 'user' | 'assistant'; content: Block[] }[] = [];
  for (const message of messages) {
    const role = message.role === 'assistant' ? 'assistant' : 'user';
    const content = blocksOf(message, model).filter((block) => block.type !== 'text' || block.text.trim());
    const last = turns.at(-1);
    if (last?.role === role) last.content.push(...content);
    else if (content.length > 0) turns.push({ role, content });
  }
  if (turns[0]?.role !== 'user') turns.unshift({ role: 'user', content: [{ type: 'text', text: '…' }] });
  const last = turns.at(-1);
  if (last?.role === 'user') Object.assign(last.content.at(-1) ?? {}, CACHED);
  return turns;
}

/** One cache mark covers the tools and the system prompt, and another the conversation so far. */
export function messagesRequest(
  model: string,
  { system, messages, tools, maxTokens }: Prompt,
): Anthropic.MessageCreateParamsNonStreaming {
  return {
    model,
    max_tokens: maxTokens,
    ...(system.trim() && { system: [{ type: 'text', text: system, ...CACHED }] }),
    ...(tools?.length && {
      tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: { ...parameters, type: 'object' } })),
    }),
    messages: turnsOf(messages, model),
  };
}

export function messagesReply(model: string, raw: unknown): ModelReply & { usage?: Usage } {
  const { content, stop_reason, usage } = understood(answer, raw, model);
  const uses = UNFINISHED.includes(stop_reason ?? '') ? [] : content.filter(({ type }) => type === 'tool_use');
  const thought = content.some(({ type }) => type.endsWith('thinking'));
  const { cache_read_input_tokens: cacheRead = 0, cache_creation_input_tokens: cacheWrite = 0 } = usage ?? {};
  return {
    text: content.map(({ text }) => text ?? '').join(''),
    calls: uses.map(({ id = '', name = '', input }) => ({ id, name, args: JSON.stringify(input ?? {}) })),
    ...(thought && uses.length > 0 && { native: { model, items: content } }),
    cut: CUT.includes(stop_reason ?? ''),
    // Anthropic counts cached tokens apart from the input.
    usage: usage && {
      input: usage.input_tokens + cacheRead + cacheWrite,
      output: usage.output_tokens,
      cacheRead,
      cacheWrite,
    },
  };
}
