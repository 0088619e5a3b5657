import { connectChoice } from '../connections/index.ts';
import { type Core, choice, dotted, type Person, Refusal, t, when } from '../core/index.ts';
import { field, listOf, resource } from '../resources/index.ts';
import { reviewOf } from './review.ts';
import { kindOf, ownerHolder, type Setup, serverNamed, servers, setup, whereIs } from './server.ts';

const MOST_SERVERS = 30;

/** Words that a routine's code or a model's own tools already use. */
const RESERVED =
  `apple spotify phone widget outbox open settings routines judge write state params event log now dates money run
  await break case catch class const continue debugger default delete do else enum eval export extends false finally for
  function if import in instanceof let new null return super switch this throw true try typeof undefined var void while with`.split(
    /\s+/,
  );

function isTaken({ registry }: Core, name: string): boolean {
  const actions = [...registry.packs.values()].flatMap((pack) => pack.actions);
  return (
    RESERVED.includes(name) || registry.packs.has(name) || actions.some((action) => action.name.startsWith(`${name}.`))
  );
}

const isOwner = ({ role }: Person): boolean => role === 'owner';
const sameSecrets = (a: Setup, b: Setup): boolean => a.secrets.join() === b.secrets.join();

/** `look` starts the run that lists a server's tools for the owner's yes. */
export const serverResource = (look: (core: Core, name: string) => Promise<unknown>) =>
  resource({
    name: 'mcp',
    summary: `MCP servers, whose tools become actions (owner only).
location is an https address or a command line. secrets holds only the names of the headers or environment variables that it needs, never their values. people may use it besides the owner. reads names the tools that may run without asking.`,
    schema: setup,
    ids: ({ core, person }) => (isOwner(person) ? servers(core).orderBy('name').pluck('name') : []),
    read: async (name, { core, person }) => (isOwner(person) ? (await serverNamed(core, name))?.setup : undefined),
    mayEdit: (_where, { person }) => isOwner(person),
    async write(name, setup, { core }) {
      const before = await serverNamed(core, name);
      const moved = setup?.location !== before?.setup.location;
      if (moved) {
        // Secrets and accepted tools were for the server that was there before.
        await core.vault.delete(await ownerHolder(core), kindOf(name));
        await core.decisions.close(reviewOf(name), 'withdrawn');
        await servers(core).where({ name }).delete();
      }
      if (!setup) return core.emit('mcp.changed', { name });

      if (setup.name !== name) throw new Refusal(t('mcp-no-rename'));
      const [where, tools] = [whereIs(setup.location), moved ? [] : (before?.tools ?? [])];
      const unknown = setup.reads.find((read) => !tools.some((tool) => tool.name === read));
      if (unknown !== undefined && !(moved && before)) throw new Refusal(t('mcp-no-tool', { name, tool: unknown }));
      await servers(core)
        .insert({ name, setup: moved ? { ...setup, reads: [] } : setup, tools })
        .onConflict('name')
        .merge();
      if ((await servers(core).pluck('name')).length > MOST_SERVERS)
        throw new Refusal(t('mcp-too-many', { most: MOST_SERVERS }));
      await core.emit('mcp.changed', { name });
      if (moved || !before || !sameSecrets(setup, before.setup)) await look(core, name);
      return [
        ...when(moved, t('url' in where ? 'mcp-will-send' : 'mcp-will-run')),
        ...when(moved && before, t('mcp-starts-over')),
        ...when(
          setup.reads.some((read) => !before?.setup.reads.includes(read)),
          t('mcp-reads-loosens'),
        ),
      ];
    },
    create: {
      asks: ['name', 'location', 'secrets'],
      id({ name }, _parent, { core }) {
        if (isTaken(core, name)) throw new Refusal(t('mcp-name-taken', { name }));
        return name;
      },
    },
    removal: 'final',
    title: ({ name }) => name,
    async fields(_setup, { core }, { id }) {
      const others = await core.people.query().whereNot({ role: 'owner' });
      const tools = (await serverNamed(core, id ?? ''))?.tools ?? [];
      return [
        ...when(id === undefined, field.text('name', t('field-name'), { hint: t('mcp-name-hint') })),
        field.text('location', t('mcp-location'), { hint: t('mcp-location-hint') }),
        field.list('secrets', t('mcp-secrets'), { hint: t('mcp-secrets-hint'), unset: t('field-none') }),
        field.someOf(
          'people',
          t('mcp-people'),
          others.map(({ id, name }) => ({ value: id, label: name })),
          { unset: t('mcp-only-owner') },
        ),
        field.toggle('agents', t('mcp-agents')),
        field.someOf(
          'reads',
          t('mcp-reads'),
          tools.map(({ name, readOnly }) => ({ value: name, label: dotted(name, readOnly && t('mcp-tool-hint')) })),
        ),
      ];
    },
    async card(name, { core }) {
      const tools = core.registry.packs.get(name)?.actions.map((action) => action.name) ?? [];
      const kind = kindOf(name);
      return {
        lines: [t('field', { name: t('mcp-tools'), value: tools.length > 0 ? { list: tools } : t('field-none') })],
        choices: [
          choice(t('mcp-look'), 'mcp.look', { name }),
          ...when(core.registry.accountKinds.has(kind), connectChoice(t('mcp-enter-secrets'), { kind })),
        ],
      };
    },
    back: () => listOf('mcp'),
  });
