import { type Feature, t } from '../core/index.ts';
import type { Sandbox } from '../script/index.ts';
import { pageChoice } from '../signin/index.ts';
import { listRoutines, showRoutine, showVersion } from './routine.ts';
import { showRun } from './run.ts';

export type { Inspected, RoutineSummary, TestResult, Version } from './routine.ts';
export type { InspectedRun, RunSummary } from './run.ts';

/** What the admin page's code views show. Each control reads only the viewer's own routines. */
export const inspect = (sandbox: Sandbox): Feature => ({
  controls: [listRoutines, showRoutine(sandbox), showVersion, showRun],
  adds: {
    routine: async ({ routine }) => ({ choices: [pageChoice(t('inspect-open'), `/routines/${routine.slug}`)] }),
  },
});
