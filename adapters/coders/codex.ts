import { mkdir, rm, symlink, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import type { Coder, Job } from '../../domain/coding/ports.ts';
import { type ModelProvider, parseJson, Refusal, t } from '../../domain/core/index.ts';
import { listPrice } from '../models/prices.ts';
import { LOG, reader } from './codex-output.ts';
import { coding, type Place, type Program, start } from './program.ts';
import { completing } from './provider.ts';
import { installedAt, sight, within } from './sandbox.ts';
import { SERVER } from './tools.ts';

const NAME = 'codex';

const program: Program = {
  title: 'Codex',
  command: 'codex',
  package: '@openai/codex',
  login: 'codex login',
  env: { RUST_LOG: `${LOG}=info` },
  // It always tells its model the AGENTS.md in its home. It saves a renewed login through the link.
  async settleIn(folder, settings) {
    const owners = settings.get('CODEX_HOME') ?? join(settings.get('HOME') ?? homedir(), '.codex');
    await rm(join(folder, 'auth.json'), { force: true });
    await symlink(resolve(owners, 'auth.json'), join(folder, 'auth.json'));
    return { CODEX_HOME: folder };
  },
  reader,
};

/** JSON's strings, numbers and lists are TOML's too. */
const toml = (value: unknown): string =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? `{${Object.entries(value).map(([key, inner]) => `${JSON.stringify(key)}=${toml(inner)}`)}}`
    : JSON.stringify(value);

const configured = (settings: Record<string, unknown>): string[] =>
  Object.entries(settings).map(([key, value]) => `--config=${key}=${toml(value)}`);

const disabled = (...features: string[]): string[] => features.map((feature) => `--disable=${feature}`);

/** Nothing of the owner's reaches it but the login: no configuration, connected app, plugin, hook or skill. */
const ALWAYS = [
  ...['exec', '--json', '--skip-git-repo-check', '--ignore-user-config', '--ignore-rules'],
  ...disabled('apps', 'plugins', 'hooks', 'goals', 'image_generation', 'tool_suggest', 'model_catalog_lookup'),
  ...disabled('shell_snapshot', 'unbounded_connection_retries'),
  ...configured({
    approval_policy: 'never',
    web_search: 'disabled',
    check_for_update_on_startup: false,
    'analytics.enabled': false,
    'skills.include_instructions': false,
  }),
];

const catalogue = z.object({ models: z.array(z.looseObject({ slug: z.string() })).min(1) });

/** Most of Codex's tools come with a model's entry in its catalogue, so it is given that entry without them. */
async function bareEntry(slug: string, place: Place): Promise<object> {
  let printed = '';
  for await (const output of start(program, { args: ['debug', 'models', '--bundled'], input: '' }, place))
    if ('out' in output) printed += output.out;
  const models = catalogue.safeParse(parseJson(printed)).data?.models;
  if (!models) throw new Refusal(t('coder-outdated', { title: program.title, package: program.package }));
  return {
    ...(models.find((model) => model.slug === slug) ?? models[0]),
    slug,
    tool_mode: 'direct',
    shell_type: 'disabled',
    apply_patch_tool_type: null,
    multi_agent_version: 'disabled',
    supports_search_tool: false,
    experimental_supported_tools: [],
  };
}

/** An allowance that one token of output uses up. It is large, since the model is told how much is left. */
const ONE_CALL = { enabled: true, limit_tokens: 1e6, sampling_token_weight: 1e6, reminder_at_remaining_tokens: [] };

export const codexModels: ModelProvider = {
  name: NAME,
  subscription: true,
  addedTokens: 3000,
  price: listPrice('openai'),
  complete: completing(program, async ({ model, system, parts, images, tools }, place) => {
    const saved = async (name: string, content: string | Buffer): Promise<string> => {
      await writeFile(join(place.cwd, name), content);
      return join(place.cwd, name);
    };
    const pictures = images.map(({ mime, base64 }, index) =>
      saved(`${index}.${mime.replace(/^.*\W/, '')}`, Buffer.from(base64, 'base64')),
    );
    const server = {
      url: tools,
      required: true,
      default_tools_approval_mode: 'approve',
      supports_parallel_tool_calls: true,
    };
    return {
      args: [
        ...ALWAYS,
        ...[
          `--model=${model}`,
          '--sandbox=read-only',
          ...(await Promise.all(pictures)).map((file) => `--image=${file}`),
        ],
        ...disabled('shell_tool', 'view_image', 'sleep_tool'),
        ...configured({
          model_catalog_json: await saved('models.json', JSON.stringify({ models: [await bareEntry(model, place)] })),
          model_instructions_file: system,
          include_environment_context: false,
          include_permissions_instructions: false,
          project_doc_max_bytes: 0,
          'features.rollout_budget': ONE_CALL,
          'tools.experimental_request_user_input.enabled': false,
          ...(tools && { [`mcp_servers.${SERVER}`]: server }),
        }),
      ],
      input: parts.join('\n'),
    };
  }),
};

/** What `:minimal` shows. */
const SYSTEM = ['/usr', '/etc', '/lib', '/Library'];

/** Codex cannot show a folder inside a hidden one, so it is told what to show rather than what to hide. */
function sandboxFor(job: Job, temporary: string): string[] {
  const { hidden, shown } = sight(job, installedAt(job, program.command));
  const filesystem = Object.fromEntries([
    [':minimal', 'read'],
    ...hidden.filter((path) => SYSTEM.some((folder) => within(path, folder))).map((path) => [path, 'deny']),
    ...shown.map((path) => [path, 'read']),
    ...[job.folder, temporary].map((path) => [path, 'write']),
  ]);
  return configured({ default_permissions: SERVER, [`permissions.${SERVER}`]: { filesystem } });
}

export const codex: Coder = {
  name: NAME,
  hasSandbox: true,
  subscription: true,
  defaultModel: 'gpt-6.1-sol',
  pricedAs: (model) => `${NAME}/${model}`,
  ...coding(program, async (job) => {
    const temporary = join(job.place, 'tmp');
    await mkdir(temporary, { recursive: true });
    return {
      args: [
        ...ALWAYS,
        ...['--ephemeral', `--model=${job.model}`],
        ...(job.sandbox ? sandboxFor(job, temporary) : ['--sandbox=danger-full-access']),
        ...configured({
          allow_login_shell: false,
          shell_environment_policy: { exclude: ['RUST_LOG'], set: { ...job.variables, TMPDIR: temporary } },
        }),
      ],
      input: job.instructions,
    };
  }),
};
