import { choice, control, Refusal, say, t, UNFINISHED, when } from '../core/index.ts';
import { ownRoutine, routineRef, routineRuns, routinesTable, subjectOf, withListing } from '../routines/index.ts';

const show = control({
  name: 'routine.memory',
  who: 'guest',
  input: routineRef,
  async perform({ id }, session) {
    const { name, kept } = await ownRoutine(session, id);
    const text = Object.entries(kept)
      .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
      .join('\n');
    const heading = [{ title: t('routine-memory-of', { name }) }, ...when(!text, t('resource-empty'))];
    return {
      ...withListing(heading, text, 'memory.txt'),
      choices: when(text, choice(t('routine-forget'), 'routine.forget', { id })),
    };
  },
});

const forget = control({
  name: 'routine.forget',
  who: 'guest',
  input: routineRef,
  async perform({ id }, session) {
    const { core } = session;
    const routine = await ownRoutine(session, id);
    const { name } = routine;
    // A run that has begun would save it all again when it ends.
    const begun = routineRuns(core)
      .where({ subject: subjectOf(routine) })
      .whereIn('state', UNFINISHED)
      .whereNotNull('startedAt');
    if (await begun.first('id')) throw new Refusal(t('routine-forget-busy', { name }));
    await routinesTable(core).where({ id }).update({ kept: {} });
    return say(t('routine-forgot', { name }));
  },
});

export const memoryControls = [show, forget];
