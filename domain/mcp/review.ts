import { z } from 'zod';
import {
  bullets,
  type Core,
  choice,
  clip,
  control,
  decisionKind,
  found,
  type Line,
  oneLine,
  say,
  t,
  when,
} from '../core/index.ts';
import { cardOf } from '../resources/index.ts';
import type { McpTool } from './ports.ts';
import { fingerprint, type Server, serverNamed, servers, unlike } from './server.ts';

const LONGEST_CLAIM = 1000;

/** What a server says of a tool, as the owner and models alike are shown it. */
export const shown = (claim: string): string => clip(oneLine(claim), LONGEST_CLAIM);

declare module '../core/feature.ts' {
  interface Events {
    /** A server was added, changed or removed, or its tools were accepted. */
    'mcp.changed': { name: string };
  }
}

const data = z.object({ name: z.string(), tools: z.array(z.custom<McpTool>()) });

export const reviewOf = (name: string): { replaces: string } => ({ replaces: `mcp:${name}` });

export const review = decisionKind({
  kind: 'mcp.tools',
  approval: true,
  data,
  async answered({ answer, data: { name, tools } }, core) {
    if (answer === 'deny') return undefined;
    const { setup, tools: before } = found(await serverNamed(core, name));
    const changed = unlike(tools, before);
    // What the owner said of a tool does not pass to what it has become.
    const reads = tools
      .filter((tool) =>
        changed.includes(tool) ? answer === 'hints' && tool.readOnly : setup.reads.includes(tool.name),
      )
      .map((tool) => tool.name);
    await servers(core)
      .where({ name })
      .update({ tools, setup: { ...setup, reads } });
    await core.emit('mcp.changed', { name });
    const open = { label: t('patch-open'), ...cardOf('mcp', name) };
    return { ...say(t('mcp-ready', { name, count: tools.length })), choices: [open] };
  },
});

function describe(tool: McpTool, before: McpTool[]): Line[] {
  const changed = before.some(({ name }) => name === tool.name);
  const takes = Object.keys(Object(tool.inputSchema.properties)).map(shown);
  const details = [
    ...when(tool.description.trim(), shown(tool.description)),
    ...when(takes.length, t('mcp-tool-takes', { fields: { list: takes } })),
    ...when(tool.readOnly, t('mcp-tool-hint')),
  ];
  return [
    { bullet: t(changed ? 'mcp-tool-changed' : 'mcp-tool-new', { tool: shown(tool.name) }) },
    ...details.map((detail) => ({ join: ['', detail], with: '  ' })),
  ];
}

/** Asks the owner about a list of tools that differs from the accepted one, once for each list. Returns if it differs. */
export function reviewTools(core: Core, { name, setup }: Server, tools: McpTool[], again = false): Promise<boolean> {
  return core.db.transaction(async () => {
    const server = await serverNamed(core, name);
    if (server?.setup.location !== setup.location) return true;
    const [offered, changed] = [fingerprint(tools), unlike(tools, server.tools)];
    const gone = server.tools.filter((old) => !tools.some((tool) => tool.name === old.name));
    const differs = changed.length + gone.length > 0;
    if (offered === server.offered && !again) return differs;
    await servers(core).where({ name }).update({ offered });
    await core.decisions.close(reviewOf(name), 'replaced');
    if (!differs) return false;

    const title = t('mcp-review', { name });
    await core.decisions.open(review, {
      ...reviewOf(name),
      scope: { personId: (await core.people.owner()).id, source: 'person' },
      data: { name, tools },
      card: {
        title,
        lines: [
          { title },
          ...changed.flatMap((tool) => describe(tool, server.tools)),
          ...bullets(gone.map((tool) => t('mcp-tool-gone', { tool: shown(tool.name) }))),
          '',
          t('mcp-review-advice'),
        ],
        options: [
          { id: 'accept', label: t('mcp-accept') },
          ...when(
            changed.some(({ readOnly }) => readOnly),
            { id: 'hints', label: t('mcp-accept-hints') },
          ),
          { id: 'deny', label: t('approve-deny') },
        ],
        extras: [choice(t('mcp-details'), 'mcp.details', { name })],
      },
    });
    return true;
  });
}

/** Everything that the server says of the tools under review, schemas included. */
export const details = control({
  name: 'mcp.details',
  who: 'owner',
  input: z.object({ name: z.string() }),
  async perform({ name }, { core, person }) {
    const { tools } = data.parse(found(await core.decisions.waitingFor(person.id).where(reviewOf(name)).first()).data);
    const base64 = Buffer.from(JSON.stringify(tools, null, 2)).toString('base64');
    return {
      lines: [t('mcp-details-sent', { name })],
      files: [{ name: `${name}-tools.txt`, mime: 'text/plain', base64 }],
    };
  },
});
