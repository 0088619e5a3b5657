import type { AccountKind } from './accounts.ts';
import type { Handler, Pack } from './action.ts';
import type { ChannelEvent, ChannelStatus } from './channel.ts';
import type { Control, Session } from './control.ts';
import type { Chat, Letter } from './conversation.ts';
import type { Core } from './core.ts';
import type { DeciderKind, Decision, DecisionKind } from './decision.ts';
import type { OverLimit } from './failure.ts';
import type { Person } from './people.ts';
import type { Entity } from './revisions.ts';
import type { Run, RunKind, RunRecord } from './run.ts';
import type { Layer, Purse, Scope } from './scope.ts';
import type { Phrase } from './text.ts';
import type { Choice, Line } from './view.ts';
import type { Route } from './web.ts';

/** What features can listen for. A feature declares its own events by augmenting this interface. */
export interface Events {
  'person.added': Person;
  'person.changed': { before: Person; after: Person };
  /** Comes before the rows that carry their id go, whether they stay or leave. Delete here whatever else is theirs. */
  'person.erased': Person;
  /** Comes after `person.erased` when they leave, and before their own row goes. */
  'person.removed': Person;
  'account.changed': { holder: string; kind: string };
  /** The new values can be read once the transaction has committed. */
  'config.changed': { names: string[] };
  'run.ended': RunRecord;
  /** Its card was posted to its person, in `chat`. */
  'decision.asked': { decision: Decision; chat: Chat };
  'decision.answered': Decision;
  spent: { scope: Scope; purses: Purse[]; amount: number };
  /** A call was refused for want of room. */
  'limit.met': { scope: Scope; refusal: OverLimit };
  'channel.event': { channel: string; event: ChannelEvent };
  'channel.status': { channel: string; status: ChannelStatus };
  /** Letters wait for someone who does not know it. It comes on every try, before they are marked with the reason. */
  'letters.stuck': { channel: string; reason: Phrase };
  'letter.failed': { letter: Letter; chat: Chat; reason: Phrase };
}

/** What a feature adds to another's View. */
export interface Section {
  lines?: Line[];
  choices?: Choice[];
}

/** Views that other features can add to, with what they are told. Augmented like Events. */
export interface Slots {
  welcome: Record<string, never>;
  help: Record<string, never>;
  /** What the person may answer, though it was asked of someone else. */
  needs: Record<string, never>;
}

/** Everything that a feature hands to the core. It adds no queue, timer, pending table or spend counter. */
export interface Feature {
  packs?: Pack[];
  handlers?: Handler[];
  controls?: Control[];
  runs?: RunKind[];
  decisions?: DecisionKind[];
  deciders?: DeciderKind[];
  entities?: Entity[];
  accounts?: AccountKind[];
  routes?: Route[];
  /** The topics of its notices that people can switch off, named by `switch-<topic>`, and the least role that gets each. */
  switches?: { topic: string; who: Control['who'] }[];
  /** Its part of a scope's chain. It is asked on every action and model call, so keep it quick. */
  layers?(scope: Scope, core: Core): Promise<Layer[]>;
  /** Lines that the assistant should know when it answers `request`. */
  briefing?(request: string, run: Run): Promise<string[]>;
  /** Rewrites an incoming event before anything sees or stores it. */
  screen?(event: ChannelEvent): ChannelEvent;
  /** Takes a message that is no command or answer before the assistant does, and returns true if it did. */
  hears?(event: ChannelEvent, session: Session & { chat: Chat }): Promise<boolean>;
  /** Listeners run inside the transaction that emits the event. */
  on?: { [Name in keyof Events]?: (payload: Events[Name], core: Core) => Promise<unknown> };
  adds?: { [Name in keyof Slots]?: (about: Slots[Name], session: Session) => Promise<Section> };
  /** Whenever the house is opened: the place to register what is only known at run time. */
  open?(core: Core): Promise<void>;
  /** Only when the service runs, not for a command line's brief visit. */
  start?(core: Core): Promise<void>;
  stop?(): Promise<void>;
}
