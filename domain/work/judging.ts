import { Failure, type Run } from '../core/index.ts';

/** Undefined when the judge gave no answer. */
export const orSilence = <T>(run: Run, answer: Promise<T>): Promise<T | undefined> =>
  answer.catch((error: unknown) => {
    if (error instanceof Failure && !run.signal.aborted) return undefined;
    throw error;
  });

/** The probability of a yes, or undefined when no judge can say. It is asked once for each `key`. */
export function judged(run: Run, key: string, question: string, item: object): Promise<number | undefined> {
  return run.step(key, () => orSilence(run, run.core.judge.ask(run, question, item)));
}
