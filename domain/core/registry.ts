import type { AccountKind } from './accounts.ts';
import type { Action, Handler, Pack } from './action.ts';
import type { Control } from './control.ts';
import type { DeciderKind, DecisionKind } from './decision.ts';
import type { Feature } from './feature.ts';
import type { Entity } from './revisions.ts';
import type { RunKind } from './run.ts';

function index<T>(items: T[], nameOf: (item: T) => string | undefined): Map<string, T> {
  const byName = new Map<string, T>();
  for (const item of items) {
    const name = nameOf(item);
    if (name === undefined) continue;
    if (byName.has(name)) throw new Error(`Two features define ${name}`);
    byName.set(name, item);
  }
  return byName;
}

/** What the features define, by name. */
export class Registry {
  readonly packs = new Map<string, Pack>();
  readonly controls: Map<string, Control>;
  readonly commands: Map<string, Control>;
  readonly runKinds: Map<string, RunKind>;
  readonly decisionKinds: Map<string, DecisionKind>;
  readonly deciders: Map<string, DeciderKind>;
  readonly entities: Map<string, Entity>;
  readonly accountKinds: Map<string, AccountKind>;
  readonly #actions = new Map<string, { action: Action; pack: Pack }>();
  readonly #handlers: Map<string, Handler>;

  constructor(readonly features: Feature[]) {
    const all = <T>(pick: (feature: Feature) => T[] | undefined): T[] =>
      features.flatMap((feature) => pick(feature) ?? []);
    const controls = all((feature) => feature.controls);
    this.controls = index(controls, ({ name }) => name);
    this.commands = index(controls, ({ command }) => command);
    this.runKinds = index(
      all((feature) => feature.runs),
      ({ kind }) => kind,
    );
    this.decisionKinds = index(
      all((feature) => feature.decisions),
      ({ kind }) => kind,
    );
    this.deciders = index(
      all((feature) => feature.deciders),
      ({ kind }) => kind,
    );
    this.entities = index(
      all((feature) => feature.entities),
      ({ entity }) => entity,
    );
    this.accountKinds = index(
      all((feature) => feature.accounts),
      ({ kind }) => kind,
    );
    this.#handlers = index(
      all((feature) => feature.handlers),
      ({ action }) => action.name,
    );
    for (const pack of all((feature) => feature.packs)) this.addPack(pack);
    for (const { action, undo } of this.#handlers.values()) {
      if (action.risk === 'reversible' && !undo) throw new Error(`${action.name} is reversible but has no undo`);
    }
  }

  action(name: string): Action | undefined {
    return this.#actions.get(name)?.action;
  }

  packOf(name: string): Pack | undefined {
    return this.#actions.get(name)?.pack;
  }

  handler(name: string): Handler | undefined {
    return this.#handlers.get(name);
  }

  /** Also for packs that are only known at run time, which bring their handlers. */
  addPack(pack: Pack, handlers: Handler[] = []): void {
    const taken = pack.actions.find(({ name }) => this.#actions.has(name));
    if (taken || this.packs.has(pack.name)) throw new Error(`Two packs define ${taken?.name ?? pack.name}`);
    this.packs.set(pack.name, pack);
    for (const action of pack.actions) this.#actions.set(action.name, { action, pack });
    for (const handler of handlers) this.#handlers.set(handler.action.name, handler);
  }

  removePack(name: string): void {
    for (const action of this.packs.get(name)?.actions ?? []) {
      this.#actions.delete(action.name);
      this.#handlers.delete(action.name);
    }
    this.packs.delete(name);
  }
}
