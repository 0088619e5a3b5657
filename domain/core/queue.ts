import { EventEmitter, once } from 'node:events';
import { setImmediate as breathe, setTimeout as pause } from 'node:timers/promises';
import PQueue from 'p-queue';
import { attempt } from './attempt.ts';
import { MINUTE, SECOND } from './clock.ts';
import type { Core } from './core.ts';
import { LANES, type Lane, type RunRecord } from './run.ts';
import { UNFINISHED } from './runs.ts';

/** How long a lane rests when the database itself fails, as on a full disk. */
export const REST_MS = 5 * SECOND;
/** A run that could not be recorded rests twice as long each time, since each try may pay a model. */
const LONGEST_REST = 5 * MINUTE;
/** For this long after a chat's run begins, no other lane claims. They then have as long again, so none starves. */
const RIGHT_OF_WAY_MS = 150;
const ALL_LANES = Object.keys(LANES) as Lane[];
/** Takes three JSON lists: the runs that are executing, their serials, and the pools that are full. */
const FREE_TO_START = `id NOT IN (SELECT value FROM json_each(?))
  AND (serial IS NULL OR serial NOT IN (SELECT value FROM json_each(?)))
  AND (pool IS NULL OR pool NOT IN (SELECT value FROM json_each(?)))
  AND (hasTurn OR NOT EXISTS (SELECT 1 FROM runs other WHERE other.hasTurn AND other.serial = runs.serial))`;

/** Decides which due runs execute now. It holds nothing that the table does not: losing it loses nothing. */
export class Queue {
  readonly #workers = Object.fromEntries(
    ALL_LANES.map((lane) => [lane, new PQueue({ concurrency: LANES[lane] })]),
  ) as Record<Lane, PQueue>;
  readonly #active = new Map<number, { row: RunRecord; stop: AbortController }>();
  /** When each lane is next worth a look. */
  readonly #due = new Map<Lane, number>();
  readonly #endings = new EventEmitter();
  #started = false;
  /** While the queue is not started, the runs that a command waits for. */
  readonly #awaited = new Set<number>();
  /** Runs that no worker has any more, and whose row may still say `running`. */
  readonly #stranded = new Set<RunRecord>();
  /** It shares out the processor, so it is in real time and not the house's. */
  #chatFirstUntil = -Infinity;
  #pumping: Promise<void> | undefined;
  #timer: { at: number; cancel(): void } | undefined;

  constructor(private readonly core: Core) {}

  /** Takes back what a crash left running, and starts claiming. */
  async start(): Promise<void> {
    const { runs, db } = this.core;
    await runs
      .query()
      .where({ state: 'running' })
      .update({ state: 'queued', interruptions: db.knex.raw('interruptions + 1') });
    this.#started = true;
    for (const lane of ALL_LANES) this.poke(lane);
  }

  /** Stops claiming, and lets running work go on. */
  pause(): void {
    this.#started = false;
    this.#awaited.clear();
  }

  /** Stops claiming and cuts running work short. It resumes at the next start. */
  async stop(): Promise<void> {
    this.pause();
    await this.#pumping;
    this.#timer?.cancel();
    this.abort([...this.#active.keys()]);
    await this.idle();
  }

  get busy(): boolean {
    return this.#pumping !== undefined || this.#active.size > 0;
  }

  /** Resolves when nothing is executing and nothing is due. */
  async idle(): Promise<void> {
    while (this.busy) {
      await this.#pumping;
      await Promise.all(ALL_LANES.map((lane) => this.#workers[lane].onIdle()));
    }
  }

  /** Waits for a run to end. With no service started, it executes that run and no other. */
  async outcome(id: number): Promise<RunRecord> {
    const ending = once(this.#endings, String(id));
    const row = await this.core.runs.query().where({ id }).first();
    if (row && !UNFINISHED.includes(row.state)) this.ended(row);
    else if (row) {
      this.#awaited.add(id);
      this.poke(row.lane);
    }
    return (await ending)[0];
  }

  /** Whether a command is waiting for this run to end. */
  isAwaited(id: number): boolean {
    return this.#awaited.has(id);
  }

  ended(row: RunRecord): void {
    this.#awaited.delete(row.id);
    this.#endings.emit(String(row.id), row);
    if (row.serial) this.poke(row.lane);
  }

  abort(ids: number[]): void {
    for (const id of ids) this.#active.get(id)?.stop.abort();
  }

  /** Lets the event loop turn, and a chat that is being answered go first. */
  async giveWay(): Promise<void> {
    await breathe();
    while (this.#chatComesFirst()) await pause(1);
  }

  /** Says that `lane` may have something to claim at `time`. */
  poke(lane: Lane, time = 0): void {
    this.#due.set(lane, Math.min(time, this.#due.get(lane) ?? time));
    if (this.#started || this.#awaited.size > 0) this.#pumping ??= this.#pump();
  }

  async #pump(): Promise<void> {
    const { clock, log } = this.core;
    const dueNow = (): Lane[] => ALL_LANES.filter((lane) => (this.#due.get(lane) ?? Infinity) <= clock.now());
    do {
      // Queries never yield to the event loop, so a long backlog would otherwise starve the channels.
      await breathe();
      for (const lane of dueNow()) {
        if (lane !== 'chat' && this.#chatComesFirst()) {
          await pause(1);
          break;
        }
        this.#due.delete(lane);
        await this.#fill(lane).catch((error: unknown) => {
          log.error({ err: error, lane }, 'could not claim runs');
          this.poke(lane, clock.now() + REST_MS);
        });
      }
    } while (dueNow().length > 0);
    this.#pumping = undefined;

    const at = Math.min(...this.#due.values());
    if (at === this.#timer?.at) return;
    this.#timer?.cancel();
    const [lane] = [...this.#due].find(([, time]) => time === at) ?? [];
    this.#timer = lane && {
      at,
      cancel: clock.at(at, () => {
        this.#timer = undefined;
        this.poke(lane);
      }),
    };
  }

  async #takeBack(lane: Lane): Promise<void> {
    const { runs, clock } = this.core;
    for (const row of this.#stranded) {
      if (row.lane !== lane) continue;
      const dueAt = clock.now() + Math.min(REST_MS * 2 ** row.interruptions, LONGEST_REST);
      await runs
        .query()
        .where({ id: row.id, state: 'running' })
        .update({ state: 'queued', interruptions: row.interruptions + 1, dueAt });
      this.#stranded.delete(row);
    }
  }

  #chatComesFirst(): boolean {
    return performance.now() < this.#chatFirstUntil && (this.#workers.chat.pending > 0 || this.core.outbox.busy);
  }

  async #fill(lane: Lane): Promise<void> {
    const { clock } = this.core;
    await this.#takeBack(lane);
    const free = LANES[lane] - [...this.#active.values()].filter(({ row }) => row.lane === lane).length;
    if (free === 0 || !(this.#started || this.#awaited.size > 0)) return;
    // Each claim waits for the disk, so the other lanes make one for each turn of the event loop.
    for (const row of await this.#claimable(lane).limit(lane === 'chat' ? free : 1)) {
      if (row.dueAt > clock.now()) return this.poke(lane, row.dueAt);
      if (lane !== 'chat') this.poke(lane);
      const { serials, fullPools } = this.#taken();
      if (serials.has(row.serial ?? '') || fullPools.has(row.pool ?? '')) this.poke(lane);
      else this.#execute(row);
    }
  }

  #claimable(lane: Lane) {
    const { runs, db } = this.core;
    const { serials, fullPools } = this.#taken();
    const query = runs
      .query()
      .where({ state: 'queued', lane })
      .whereRaw(
        FREE_TO_START,
        [this.#active.keys(), serials, fullPools].map((taken) => JSON.stringify([...taken])),
      )
      .orderBy(['dueAt', 'id']);
    return this.#started ? query : query.whereIn('id', db.list(this.#awaited));
  }

  #taken(): { serials: Set<string>; fullPools: Set<string> } {
    const [serials, fullPools, counts] = [new Set<string>(), new Set<string>(), new Map<string, number>()];
    for (const { row } of this.#active.values()) {
      if (row.serial) serials.add(row.serial);
      if (!row.pool) continue;
      const count = (counts.get(row.pool) ?? 0) + 1;
      counts.set(row.pool, count);
      if (count >= (this.core.registry.runKinds.get(row.kind)?.poolSize ?? 1)) fullPools.add(row.pool);
    }
    return { serials, fullPools };
  }

  #execute(row: RunRecord): void {
    const { clock, log } = this.core;
    const stop = new AbortController();
    this.#active.set(row.id, { row, stop });
    if (row.lane === 'chat' && performance.now() > this.#chatFirstUntil + RIGHT_OF_WAY_MS)
      this.#chatFirstUntil = performance.now() + RIGHT_OF_WAY_MS;
    void this.#workers[row.lane].add(async () => {
      let rest = 0;
      await attempt(this.core, row, stop.signal).catch((error: unknown) => {
        log.error({ err: error, run: row.id }, 'could not record a run');
        this.#stranded.add(row);
        rest = REST_MS;
      });
      this.#active.delete(row.id);
      this.poke(row.lane, clock.now() + rest);
    });
  }
}
