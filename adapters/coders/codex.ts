import { mkdir, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import type { Coder, Job } from '../../domain/coding/ports.ts';
import { type ModelProvider, parseJson, Refusal, t } from '../../domain/core/index.ts';
import { listPrice } from '../models/prices.ts';
import { coding, type Place, type Program, type Reader, type Report, start } from './program.ts';
import { completing } from './provider.ts';
import { installedAt, sight, within } from './sandbox.ts';
import { SERVER } from './tools.ts';

const NAME = 'codex';
const LOG = 'codex_otel.trace_safe';

const event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('item.completed'),
    item: z.object({ type: z.literal('agent_message'), text: z.string() }),
  }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({ input_tokens: z.number(), cached_input_tokens: z.number(), output_tokens: z.number() }),
  }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

const savedCall = z.object({
  payload: z.object({ type: z.literal('function_call'), call_id: z.string(), name: z.string(), arguments: z.string() }),
});

/** Out of allowance, it stops before it reports its model's tool calls, so these are read from the session that it saved. */
async function savedCalls(own: string): Promise<Report[]> {
  const sessions = join(own, 'sessions');
  const file = (await readdir(sessions, { recursive: true }).catch(() => [])).find((name) => name.endsWith('.jsonl'));
  const lines = file ? (await readFile(join(sessions, file), 'utf8')).split('\n') : [];
  return lines
    .flatMap((line) => savedCall.safeParse(parseJson(line)).data?.payload ?? [])
    .map(({ call_id: id, name, arguments: args }) => ({ call: { id, name, args } }));
}

/** Its events give usage only when a whole turn is over, so each call's is read from its log. The total is the stand-in. */
function reader(): Reader {
  let total: Report[] = [];
  let logged = false;
  return {
    event(json) {
      const { data } = event.safeParse(json);
      if (data?.type === 'item.completed') return [{ text: data.item.text }];
      if (data?.type === 'turn.failed')
        return [{ fault: data.error.message, allowed: /budget (reached|exhausted)/i.test(data.error.message) }];
      if (data) {
        const { input_tokens: input, output_tokens: output, cached_input_tokens: cacheRead } = data.usage;
        total = [{ usage: { input, output, cacheRead } }];
      }
      return [];
    },
    log(line) {
      if (!line.includes(LOG)) return undefined;
      const count = (kind: string): number => Number(new RegExp(` ${kind}_token_count=(\\d+)`).exec(line)?.[1] ?? 0);
      // A connection's warm-up is logged as a call too, with no output.
      if (!line.includes('event.name="codex.sse_event" event.kind=response.completed') || !count('output')) return [];
      logged = true;
      const cached = { cacheRead: count('cached'), cacheWrite: count('cache_write') };
      return [{ usage: { input: count('input'), output: count('output'), ...cached } }];
    },
    end: async (own) => [...(logged ? [] : total), ...(await savedCalls(own))],
  };
}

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
