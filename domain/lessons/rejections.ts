import type { RejectionRow } from '../../db/schema/lessons.ts';
import { type Core, Failure, type Run } from '../core/index.ts';
import { Wording } from './wording.ts';

export type Sort = 'preference' | 'fact' | 'routine' | 'fix';

const MOST_JUDGED = 30;
const SAME_LESSON = 'Does "proposed" say the same thing as one of "rejected", however differently it is worded?';

/** A rejected preference must not come back as a fact, nor the other way round. */
const filedAs = (sort: Sort): Sort => (sort === 'preference' ? 'fact' : sort);

const rejections = ({ db }: Core) => db.table<RejectionRow>('rejections');

export async function reject(core: Core, personId: number, sort: Sort, gist: string): Promise<void> {
  await rejections(core)
    .insert({ personId, sort: filedAs(sort), gist })
    .onConflict()
    .ignore();
}

export async function unreject(core: Core, personId: number, sort: Sort, gist: string): Promise<void> {
  await rejections(core)
    .where({ personId, sort: filedAs(sort), gist })
    .delete();
}

export const rejectedBy = (core: Core, personId: number, sort: Sort): Promise<string[]> =>
  rejections(core)
    .where({ personId, sort: filedAs(sort) })
    .pluck('gist');

export const wordingFor = async (core: Core, personId: number): Promise<Wording> =>
  Wording.of(core, (await core.people.get(personId)).language);

/**
 * Whether the run's person has rejected this before, in any words. Code knows a slight rewording; the judge is asked
 * about the nearest of the rest, so do not call it inside a transaction.
 */
export async function wasRejected(run: Run, sort: Sort, gist: string): Promise<boolean> {
  const { core, scope } = run;
  const rejected = await rejectedBy(core, scope.personId, sort);
  const wording = await wordingFor(core, scope.personId);
  if (rejected.length === 0) return false;
  if (rejected.some((earlier) => wording.alike(earlier, gist))) return true;
  const nearest = rejected
    .map((earlier) => ({ earlier, overlap: wording.overlap(earlier, gist) }))
    .sort((a, b) => b.overlap - a.overlap)
    .slice(0, MOST_JUDGED);
  try {
    const item = { proposed: gist, rejected: nearest.map(({ earlier }) => earlier) };
    return (await core.judge.ask(run, SAME_LESSON, item)) > 0.5;
  } catch (error) {
    if (error instanceof Failure && !run.signal.aborted) return false;
    throw error;
  }
}
