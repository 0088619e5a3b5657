import { z } from 'zod';
import { connectChoice } from '../connections/index.ts';
import { type Core, choice, control, type Feature, runKind, say, t, when } from '../core/index.ts';
import { listOf } from '../resources/index.ts';
import { register } from './pack.ts';
import type { McpConnect } from './ports.ts';
import { serverResource } from './resource.ts';
import { details, review, reviewTools } from './review.ts';
import { kindOf, serverNamed, servers, targetOf } from './server.ts';
import { Sessions } from './sessions.ts';

const named = z.object({ name: z.string() });

/** The owner's MCP servers. Their tools are actions like any other, from the list that the owner accepted. */
export function mcp(connect: McpConnect): Feature {
  const sessions = new Sessions(connect);

  /** Lists a server's tools for the owner's yes. */
  const looking = runKind({
    kind: 'mcp.look',
    lane: 'quick',
    transient: true,
    input: named,
    async perform({ name }, run) {
      const { core, scope } = run;
      const [server, kind] = [await serverNamed(core, name), kindOf(name)];
      if (!server) return;
      const target = await targetOf(core, server.setup);
      if (!target) {
        const choices = [connectChoice(t('mcp-enter-secrets'), { kind })];
        return run.atEnd(() =>
          core.conversation.tell(scope, { lines: [t('mcp-needs-secrets', { name, kind })], choices }),
        );
      }
      const tools = await sessions.use(run, target, async (listed) => listed);
      run.atEnd(async () => {
        if (!(await reviewTools(core, server, tools, true)))
          await core.conversation.tell(scope, say(t('mcp-ready', { name, count: tools.length })));
      });
    },
    failed: async ({ name }, { core, scope }, reason) =>
      void (await core.conversation.tell(scope, {
        lines: [reason],
        choices: [choice(t('mcp-look'), 'mcp.look', { name })],
      })),
  });
  const look = async (core: Core, name: string): Promise<void> => {
    const scope = { personId: (await core.people.owner()).id, source: 'person' };
    await core.runs.enqueue(looking, { scope, input: { name }, serial: `mcp:${name}` });
  };

  return {
    resources: [serverResource(look)],
    controls: [
      details,
      control({
        name: 'mcp.look',
        who: 'owner',
        input: named,
        perform: async ({ name }, { core }) => void (await look(core, name)),
      }),
    ],
    runs: [looking],
    decisions: [review],
    adds: {
      settings: async (_about, { person }) => ({
        choices: when(person.role === 'owner', { label: t('resource-mcp'), ...listOf('mcp') }),
      }),
    },
    on: {
      async 'mcp.changed'({ name }, core) {
        const server = await serverNamed(core, name);
        core.db.afterCommit(() => register(core, name, server, sessions));
        if (!server) core.detach(() => sessions.stop(name));
      },
      async 'account.changed'({ kind }, core) {
        const name = /^mcp-(.+)/.exec(kind)?.[1];
        if (name) await look(core, name);
      },
      async 'person.removed'({ id }, core) {
        for (const { name, setup } of await servers(core)) {
          await servers(core)
            .where({ name })
            .update({ setup: { ...setup, people: setup.people.filter((each) => each !== id) } });
          await core.emit('mcp.changed', { name });
        }
      },
    },
    async open(core) {
      for (const server of await servers(core)) register(core, server.name, server, sessions);
    },
    stop: () => sessions.stop(),
  };
}
