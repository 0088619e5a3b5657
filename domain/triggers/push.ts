import { type ChannelEvent, type Core, explain, Failure, personHolder, Refusal, t } from '../core/index.ts';
import { hasten } from './check.ts';
import type { PushSource, PushStatus } from './ports.ts';
import { watches } from './watch.ts';

/** Actions whose news a chat channel brings by itself, with the channel's name. */
const ON_CHANNELS = new Map([['slack.messages', 'slack']]);

interface Listener {
  personId: number;
  capability: string;
  account?: string;
  status?: PushStatus;
  stop: AbortController;
  /** Resolves once its source has let go. */
  ended?: Promise<void>;
  /** It ended by itself, and starts again at the person's next refresh. */
  over?: boolean;
}

const sourcesOf = ({ registry }: Core, capability: string): PushSource[] =>
  registry.features.flatMap(({ pushes = [] }) => pushes.filter((source) => source.capability === capability));

export const canPush = (core: Core, capability: string): boolean =>
  ON_CHANNELS.has(capability) || sourcesOf(core, capability).length > 0;

/** A channel's app is the owner's, and also serves whoever is paired on it. */
async function peopleOn(core: Core, channel: string): Promise<Set<number>> {
  const paired = await core.conversation.identities().where({ channel }).pluck('personId');
  return new Set([(await core.people.owner()).id, ...paired]);
}

/** A message in a channel that the app is in, or a mention. The routine reads it for itself, as data. */
export async function hearChannel(
  { channel, event }: { channel: string; event: ChannelEvent },
  core: Core,
): Promise<void> {
  for (const [capability, name] of ON_CHANNELS) {
    if (name !== channel || !event.group) continue;
    for (const personId of await peopleOn(core, channel)) await hasten(core, personId, capability);
  }
}

/** Listens through the first source whose account the person has, and notes why it ended. */
async function listen(core: Core, listener: Listener): Promise<void> {
  const {
    personId,
    capability,
    stop: { signal },
  } = listener;
  const holder = personHolder(personId);
  const report = (status: PushStatus): void => void Object.assign(listener, { status });
  const wake = async (): Promise<void> => (signal.aborted ? undefined : hasten(core, personId, capability));
  try {
    const [person, accounts] = [await core.people.get(personId), await core.vault.all(holder)];
    const source = sourcesOf(core, capability).find(({ account }) => accounts[account]);
    if (!source) throw new Refusal(t('push-no-account'));
    listener.account = source.account;
    if (!signal.aborted)
      await source.listen({ core, person, holder, account: accounts[source.account], signal, wake, report });
    if (listener.status?.state !== 'down') report({ state: 'down', reason: t('push-ended') });
  } catch (error) {
    if (!(error instanceof Failure) && !signal.aborted) core.log.error({ err: error }, 'push failed');
    report({ state: 'down', reason: explain(error) });
  }
  listener.over = true;
}

/** The pushes that are listening: one for each person and watched action, however many routines want it. */
export class Pushes {
  /** With those that were stopped and have not let go yet. */
  readonly #listeners = new Set<Listener>();
  #started = false;

  async start(core: Core): Promise<void> {
    this.#started = true;
    for (const { personId } of await watches(core).whereRaw('pushed').distinct('personId'))
      this.refresh(core, personId);
  }

  async stop(): Promise<void> {
    this.#started = false;
    await Promise.all([...this.#listeners].map((listener) => this.#drop(listener)));
  }

  /** Once the transaction commits, starts what a person wants and stops what they don't, or what used `account`. */
  refresh(core: Core, personId: number, account?: string): void {
    if (this.#started) core.detach(() => this.#match(core, personId, account));
  }

  /** Undefined while it is connecting. */
  async status(core: Core, personId: number, capability: string): Promise<PushStatus | undefined> {
    const channel = ON_CHANNELS.get(capability);
    if (!channel) return this.#of(personId).find((listener) => listener.capability === capability)?.status;
    const hears = core.channels.status(channel)?.state === 'up' && (await peopleOn(core, channel)).has(personId);
    return hears
      ? { state: 'up' }
      : { state: 'down', reason: t('push-no-channel', { channel: core.channels.name(channel) }) };
  }

  #of(personId: number): Listener[] {
    return [...this.#listeners].filter((listener) => listener.personId === personId && !listener.stop.signal.aborted);
  }

  /** Nothing is awaited between its one read and its changes, so two at once cannot start the same push. */
  async #match(core: Core, personId: number, changed?: string): Promise<void> {
    const wanted = new Set(await watches(core).whereRaw('pushed').where({ personId }).pluck('capability'));
    if (!this.#started) return;
    for (const listener of this.#of(personId)) {
      // One that has not picked its account yet may have read the one that changed.
      const { over, account = changed, capability } = listener;
      if (over || (changed && account === changed) || !wanted.delete(capability))
        core.detach(() => this.#drop(listener));
    }
    for (const capability of wanted) if (!ON_CHANNELS.has(capability)) this.#add(core, personId, capability);
  }

  #add(core: Core, personId: number, capability: string): void {
    const listener: Listener = { personId, capability, stop: new AbortController() };
    // A service may keep one subscription for an account, which an earlier listener ends as it lets go.
    const earlier = [...this.#listeners].filter((each) => each.personId === personId && each.capability === capability);
    this.#listeners.add(listener);
    listener.ended = Promise.all(earlier.map(({ ended }) => ended)).then(() => listen(core, listener));
  }

  async #drop(listener: Listener): Promise<void> {
    listener.stop.abort();
    await listener.ended;
    this.#listeners.delete(listener);
  }
}
