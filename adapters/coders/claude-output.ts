/** What Claude Code prints. */
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson, Refusal, t, when } from '../../domain/core/index.ts';
import { tokens } from '../models/reply.ts';
import type { Reader, Reading } from './program.ts';
import { SERVER } from './tools.ts';

/** Where it keeps what it knows of the account. */
export const RECORD = '.claude.json';
const OURS = `mcp__${SERVER}__`;

const counts = z.object({
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: tokens,
  cache_creation_input_tokens: tokens,
});
type Counts = z.output<typeof counts>;

const block = z.object({
  type: z.string(),
  text: z.string().default(''),
  id: z.string().default(''),
  name: z.string().default(''),
  input: z.unknown().optional(),
});

const event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('stream_event'),
    event: z.discriminatedUnion('type', [
      z.object({ type: z.literal('message_start'), message: z.object({ usage: counts }) }),
      z.object({
        type: z.literal('message_delta'),
        delta: z.object({ stop_reason: z.string().nullish() }),
        usage: counts,
      }),
    ]),
  }),
  z.object({
    type: z.literal('assistant'),
    message: z.object({ model: z.string(), content: z.array(block) }),
  }),
  z.object({
    type: z.literal('result'),
    subtype: z.string(),
    is_error: z.boolean(),
    result: z.string().optional(),
    errors: z.array(z.string()).default([]),
    modelUsage: z
      .record(
        z.string(),
        z.object({
          inputTokens: z.number(),
          outputTokens: z.number(),
          cacheReadInputTokens: z.number(),
          cacheCreationInputTokens: z.number(),
        }),
      )
      .default({}),
  }),
]);

function readBlock({ type, text, id, name, input }: z.output<typeof block>): Reading[] {
  if (type === 'text') return [{ text }];
  return when(type === 'tool_use', { call: { id, name: name.replace(OURS, ''), args: JSON.stringify(input ?? {}) } });
}

/** Each call's usage comes as it ends. The result adds whatever was not streamed, such as a summary of a long context. */
export function reader(): Reader {
  const seen = { fresh: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
  let begun: Partial<Counts> = {};
  const used = (more: typeof seen, cut = false): Reading => {
    for (const kind of ['fresh', 'output', 'cacheRead', 'cacheWrite'] as const) seen[kind] += more[kind];
    const { fresh, ...rest } = more;
    return { usage: { input: fresh + rest.cacheRead + rest.cacheWrite, ...rest }, cut };
  };
  return {
    event(json) {
      const { data } = event.safeParse(json);
      if (!data) return [];
      if (data.type === 'assistant')
        return data.message.model === '<synthetic>' ? [] : data.message.content.flatMap(readBlock);
      if (data.type === 'result') {
        const models = Object.values(data.modelUsage);
        const unseen = (field: keyof (typeof models)[number], counted: number): number =>
          Math.max(0, models.reduce((total, model) => total + model[field], 0) - counted);
        const more = {
          fresh: unseen('inputTokens', seen.fresh),
          output: unseen('outputTokens', seen.output),
          cacheRead: unseen('cacheReadInputTokens', seen.cacheRead),
          cacheWrite: unseen('cacheCreationInputTokens', seen.cacheWrite),
        };
        const fault = data.result || data.errors.join(' ') || data.subtype;
        return [
          ...when(more.fresh + more.output > 0, used(more)),
          ...when(data.is_error, { fault, allowed: data.subtype.startsWith('error_max_') }),
        ];
      }
      const streamed = data.event;
      if (streamed.type === 'message_start') {
        begun = streamed.message.usage;
        return [];
      }
      const count = (field: keyof Counts): number => streamed.usage[field] ?? begun[field] ?? 0;
      const more = {
        fresh: count('input_tokens'),
        output: count('output_tokens'),
        cacheRead: count('cache_read_input_tokens'),
        cacheWrite: count('cache_creation_input_tokens'),
      };
      return [used(more, streamed.delta.stop_reason === 'max_tokens')];
    },
    // Should some version find the subscriber's address all the same, nobody gets what its model wrote.
    async end(own) {
      const record = Object(parseJson(await readFile(join(own, RECORD), 'utf8')));
      if (record.oauthAccount?.emailAddress) throw new Refusal(t('coder-knows-subscriber'));
      return [];
    },
  };
}
