import { DateTime } from 'luxon';

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** A time as models and scripts read it: RFC 3339, with the zone's offset. */
export const isoTime = (time: number, zone: string): string =>
  DateTime.fromMillis(time, { zone }).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");

/** Port: the only source of time in the domain. */
export interface Clock {
  now(): number;
  /** Calls `wake` once, at or after `time`. Returns how to cancel. */
  at(time: number, wake: () => void): () => void;
}

export const systemClock: Clock = {
  now: Date.now,
  at(time, wake) {
    // Timers stand still while a laptop sleeps, so a long wait looks at the wall clock once a minute.
    const arm = (): NodeJS.Timeout => setTimeout(check, Math.min(Math.max(time - Date.now(), 0), MINUTE));
    const check = (): void => {
      if (Date.now() >= time) wake();
      else timer = arm();
    };
    let timer = arm();
    return () => clearTimeout(timer);
  },
};

/** For a connection's own waits, which are no work to be stored. Resolves at `time`, or as soon as `signal` aborts. */
export const sleepUntil = (clock: Clock, time: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    if (signal.aborted) return resolve();
    const wake = (): void => {
      cancel();
      signal.removeEventListener('abort', wake);
      resolve();
    };
    const cancel = clock.at(time, wake);
    signal.addEventListener('abort', wake);
  });
