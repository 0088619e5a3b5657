import type { z } from 'zod';
import { storageFault } from '../../db/faults.ts';
import { type Phrase, t } from './text.ts';

/** An expected failure, named by what the caller does next. Anything else that is thrown is a bug. */
export abstract class Failure extends Error {
  /** `text` is for the person, and names the fix. */
  constructor(
    readonly text: Phrase,
    options?: ErrorOptions,
  ) {
    super(text.key, options);
  }
}

/** Nothing happened, and trying again will not help. */
export class Refusal extends Failure {}

/** A person or a rule said no. An agent must not look for another way. */
export class Denial extends Refusal {}

/** A spending limit leaves no room for the call. */
export class OverLimit extends Refusal {
  /** `until` is when the limit starts afresh, if it ever does. */
  constructor(
    text: Phrase,
    readonly purse: string,
    readonly until?: number,
  ) {
    super(text);
  }
}

/** A subscription has no turns left for now. Hand it to `run.waitForPlan`. */
export class PlanUsedUp extends Refusal {}

/** Nothing happened, and it may work later. */
export class RetryLater extends Failure {
  constructor(
    text: Phrase,
    readonly afterMs?: number,
    options?: ErrorOptions,
  ) {
    super(text, options);
  }
}

/** The request left and no answer came: it may or may not have taken effect. */
export class OutcomeUnknown extends Failure {}

/** Whether the same request may work if it is made again. */
export const isPassing = (error: unknown): boolean => error instanceof RetryLater || error instanceof OutcomeUnknown;

export function explain(error: unknown): Phrase {
  if (error instanceof Failure) return error.text;
  const fault = storageFault(error);
  return t(fault ? `storage-${fault}` : 'error-unexpected');
}

/** The first few problems, each as `path: what is wrong`. */
export const problemsOf = (error: z.ZodError): string =>
  error.issues
    .slice(0, 5)
    .map(({ path, message }) => (path.length > 0 ? `${path.join('.')}: ${message}` : message))
    .join('; ');

/** Parses `value`, or refuses with the place and the cause. */
export function validate<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value);
  if (!result.success) throw new Refusal(t('error-invalid', { problems: problemsOf(result.error) }));
  return result.data;
}

/** The thing that was looked up. What is gone and what is someone else's are refused alike. */
export function found<T>(thing: T | undefined | null): T {
  if (thing === undefined || thing === null) throw new Refusal(t('error-gone'));
  return thing;
}
