import { join } from 'node:path';
import { compileReport, readTrace } from '../../domain/compiler/index.ts';
import { bullets, type Line, Refusal, t, toMicro, type View, when } from '../../domain/core/index.ts';
import { idFrom, type Routine, runScenario, type Scenario, writeRoutine } from '../../domain/script/index.ts';
import { asOwner } from './ask.ts';
import { engine } from './engine.ts';
import { reportOf } from './output.ts';
import type { Report } from './report.ts';
import { words } from './words.ts';

interface Scored {
  id: string;
  ok: boolean;
  accepted: boolean;
  /** Null if the trace has none, or no routine was accepted. */
  holdout: boolean | null;
  attempts: number;
  checks: number;
  usd: number;
  problems: string[];
  routine?: Routine;
}

async function missesOn(routine: Routine, holdout: Scenario): Promise<string[]> {
  return (await runScenario(engine, routine, holdout, { world: true })).problems.map(words);
}

/** The holdout stays in this process: the house that compiles is sent only the rest. */
async function score({ trace, holdout }: ReturnType<typeof readTrace>): Promise<Scored> {
  const answer = await asOwner('compiler.compile', { trace });
  const report = compileReport.parse(answer.ok ? answer.data : { problems: [answer.text] });
  const misses = report.routine && holdout && (await missesOn(report.routine, holdout));
  const problems = [...report.problems, ...(misses ?? [])];
  const accepted = report.routine !== undefined;
  return {
    id: trace.id,
    ok: problems.length === 0,
    accepted,
    holdout: misses ? misses.length === 0 : null,
    ...report,
    problems,
  };
}

function viewOf(results: Scored[]): View {
  const passed = results.filter(({ ok }) => ok).length;
  const lines = results.flatMap(({ id, accepted, holdout, attempts, checks, usd, problems }): Line[] => [
    accepted
      ? t('compiler-cli-accepted', { id, attempts, checks, cost: { usd: toMicro(usd) }, holdout: String(holdout) })
      : t('compiler-cli-rejected', { id }),
    ...bullets(problems),
  ]);
  const total = results.length;
  return {
    lines: [...lines, ...when(total > 1, t('script-cli-total', { passed, total }))],
    data: { ok: passed === total, passed, total, traces: results },
  };
}

export async function compile(files: string[], out?: string): Promise<Report> {
  // Every file is read first, so that a mistyped path costs nothing.
  const traces = files.map(readTrace);
  const ids = traces.map(({ trace }) => idFrom(trace.id));
  const twice = ids.find((id, index) => ids.indexOf(id) < index);
  if (out && twice) throw new Refusal(t('compiler-cli-same-id', { id: twice }));
  const results: Scored[] = [];
  for (const each of traces) {
    const result = await score(each);
    if (out && result.routine) await writeRoutine(join(out, idFrom(result.id)), result.routine);
    results.push(result);
  }
  return reportOf(viewOf(results));
}
