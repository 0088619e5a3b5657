import type { Feature } from '../core/index.ts';
import type { Sandbox } from '../script/index.ts';
import { controls } from './controls.ts';
import { dropStalePermit } from './helpers.ts';
import { historyControls } from './history.ts';
import { importRoutines } from './import.ts';
import { routineEntity } from './install.ts';
import { liveRun } from './live.ts';
import { routineOf } from './routine.ts';
import { rescheduleAll, tick } from './schedule.ts';
import { startRun } from './start.ts';
import { runTool } from './tool.ts';

export { describeCapabilities, routineCard } from './card.ts';
export { describeNewReach, viewDifference, withListing } from './changes.ts';
export { helperOf } from './helpers.ts';
export { logOf } from './history.ts';
export { vet } from './import.ts';
export { install, mend, pastStates, type Revised, remove, revise, setState, versionOf } from './install.ts';
export {
  type Installed,
  ownRoutine,
  paramsOf,
  type RoutineSettings,
  routineById,
  routineBySlug,
  routineOf,
  routineRef,
  routinesTable,
  scopeOf,
  subjectOf,
  valuesOf,
} from './routine.ts';
export { timetable, tooLateFor, tooOften } from './schedule.ts';
export { CALL, eventOf, POOL, type RoutineRun, routineRuns, startRun } from './start.ts';
export { describeSchedule } from './wording.ts';

/** Installed routines. Each schedule is a row in the table of runs, so there is nothing to load at start. */
export const routines = (sandbox: Sandbox): Feature => ({
  controls: [...controls, ...historyControls, importRoutines(sandbox)],
  runs: [tick, liveRun(sandbox)],
  entities: [routineEntity],
  chatTools: [runTool],
  on: {
    'decision.answered': dropStalePermit,
    async 'person.changed'({ before, after }, core) {
      if (before.zone !== after.zone) await rescheduleAll(core, after.id);
    },
    async 'question.answered'({ scope, answer }, core) {
      const routine = await routineOf(core, scope);
      if (routine) await startRun(core, routine, { event: { answer }, chatId: scope.chatId });
    },
  },
});
