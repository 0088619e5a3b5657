import { z } from 'zod';
import type { Core, View } from '../core/index.ts';
import { lessonKind } from '../lessons/index.ts';

const fact = z.object({ id: z.number() });

/** An answer to a lesson does just what the fact's own card does. */
const byHand =
  (control: string) =>
  async (lesson: { personId: number; words: string; data: object }, core: Core): Promise<View | undefined> =>
    core.gate.operate(
      { person: await core.people.get(lesson.personId) },
      { control, args: { ...lesson.data, text: lesson.words } },
    );

const handling = {
  data: fact,
  accept: byHand('memory.confirm'),
  edit: byHand('memory.edit'),
  discard: byHand('memory.forget'),
};

export const factLesson = lessonKind({ name: 'fact', sort: 'fact', ...handling });
export const preferenceLesson = lessonKind({ name: 'preference', sort: 'preference', ...handling });

export const subjectOf = (id: number): string => `fact:${id}`;
