import type { z } from 'zod';
import type { DecisionRow } from '../../db/schema/decisions.ts';
import type { Core } from './core.ts';
import type { Decider } from './policy.ts';
import type { Run } from './run.ts';
import type { Scope } from './scope.ts';
import type { Text } from './text.ts';
import type { Choice, Line, View } from './view.ts';

export interface Option {
  id: string;
  label: Text;
}

/** A question as it is shown. Code writes it from the stored record, never a model. */
export interface Card {
  /** One line that stands for it in lists. */
  title: Text;
  lines: Line[];
  options: Option[];
  /** Choices that do not answer it, such as "Why?". */
  extras?: Choice[];
}

export interface Decision<Data = unknown> extends DecisionRow {
  scope: Scope;
  decider: Decider;
  card: Card;
  data: Data;
}

/** One kind of stored question, and what follows from its answer. */
export interface DecisionKind<Data extends z.ZodType<object> = z.ZodType<object>> {
  kind: string;
  data: Data;
  /** A yes lets something happen that cannot be taken back, so a loose answer is never taken for one. */
  approval?: boolean;
  /** Its card holds nothing private and may be shown in the group that it came from. */
  inGroups?: boolean;
  /** Choices on every card of this kind that do not answer it. */
  extras?(decision: Decision): Choice[];
  /** Commits with the answer. It may throw a Refusal to leave the decision open. Returns what to tell the person. */
  answered?(decision: Decision<z.output<Data>>, core: Core): Promise<View | undefined | void>;
  /** Commits with its expiry, replacement or withdrawal. */
  lapsed?(decision: Decision<z.output<Data>>, core: Core): Promise<void>;
}

export const decisionKind = <Data extends z.ZodType<object>>(definition: DecisionKind<Data>): DecisionKind<Data> =>
  definition;

export interface Answer {
  option: string;
  by: string;
  reason?: string;
}

/** A decider other than a person: an agent, a model, a judge, a committee. */
export interface DeciderKind {
  kind: string;
  /**
   * Answers, or passes the decision to another decider, or returns nothing after starting work that will answer it.
   * If it throws, the decision goes to the person.
   */
  consult(decision: Decision, run: Run): Promise<Answer | { passTo: Decider } | undefined>;
}

export const PERSON: Decider = { kind: 'person' };
