import { z } from 'zod';
import type { Coder } from '../../domain/coding/ports.ts';
import { toMicro, when } from '../../domain/core/index.ts';
import { coding, type Program, type Reading } from './program.ts';

const event = z.discriminatedUnion('type', [
  z.object({ type: z.literal('text'), part: z.object({ text: z.string() }) }),
  z.object({
    type: z.literal('step_finish'),
    part: z.object({
      cost: z.number(),
      tokens: z.object({
        input: z.number(),
        output: z.number(),
        reasoning: z.number(),
        cache: z.object({ read: z.number(), write: z.number() }),
      }),
    }),
  }),
  z.object({
    type: z.literal('error'),
    error: z.object({ name: z.string(), data: z.object({ message: z.string().optional() }).optional() }),
  }),
]);

function read(json: unknown): Reading[] {
  const { data } = event.safeParse(json);
  if (!data) return [];
  if (data.type === 'text') return [{ text: data.part.text }];
  if (data.type === 'error') return [{ fault: data.error.data?.message ?? data.error.name }];
  const { input, output, reasoning, cache } = data.part.tokens;
  const cached = { cacheRead: cache.read, cacheWrite: cache.write };
  const usage = { input: input + cache.read + cache.write, output: output + reasoning, ...cached };
  // It reports 0 for a plan's work and for a model whose price it does not know.
  return [{ usage, cost: toMicro(data.part.cost) || undefined }];
}

/** A subagent's calls are not reported, and the owner's own MCP servers are not for agents. */
const ALLOWED = ['bash', 'read', 'edit', 'glob', 'grep', 'list', 'todowrite'];

const program: Program = {
  title: 'opencode',
  command: 'opencode',
  package: 'opencode-ai',
  login: 'opencode auth login',
  env: {
    OPENCODE_PERMISSION: JSON.stringify({ '*': 'deny', ...Object.fromEntries(ALLOWED.map((tool) => [tool, 'allow'])) }),
    OPENCODE_CONFIG_CONTENT: JSON.stringify({ share: 'disabled', snapshot: false }),
    OPENCODE_DISABLE_AUTOUPDATE: '1',
    OPENCODE_DISABLE_PROJECT_CONFIG: '1',
  },
  reader: () => ({ event: read }),
};

export const opencode: Coder = {
  name: 'opencode',
  hasSandbox: false,
  subscription: false,
  pricedAs: (model) => (model.startsWith('openai/') ? model : `anthropic/${model.split('/').at(-1) || 'unknown'}`),
  ...coding(program, async ({ model, folder, instructions, variables, maxTokens }) => ({
    args: ['run', '--format=json', '--pure', '--title=Retinue', `--dir=${folder}`, ...when(model, `--model=${model}`)],
    input: instructions,
    env: { ...variables, OPENCODE_EXPERIMENTAL_OUTPUT_TOKEN_MAX: String(maxTokens) },
  })),
};
