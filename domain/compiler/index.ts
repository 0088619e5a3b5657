import type { Feature } from '../core/index.ts';
import type { Sandbox } from '../script/index.ts';
import { keepRun, startKeeping } from './from-chat.ts';
import { compileControl, compileRun } from './from-file.ts';

export { checkAgainstTrace, together } from './checks.ts';
export { compile } from './compile.ts';
export { compileReport } from './from-file.ts';
export { traceOf } from './from-task.ts';
export { readTrace, type Trace } from './trace.ts';

/** Turns a task that was done once into a tested routine. */
export function compiler(sandbox: Sandbox): Feature {
  const [fromChat, fromFile] = [keepRun(sandbox), compileRun(sandbox)];
  return {
    runs: [fromChat, fromFile],
    controls: [compileControl(fromFile)],
    on: { 'task.kept': (task, core) => startKeeping(core, fromChat, task) },
  };
}
