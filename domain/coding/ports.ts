import type { Call, Settings, Usage } from '../core/index.ts';

export interface Job {
  model: string | undefined;
  instructions: string;
  /** The folder that holds all of the task's files, and the worktree within it. */
  place: string;
  folder: string;
  /** Its commands write only in `folder`, and see neither `home` nor the user's own files. */
  sandbox: boolean;
  /** The data folder. */
  home: string;
  /** For the commands that it runs. */
  variables: Record<string, string>;
  /** The output cap of each call to its model, if the program takes one. */
  maxTokens: number;
  settings: Settings;
  signal: AbortSignal;
}

/** Something that the program said, or one finished call to its model. `cost` is its own figure, in micro-dollars. */
export type Progress = { text: string } | { usage: Usage; cost?: number };

/** Port: a coding program. */
export interface Coder {
  /** As a member's `coder` names it. */
  name: string;
  title: string;
  hasSandbox: boolean;
  /** A plan pays for its work. */
  subscription: boolean;
  defaultModel?: string;
  /** The `provider/model` whose price applies. */
  pricedAs(model: string): string;
  /**
   * Works until it is done, or throws a Failure. When the signal aborts, it yields what the program had already
   * reported and then ends. Either way, the program is gone by then.
   */
  code(job: Job): AsyncIterable<Progress>;
}

/** One branch of a repository on GitHub, as an agent reaches it. */
export interface Branch extends Pick<Call, 'core' | 'person' | 'account'> {
  repo: string;
  name: string;
  /** A folder for it alone. */
  place: string;
  signal: AbortSignal;
}

/** `before` is null for a branch that was not on GitHub. */
interface Move {
  before: string | null;
  after: string;
}

export interface Change {
  /** Absent when no file changed. */
  move?: Move;
  base: string;
  /** What the branch then has that its base has not. */
  commits: number;
  files: string[];
}

export interface Worktree {
  folder: string;
  /** Commits whatever is in the folder. Nothing in it is run or obeyed. */
  commit(author: string, message: string): Promise<Change>;
}

/** Port: git, with the agent's token and none of the machine's credentials. Each throws a Failure. */
export interface Worktrees {
  /**
   * At the branch's tip, or its base's if it is new. Edits that were never pushed are kept where they still apply.
   * A branch of `earlier` work is refused if it is gone or was merged.
   */
  open(branch: Branch, from: { base: string | undefined; earlier: boolean }): Promise<Worktree>;
  /** Safe to repeat. */
  push(branch: Branch, move: Move): Promise<void>;
  /** Puts the branch back, unless it was merged or has moved since. Safe to repeat. */
  takeBack(branch: Branch, move: Move): Promise<void>;
}
