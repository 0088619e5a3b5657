import { type ChannelEvent, type ChannelLink, DAY, Refusal } from '../../domain/core/index.ts';

/** Older messages are not fetched after downtime. */
const LONGEST_BACKFILL = 7 * DAY;
/** Of the threads that the platform does not list as active, only this many of the newest are looked at. */
const RECENT_THREADS = 10;

/** `at` is the platform's time for a message, in milliseconds. A tap has none, since it cannot be fetched later. */
export interface Arrival {
  event: ChannelEvent;
  at?: number;
}

/** What people wrote in a chat and its threads since a time. `threads` are those that the house knows. */
export type History = (address: string, threads: string[], since: number) => Promise<Arrival[]>;

/** A chat that the bot has left, or may no longer read, has nothing to fetch. */
export const orNothing = <T>(fetching: Promise<T[]>): Promise<T[]> =>
  fetching.catch((error: unknown) => {
    if (error instanceof Refusal) return [];
    throw error;
  });

/**
 * One connection's messages, for platforms that keep none for a bot that is away. What was missed is stored first and
 * the rest in order, so that the cursor never passes a message that is not stored. After a failure nothing more is.
 */
export class Inbox {
  #turn: Promise<void>;
  #begin = (_backfill: Promise<void>): void => {};
  #newest = 0;

  constructor(
    private readonly link: ChannelLink,
    private readonly cursor: string,
  ) {
    this.#turn = new Promise((resolve) => {
      this.#begin = resolve;
    });
  }

  /** Call it once the connection is open, so that nothing falls between the two. */
  catchUp(history: History): Promise<void> {
    const first = this.#backfill(history);
    this.#begin(first);
    this.#turn.catch(() => {});
    return first;
  }

  /** Resolves once what `read` finds is stored. */
  take(read: () => Promise<Arrival | undefined>): Promise<void> {
    this.#turn = this.#turn.then(async () => {
      const arrival = await read();
      if (arrival) await this.#store([arrival]);
    });
    return this.#turn;
  }

  async #backfill(history: History): Promise<void> {
    const { link } = this;
    this.#newest = Number((await link.note(this.cursor)) ?? 0);
    if (!this.#newest) return;
    const since = Math.max(this.#newest, link.clock.now() - LONGEST_BACKFILL);
    const places = await link.places();
    const missed: Arrival[] = [];
    for (const address of new Set(places.map((place) => place.address))) {
      const threads = places.flatMap((place) => (place.address === address && place.thread) || []);
      missed.push(...(await orNothing(history(address, threads.sort().slice(-RECENT_THREADS), since))));
    }
    await this.#store(missed.filter(({ at = 0 }) => at > since).sort((a, b) => (a.at ?? 0) - (b.at ?? 0)));
  }

  #store(arrivals: Arrival[]): Promise<void> {
    this.#newest = Math.max(this.#newest, arrivals.at(-1)?.at ?? 0);
    return this.link.receive(
      arrivals.map(({ event }) => event),
      { [this.cursor]: String(this.#newest) },
    );
  }
}
