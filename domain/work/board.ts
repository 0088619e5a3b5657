/** Tasks as people see and give them. */
import { z } from 'zod';
import { type Company, companyFor, partOf, to, type Viewed } from '../companies/index.ts';
import {
  type Choice,
  choice,
  clip,
  control,
  dotted,
  found,
  type Key,
  type Line,
  paged,
  pageNumber,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { written } from './activity.ts';
import { giveTask } from './assign.ts';
import { linkInWords } from './brief.ts';
import { waitingChoices } from './deciding.ts';
import { dropTask, lineOf, nameOf, OPEN, type Task, taskById, tasksTable } from './tasks.ts';

const STATES = ['held', 'open', 'blocked', 'done', 'dropped'] as const;
const MOST_BELOW = 20;

const stateOf = ({ state }: Pick<Task, 'state'>): Text => t('work-task-state', { state });

const summary = (company: Company, task: Task): Text =>
  dotted(task.title, nameOf(company, task.assignee), stateOf(task));

const field = (name: Key, value: string | undefined): Line[] =>
  when(value, t('field', { name: t(name), value: value ?? '' }));

async function taskFor(session: Session, id: number, needed?: 'configure'): Promise<Viewed & { task: Task }> {
  const task = found(await taskById(session.core, id));
  return { task, ...(await companyFor(session, task.companyId, needed)) };
}

async function cardOf(session: Session, id: number): Promise<View> {
  const { core } = session;
  const { task, company, may } = await taskFor(session, id);
  const { terms, links, report } = task;
  const above = await lineOf(core, task.parentId);
  const below = await tasksTable(core).where({ parentId: id }).orderBy('id').limit(MOST_BELOW);
  return {
    lines: [
      { title: task.title },
      dotted(
        stateOf(task),
        t('work-task-from-to', { giver: nameOf(company, task.giver), assignee: nameOf(company, task.assignee) }),
      ),
      ...field('work-task-objective', terms.objective),
      ...field('work-task-acceptance', terms.acceptance.join('; ')),
      ...field('work-task-constraints', terms.constraints),
      ...field('work-task-out-of-scope', terms.outOfScope),
      ...field('work-task-due', terms.due),
      ...field('work-task-links', links.map(linkInWords).join('; ')),
      ...above.map(({ title }) => t('work-task-comes-from', { title })),
      ...below.map((each) => ({ bullet: summary(company, each) })),
      ...when<Line>(report, '', { markdown: report ?? '' }),
    ],
    choices: [
      ...when(may('configure') && OPEN.includes(task.state), choice(t('work-stop'), 'task.stop', { id })),
      ...[...above.slice(0, 1), ...below].map((other) => choice(other.title, 'task.show', { id: other.id })),
      choice(t('work-task-list'), 'task.list', { companyId: company.id }),
    ],
  };
}

const list = control({
  name: 'task.list',
  who: 'member',
  input: z.object({ companyId: z.int(), state: z.enum(STATES).optional(), page: pageNumber }),
  async perform({ companyId, state, page }, session) {
    const { core } = session;
    const { company, may } = await companyFor(session, companyId);
    const title = { title: dotted(company.name, state ? stateOf({ state }) : t('work-task-list')) };
    if (state) {
      const tasks = tasksTable(core).where({ companyId, state }).orderBy('closedAt', 'desc');
      const { rows, more } = await paged(tasks, page, { control: 'task.list', args: { companyId, state } });
      return {
        lines: [title, ...rows.map((task) => ({ bullet: dotted(task.title, nameOf(company, task.assignee)) }))],
        choices: [
          ...rows.map(({ id, title }) => choice(title, 'task.show', { id })),
          ...more,
          choice(t('back'), 'task.list', { companyId }),
        ],
      };
    }
    const counts: { state: string; count: number }[] = await tasksTable(core)
      .where({ companyId })
      .groupBy('state')
      .select('state', core.db.knex.raw('count(*) AS count'));
    const states = STATES.flatMap((each): Choice[] => {
      const count = counts.find((row) => row.state === each)?.count;
      return when(
        count,
        choice(dotted(stateOf({ state: each }), String(count)), 'task.list', { companyId, state: each }),
      );
    });
    return {
      lines: [title, ...when(states.length === 0, t('work-task-none'))],
      choices: [
        ...(await waitingChoices(core, company)),
        ...states,
        ...when(may('configure'), choice(t('work-task-new'), 'task.new', { companyId })),
        to(t('back'), partOf(companyId, 'work')),
      ],
    };
  },
});

const maybe = z.string().trim().max(8000).optional();
const FORM = [
  { name: 'objective', ask: 'work-task-ask-objective' },
  { name: 'acceptance', ask: 'work-task-ask-acceptance' },
  { name: 'constraints', ask: 'work-task-ask-constraints', optional: true },
  { name: 'outOfScope', ask: 'work-task-ask-out-of-scope', optional: true },
] as const;

/** Each answer comes back here with those before it, until none is missing. */
const create = control({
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
      const agents = company.below(company.ceo).filter(({ kind }) => kind === 'agent');
      const { rows, more } = await paged(agents, page, { control: 'task.new', args });
      const choices = rows.map((agent) =>
        choice(dotted(agent.name, company.titleOf(agent)), 'task.new', { companyId, memberId: agent.id }),
      );
      return { lines: [t('work-task-ask-assignee')], choices: [...choices, ...more, cancel] };
    }
    const member = found(company.agents.find(({ id }) => id === memberId));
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

const which = z.object({ id: z.int() });

export const boardControls = [
  list,
  create,
  control({ name: 'task.show', who: 'member', input: which, perform: ({ id }, session) => cardOf(session, id) }),
  control({
    name: 'task.stop',
    who: 'member',
    input: which,
    async perform({ id }, session) {
      const { task, company } = await taskFor(session, id, 'configure');
      await dropTask(session.core, company, task);
      return cardOf(session, id);
    },
  }),
];
