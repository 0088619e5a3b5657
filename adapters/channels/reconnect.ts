import {
  type ChannelLink,
  explain,
  isUnwritten,
  MINUTE,
  Refusal,
  RetryLater,
  SECOND,
  sleepUntil,
} from '../../domain/core/index.ts';

const LONGEST_BACKOFF = MINUTE;
const FULL_DISK_WAIT = 15 * SECOND;

/**
 * Runs `session` again whenever it ends, waiting longer after each failure, until it throws a Refusal or is stopped.
 * A session calls `connected` once the platform has accepted it. Returns how to stop.
 */
export function keepConnected(
  link: ChannelLink,
  session: (stop: AbortSignal, connected: () => void) => Promise<void>,
): () => Promise<void> {
  const stop = new AbortController();
  let failures = 0;
  const connected = (): void => {
    if (stop.signal.aborted) return;
    failures = 0;
    link.report({ state: 'up' });
  };

  const loop = (async () => {
    while (!stop.signal.aborted) {
      const error = await session(stop.signal, connected).catch((error: unknown) => error);
      if (stop.signal.aborted) return;
      const lasting = error instanceof Refusal;
      if (error) link.report({ state: 'down', reason: explain(error), lasting });
      if (lasting) return;
      // The platform did accept the session, which would otherwise be opened again every second.
      const wait =
        (isUnwritten(error) && FULL_DISK_WAIT) ||
        (error instanceof RetryLater && error.afterMs) ||
        Math.min(SECOND * 2 ** failures++, LONGEST_BACKOFF);
      await sleepUntil(link.clock, link.clock.now() + wait, stop.signal);
    }
  })();

  return async () => {
    stop.abort();
    await loop;
  };
}
