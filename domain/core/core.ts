import type { Database } from '../../db/database.ts';
import { Accounts } from './accounts.ts';
import { approval, unknownOutcome } from './approval.ts';
import type { ChannelKind, Renderer } from './channel.ts';
import { Channels } from './channels.ts';
import type { Clock } from './clock.ts';
import { Config } from './config.ts';
import type { Session } from './control.ts';
import { Conversation } from './conversation.ts';
import { consultDecider, expireDecision } from './decision-runs.ts';
import { Decisions } from './decisions.ts';
import type { Events, Feature, Section, Slots } from './feature.ts';
import { Gate } from './gate.ts';
import { houseLayers } from './house.ts';
import { Judge, type JudgeService } from './judge.ts';
import { Ledger } from './ledger.ts';
import type { ModelProvider } from './model.ts';
import { Models } from './models.ts';
import { dropFiles, Outbox, retryOutbox } from './outbox.ts';
import { People } from './people.ts';
import { Permits } from './permits.ts';
import { Queue } from './queue.ts';
import { Registry } from './registry.ts';
import { Revisions } from './revisions.ts';
import { Runs } from './runs.ts';
import { type Chain, type Layer, merge, type Scope } from './scope.ts';
import { MACHINE, type Phrase, type Reader, type Text, type Translator, t } from './text.ts';
import { Vault } from './vault.ts';
import { Web } from './web.ts';

/** Structured logs. Never put a secret or anything that a person wrote in one. */
export type Log = Record<'info' | 'warn' | 'error', (fields: object, message: string) => void>;

/** Everything from outside that the core needs. */
export interface Ports {
  db: Database;
  clock: Clock;
  log: Log;
  translator: Translator;
  render: Renderer;
  /** The data folder. */
  home: string;
  /** The machine's own language and zone. */
  host: Reader;
  environment: Record<string, string | undefined>;
  vaultKey: string;
  channels: ChannelKind[];
  providers: ModelProvider[];
  judges: JudgeService[];
}

const OWN: Feature = {
  runs: [expireDecision, consultDecider, retryOutbox, dropFiles],
  decisions: [approval, unknownOutcome],
  layers: (scope, core) => houseLayers(core, scope),
};

/** One house: the parts that every feature stands on. */
export class Core {
  readonly db: Database;
  readonly clock: Clock;
  readonly log: Log;
  readonly translator: Translator;
  readonly home: string;
  readonly host: Reader;
  readonly registry: Registry;
  readonly vault: Vault;
  readonly config: Config;
  readonly channels: Channels;
  readonly outbox: Outbox;
  readonly models: Models;
  readonly judge: Judge;
  readonly people: People = new People(this);
  readonly accounts: Accounts = new Accounts(this);
  readonly permits: Permits = new Permits(this);
  readonly gate: Gate = new Gate(this);
  readonly runs: Runs = new Runs(this);
  readonly queue: Queue = new Queue(this);
  readonly decisions: Decisions = new Decisions(this);
  readonly ledger: Ledger = new Ledger(this);
  readonly revisions: Revisions = new Revisions(this);
  readonly conversation: Conversation = new Conversation(this);
  readonly web: Web = new Web(this);
  readonly #detached = new Set<Promise<void>>();

  private constructor(ports: Ports, features: Feature[]) {
    this.db = ports.db;
    this.clock = ports.clock;
    this.log = ports.log;
    this.translator = ports.translator;
    this.home = ports.home;
    this.host = ports.host;
    this.registry = new Registry([OWN, ...features]);
    this.vault = new Vault(ports.db, ports.vaultKey);
    this.config = new Config(this, ports.environment);
    this.channels = new Channels(this, ports.channels);
    this.outbox = new Outbox(this, ports.render);
    this.models = new Models(this, ports.providers);
    this.judge = new Judge(this, ports.judges);
  }

  /** Opens the house, with its owner, but runs nothing until `start`. */
  static async open(ports: Ports, features: Feature[]): Promise<Core> {
    const core = new Core(ports, features);
    await core.config.load();
    if (!(await core.people.query().where({ role: 'owner' }).first())) {
      await core.people.add({ role: 'owner', name: core.translator.translate(t('owner-name'), core.host) });
    }
    for (const feature of features) await feature.open?.(core);
    return core;
  }

  async start(): Promise<void> {
    for (const feature of this.registry.features) await feature.start?.(this);
    await this.queue.start();
    this.channels.start();
  }

  async stop(): Promise<void> {
    await this.queue.stop();
    await this.outbox.stop();
    await this.channels.stop();
    for (const feature of this.registry.features.toReversed()) await feature.stop?.();
    await Promise.all(this.#detached);
  }

  /** Resolves when nothing is running, due or being sent. */
  async idle(): Promise<void> {
    await this.channels.settled();
    while (this.queue.busy || this.outbox.busy || this.#detached.size > 0) {
      await Promise.all([this.queue.idle(), this.outbox.idle(), ...this.#detached]);
    }
  }

  /** Starts short work that nobody waits for, once the current transaction has committed. A failure is logged. */
  detach(work: () => Promise<unknown>): void {
    this.db.afterCommit(() => {
      const done: Promise<void> = work()
        .catch((error: unknown) => this.log.error({ err: error }, 'background work failed'))
        .then(() => void this.#detached.delete(done));
      this.#detached.add(done);
    });
  }

  async chain(scope: Scope): Promise<Chain> {
    const layers: Layer[] = [];
    for (const feature of this.registry.features)
      if (feature.layers) layers.push(...(await feature.layers(scope, this)));
    return merge(layers);
  }

  async emit<Name extends keyof Events>(name: Name, payload: Events[Name]): Promise<void> {
    for (const { on } of this.registry.features) if (on?.[name]) await on[name](payload, this);
  }

  /** What all features add to a slot. */
  async sections<Name extends keyof Slots>(
    name: Name,
    about: Slots[Name],
    session: Session,
  ): Promise<Required<Section>> {
    const sections: Section[] = [];
    for (const { adds } of this.registry.features) if (adds?.[name]) sections.push(await adds[name](about, session));
    return {
      lines: sections.flatMap(({ lines }) => lines ?? []),
      choices: sections.flatMap(({ choices }) => choices ?? []),
    };
  }

  /** The message with a key that is only known at run time, if there is one. */
  named(key: string, args?: Phrase['args']): Phrase | undefined {
    return this.translator.has(key) ? t(key, args) : undefined;
  }

  /** Text as models and scripts read it. */
  english(text: Text, zone = MACHINE.zone): string {
    return this.translator.translate(text, { ...MACHINE, zone });
  }
}
