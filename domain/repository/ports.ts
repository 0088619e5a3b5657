import { type Core, type Person, Refusal } from '../core/index.ts';

/** One person's folder, and where it is published. */
export interface Checkout {
  core: Core;
  person: Person;
  /** An agent's GitHub account, in place of the person's and of the machine's own credentials. */
  account?: unknown;
  /** A whole path. */
  path: string;
  /** An address, in place of the folder's own `origin`. */
  remote: string | null;
  /** It may be part of a larger repository. Otherwise it is a repository of its own, whatever lies above it. */
  nested: boolean;
  signal: AbortSignal;
}

/** The folder and the remote each have commits that the other lacks. */
export class Diverged extends Refusal {}

/** Port: git. No hook runs, and no local edit is overwritten. Each throws a Failure that says what went wrong. */
export interface Git {
  /** Commits these folders of `tree` and no others, making the repository if there is none. False if they had not changed. */
  commit(checkout: Checkout, tree: string, folders: string[], message: string): Promise<boolean>;
  /** Fast-forwards, or with `rebase` puts local commits on top. False if there is no remote. */
  pull(checkout: Checkout, how?: 'rebase'): Promise<boolean>;
  /** False if there is no remote. */
  push(checkout: Checkout): Promise<boolean>;
}
