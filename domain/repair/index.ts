import { choice, control, type Feature, t, when } from '../core/index.ts';
import { withdrawLesson } from '../lessons/index.ts';
import { ownRoutine, subjectOf } from '../routines/index.ts';
import type { Sandbox } from '../script/index.ts';
import { redoInput, redoSubject, startRedo } from './case.ts';
import { dropStaleRepair, fix, showChanges } from './lesson.ts';
import { redoRun } from './redo.ts';

const redo = control({
  name: 'routine.redo',
  who: 'member',
  input: redoInput,
  perform: async ({ id, ...input }, session) =>
    startRedo(session.core, session.scope, await ownRoutine(session, id), input),
});

/** "Redo with the agent": a broken routine's task is done again, and the new version waits as a lesson. */
export const repair = (sandbox: Sandbox): Feature => ({
  controls: [redo, showChanges],
  runs: [redoRun(sandbox)],
  decisions: [fix],
  on: {
    'routine.changed': dropStaleRepair,
    async 'routine.deleted'(routine, core) {
      await core.runs.stop({ subject: redoSubject(routine) });
      await withdrawLesson(core, routine.personId, subjectOf(routine));
    },
  },
  adds: {
    'routine.failure': async ({ routine: { id }, runId }) => ({
      choices: [choice(t('repair-redo'), 'routine.redo', { id, runId })],
    }),
    routine: async ({ routine: { id, state } }) => ({
      choices: when(state === 'broken', choice(t('repair-redo'), 'routine.redo', { id })),
    }),
  },
});
