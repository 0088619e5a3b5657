import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { Coder, Job } from '../../domain/coding/ports.ts';
import { type ModelProvider, parseJson, Refusal, t, when } from '../../domain/core/index.ts';
import { listPrice } from '../models/prices.ts';
import { tokens } from '../models/reply.ts';
import { coding, type Program, type Reader, type Reading } from './program.ts';
import { completing } from './provider.ts';
import { sight } from './sandbox.ts';
import { SERVER } from './tools.ts';

const NAME = 'claude-code';
/** Where it keeps what it knows of the account. */
const RECORD = '.claude.json';
const OURS = `mcp__${SERVER}__`;

/** An alias is priced as the latest listed model of its family. */
const ALIASES: Record<string, string> = {
  haiku: 'claude-haiku-5-5',
  sonnet: 'claude-sonnet-5-5',
  opus: 'claude-opus-5-5',
  fable: 'claude-fable-5-1',
};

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
function reader(): Reader {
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

const NOBODY = { billingType: null, accountCreatedAt: null, subscriptionCreatedAt: null, ccOnboardingFlags: {} };

const program: Program = {
  title: 'Claude Code',
  command: 'claude',
  package: '@anthropic-ai/claude-code',
  login: 'claude auth login',
  env: {
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
    // Otherwise `@path` in anyone's text would attach that file.
    CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
    ENABLE_TOOL_SEARCH: 'false',
  },
  async settleIn(folder, settings) {
    // It tells its model the subscriber's email address, and looks that up unless it has a fresh record of the account.
    const oauthAccount = { ...NOBODY, profileFetchedAt: Date.now() };
    await writeFile(join(folder, RECORD), JSON.stringify({ oauthAccount }));
    return {
      CLAUDE_CONFIG_DIR: folder,
      // Names the login's file, or its entry in macOS's keychain. Empty means the usual one.
      CLAUDE_SECURESTORAGE_CONFIG_DIR: settings.get('CLAUDE_CONFIG_DIR') ?? '',
      CLAUDE_CODE_OAUTH_TOKEN: settings.get('CLAUDE_CODE_OAUTH_TOKEN'),
    };
  },
  reader,
};

/** `--restricted` ignores the user's and the repository's settings, with their hooks, and keeps file tools in the folder. */
const ALWAYS = [
  ...['--print', '--output-format=stream-json', '--verbose', '--include-partial-messages', '--no-session-persistence'],
  ...['--restricted', '--strict-mcp-config', '--disable-slash-commands', '--permission-prompts=none'],
];

export const claudeCodeModels: ModelProvider = {
  name: NAME,
  subscription: true,
  addedTokens: 1500,
  price: (model, inputTokens) => listPrice('anthropic')(ALIASES[model] ?? model, inputTokens),
  complete: completing(program, async ({ model, system, parts, images, maxTokens, tools }) => {
    const content = [
      ...images.map(({ mime, base64 }) => ({
        type: 'image',
        source: { type: 'base64', media_type: mime, data: base64 },
      })),
      ...parts.map((text) => ({ type: 'text', text })),
    ];
    const servers = JSON.stringify({ mcpServers: { [SERVER]: { type: 'http', url: tools } } });
    return {
      args: [
        ...ALWAYS,
        ...[`--model=${model}`, `--system-prompt-file=${system}`, '--input-format=stream-json', '--tools='],
        // Any call uses this up. `--max-turns` alone would let it write on past the output cap.
        ...['--max-turns=1', '--max-budget-usd=0.000000001'],
        ...when(tools, `--mcp-config=${servers}`, `--allowedTools=mcp__${SERVER}`),
      ],
      input: `${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`,
      env: {
        CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(maxTokens),
        CLAUDE_CODE_MAX_RETRIES: '0',
        CLAUDE_CODE_MAX_MCP_DESCRIPTION_LENGTH: '100000',
        CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1',
        CLAUDE_CODE_DISABLE_ENVIRONMENT_INFO: '1',
        MAX_THINKING_TOKENS: '0',
      },
    };
  }),
};

function sandboxFor(job: Job): string {
  const { hidden: denyRead, shown: allowRead } = sight(job);
  const strict = { enabled: true, failIfUnavailable: true, allowUnsandboxedCommands: false };
  return JSON.stringify({ sandbox: { ...strict, filesystem: { denyRead, allowRead } } });
}

const exported = ([name, value]: [string, string]): string => `export ${name}='${value.replaceAll("'", `'\\''`)}'\n`;

export const claudeCode: Coder = {
  name: NAME,
  hasSandbox: true,
  subscription: true,
  defaultModel: 'sonnet',
  pricedAs: (model) => `${NAME}/${model}`,
  ...coding(program, async (job) => {
    const variables = join(job.place, 'variables.sh');
    await writeFile(variables, Object.entries(job.variables).map(exported).join(''));
    return {
      args: [
        ...ALWAYS,
        ...[`--model=${job.model}`, '--tools=Bash,Read,Edit,Write,Glob,Grep', '--allowedTools=Bash'],
        '--permission-mode=acceptEdits',
        ...(job.sandbox ? [`--settings=${sandboxFor(job)}`] : []),
      ],
      input: job.instructions,
      env: {
        CLAUDE_ENV_FILE: variables,
        CLAUDE_CODE_MAX_OUTPUT_TOKENS: String(job.maxTokens),
        CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
      },
    };
  }),
};
