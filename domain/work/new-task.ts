/** The form by which a person gives a task. */
import { z } from 'zod';
import { companyFor } from '../companies/index.ts';
import { choice, clip, control, dotted, found, paged, pageNumber, t, when } from '../core/index.ts';
import { giveTask } from './assign.ts';
import { written } from './pieces.ts';

const maybe = z.string().trim().max(8000).optional();
const FORM = [
  { name: 'objective', ask: 'work-task-ask-objective' },
  { name: 'acceptance', ask: 'work-task-ask-acceptance' },
  { name: 'constraints', ask: 'work-task-ask-constraints', optional: true },
  { name: 'outOfScope', ask: 'work-task-ask-out-of-scope', optional: true },
] as const;

/** Each answer comes back here with those before it, until none is missing. */
export const newTask = control({
  name: 'task.new',
  who: 'member',
  input: z.object({
    companyId: z.int(),
    memberId: z.string().optional(),
    objective: written.optional(),
    acceptance: written.optional(),
    constraints: maybe,
    outOfScope: maybe,
    page: pageNumber,
  }),
  async perform({ page, ...args }, session) {
    const { companyId, memberId, objective = '', acceptance = '', constraints, outOfScope } = args;
    const { company } = await companyFor(session, companyId, 'configure');
    const cancel = choice(t('cancel'), 'task.list', { companyId });
    if (!memberId) {
      const agents = company.agentsBelow(company.ceo);
      const { rows, more } = await paged(agents, page, { control: 'task.new', args });
      const choices = rows.map((agent) =>
        choice(dotted(agent.name, company.titleOf(agent)), 'task.new', { companyId, memberId: agent.id }),
      );
      return { lines: [t('work-task-ask-assignee')], choices: [...choices, ...more, cancel] };
    }
    const member = found(company.agent(memberId));
    const next = FORM.find(({ name }) => args[name] === undefined);
    if (next) {
      const skip = when('optional' in next, choice(t('work-task-skip'), 'task.new', { ...args, [next.name]: '' }));
      return {
        lines: [t(next.ask, { name: member.name })],
        awaits: { control: 'task.new', args, field: next.name },
        choices: [...skip, cancel],
      };
    }
    const terms = { objective, acceptance: [acceptance], constraints, outOfScope };
    const { id } = await giveTask(
      session.core,
      company,
      member,
      { title: clip(objective, 80), terms, links: [] },
      session.person.id,
    );
    return {
      lines: [t('work-given', { name: member.name })],
      choices: [choice(t('work-task-open'), 'task.show', { id })],
    };
  },
});
