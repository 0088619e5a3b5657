/** A clock that only moves when told to. */
export function testClock(start) {
  let now = Date.parse(start);
  const timers = new Set();
  return {
    now: () => now,
    at(time, wake) {
      const timer = { time, wake };
      timers.add(timer);
      if (time <= now) setImmediate(() => timers.delete(timer) && wake());
      return () => timers.delete(timer);
    },
    /** Moves to `time`, stopping at each timer on the way for `settle`. */
    async runUntil(time, settle) {
      for (;;) {
        const [next] = [...timers].sort((a, b) => a.time - b.time);
        if (!next || next.time > time) break;
        now = Math.max(now, next.time);
        timers.delete(next);
        next.wake();
        await settle();
      }
      now = time;
    },
    /** Moves without firing anything, as while the service is down. */
    jumpTo(time) {
      now = time;
    },
  };
}
