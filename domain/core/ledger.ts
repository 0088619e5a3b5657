import { DateTime } from 'luxon';
import type { LedgerRow, TotalRow } from '../../db/schema/ledger.ts';
import { personHolder } from './accounts.ts';
import type { Core } from './core.ts';
import { OverLimit, Refusal, RetryLater } from './failure.ts';
import type { Run } from './run.ts';
import type { Purse, Scope } from './scope.ts';
import { t } from './text.ts';

/** Amounts are whole micro-dollars. */
export interface Charge {
  /** What it is listed under in costs, by the message `purpose-<purpose>`. */
  purpose: string;
  model?: string;
  /** The worst case. */
  most: number;
  /** The smallest worst case still worth the call, if it can shrink to fit. */
  least?: number;
  /** A plan pays for it, and the amounts are what the API would charge. */
  subscription?: boolean;
  /** It cannot wait for calls under way to give back their reserve. */
  atOnce?: boolean;
  /** The purses to book it to, when the caller has walked the chain already. */
  purses?: Purse[];
}

export interface Hold {
  /** What the call may spend at most: from the charge's `least` to its `most`. */
  granted: number;
  /** Books what it really cost. Until then, and for good after a crash, `granted` counts as spent. */
  settle(actual: number): Promise<void>;
}

export interface Spending {
  day: number;
  month: number;
}

interface Limit {
  room: number;
  refusal(): OverLimit;
}

const localDay = (time: number, zone: string): DateTime => DateTime.fromMillis(time, { zone });

function periods({ zone }: Purse, time: number): { day: string; month: string } {
  const day = localDay(time, zone).toISODate() ?? '';
  return { day, month: day.slice(0, 7) };
}

/** A call under way, and what it has reserved. */
interface Unsettled extends Pick<LedgerRow, 'at' | 'amount' | 'subscription' | 'purses'> {
  settled: Promise<void>;
}

/** All spending. A call's worst case is reserved against every limit in one transaction, then settled. */
export class Ledger {
  readonly #unsettled = new Set<Unsettled>();

  constructor(private readonly core: Core) {}

  /** Everything, with work on a subscription at API prices. */
  spent(purse: Purse, time?: number): Promise<Spending> {
    return this.#sum(purse, time, ({ amount }) => amount);
  }

  /** The part of `spent` that a plan paid for. */
  onSubscription(purse: Purse, time?: number): Promise<Spending> {
    return this.#sum(purse, time, ({ subscription }) => subscription);
  }

  /** The part of `spent` that the purse's limits count. */
  counted(purse: Purse, time?: number): Promise<Spending> {
    return this.#sum(purse, time, ({ amount, subscription }) => amount - (purse.sparesSubscription ? subscription : 0));
  }

  /** `counted`, without what calls under way have only reserved. */
  async settled(purse: Purse, time = this.core.clock.now()): Promise<Spending> {
    const spent = await this.counted(purse, time);
    for (const { at, amount, subscription, purses } of this.#unsettled) {
      if (!purses.includes(purse.key) || (subscription && purse.sparesSubscription)) continue;
      for (const period of ['day', 'month'] as const)
        if (periods(purse, at)[period] === periods(purse, time)[period]) spent[period] -= amount;
    }
    return spent;
  }

  /** Each purpose that cost something in the month, dearest first. */
  async spentByPurpose(purse: Purse, time = this.core.clock.now()): Promise<(Spending & { purpose: string })[]> {
    const { day, month } = periods(purse, time);
    const rows = await this.#totals().where({ purse: purse.key }).whereIn('period', [day, month]);
    const today = (purpose: string): number =>
      rows.find((row) => row.period === day && row.purpose === purpose)?.amount ?? 0;
    return rows
      .filter(({ period, amount }) => period === month && amount !== 0)
      .map(({ purpose, amount }) => ({ purpose, day: today(purpose), month: amount }))
      .sort((a, b) => b.month - a.month);
  }

  /** Refuses with OverLimit, but first waits for calls under way, which usually give back most of their reserve. */
  async reserve(run: Run, charge: Charge): Promise<Hold> {
    const purses = charge.purses ?? (await this.core.chain(run.scope)).purses;
    for (;;) {
      run.signal.throwIfAborted();
      try {
        return await this.core.db.transaction(() => this.#hold(run, charge, purses));
      } catch (error) {
        const ahead = [...this.#unsettled].filter(
          (hold) => error instanceof OverLimit && hold.purses.includes(error.purse),
        );
        if (ahead.length === 0 || charge.atOnce) {
          if (error instanceof OverLimit) await this.#noteLimited(run.scope, error);
          throw error;
        }
        await Promise.race(ahead.map((hold) => hold.settled));
      }
    }
  }

  /** Books what a program spent before it could be stopped, whatever the limits say. */
  async book(run: Run, charge: Omit<Charge, 'most'>, amount: number): Promise<void> {
    const purses = charge.purses ?? (await this.core.chain(run.scope)).purses;
    await (await this.core.db.transaction(() => this.#hold(run, { ...charge, most: 0 }, purses))).settle(amount);
  }

  /** Reserves, calls and settles. A call that surely did nothing is free, and any other failure costs the worst case. */
  async spend<Result extends { cost: number }>(
    run: Run,
    charge: Charge,
    call: (granted: number) => Promise<Result>,
  ): Promise<Result> {
    const hold = await this.reserve(run, charge);
    const result = await call(hold.granted).catch(async (error: unknown) => {
      await hold.settle(error instanceof Refusal || error instanceof RetryLater ? 0 : hold.granted);
      throw error;
    });
    await hold.settle(result.cost);
    return result;
  }

  async #sum(purse: Purse, time: number | undefined, part: (row: TotalRow) => number): Promise<Spending> {
    const { day, month } = periods(purse, time ?? this.core.clock.now());
    const rows = await this.#totals().where({ purse: purse.key }).whereIn('period', [day, month]);
    const total = (period: string): number =>
      rows.reduce((sum, row) => sum + (row.period === period ? part(row) : 0), 0);
    return { day: total(day), month: total(month) };
  }

  #noteLimited(scope: Scope, refusal: OverLimit): Promise<void> {
    const { db, people } = this.core;
    const id = scope.personId;
    return db.transaction(async () => {
      if (refusal.purse === personHolder(id))
        await people.query().where({ id }).update({ limitedUntil: refusal.until });
      await this.core.emit('limit.met', { scope, refusal });
    });
  }

  async #hold(run: Run, charge: Charge, purses: Purse[]): Promise<Hold> {
    const { purpose, model, most, least = most, subscription = false } = charge;
    const { db, clock } = this.core;
    const at = clock.now();
    const runIds = [run.id, ...(run.row.parentId ? [run.row.parentId] : [])];
    const binding = purses.filter(({ sparesSubscription }) => !(subscription && sparesSubscription));
    const limits = most > 0 ? [...(await this.#runLimits(runIds)), ...(await this.#purseLimits(binding, at))] : [];
    const short = limits.find(({ room }) => room < least);
    if (short) throw short.refusal();

    const granted = Math.min(most, ...limits.map(({ room }) => room));
    const book = async (amount: number): Promise<void> => {
      if (amount === 0) return;
      const amounts = { amount, subscription: subscription ? amount : 0 };
      const rows = purses.flatMap((purse) =>
        Object.values(periods(purse, at)).map((period) => ({ purse: purse.key, period, purpose, ...amounts })),
      );
      await this.#totals()
        .insert(rows)
        .onConflict(['purse', 'period', 'purpose'])
        .merge({
          amount: db.knex.raw('amount + excluded.amount'),
          subscription: db.knex.raw('subscription + excluded.subscription'),
        });
      await this.core.runs.query().whereIn('id', runIds).increment('cost', amount);
    };
    const keys = purses.map(({ key }) => key);
    const entry = { at, personId: run.scope.personId, runId: run.id, purpose, model, amount: granted, purses: keys };
    const [id] = await db.table<LedgerRow>('ledger').insert({ ...entry, subscription });
    await book(granted);

    let release = (): void => {};
    const unsettled = {
      at,
      amount: granted,
      subscription,
      purses: [...keys, ...runIds.map((runId) => `run:${runId}`)],
      settled: new Promise<void>((resolve) => (release = resolve)),
    };
    db.afterCommit(() => this.#unsettled.add(unsettled));
    const settle = (actual: number): Promise<void> =>
      db
        .transaction(async () => {
          await db.table<LedgerRow>('ledger').where({ id }).update({ amount: actual, settled: true });
          await book(actual - granted);
          unsettled.amount = 0;
          await this.core.emit('spent', { scope: run.scope, purses, amount: actual });
        })
        .finally(() => {
          this.#unsettled.delete(unsettled);
          release();
        });
    return { granted, settle };
  }

  async #runLimits(ids: number[]): Promise<Limit[]> {
    const capped = await this.core.runs
      .query()
      .whereIn('id', ids)
      .whereNotNull('costCap')
      .select('id', 'cost', 'costCap');
    return capped.map(({ id, cost, costCap }) => ({
      room: (costCap ?? 0) - cost,
      refusal: () => new OverLimit(t('limit-run', { limit: { usd: costCap ?? 0 } }), `run:${id}`),
    }));
  }

  async #purseLimits(purses: Purse[], at: number): Promise<Limit[]> {
    const limits: Limit[] = [];
    for (const purse of purses) {
      if (purse.soft || (purse.day ?? purse.month) === undefined) continue;
      const spent = await this.counted(purse, at);
      for (const period of ['month', 'day'] as const) {
        const limit = purse[period];
        if (limit === undefined) continue;
        const refusal = (): OverLimit => {
          const until = localDay(at, purse.zone).endOf(period).toMillis() + 1;
          const about = { name: purse.name, limit: { usd: limit }, whose: purse.key.replace(/:.*/, '') };
          return new OverLimit(t(`limit-${period}`, about), purse.key, until);
        };
        limits.push({ room: limit - spent[period], refusal });
      }
    }
    return limits;
  }

  #totals() {
    return this.core.db.table<TotalRow>('totals');
  }
}
