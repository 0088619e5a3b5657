import type { StorageFault } from '../../db/faults.ts';
import { type Core, HOUR, MINUTE, type Route, say, t } from '../core/index.ts';

/** Whatever could not be written is tried again more often than this, so a fault that lasts is met again within it. */
const LASTS = 6 * MINUTE;
const TELL_AGAIN = 6 * HOUR;

/** The last storage fault, for `/health`, the log and the owner. It is kept in memory, since the disk is what failed. */
export function health(): { route: Route; watch(core: Core): Promise<void> } {
  let last: { fault: StorageFault; at: number } | undefined;
  let toldAt = -Infinity;

  const standing = ({ clock }: Core): StorageFault | undefined =>
    last && (last.fault === 'damaged' || clock.now() - last.at < LASTS) ? last.fault : undefined;

  async function tellOwner(core: Core, fault: StorageFault): Promise<void> {
    const owner = await core.people.owner();
    if (!(await core.outbox.sendUnrecorded(owner, say(t(`storage-${fault}`))))) toldAt = -Infinity;
  }

  async function watch(core: Core): Promise<void> {
    core.db.onFault = (fault) => {
      const at = core.clock.now();
      if (standing(core) !== fault) core.log.warn({ fault }, core.english(t(`storage-${fault}`)));
      last = { fault, at };
      if (at - toldAt < TELL_AGAIN) return;
      toldAt = at;
      // The transaction that met the fault will never commit, so this waits for the next turn instead.
      core.clock.at(at, () => core.detach(() => tellOwner(core, fault)));
    };
  }

  const route: Route = {
    path: '/health',
    async handle(_request, { core }) {
      const { channels } = core;
      const fault = standing(core);
      const down = channels.kinds.some(({ name }) => channels.status(name)?.state === 'down');
      return Response.json(
        { ok: !fault, storage: fault ?? 'ok', channels: down ? 'down' : 'ok' },
        { status: fault ? 503 : 200, headers: { 'cache-control': 'no-store' } },
      );
    },
  };
  return { route, watch };
}
