import { checkAgainstTrace, readTrace, together } from '../../domain/compiler/index.ts';
import { bullets, type Line, type Phrase, t, type View, when } from '../../domain/core/index.ts';
import { checkRoutine, type Helper, type RoutineFile, readRoutines } from '../../domain/script/index.ts';
import { engine } from './engine.ts';
import { reportOf } from './output.ts';
import type { Report } from './report.ts';
import { words } from './words.ts';

interface Tested {
  id: string;
  checks: number;
  problems: Phrase[];
}

function viewOf(tested: Tested[]): View {
  const passed = tested.filter(({ problems }) => problems.length === 0).length;
  const lines = tested.flatMap(({ id, checks, problems }): Line[] =>
    problems.length === 0
      ? [t('script-cli-passed', { id, checks })]
      : [t('script-cli-failed', { id }), ...bullets(problems)],
  );
  const routines = tested.map(({ id, checks, problems }) => ({
    id,
    ok: problems.length === 0,
    checks,
    problems: problems.map(words),
  }));
  return {
    lines: [...lines, ...when(tested.length > 1, t('script-cli-total', { passed, total: tested.length }))],
    data: { ok: passed === tested.length, routines },
  };
}

export async function test(path: string, traceFile?: string): Promise<Report> {
  const files = await readRoutines(path);
  const recorded = traceFile === undefined ? undefined : readTrace(traceFile);
  const helper = (id: string): Helper | undefined =>
    files.find((file): file is RoutineFile & Helper => file.id === id && 'routine' in file);
  const tested: Tested[] = [];
  for (const file of files) {
    const { id } = file;
    if ('problem' in file) {
      tested.push({ id, checks: 0, problems: [file.problem] });
      continue;
    }
    const verdicts = [await checkRoutine(engine, file.routine, { id, helper })];
    if (recorded && verdicts[0]?.problems.length === 0)
      verdicts.push(await checkAgainstTrace(engine, file.routine, recorded.trace, { id, helper }));
    const { checks, problems } = together(...verdicts);
    const unknown = problems.some(({ key }) => key === 'script-capability-unknown');
    tested.push({ id, checks, problems: [...problems, ...when(unknown, t('script-cli-no-mcp'))] });
  }
  return reportOf(viewOf(tested));
}
