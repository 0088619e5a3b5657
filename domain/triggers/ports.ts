import type { Core, Person, Phrase } from '../core/index.ts';

/** How a push is doing. `until` is when it lapses unless renewed, if it ever does. */
export type PushStatus = { state: 'up'; until?: number } | { state: 'down'; reason: Phrase };

/** What a push may ask of the house, for one person. */
export interface PushLink {
  core: Core;
  person: Person;
  /** Their saved account of the source's kind; parse it with that kind's schema. */
  account: unknown;
  /** The account's holder in the vault, for saving a refreshed token. */
  holder: string;
  /** Aborted when the push is no longer wanted, the account changes or the service stops. */
  signal: AbortSignal;
  /** Says that there may be something new. It only brings the person's next checks forward, so a spare one is harmless. */
  wake(): Promise<void>;
  report(status: PushStatus): void;
}

/** Port: a service that tells of new things as they happen. Watches go on polling beside it, so it may lose a notice. */
export interface PushSource {
  /** The watched action that it hears about, such as `gmail.search`. */
  capability: string;
  /** The kind of account that it needs. Of several sources for one action, the first whose account the person has is used. */
  account: string;
  /**
   * Listens until `link.signal` aborts, and resolves once it has let go. It should `wake` after each connect. If it
   * throws or returns early, the push is shown as down and is started again with the person's next check.
   */
  listen(link: PushLink): Promise<void>;
}

declare module '../core/feature.ts' {
  interface Feature {
    pushes?: PushSource[];
  }
}
