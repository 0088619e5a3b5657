import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { McpServerRow } from '../../db/schema/mcp.ts';
import { type Core, personHolder, Refusal, t } from '../core/index.ts';
import type { McpTarget, McpTool } from './ports.ts';

export const setup = z.object({
  name: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z][a-z\d]{1,19}$/, 'expected one short word of letters and digits, such as files'),
  // What is confirmed must be all that runs, so nothing in it may be invisible.
  location: z
    .string()
    .trim()
    .max(2000)
    .regex(/^[^\p{C}\p{Zl}\p{Zp}]+$/u, 'expected an address or a command, on one line'),
  secrets: z
    .array(z.string().regex(/^[A-Za-z_][\w-]{0,63}$/, 'expected only a name, such as API_KEY'))
    .max(20)
    .default([]),
  people: z.array(z.number()).default([]),
  agents: z.boolean().default(false),
  reads: z.array(z.string()).default([]),
});

export type Setup = z.output<typeof setup>;

export interface Server extends McpServerRow {
  setup: Setup;
  tools: McpTool[];
}

export const servers = ({ db }: Core) => db.table<Server>('mcp_servers');

export const serverNamed = async (core: Core, name: string): Promise<Server | undefined> =>
  servers(core).where({ name }).first();

/** The kind of account that holds a server's secrets, which are the owner's whoever uses it. */
export const kindOf = (name: string): string => `mcp-${name}`;

export const ownerHolder = async (core: Core): Promise<string> => personHolder((await core.people.owner()).id);

const WORD = /(?:[^\s"'“”]+|["“][^"“”]*["”]|'[^']*')+/g;

/** An address, or a command cut into words as a shell would. No shell runs it, so nothing in it is expanded. */
export function whereIs(location: string): McpTarget['where'] {
  if (/^https?:\/\//i.test(location)) {
    if (!URL.canParse(location) || /\s/.test(location)) throw new Refusal(t('fetch-bad-address'));
    return { url: new URL(location).href };
  }
  const words = location.match(WORD)?.map((word) => word.replace(/["“]([^"“”]*)["”]|'([^']*)'/g, '$1$2')) ?? [];
  const [command, ...args] = words;
  if (!command || location.replace(WORD, '').trim()) throw new Refusal(t('mcp-open-quote'));
  return { command, args };
}

/** Undefined while any of its secrets has not been entered. */
export async function targetOf(core: Core, { name, location, secrets: names }: Setup): Promise<McpTarget | undefined> {
  const saved = Object(await core.vault.get(await ownerHolder(core), kindOf(name)));
  if (names.some((secret) => typeof saved[secret] !== 'string')) return undefined;
  return {
    name,
    where: whereIs(location),
    secrets: Object.fromEntries(names.map((secret) => [secret, saved[secret]])),
  };
}

const inOrder = (_key: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** The same for the same content, whatever the order of its fields. */
export const fingerprint = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value, inOrder)).digest('hex');

/** The tools of `list` that are not in `known` exactly as they are. */
export function unlike(list: McpTool[], known: McpTool[]): McpTool[] {
  const prints = new Set(known.map(fingerprint));
  return list.filter((tool) => !prints.has(fingerprint(tool)));
}
