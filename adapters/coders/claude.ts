import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Coder, Job } from '../../domain/coding/ports.ts';
import { type ModelProvider, when } from '../../domain/core/index.ts';
import { listPrice } from '../models/prices.ts';
import { RECORD, reader } from './claude-output.ts';
import { coding, type Program } from './program.ts';
import { completing } from './provider.ts';
import { sight } from './sandbox.ts';
import { SERVER } from './tools.ts';

const NAME = 'claude-code';

/** An alias is priced as the latest listed model of its family. */
const ALIASES: Record<string, string> = {
  haiku: 'claude-haiku-5-5',
  sonnet: 'claude-sonnet-5-5',
  opus: 'claude-opus-5-5',
  fable: 'claude-fable-5-1',
};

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
