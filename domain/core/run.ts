import type { z } from 'zod';
import type { RunRow, StepRow } from '../../db/schema/runs.ts';
import type { Risk } from './action.ts';
import { HOUR } from './clock.ts';
import type { Core } from './core.ts';
import type { PlanUsedUp } from './failure.ts';
import type { Schedule } from './schedule.ts';
import type { Scope } from './scope.ts';
import type { Phrase, Text } from './text.ts';

export interface RunRecord extends RunRow {
  lane: Lane;
  scope: Scope;
  repeat: Schedule | null;
  output: object | null;
  error: Phrase | null;
}

export interface StepRecord {
  args?: unknown;
  prepared?: unknown;
  /** Who wanted it; the assistant when absent. */
  asker?: Text;
  result?: unknown;
  error?: Phrase;
  memo?: object;
  decisionId?: number;
  softened?: boolean;
  /** Why what was accepted did not happen after all. Its result stays, since a replay must see the same. */
  fellThrough?: Phrase;
  /** The kind of account for want of which it failed. */
  missingAccount?: string;
}

export interface Step extends StepRow {
  risk: Risk | null;
  record: StepRecord;
}

/** Each lane has its own workers, so a chat never waits behind routines, nor a routine behind an agent's long work. */
export const LANES = { chat: 64, quick: 8, long: 12 } as const;
export type Lane = keyof typeof LANES;

/**
 * One kind of durable work. `perform` starts again from the top after every wait, retry or crash, so whatever must
 * not happen twice goes through the gate, `run.step`, `run.once` or `run.atEnd`.
 */
export interface RunKind<Input extends z.ZodType<object> = z.ZodType<object>> {
  kind: string;
  lane: Lane;
  input: Input;
  /** It only touches the database: the whole run is one transaction and happens exactly once. */
  local?: boolean;
  /** Its row is deleted when it succeeds, which frees its key. */
  transient?: boolean;
  /** It keeps its turn in its serial while it waits. */
  keepsTurn?: boolean;
  poolSize?: number;
  /** It is only claimed while its scope is on duty and not paused. */
  onDuty?: boolean;
  /** The wait before each retry of a RetryLater or an OutcomeUnknown. */
  retries?: number[];
  /** Returns the run's output, if it has one. */
  perform(input: z.output<Input>, run: Run): Promise<object | undefined | void>;
  /** Commits together with the failure. */
  failed?(input: z.output<Input>, run: Run, reason: Phrase, error: unknown): Promise<void>;
}

export const runKind = <Input extends z.ZodType<object>>(definition: RunKind<Input>): RunKind<Input> => definition;

/** The step that marks when a run last began an hour's wait for a subscription's plan. */
export const PLAN_WAIT = 'plan wait';

/** Thrown to give up the worker until the run is woken, or until a time. Never catch it without rethrowing. */
export class Wait extends Error {
  constructor(readonly until?: number) {
    super('waiting');
  }
}

const MOST_PLAN_WAITS = 6;

/** A run while it executes: its row, its journal and its stop signal. */
export class Run {
  readonly id: number;
  readonly scope: Scope;
  /** When this attempt began. */
  readonly claimedAt: number;
  readonly endings: (() => Promise<unknown>)[] = [];
  #journal: Map<string, Step> | undefined;

  /** `resumed` is false the first time, when there is no journal to read. */
  constructor(
    readonly core: Core,
    readonly row: RunRecord,
    readonly signal: AbortSignal,
    resumed: boolean,
  ) {
    this.id = row.id;
    this.scope = row.scope;
    this.claimedAt = core.clock.now();
    if (!resumed) this.#journal = new Map();
  }

  /** Every step so far, in order. */
  async steps(): Promise<Step[]> {
    return [...(await this.#load()).values()];
  }

  async recorded(key: string): Promise<Step | undefined> {
    return (await this.#load()).get(key);
  }

  async record(key: string, fields: Pick<Step, 'state' | 'record'> & Partial<Pick<Step, 'action' | 'risk'>>) {
    const { db, clock } = this.core;
    const journal = await this.#load();
    const values = { runId: this.id, personId: this.row.personId, key, at: clock.now(), ...fields };
    const [step] = await db.table<Step>('steps').insert(values).onConflict(['runId', 'key']).merge().returning('*');
    db.afterCommit(() => journal.set(key, step as Step));
    return step as Step;
  }

  /** The recorded result of `work` if there is one. A crash before it is recorded repeats it. */
  async step<T>(key: string, work: () => Promise<T>): Promise<T> {
    const step =
      (await this.recorded(key)) ?? (await this.record(key, { state: 'done', record: { result: await work() } }));
    return step.record.result as T;
  }

  /** A step that only touches the database, and so happens exactly once. */
  once<T>(key: string, work: () => Promise<T>): Promise<T> {
    return this.core.db.transaction(() => this.step(key, work));
  }

  /** Commits `work` together with the run's success: the place for its reply and its follow-up. */
  atEnd(work: () => Promise<unknown>): void {
    this.endings.push(work);
  }

  /** For between the short pieces of long local work: chats go first, and a stop takes effect. */
  async giveWay(): Promise<void> {
    await this.core.queue.giveWay();
    this.signal.throwIfAborted();
  }

  /** Gives up the worker for an hour. It fails instead when someone is waiting for the answer, or after six hours. */
  async waitForPlan(failure: PlanUsedUp): Promise<never> {
    const { runs, queue, clock } = this.core;
    const { lane, planWaits } = this.row;
    if (lane === 'chat' || queue.isAwaited(this.id) || planWaits >= MOST_PLAN_WAITS) throw failure;
    await runs
      .query()
      .where({ id: this.id })
      .update({ planWaits: planWaits + 1 });
    await this.record(PLAN_WAIT, { state: 'done', record: {} });
    throw new Wait(clock.now() + HOUR);
  }

  async #load(): Promise<Map<string, Step>> {
    this.#journal ??= new Map(
      (await this.core.db.table<Step>('steps').where({ runId: this.id }).orderBy('id')).map((step) => [step.key, step]),
    );
    return this.#journal;
  }
}
