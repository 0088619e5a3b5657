import { SECOND } from '../../../domain/core/index.ts';
import type { Sender } from './account.ts';
import type { Mailbox } from './mailbox.ts';

/** A connection outlives its last use by this long, so that the calls of one run share it. */
const LINGER = 30 * SECOND;

interface Line {
  mailbox?: Mailbox;
  /** Settles when all the work so far has. */
  free: Promise<unknown>;
  users: number;
  keepOpen?: () => void;
}

const lines = new Map<string, Line>();

/** Does `work` with the account's connection, which has one folder open at a time and so serves one caller at a time. */
export function withMailbox<T>(sender: Sender, work: (mailbox: Mailbox) => Promise<T>): Promise<T> {
  const { core, holder, account, run } = sender;
  const key = JSON.stringify([holder, account]);
  const line = lines.get(key) ?? { free: Promise.resolve(), users: 0 };
  lines.set(key, line);
  line.keepOpen?.();
  line.users += 1;
  const hangUp = (): void => line.mailbox?.client.close();

  const done = line.free.then(async () => {
    const { Mailbox } = await import('./mailbox.ts');
    if (!line.mailbox?.client.usable) line.mailbox = await Mailbox.connect(sender);
    run?.signal.throwIfAborted();
    const { mailbox } = line;
    mailbox.refresh();
    run?.signal.addEventListener('abort', hangUp);
    return work(mailbox)
      .catch((error: unknown) => Promise.reject(mailbox.failureOf(error)))
      .finally(() => run?.signal.removeEventListener('abort', hangUp));
  });
  line.free = Promise.allSettled([done]).then(() => {
    line.users -= 1;
    if (line.users > 0) return;
    line.keepOpen = core.clock.at(core.clock.now() + LINGER, () => {
      lines.delete(key);
      hangUp();
    });
  });
  return done;
}

export async function closeMailboxes(): Promise<void> {
  for (const [key, line] of lines) {
    lines.delete(key);
    line.mailbox?.client.close();
    await line.free;
    line.keepOpen?.();
  }
}
