import type { Action, Handler, Pack } from './action.ts';
import { type Actor, mayUse } from './control.ts';
import type { Core } from './core.ts';
import { found, Refusal, validate } from './failure.ts';
import { passage } from './passage.ts';
import { hostPermit, operationPermit } from './permits.ts';
import { decide, type Ruling, requestFor } from './policy.ts';
import type { Run, Step } from './run.ts';
import type { Chain, Scope } from './scope.ts';
import { type Phrase, type Text, t } from './text.ts';
import type { Intent, View } from './view.ts';

export interface ActionRequest {
  /** Its place in the run's journal. The same key returns the recorded outcome and performs nothing. */
  key: string;
  action: string;
  args: unknown;
  /** Who wants it, for approval cards; the assistant when absent. */
  asker?: Text;
  /** Reads are real, and changes are only recorded as `simulated`. With `all`, so are the `immediate` ones. */
  rehearse?: boolean | 'all';
  /** The person has just said yes to exactly this call, which answers the preset's ask. */
  confirmed?: boolean;
  /** The caller checked the host against a list that the person saw. Otherwise a new host is asked about. */
  hostDeclared?: boolean;
  /** A passing fault is left out of the journal, so that the run can be retried from this step. */
  retryable?: boolean;
}

/** The one way to do anything: validate, check reach, apply policy, execute, record. */
export class Gate {
  /** Steps being undone now. After a crash the undo is repeated, under the same idempotency key. */
  readonly #undoing = new Set<number>();

  constructor(private readonly core: Core) {}

  /** Performs an action for a model or a routine. Throws a Failure, or Wait while a decision is open. */
  call(run: Run, request: ActionRequest): Promise<unknown> {
    return passage(run, request);
  }

  /** Performs a control for the person who asked. Unless it is `outside`, all of it commits or none. */
  async operate({ person, chat }: Actor, { control: name, args }: Intent): Promise<View | undefined> {
    const { core } = this;
    const control = found(core.registry.controls.get(name));
    if (!mayUse(person, control)) throw new Refusal(t(`only-${control.who === 'owner' ? 'owner' : 'members'}`));
    const input = validate(control.input, args ?? {});
    const scope = { personId: person.id, source: 'person', chatId: chat?.id, ...(chat?.isGroup && { shared: true }) };
    const perform = (): Promise<View | undefined> => control.perform(input, { core, person, chat, scope });
    return control.outside ? perform() : core.db.transaction(perform);
  }

  /** Takes back a change that was made for `personId`, once, however often and from wherever it is asked. */
  async undo(personId: number, stepId: number): Promise<void> {
    if (this.#undoing.has(stepId)) throw new Refusal(t('undo-impossible'));
    this.#undoing.add(stepId);
    await this.#undo(personId, stepId).finally(() => this.#undoing.delete(stepId));
  }

  async #undo(personId: number, stepId: number): Promise<void> {
    const { core } = this;
    const steps = () => core.db.table<Step>('steps').where({ id: stepId, personId });
    const step = found(await steps().first());
    const handler = core.registry.handler(step.action ?? '');
    if (!handler?.undo || !this.canUndo(step)) throw new Refusal(t('undo-impossible'));
    const { scope } = found(await core.runs.query().where({ id: step.runId }).first());
    const access = await this.access(await core.chain(scope), handler.action);
    const { args, result, memo } = step.record;
    const call = { core, scope, person: await core.people.get(personId), idempotencyKey: `undo-${stepId}`, ...access };
    const takeBack = async (): Promise<void> => {
      await handler.undo?.({ args: validate(handler.action.input, args), result, memo }, call);
      await steps().update({ state: 'undone' });
    };
    await (handler.effect === 'local' ? core.db.transaction(takeBack) : takeBack());
  }

  /** Notes that an action which was accepted did not happen after all. Returns its step, unless that was known. */
  fellThrough(stepId: number, reason: Phrase): Promise<Step | undefined> {
    const { db } = this.core;
    const steps = () => db.table<Step>('steps').where({ id: stepId });
    return db.transaction(async () => {
      const step = await steps().first();
      if (!step || step.record.fellThrough) return undefined;
      await steps().update({ record: { ...step.record, fellThrough: reason } });
      return step;
    });
  }

  canUndo({ state, risk, action, record }: Step): boolean {
    const reversible = risk === 'reversible' || record.softened === true;
    const stands = state === 'done' && !record.fellThrough;
    return stands && reversible && this.core.registry.handler(action ?? '')?.undo !== undefined;
  }

  /** The packs that a scope can use, each with only the actions that work and are within its reach. */
  async packs(scope: Scope, chain: Chain): Promise<Pack[]> {
    const { core } = this;
    const packs: Pack[] = [];
    // Handlers share their conditions, and each can cost a query.
    const met = new Map<Handler['available'], boolean | undefined>([[undefined, true]]);
    for (const pack of core.registry.packs.values()) {
      const actions: Action[] = [];
      for (const action of pack.actions) {
        const handler = this.#withinReach(scope, chain, action.name);
        if (!handler) continue;
        if (!met.has(handler.available)) met.set(handler.available, await handler.available?.(scope, core));
        if (met.get(handler.available)) actions.push(action);
      }
      if (actions.length > 0) packs.push({ ...pack, actions });
    }
    return packs;
  }

  /** The handler of an action, if it has one and the scope may use it. */
  async reachable(scope: Scope, chain: Chain, name: string): Promise<Handler | undefined> {
    const handler = this.#withinReach(scope, chain, name);
    return (await (handler?.available?.(scope, this.core) ?? true)) ? handler : undefined;
  }

  #withinReach({ companyId }: Scope, { reach }: Chain, name: string): Handler | undefined {
    const { registry } = this.core;
    const audience = registry.packOf(name)?.audience;
    const meant = audience === 'both' || audience === (companyId === undefined ? 'person' : 'company');
    return meant && (reach?.includes(name) ?? true) ? registry.handler(name) : undefined;
  }

  /** What policy says of a call now. */
  async ruling(scope: Scope, chain: Chain, action: Action, args: unknown, hostDeclared = true): Promise<Ruling> {
    const { people, permits, registry } = this.core;
    const call = requestFor(action, args);
    const { action: name, risk, facts } = call;
    const unchecked = action.scoped && !hostDeclared && facts.host;
    const request = {
      ...call,
      source: scope.source,
      person: await people.get(scope.personId),
      canSoften: registry.handler(name)?.soften !== undefined,
      permitted: risk === 'irreversible' && (await permits.has(scope.personId, operationPermit(scope, name, facts))),
      newHost: unchecked ? !(await permits.has(scope.personId, hostPermit(unchecked))) : false,
    };
    return decide(request, chain.layers);
  }

  async access(chain: Chain, { account, risk }: Action): Promise<{ holder: string; account: unknown }> {
    return account ? this.core.accounts.resolve(chain, account, risk) : { holder: '', account: undefined };
  }
}
