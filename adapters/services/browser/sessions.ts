import { sep } from 'node:path';
import { type Call, Failure, found, MINUTE, Refusal, t } from '../../../domain/core/index.ts';
import { profilesOf } from '../../../domain/media/ports.ts';
import { Session } from './session.ts';

const IDLE = 5 * MINUTE;
/** Past this many browsers, idle ones are closed early. */
const MOST_OPEN = 3;
/** A page whose script never ends answers nothing, so its browser is closed. */
const LONGEST_ACTION = 4 * MINUTE;

interface Seat {
  session: Session;
  /** Ends when all that was asked of it so far has. */
  turn: Promise<unknown>;
  users: number;
  cancelClosing(): void;
}

/** The agents' browsers, by profile. Each does one thing at a time, and closes when it has been idle. */
export class Sessions {
  readonly #seats = new Map<string, Seat>();

  async use<T>(call: Omit<Call, 'run' | 'keep'> & Partial<Call>, work: (session: Session) => Promise<T>): Promise<T> {
    const { core, scope, run } = call;
    const profile = profilesOf(core, found(scope.companyId), found(scope.memberId));
    const seat = this.#seats.get(profile) ?? {
      session: new Session(profile),
      turn: Promise.resolve(),
      users: 0,
      cancelClosing() {},
    };
    // The map is kept in order of use.
    this.#seats.delete(profile);
    this.#seats.set(profile, seat);
    seat.users++;
    seat.cancelClosing();
    for (const [other, { users }] of [...this.#seats].slice(0, -MOST_OPEN)) if (users === 0) void this.close(other);

    const done = seat.turn.then(async () => {
      run?.signal.throwIfAborted();
      const { session } = seat;
      const stop = (): void => void session.close().catch(() => undefined);
      run?.signal.addEventListener('abort', stop);
      const cancelStop = core.clock.at(core.clock.now() + LONGEST_ACTION, stop);
      try {
        await session.review();
        return await work(session);
      } catch (error) {
        run?.signal.throwIfAborted();
        throw error instanceof Failure ? error : new Refusal(t('browser-stuck'), { cause: error });
      } finally {
        cancelStop();
        run?.signal.removeEventListener('abort', stop);
      }
    });
    seat.turn = done.catch(() => undefined);
    return done.finally(() => {
      if (--seat.users === 0)
        seat.cancelClosing = core.clock.at(core.clock.now() + IDLE, () => void this.close(profile));
    });
  }

  async close(folder?: string): Promise<void> {
    const within = [...this.#seats].filter(([profile]) => !folder || (profile + sep).startsWith(folder + sep));
    for (const [, seat] of within) {
      seat.cancelClosing();
      // In its turn, so that a profile is never opened while it is closing.
      seat.turn = seat.turn.then(() => seat.session.close()).catch(() => undefined);
    }
    for (const [profile, seat] of within) {
      await seat.turn;
      if (seat.users > 0 || seat.session.running) continue;
      seat.cancelClosing();
      this.#seats.delete(profile);
    }
  }
}
