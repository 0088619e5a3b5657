import { changeCompany } from '../../domain/companies/index.ts';
import { tasksTable, workOf } from '../../domain/work/index.ts';
import { startCompany } from '../companies/support.ts';
import { call } from '../fakes/model.ts';

export const assign = (assignee, title, more = {}) =>
  call('company_assign', { assignee, title, objective: title, acceptance: 'It is done', ...more });

export const report = ({ task }, summary, status = 'done') => call('company_report', { task, status, summary });

/** What a scripted agent needs to know of a request: who it is, which task, and its tools' results so far. */
export function reading(request) {
  const [system, brief] = request.messages.map(({ content }) => content);
  return {
    system,
    brief,
    who: /# You: .*; id ([\w-]+)\)/.exec(system)?.[1],
    judging: system.includes('yes-or-no'),
    task: /## Your task \(id (\d+)\)/.exec(brief)?.[1],
    question: /Question (\d+) waits/.exec(brief)?.[1],
    woken: brief.includes('that you handed on has ended'),
    results: request.messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  };
}

/** Each agent is a function of its brief that returns its answers in order. After the last it says "Done.". */
export function cast(model, agents) {
  const judge = ({ brief }) => ({ p: brief.includes('other words') ? 0 : 1 });
  model.otherwise = (request, hungUp) => {
    const read = reading(request);
    if (read.judging) return (agents.judge ?? judge)(read);
    const round = request.messages.filter(({ role }) => role === 'assistant').length;
    const answer = agents[read.who]?.(read)?.[round] ?? 'Done.';
    return typeof answer === 'function' ? answer(read, hungUp) : answer;
  };
}

/** Couriers, where Ana leads Bo and Bo leads Cy. */
export async function startWork(changes, options) {
  const house = await startCompany(changes, options);
  const { id: companyId } = await house.company();
  const does = (control, args) => house.command(control, { companyId, ...args });
  return Object.assign(house, {
    companyId,
    does,
    cast: (agents) => cast(house.model, agents),
    give: (memberId, instructions) => does('work.give', { memberId, instructions }),
    task: (memberId, objective) =>
      does('task.new', { memberId, objective, acceptance: 'It is done', constraints: '', outOfScope: '' }),
    tasks: () => tasksTable(house.core).orderBy('id'),
    states: () => tasksTable(house.core).orderBy('id').pluck('state'),
    pieces: async () => workOf(house.core, await house.company()).orderBy('id'),
    requestsOf: (who) => house.model.requests.map(reading).filter((read) => read.who === who),
    async edit(change) {
      await changeCompany(house.core, companyId, change);
      await house.idle();
    },
  });
}

export const clerks = (...seats) =>
  seats.map(([id, reports_to, department]) => ({ id, name: id.toUpperCase(), role: 'clerk', reports_to, department }));
