import { z } from 'zod';
import {
  type Action,
  type Core,
  clip,
  found,
  type Handler,
  handler,
  OutcomeUnknown,
  Refusal,
  RetryLater,
  type Scope,
  t,
} from '../core/index.ts';
import type { McpTool } from './ports.ts';
import { reviewTools, shown } from './review.ts';
import { fingerprint, kindOf, type Server, type Setup, serverNamed, targetOf, unlike } from './server.ts';
import type { Sessions } from './sessions.ts';

/** With the server's name, it stays within the 64 characters that models allow a tool. */
const LONGEST_NAME = 43;
const LONGEST_SUMMARY = 40;

const identifier = ({ name }: McpTool): string => name.replace(/\W/g, '_').replace(/^(?=\d|$)/, '_');

/** A name that a script can call. One that is too long, or would be another tool's, is told apart by a hash. */
function methodOf(tool: McpTool, all: McpTool[]): string {
  const name = identifier(tool);
  const shared = name !== tool.name && all.some((other) => other !== tool && identifier(other) === name);
  return shared || name.length > LONGEST_NAME
    ? `${name.slice(0, LONGEST_NAME - 7)}_${fingerprint(tool.name).slice(0, 6)}`
    : name;
}

/** Models see the server's schema, and the server checks against it. */
function inputOf({ inputSchema: { $schema, $id, id, ...schema } }: McpTool): z.ZodType<Record<string, unknown>> {
  return z.looseObject({}).meta(schema);
}

async function isOpenTo({ people, agents }: Setup, scope: Scope, core: Core): Promise<boolean> {
  if (scope.shared || (scope.companyId !== undefined && !agents)) return false;
  return people.includes(scope.personId) || (await core.people.get(scope.personId)).role === 'owner';
}

function handlerOf(server: Server, tool: McpTool, sessions: Sessions): Handler {
  const { name, setup } = server;
  const method = methodOf(tool, server.tools);
  const action = {
    name: `${name}.${method}`,
    risk: setup.reads.includes(tool.name) ? 'read' : 'irreversible',
    summary: shown(tool.description),
    label: t('mcp-action', { tool: method, name }),
    input: inputOf(tool),
    output: z.unknown(),
  } satisfies Action;
  return handler(action, {
    available: (scope, core) => isOpenTo(setup, scope, core),
    async perform(args, { core, run }) {
      const target = await targetOf(core, setup);
      if (!target) throw new Refusal(t('mcp-needs-secrets', { name, kind: kindOf(name) }));
      return sessions.use(run, target, async (offered, session) => {
        await reviewTools(core, found(await serverNamed(core, name)), offered);
        if (unlike([tool], offered).length > 0) throw new Refusal(t('mcp-changed', { name, tool: method }));
        return session.call(tool.name, args, run.signal).catch((error: unknown) => {
          throw action.risk === 'read' && error instanceof OutcomeUnknown ? new RetryLater(error.text) : error;
        });
      });
    },
  });
}

/** Puts a server's accepted tools behind the gate, and its secrets among the owner's accounts. Nothing is started. */
export function register({ registry }: Core, name: string, server: Server | undefined, sessions: Sessions): void {
  const kind = kindOf(name);
  registry.removePack(name);
  registry.accountKinds.delete(kind);
  if (!server) return;
  const { secrets } = server.setup;
  const schema = z.object(Object.fromEntries(secrets.map((secret) => [secret, z.string().trim().min(1)])));
  if (secrets.length > 0) registry.accountKinds.set(kind, { kind, schema, secrets, ownerOnly: true });
  const handlers = server.tools.map((tool) => handlerOf(server, tool, sessions));
  const summary = clip(server.tools.map(identifier).join(', '), LONGEST_SUMMARY);
  registry.addPack({ name, summary, audience: 'both', actions: handlers.map(({ action }) => action) }, handlers);
}
