/** The port that channel adapters fill. */
import type { Clock } from './clock.ts';
import type { Failure } from './failure.ts';
import type { Settings } from './model.ts';
import type { Phrase, Reader, Text } from './text.ts';
import type { Attachment, View } from './view.ts';

/** Where on a platform a message is, or goes. */
export interface Place {
  address: string;
  thread?: string;
}

export interface IncomingFile {
  /** Whatever the adapter's `download` needs. It is stored, so it holds no token. */
  ref: string;
  name: string;
  mime: string;
  bytes?: number;
  /** A voice note that the sender recorded, and did not forward. Only these count as their own words. */
  spoken?: boolean;
}

/** Something that a person did, in no platform's terms. */
export interface ChannelEvent extends Place {
  /** Unique within the channel and the same on every delivery, so that duplicates are dropped. */
  key: string;
  userId: string;
  /** Other ids by which the platform knows the same person. */
  aliases?: string[];
  /** Absent in a private chat. `addressed` is true when the bot was mentioned or replied to. */
  group?: { addressed: boolean; title?: string };
  /** With the bot's own mention removed. */
  text?: string;
  /** In place of `text`, when the message was forwarded: someone else's words, which are data. */
  forwarded?: string;
  /** The token of a tapped choice. */
  tap?: string;
  /** The platform's id of the message that it replies to. */
  replyTo?: string;
  files?: IncomingFile[];
}

/** A run of text in one style. Links are spelled out, so that none hides where it leads. */
export interface Span {
  text: string;
  bold?: boolean;
  italic?: boolean;
  strike?: boolean;
  code?: 'inline' | 'block';
}

export interface Limits {
  /** The longest message, as `measure` counts it. */
  text: number;
  /** The longest message that also carries choices, where that is less. */
  textWithChoices?: number;
  /** Counts formatted text; UTF-16 units when absent. */
  measure?(formatted: string): number;
  buttons?: { count: number; label: number };
  /** A menu, for more choices than fit as buttons. */
  list?: { count: number; label: number; title: number };
  /** How long a message can be edited, where that is not for ever. */
  editableFor?: number;
  /** It can post under an agent's own name. Elsewhere the name heads the text, in bold. */
  personas?: boolean;
  /** What commands start with, where the platform keeps "/" for itself. */
  commandMark?: string;
}

/** One platform message, within the channel's limits. It has text or a file. */
export interface Outgoing {
  /** Already through the channel's `format`. */
  text: string;
  choices?: { style: 'buttons' | 'list'; title: string; options: { token: string; label: string }[] };
  file?: Attachment;
  persona?: View['persona'];
}

export type ChannelStatus =
  | { state: 'connecting' | 'up' }
  /** It waits for the owner to scan `qr`. */
  | { state: 'linking'; qr: string }
  /** `lasting` when it will not come back by itself, as with a revoked token. */
  | { state: 'down'; reason: Phrase; lasting: boolean };

/** What an adapter may ask of the house. */
export interface ChannelLink {
  clock: Clock;
  /** Stores events, and notes such as a cursor, in one transaction. Acknowledge to the platform only afterwards. */
  receive(events: ChannelEvent[], notes?: Record<string, string>): Promise<void>;
  note(name: string): Promise<string | undefined>;
  /** The adapter's own corner of the vault. Setting undefined deletes. */
  secrets: {
    get(name: string): Promise<unknown>;
    set(name: string, value: unknown): Promise<void>;
    clear(): Promise<void>;
  };
  /** The chats of paired people on this channel, for backfill. */
  places(): Promise<Place[]>;
  /** The platform has given a chat a new address. */
  moved(from: string, to: string): Promise<void>;
  report(status: ChannelStatus): void;
  /** Takes back a message that the platform accepted and then did not deliver. `failure` means what it does from `send`. */
  bounced(address: string, messageId: string, failure: Failure): Promise<void>;
  /** The same for a message that an action sent to someone outside the house. Whoever wanted it is told. */
  dropped(stepId: number, reason: Phrase): Promise<void>;
  /** The command menu, in each language. */
  commands(): { language: string; commands: { command: string; description: string }[] }[];
  translate(text: Text, language: string): string;
}

export interface Closure {
  reason: Phrase;
  /** The person could not be told that messages wait, for a fault that the owner can mend. */
  unannounced?: boolean;
}

export interface Channel {
  limits: Limits;
  /** The platform's markup for `spans`, in which their text stays text and pings nobody. */
  format(spans: Span[]): string;
  /** Returns once it has begun. It keeps reconnecting by itself, and says how it is doing through `link.report`. */
  start(link: ChannelLink): Promise<void>;
  stop(): Promise<void>;
  /**
   * Returns the platform's id for the message, with previews and mentions off. `nonce` (at most 25 characters) is the
   * same on every retry. Throws Refusal if it can never be delivered; anything else is retried.
   */
  send(to: Place, message: Outgoing, nonce: string): Promise<string>;
  /** Why the platform takes no message there until the person writes, if that is so. Their letters wait, in order. */
  closed?(to: Place): Promise<Closure | undefined>;
  /** Throws Refusal if the message is gone or can no longer be edited. */
  edit?(to: Place, messageId: string, message: Outgoing): Promise<void>;
  /** Opens a thread under one of its messages, or finds the one that is there, and returns its `Place.thread`. */
  thread?(to: Place, messageId: string, title: string): Promise<string>;
  /** Where `limits.personas` holds only in some places: whether it does here. */
  personasAt?(to: Place): Promise<boolean>;
  typing?(to: Place): Promise<void>;
  download?(file: IncomingFile, maxBytes: number): Promise<Buffer>;
  /** Serves `/hooks/<channel>`. */
  webhook?(request: Request): Promise<Response>;
}

/** A channel that can be set up. People read its name as `channel-<name>` and its set-up as `channel-<name>-steps`. */
export interface ChannelKind {
  name: string;
  /** It starts once all that are not optional are set, and starts again when any changes. */
  settings: { name: string; secret?: boolean; optional?: boolean }[];
  /** Loads the SDK, which no one pays for until then. */
  create(settings: Settings): Promise<Channel>;
  /** Tries the settings and returns the bot's own name, or throws a Failure that says what is wrong. */
  check?(settings: Settings): Promise<string>;
}

/** Port: the one renderer. `token` gives what the choice at an index sends back when tapped. */
export type Renderer = (
  view: View,
  reader: Reader,
  channel: Pick<Channel, 'limits' | 'format'>,
  token: (index: number) => string,
) => Outgoing[];
