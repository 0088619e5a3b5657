import type { Knex } from 'knex';
import type { Core, Decision } from '../core/index.ts';

/** What the kind and the subject of every lesson's decision begin with. */
export const LESSON = 'lesson.';

export const waitingLessons = ({ decisions }: Core, personId: number): Knex.QueryBuilder<Decision, Decision[]> =>
  decisions.waitingFor(personId).whereLike('kind', `${LESSON}%`);

export const countLessons = async (core: Core, personId: number): Promise<number> =>
  (await waitingLessons(core, personId).pluck('id')).length;

export const lessonAbout = (core: Core, personId: number, subject: string): Promise<Decision | undefined> =>
  waitingLessons(core, personId)
    .where({ subject: LESSON + subject })
    .first();
