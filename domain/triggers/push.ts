import PQueue from 'p-queue';
import { type ChannelEvent, type Core, explain, Failure, personHolder, t } from '../core/index.ts';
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
  ended?: Promise<void>;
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

/** The pushes that are listening: one for each person and watched action, however many routines want it. */
export class Pushes {
  readonly #listeners = new Set<Listener>();
  readonly #inTurn = new PQueue({ concurrency: 1 });
  #started = false;

  async start(core: Core): Promise<void> {
    this.#started = true;
    for (const { personId } of await watches(core).whereRaw('pushed').distinct('personId'))
      this.refresh(core, personId);
  }

  async stop(): Promise<void> {
    this.#started = false;
    await this.#inTurn.add(() => Promise.all([...this.#listeners].map((listener) => this.#drop(listener))));
  }

  /** Once the transaction commits, starts what a person wants and stops what they don't, or what used `account`. */
  refresh(core: Core, personId: number, account?: string): void {
    if (this.#started) core.detach(() => this.#inTurn.add(() => this.#match(core, personId, account)));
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
    return [...this.#listeners].filter((listener) => listener.personId === personId);
  }

  async #match(core: Core, personId: number, changed?: string): Promise<void> {
    if (!this.#started) return;
    const wanted = new Set(await watches(core).whereRaw('pushed').where({ personId }).pluck('capability'));
    for (const listener of this.#of(personId)) {
      const { over, account, capability } = listener;
      if (over || (changed && account === changed) || !wanted.delete(capability)) await this.#drop(listener);
    }
    for (const capability of wanted) if (!ON_CHANNELS.has(capability)) await this.#listen(core, personId, capability);
  }

  async #listen(core: Core, personId: number, capability: string): Promise<void> {
    const holder = personHolder(personId);
    const accounts = await core.vault.all(holder);
    const source = sourcesOf(core, capability).find(({ account }) => accounts[account]);
    const listener: Listener = { personId, capability, account: source?.account, stop: new AbortController() };
    const { signal } = listener.stop;
    const end = (error?: unknown): void => {
      if (error && !(error instanceof Failure) && !signal.aborted) core.log.error({ err: error }, 'push failed');
      const reason = error ? explain(error) : t(source ? 'push-ended' : 'push-no-account');
      const said = !error && listener.status?.state === 'down';
      Object.assign(listener, { over: true }, !said && { status: { state: 'down', reason } });
    };
    this.#listeners.add(listener);
    if (!source) return end();
    const link = {
      core,
      holder,
      signal,
      person: await core.people.get(personId),
      account: accounts[source.account],
      wake: async () => (signal.aborted ? undefined : hasten(core, personId, capability)),
      report: (status: PushStatus) => void Object.assign(listener, { status }),
    };
    listener.ended = source.listen(link).then(() => end(), end);
  }

  async #drop(listener: Listener): Promise<void> {
    this.#listeners.delete(listener);
    listener.stop.abort();
    await listener.ended;
  }
}
