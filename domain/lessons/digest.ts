import { z } from 'zod';
import { type Core, choice, nextDue, runKind, systemScope, t } from '../core/index.ts';
import { countLessons } from './waiting.ts';

export const DIGEST_SWITCH = 'lessons-digest';
const SUNDAY_EVENING = '0 18 * * 0';

/** It only leads to the list, so that no reply to it can decide a lesson. */
export const digest = runKind({
  kind: 'lessons.digest',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({}),
  async perform(_input, { core, scope }): Promise<void> {
    const count = await countLessons(core, scope.personId);
    if (count === 0) return;
    const view = { lines: [t('lessons-digest', { count })], choices: [choice(t('lessons-open'), 'lessons')] };
    await core.conversation.notify(scope, view, DIGEST_SWITCH);
    await scheduleDigest(core, scope.personId);
  },
});

/** Each digest asks for the next, so they stop when no lesson waits. */
export async function scheduleDigest(core: Core, personId: number): Promise<void> {
  const subject = `digest:${personId}`;
  if (await core.runs.query().where({ subject, state: 'queued' }).first('id')) return;
  const { zone } = await core.people.get(personId);
  const dueAt = nextDue({ cron: SUNDAY_EVENING, zone }, core.clock.now());
  await core.runs.enqueue(digest, { scope: systemScope(personId), input: {}, subject, dueAt });
}
