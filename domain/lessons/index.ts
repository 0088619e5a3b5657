import type { Feature } from '../core/index.ts';
import { controls, waitingChoice } from './controls.ts';
import { DIGEST_SWITCH, digest } from './digest.ts';
import { noticeKept, noticeTask, offerTask, repeatedTask } from './tasks.ts';

export { lessonIn, lessonKind, openLesson, proposeLesson, withdrawLesson } from './lesson.ts';
export { reject, wasRejected, wordingFor } from './rejections.ts';
export { taskLink } from './tasks.ts';
export { countLessons, lessonAbout } from './waiting.ts';
export type { Wording } from './wording.ts';

/**
 * What Retinue noticed and would keep, waiting for its person. A feature defines a `lessonKind`, lists it among its
 * `decisions`, and calls `proposeLesson`.
 */
export const lessons: Feature = {
  controls,
  runs: [offerTask, digest],
  decisions: [repeatedTask],
  switches: [{ topic: DIGEST_SWITCH, who: 'guest' }],
  adds: { help: waitingChoice },
  on: { 'task.done': noticeTask, 'task.kept': noticeKept },
};
