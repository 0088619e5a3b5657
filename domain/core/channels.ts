import type { ChannelNoteRow } from '../../db/schema/conversation.ts';
import type { Channel, ChannelKind, ChannelLink, ChannelStatus } from './channel.ts';
import { placeOf } from './conversation.ts';
import type { Core } from './core.ts';
import { explain, Failure } from './failure.ts';
import type { Text } from './text.ts';

interface Connection {
  /** The settings that it was started with. */
  settings: string;
  status: ChannelStatus;
  channel?: Channel;
}

/** The channels that are running. Each starts, fails and stops on its own. */
export class Channels {
  readonly #connections = new Map<string, Connection>();
  readonly #changes = new Map<string, Promise<void>>();
  #started = false;

  constructor(
    private readonly core: Core,
    readonly kinds: ChannelKind[],
  ) {}

  get(name: string): Channel | undefined {
    return this.#connections.get(name)?.channel;
  }

  /** Undefined when the channel is not set up. */
  status(name: string): ChannelStatus | undefined {
    return this.#connections.get(name)?.status;
  }

  name(channel: string): Text {
    return this.core.named(`channel-${channel}`) ?? channel;
  }

  start(): void {
    this.#started = true;
    this.refresh();
  }

  async stop(): Promise<void> {
    this.#started = false;
    await this.settled();
    await Promise.all([...this.#connections.keys()].map((name) => this.disconnect(name)));
  }

  /** Resolves once every start and stop asked for so far is over. */
  async settled(): Promise<void> {
    await Promise.all(this.#changes.values());
  }

  /** Starts, restarts and stops channels to match the settings. */
  refresh(): void {
    if (!this.#started) return;
    const { config } = this.core;
    for (const kind of this.kinds) {
      const ready = config.hasAll(kind.settings);
      const settings = JSON.stringify(kind.settings.map(({ name }) => config.get(name)));
      void (ready ? this.connect(kind.name, () => kind.create(config), settings) : this.disconnect(kind.name));
    }
  }

  /** Runs a channel under `name`, unless it already runs with the same `settings`. `limit` narrows its link. */
  connect(
    name: string,
    create: () => Promise<Channel>,
    settings = '',
    limit = (link: ChannelLink): ChannelLink => link,
  ): Promise<void> {
    return this.#inTurn(name, async () => {
      if (this.#connections.get(name)?.settings === settings) return;
      await this.#drop(name);
      const connection: Connection = { settings, status: { state: 'connecting' } };
      this.#connections.set(name, connection);
      const link = limit(this.#link(name, connection));
      try {
        connection.channel = await create();
        await connection.channel.start(link);
      } catch (error) {
        if (!(error instanceof Failure)) this.core.log.error({ err: error, channel: name }, 'channel did not start');
        link.report({ state: 'down', reason: explain(error), lasting: true });
      }
    });
  }

  disconnect(name: string): Promise<void> {
    return this.#inTurn(name, () => this.#drop(name));
  }

  #inTurn(name: string, change: () => Promise<void>): Promise<void> {
    const next = (this.#changes.get(name) ?? Promise.resolve())
      .then(change)
      .catch((error: unknown) => this.core.log.error({ err: error, channel: name }, 'channel did not stop cleanly'));
    this.#changes.set(name, next);
    return next;
  }

  async #drop(name: string): Promise<void> {
    const channel = this.get(name);
    this.#connections.delete(name);
    await channel?.stop();
  }

  #link(channel: string, connection: Connection): ChannelLink {
    const { core } = this;
    const { db, vault, translator, clock } = core;
    const notes = () => db.table<ChannelNoteRow>('channel_notes');
    const holder = `channel:${channel}`;
    const translate = (text: Text, language: string): string => translator.translate(text, { ...core.host, language });
    return {
      clock,
      translate,
      receive: (events, toKeep = {}) =>
        db.transaction(async () => {
          for (const sent of events) {
            const event = core.registry.features.reduce((seen, { screen }) => screen?.(seen) ?? seen, sent);
            await core.emit('channel.event', { channel, event });
          }
          for (const [name, value] of Object.entries(toKeep)) {
            await notes().insert({ channel, name, value }).onConflict(['channel', 'name']).merge();
          }
        }),
      note: async (name) => (await notes().where({ channel, name }).first())?.value,
      secrets: {
        get: (name) => vault.get(holder, name),
        set: (name, value) => (value === undefined ? vault.delete(holder, name) : vault.set(holder, name, value)),
        clear: () => vault.delete(holder),
      },
      places: async () => (await core.conversation.chats().where({ channel })).map(placeOf),
      moved: (from, to) => core.conversation.move(channel, from, to),
      bounced: (address, messageId, failure) => core.outbox.bounced(channel, address, messageId, failure),
      dropped: (stepId, reason) =>
        core.db.transaction(async () => {
          const step = await core.gate.fellThrough(stepId, reason);
          if (step) await core.conversation.notify({ personId: step.personId }, { lines: [reason] });
        }),
      commands: () =>
        translator.languages.map((language) => ({
          language,
          commands: [...core.registry.commands.keys()].flatMap((command) => {
            const description = core.named(`command-${command}`);
            return description ? [{ command, description: translate(description, language) }] : [];
          }),
        })),
      report: (status) => {
        if (JSON.stringify(status) === JSON.stringify(connection.status)) return;
        connection.status = status;
        core.log.info(
          { channel, state: status.state, reason: 'reason' in status ? status.reason.key : undefined },
          'channel',
        );
        core.detach(() =>
          db
            .transaction(() => core.emit('channel.status', { channel, status }))
            .finally(() => status.state === 'up' && core.outbox.resume(channel)),
        );
      },
    };
  }
}
