import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  type CallToolResult,
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SdkErrorCode,
  StreamableHTTPClientTransport,
  type Transport,
} from '@modelcontextprotocol/client';
import { DEFAULT_INHERITED_ENV_VARS, StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import {
  clip,
  Failure,
  MINUTE,
  OutcomeUnknown,
  oneLine,
  Refusal,
  RetryLater,
  SECOND,
  t,
} from '../../../domain/core/index.ts';
import type { McpConnect, McpTarget, McpTool } from '../../../domain/mcp/ports.ts';
import { type Caller, GuardedClient } from '../fetch/index.ts';
import { serviceFailure } from '../rest/failures.ts';
import { requireTls, withoutSecrets } from '../rest/index.ts';

const TIMEOUT = 2 * MINUTE;
/** An older server may say nothing to the question of which protocol it speaks. */
const PROBE_TIMEOUT = 15 * SECOND;
const MOST_TOOLS = 300;
const MOST_BYTES = 10e6;
const MOST_LIST_CHARACTERS = 1e6;
/** What a program needs to find itself and its own caches. */
const INHERITED = ['PATH', 'HOME'];

const ignore = (): void => {};

/** Each secret, and a header's without its scheme. A very short one would match ordinary words. */
const secretsOf = ({ secrets }: McpTarget): string[] =>
  Object.values(secrets)
    .map((secret) => secret.replace(/^(Bearer|Basic|Token) +/i, ''))
    .filter((secret) => secret.length >= 8);

async function overHttp(url: URL, target: McpTarget, caller: Caller): Promise<Transport> {
  const entries = Object.entries(target.secrets);
  if (entries.length > 0) await requireTls(url);
  const headers = entries.map(([name, value]): [string, string] => [
    name,
    /^authorization$/i.test(name) && !value.includes(' ') ? `Bearer ${value}` : value,
  ]);
  const client = new GuardedClient(caller, { server: url.href, timeout: TIMEOUT, mostBytes: MOST_BYTES });
  const fetch = async (address: string | URL, init: RequestInit = {}): Promise<Response> => {
    // Tools are listed before each call, so no stream is kept open for news of them.
    if (init.method === 'GET' && !new Headers(init.headers).has('last-event-id'))
      return new Response(null, { status: 405 });
    const response = await client.fetch(address, init);
    if (![401, 403, 429].includes(response.status)) return response;
    const service = { name: target.name, root: url.href, secret: secretsOf(target)[0] };
    throw await serviceFailure(service, response, init.method, caller.core.clock.now());
  };
  return new StreamableHTTPClientTransport(url, { fetch, requestInit: { headers: Object.fromEntries(headers) } });
}

function overStdio(
  program: { command: string; args: string[] },
  secrets: McpTarget['secrets'],
  cwd: string,
): Transport {
  // The client adds some of this process's variables, unless each is named and left undefined.
  const withheld = DEFAULT_INHERITED_ENV_VARS.filter(
    (name) => process.platform !== 'win32' && !INHERITED.includes(name),
  );
  const env = Object.assign(Object.fromEntries(withheld.map((name) => [name, undefined])), secrets);
  return new StdioClientTransport({ ...program, env, cwd, stderr: 'ignore', maxBufferSize: MOST_BYTES });
}

/** The error, and what caused it. */
const causesOf = (error: unknown): unknown[] =>
  error ? [error, ...causesOf(Object(error).cause ?? Object(error).data?.cause)] : [];

/** `sent` says that a tool was called, and so may have run. */
function failureOf(error: unknown, target: McpTarget, sent: boolean): Failure {
  const { name, where } = target;
  const causes = causesOf(error);
  const has = (...codes: unknown[]): boolean => causes.some((cause) => codes.includes(Object(cause).code));
  const known = causes.find((cause) => cause instanceof Failure);
  if (known) return known instanceof OutcomeUnknown && !sent ? new RetryLater(known.text) : known;
  if ('command' in where && has('ENOENT', 'EACCES'))
    return new Refusal(t('mcp-no-program', { name, program: where.command }));
  // The client raises the same kind of error for a result that strays from its schema, and then the tool did run.
  const refused = error instanceof ProtocolError && error.code !== ProtocolErrorCode.InternalError;
  if (refused && !/structured content/i.test(error.message)) return refusal(error.message, target);
  const text = t(has(SdkErrorCode.RequestTimeout) ? 'mcp-slow' : 'mcp-no-answer', { name });
  return sent ? new OutcomeUnknown(text) : new RetryLater(text);
}

const refusal = (said: string, target: McpTarget): Refusal =>
  new Refusal(
    t('service-refused', {
      service: target.name,
      reason: clip(oneLine(withoutSecrets(said, secretsOf(target))), 500),
    }),
  );

/** Structured content if there is any, or else the text, read as JSON if that is what it is. */
function resultOf({ content, structuredContent, isError }: CallToolResult, target: McpTarget): unknown {
  const text = content
    .map((part) => {
      if (part.type === 'resource' && 'text' in part.resource) return part.resource.text;
      return part.type === 'text' ? part.text : part.type === 'resource_link' ? part.uri : `[${part.type} left out]`;
    })
    .join('\n');
  if (isError) throw refusal(text, target);
  const clean = withoutSecrets(
    structuredContent === undefined ? text : JSON.stringify(structuredContent),
    secretsOf(target),
  );
  try {
    return structuredContent !== undefined || /^\s*[[{]/.test(clean) ? JSON.parse(clean) : clean;
  } catch {
    return clean;
  }
}

export const connect: McpConnect = async (target, { signal, ...caller }) => {
  const { name, where, secrets } = target;
  const logger = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const versionNegotiation = { mode: 'auto', probe: { timeoutMs: PROBE_TIMEOUT } } as const;
  const client = new Client({ name: 'retinue', version: '1' }, { logger, versionNegotiation });
  const failing =
    (sent: boolean, stopped: AbortSignal) =>
    (error: unknown): never => {
      stopped.throwIfAborted();
      throw failureOf(error, target, sent);
    };
  // A program starts in an empty folder, where it finds no .env of ours.
  const folder = await mkdtemp(join(tmpdir(), 'retinue-mcp-'));
  const close = async (): Promise<void> => {
    await client.close().catch(ignore);
    await rm(folder, { recursive: true, force: true });
  };
  try {
    const transport =
      'url' in where ? await overHttp(new URL(where.url), target, caller) : overStdio(where, secrets, folder);
    await client.connect(transport, { timeout: TIMEOUT, signal });
  } catch (error) {
    await close();
    throw failureOf(error, target, false);
  }

  return {
    close,
    async tools(signal) {
      const { tools } = await client
        .listTools(undefined, { cacheMode: 'refresh', timeout: TIMEOUT, signal })
        .catch(failing(false, signal));
      const listed = tools.map(
        ({ name, description = '', inputSchema, outputSchema, annotations }): [string, McpTool] => [
          name,
          { name, description, inputSchema, outputSchema, readOnly: annotations?.readOnlyHint === true },
        ],
      );
      if (tools.length > MOST_TOOLS || JSON.stringify(listed).length > MOST_LIST_CHARACTERS)
        throw new Refusal(t('mcp-too-many-tools', { name, most: MOST_TOOLS }));
      return [...new Map(listed).values()].sort((a, b) => (a.name < b.name ? -1 : 1));
    },
    async call(tool, args, signal) {
      const options = { timeout: TIMEOUT, signal };
      return resultOf(
        await client.callTool({ name: tool, arguments: args }, options).catch(failing(true, signal)),
        target,
      );
    },
  };
};
