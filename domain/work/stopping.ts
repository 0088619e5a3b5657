/** Stopping everything at once, which in a large company takes many short steps. */
import { z } from 'zod';
import { type Company, loadCompany } from '../companies/index.ts';
import { type Core, type RunKind, runKind, systemScope } from '../core/index.ts';
import { unfinished } from './pieces.ts';
import { dropTask, OPEN, tasksTable } from './tasks.ts';

const AT_ONCE = 5;
const left = z.object({ companyId: z.number(), tasks: z.array(z.number()), pieces: z.array(z.number()) });

/** Tasks go before pieces of work. What does not fit in one step is left to a run. */
async function stopSome(core: Core, company: Company, given: z.infer<typeof left>): Promise<void> {
  const [tasks, pieces] = [[...given.tasks], [...given.pieces]];
  for (const task of await tasksTable(core).whereIn('id', tasks.splice(0, AT_ONCE)))
    await dropTask(core, company, task);
  for (const id of pieces.splice(0, tasks.length > 0 ? 0 : AT_ONCE)) await core.runs.stop({ id });
  if (tasks.length + pieces.length === 0) return;
  const scope = { ...systemScope(company.personId), companyId: company.id };
  await core.runs.enqueue(stopping, { scope, input: { ...given, tasks, pieces } });
}

export const stopping: RunKind<typeof left> = runKind({
  kind: 'company.stop',
  lane: 'quick',
  local: true,
  transient: true,
  input: left,
  async perform(input, { core }) {
    const company = await loadCompany(core, input.companyId);
    if (company) await stopSome(core, company, input);
  },
});

/** Stops all that a company or one member has under way or in line. Returns how many tasks and pieces of work that was. */
export async function stopAll(core: Core, company: Company, member?: { id: string }): Promise<number> {
  const work = () => unfinished(core, company, member);
  const pieces = await work().pluck('id');
  const loose = await work().whereRaw("input ->> 'taskId' IS NULL").pluck('id');
  const tasks = await tasksTable(core)
    .where({ companyId: company.id, ...(member && { assignee: member.id }) })
    .whereIn('state', OPEN)
    .pluck('id');
  const running = await work().where({ state: 'running' }).pluck('id');
  // None of it may act before its step comes.
  await work().whereNot({ state: 'running' }).update({ state: 'waiting', held: false });
  await stopSome(core, company, { companyId: company.id, tasks, pieces });
  for (const id of running) await core.runs.stop({ id });
  return tasks.length + loose.length;
}
