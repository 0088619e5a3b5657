import type { Knex } from 'knex';
import type { z } from 'zod';
import type { RunState } from '../../db/schema/runs.ts';
import type { Core } from './core.ts';
import type { RunKind, RunRecord } from './run.ts';
import { nextDue, type Schedule } from './schedule.ts';
import type { Scope } from './scope.ts';

export const UNFINISHED: RunState[] = ['queued', 'running', 'waiting'];

export interface RunRequest<Input>
  extends Partial<Pick<RunRecord, 'subject' | 'parentId' | 'serial' | 'pool' | 'costCap'>> {
  scope: Scope;
  input: Input;
  /** A second run under the same key is not inserted. */
  key?: string;
  dueAt?: number;
}

type Filter = Partial<
  Pick<RunRecord, 'id' | 'kind' | 'personId' | 'subject' | 'parentId' | 'serial' | 'pool' | 'state'>
>;

/** The table of runs. Triggers insert here, and the queue does the rest. */
export class Runs {
  constructor(private readonly core: Core) {}

  query(): Knex.QueryBuilder<RunRecord, RunRecord[]> {
    return this.core.db.table<RunRecord>('runs');
  }

  /** Returns the new run's id, or undefined if its key is taken. */
  enqueue<Input extends z.ZodType<object>>(kind: RunKind<Input>, request: RunRequest<z.input<Input>>) {
    return this.insert(kind, request);
  }

  /** Starts a series named by `subject`, in place of any before it. Claiming each run enqueues the next. */
  async repeat<Input extends z.ZodType<object>>(
    kind: RunKind<Input>,
    schedule: Schedule,
    request: RunRequest<z.input<Input>> & { subject: string },
  ): Promise<number> {
    const dueAt = request.dueAt ?? nextDue(schedule, this.core.clock.now());
    await this.core.db.transaction(async () => {
      await this.endSeries(request.subject);
      await this.insert(kind, { ...request, dueAt, repeat: schedule });
    });
    return dueAt;
  }

  async endSeries(subject: string): Promise<void> {
    await this.query().where({ subject }).whereNotNull('repeat').delete();
  }

  /** When the series is next due, if it is going. */
  async nextOf(subject: string): Promise<number | undefined> {
    return (await this.query().where({ subject }).whereNotNull('repeat').first('dueAt'))?.dueAt;
  }

  /** Lets a waiting run go on. One that is still running will not begin its next wait. */
  async wake(id: number): Promise<void> {
    await this.query().where({ id, state: 'running' }).update({ woken: true });
    await this.#requeue(this.query().where({ id }).whereNotNull('startedAt'));
  }

  /** Has the runs that a pause or working hours held back look again. Call it when either changes. */
  async release(filter: Filter): Promise<void> {
    await this.#requeue(this.query().where(filter).whereRaw('held'));
  }

  /** Cuts running work short. It resumes from its journal as soon as it can be claimed again. */
  async interrupt(filter: Filter): Promise<void> {
    const ids = await this.query()
      .where({ ...filter, state: 'running' })
      .pluck('id');
    this.core.db.afterCommit(() => this.core.queue.abort(ids));
  }

  /** Ends unfinished runs and their children for good, and withdraws what they asked. Returns those it ended. */
  stop(filter: Filter, why: 'withdrawn' | 'replaced' = 'withdrawn'): Promise<RunRecord[]> {
    const { db, clock, decisions, queue } = this.core;
    return db.transaction(async () => {
      const stopped = await this.query()
        .where(filter)
        .whereIn('state', UNFINISHED)
        .update({ state: 'stopped', hasTurn: false, repeat: null, endedAt: clock.now() })
        .returning('*');
      for (const run of stopped) {
        await decisions.close({ runId: run.id }, why);
        await this.stop({ parentId: run.id });
        await this.ended(run);
        db.afterCommit(() => queue.abort([run.id]));
      }
      return stopped;
    });
  }

  /** Takes back the stop of a run that had not begun. */
  async revive(id: number): Promise<void> {
    const stopped = this.query().where({ id, state: 'stopped', startedAt: null });
    for (const { lane, dueAt } of await stopped.update({ state: 'queued', endedAt: null }).returning('*')) {
      this.core.db.afterCommit(() => this.core.queue.poke(lane, dueAt));
    }
  }

  /** For the queue: tells features and the parent that a run has ended. */
  async ended(run: RunRecord): Promise<void> {
    if (run.parentId) await this.wake(run.parentId);
    await this.core.emit('run.ended', run);
    this.core.db.afterCommit(() => this.core.queue.ended(run));
  }

  /** For the queue: `enqueue` without the types. */
  async insert(
    { kind, lane }: Pick<RunKind, 'kind' | 'lane'>,
    request: RunRequest<unknown> & { repeat?: Schedule },
  ): Promise<number | undefined> {
    const { db, clock, queue } = this.core;
    const now = clock.now();
    const dueAt = request.dueAt ?? now;
    const [row] = await this.query()
      .insert({ ...request, kind, lane, dueAt, personId: request.scope.personId, createdAt: now })
      .onConflict('key')
      .ignore()
      .returning('id');
    if (row) db.afterCommit(() => queue.poke(lane, dueAt));
    return row?.id;
  }

  /** The due time moves no later, so a run that waited goes ahead of those queued behind it. */
  async #requeue(runs: Knex.QueryBuilder<RunRecord, RunRecord[]>): Promise<void> {
    const { db, clock, queue } = this.core;
    const dueAt = db.knex.raw('min(dueAt, ?)', [clock.now()]);
    const parked = runs.whereIn('state', ['waiting', 'queued']);
    for (const { lane } of await parked.update({ state: 'queued', dueAt }).returning('lane')) {
      db.afterCommit(() => queue.poke(lane));
    }
  }
}
