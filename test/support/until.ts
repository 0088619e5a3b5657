import { EventEmitter, once } from 'node:events';

/** Lets a test wait for a fake's state to become what it expects, without polling. */
export function watcher() {
  const events = new EventEmitter().setMaxListeners(0);
  return {
    changed: () => events.emit('change'),
    async until(condition, signal) {
      for (;;) {
        const value = condition();
        if (value) return value;
        await once(events, 'change', { signal });
      }
    },
  };
}
