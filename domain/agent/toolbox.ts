import { z } from 'zod';
import type { Action, Chain, Core, Pack, Scope, Tool } from '../core/index.ts';

export const OPEN_PACK = 'open_pack';

/** Tool names may not hold dots. */
const toolName = (action: string): string => action.replaceAll('.', '_');

/** An action whose one argument is a URL takes it as `url` from a model, which can only send objects. */
export const takesBareUrl = ({ input }: Action): boolean => {
  const plain = input instanceof z.ZodPipe ? input.out : input;
  return plain instanceof z.ZodString || plain instanceof z.ZodURL;
};

const bareUrl = z.object({ url: z.string() });
const schemas = new WeakMap<z.ZodType, object>();

/** The smallest JSON Schema that tells a model what to send. Limits are left to validation, which explains them. */
export function parametersOf(input: z.ZodType): object {
  const known = schemas.get(input);
  if (known) return known;
  const { $schema, ...schema } = z.toJSONSchema(input, {
    io: 'input',
    unrepresentable: 'any',
    override: ({ jsonSchema }) => {
      for (const limit of ['minLength', 'minimum', 'exclusiveMinimum', 'pattern', 'format', 'propertyNames'])
        delete jsonSchema[limit];
      if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
    },
  });
  schemas.set(input, schema);
  return schema;
}

const toolOf = (action: Action): Tool => ({
  name: toolName(action.name),
  description: action.summary,
  parameters: parametersOf(takesBareUrl(action) ? bareUrl : action.input),
});

const openPack: Tool = {
  name: OPEN_PACK,
  description: 'Get the tools of one of the listed packs.',
  parameters: parametersOf(z.object({ name: z.string() })),
};

/** The actions of one agent. It starts with a few tools and an index, and opens packs as it needs them. */
export class Toolbox {
  readonly #open = new Set<string>();

  private constructor(
    private readonly packs: Pack[],
    private readonly connected: Set<string>,
  ) {}

  /** With `only`, the agent has just those actions, all from the start. */
  static async of(core: Core, scope: Scope, chain: Chain, only?: string[]): Promise<Toolbox> {
    const reach = only ? (chain.reach?.filter((name) => only.includes(name)) ?? only) : chain.reach;
    const packs = await core.gate.packs(scope, { ...chain, reach });
    const toolbox = new Toolbox(packs, await core.accounts.connected(chain));
    if (only) for (const { name } of packs) toolbox.open(name);
    return toolbox;
  }

  /** For the system prompt. It does not change as packs are opened, so that the prompt's cache holds. */
  get index(): string {
    const closed = this.packs.filter(({ actions }) => actions.some(({ pinned }) => !pinned));
    const usable = ({ actions }: Pack): boolean =>
      actions.some(({ account }) => !account || this.connected.has(account));
    const [ready, waiting] = [closed.filter(usable), closed.filter((pack) => !usable(pack))];
    return [
      ready.length > 0 && `Packs: ${ready.map(({ name, summary }) => `${name} (${summary})`).join('; ')}.`,
      waiting.length > 0 &&
        `Packs with no account yet (open one and call it to offer connecting): ${waiting.map(({ name }) => name).join(', ')}.`,
    ]
      .filter(Boolean)
      .join('\n');
  }

  get tools(): Tool[] {
    const pinned = this.packs.flatMap(({ actions }) => actions.filter((action) => action.pinned));
    const opened = [...this.#open].flatMap(
      (name) => this.#pack(name)?.actions.filter((action) => !action.pinned) ?? [],
    );
    const more = this.packs.some(
      ({ name, actions }) => !this.#open.has(name) && actions.some((action) => !action.pinned),
    );
    return [...pinned.map(toolOf), ...(more ? [openPack] : []), ...opened.map(toolOf)];
  }

  /** Returns the names of the pack's tools, or undefined if there is no such pack. */
  open(name: string): string[] | undefined {
    const pack = this.#pack(name);
    if (pack) this.#open.add(name);
    return pack?.actions.map((action) => toolName(action.name));
  }

  /** A tool is found even if its pack was not opened: the index only saves tokens, and the gate does the guarding. */
  action(tool: string): Action | undefined {
    return this.packs.flatMap(({ actions }) => actions).find(({ name }) => toolName(name) === toolName(tool));
  }

  #pack(name: string): Pack | undefined {
    return this.packs.find((pack) => pack.name === name);
  }
}
