import { t } from '../core/index.ts';
import type { CheckOptions, Engine, Routine, Verdict } from '../script/index.ts';
import { varyLists } from './lists.ts';
import { memorised } from './literals.ts';
import type { Trace } from './trace.ts';
import { Trial } from './trial.ts';
import { varyFigures } from './vary-figures.ts';
import { varyIds } from './vary-ids.ts';
import { varyTexts } from './vary-texts.ts';

export const together = (...verdicts: Verdict[]): Verdict => ({
  checks: verdicts.reduce((sum, { checks }) => sum + checks, 0),
  problems: verdicts.flatMap(({ problems }) => problems),
});

/** The checks that need no model: the routine does what the trace did, and would on other data. */
export async function checkAgainstTrace(
  engine: Engine,
  routine: Routine,
  trace: Trace,
  options: CheckOptions = {},
): Promise<Verdict> {
  const trial = new Trial(engine, routine, trace, options);
  const replayed = await trial.play(trial.replay);
  const unlabelled = Object.keys(routine.manifest.judgments).filter((name) => !trace.judgments?.[name]);
  const problems = [
    ...unlabelled.map((name) => t('compiler-judgment-unlabelled', { name })),
    ...replayed.problems.map((problem) => t('compiler-in-replay', { problem })),
  ];
  if (!replayed.outcome) return { checks: 1, problems };
  problems.push(...(await memorised(routine.code, trial.recording)));
  const verdicts = [{ checks: 2, problems }];
  if (problems.length > 0) return together(...verdicts);
  for (const vary of [varyTexts, varyFigures, varyIds, varyLists]) verdicts.push(await vary(trial, replayed));
  return together(...verdicts);
}
