import type { z } from 'zod';
import type { Core } from './core.ts';
import type { Person } from './people.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';
import type { Phrase, Text } from './text.ts';

export const RISKS = ['read', 'notify', 'reversible', 'irreversible'] as const;
export type Risk = (typeof RISKS)[number];

export const atLeast = (risk: Risk, floor: Risk): boolean => RISKS.indexOf(risk) >= RISKS.indexOf(floor);

/** What policy knows about one call. */
export interface Facts {
  /** Dollars. */
  amount?: number;
  public?: boolean;
  kind?: string;
  host?: string;
  /** Who or what it is aimed at: addresses, a repository, a device. */
  recipients?: string[];
}

/**
 * Something that a model or a routine can ask for. People read it as the message `action-<name>` (dots become dashes),
 * a phrase that completes "It may: …".
 */
export interface Action<Input extends z.ZodType = z.ZodType, Output extends z.ZodType = z.ZodType> {
  name: string;
  risk: Risk;
  /** One line for models. */
  summary: string;
  input: Input;
  output: Output;
  /** Its argument is a URL or has one as `url`, and a routine declares it as `name:host`. */
  scoped?: boolean;
  /** The simulator may pass partial arguments. */
  facts?(args: Partial<z.output<Input>>): Facts;
  alwaysAsks?: boolean;
  /** The kind of account that it needs. */
  account?: string;
  /** It touches only the person's own reminders or notes, so a chat performs it rather than simulating it. */
  immediate?: boolean;
  /** It is among the few tools that a model always has, without opening its pack. */
  pinned?: boolean;
  /** Stands in for the locale message, for actions that are only known at run time. */
  label?: Text;
}

export interface Pack {
  name: string;
  /** A few words for the index that models see. */
  summary: string;
  /** Whose agents may use it: a person's own assistant and routines, a company's members, or both. */
  audience: 'person' | 'company' | 'both';
  actions: Action[];
}

export interface Call {
  core: Core;
  run: Run;
  scope: Scope;
  person: Person;
  /** The saved account of the kind that the action names; parse it with that kind's schema. */
  account: unknown;
  /** The account's holder in the vault, for saving a refreshed token. */
  holder: string;
  /** The same on every retry of this step, for services that take an idempotency key. */
  idempotencyKey: string;
  /** What the handler's `prepare` returned. */
  prepared?: unknown;
  /** Keeps, with the step, what `undo` or `check` will need. Returns the step's id, once it is stored. */
  keep(memo: object): Promise<number>;
}

export interface Receipt<A extends Action = Action> {
  args: z.output<A['input']>;
  result: z.output<A['output']>;
  memo: unknown;
}

/** How an action is performed. Throw Refusal, RetryLater or OutcomeUnknown to say what happened. */
export interface Handler<A extends Action = Action> {
  action: A;
  /**
   * `local` only writes to the database, and commits with its step. `idempotent` is safe to repeat. Any other change
   * is never repeated after a crash: `check` or the person says whether it happened.
   */
  effect?: 'local' | 'idempotent';
  /**
   * What would really be done, where the arguments do not say all of it. It changes nothing and is asked once. Cards
   * show it in place of the arguments, and `perform` must keep to it.
   */
  prepare?(args: z.output<A['input']>, call: Call): Promise<object>;
  perform(args: z.output<A['input']>, call: Call): Promise<z.input<A['output']>>;
  /** Required of every reversible action. */
  undo?(receipt: Receipt<A>, call: Omit<Call, 'run' | 'keep'>): Promise<void>;
  /** What "make reversible" does instead of `perform`; `undo` takes it back. */
  soften?(args: z.output<A['input']>, call: Call): Promise<z.input<A['output']>>;
  /** After an unknown outcome: the result if it did happen, null if it surely did not, undefined if unsure. */
  check?(args: z.output<A['input']>, call: Call, memo: unknown): Promise<z.input<A['output']> | null | undefined>;
  /** A line for the chat, written from the result, that confirms an `immediate` action. */
  confirm?(receipt: Receipt<A>): Phrase;
  /** Whether this scope may use it at all. */
  available?(scope: Scope, core: Core): Promise<boolean> | boolean;
}

export const action = <Input extends z.ZodType, Output extends z.ZodType>(
  declaration: Action<Input, Output>,
): Action<Input, Output> => declaration;

export const handler = <A extends Action>(action: A, how: Omit<Handler<A>, 'action'>): Handler =>
  ({ action, ...how }) as Handler;

/** The host, with its port, of a URL argument or of an argument's `url`. */
export function hostOf(args: unknown): string | undefined {
  const url = typeof args === 'string' ? args : (args as { url?: unknown } | undefined)?.url;
  return typeof url === 'string' && URL.canParse(url) ? new URL(url).host : undefined;
}

/** A host with and without its `www.` is one site: to rules, permits and redirects alike. */
export const siteOf = (host: string): string => host.toLowerCase().replace(/^www\./, '');

/** The amount is the largest top-level number named as one, unless the action knows a larger. */
export function factsOf(action: Action, args: unknown): Facts {
  const declared = action.facts?.(args ?? {}) ?? {};
  const fields = Object(args) as Record<string, unknown>;
  const amounts = [declared.amount, fields.amount, fields.total, fields.price, fields.sum].filter(
    (value) => typeof value === 'number',
  );
  return {
    ...(action.scoped && { host: hostOf(args) }),
    ...declared,
    ...(amounts.length > 0 && { amount: Math.max(...amounts) }),
  };
}
