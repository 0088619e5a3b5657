/** Tasks as people see them. */
import { z } from 'zod';
import { type Company, companyFor, partOf, to, type Viewed } from '../companies/index.ts';
import {
  type Choice,
  choice,
  control,
  dotted,
  found,
  type Key,
  type Line,
  PAGE_SIZE,
  paged,
  pageNumber,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { linkInWords } from './brief.ts';
import { ABOUT_TASKS, openChoice, waitingIn } from './deciding.ts';
import { newTask } from './new-task.ts';
import { dropTask, lineOf, OPEN, type Task, taskById, tasksTable } from './tasks.ts';

const STATES = ['held', 'open', 'blocked', 'done', 'dropped'] as const;
const MOST_BELOW = 20;

const stateOf = ({ state }: Pick<Task, 'state'>): Text => t('work-task-state', { state });

const summary = (company: Company, task: Task): Text =>
  dotted(task.title, company.memberName(task.assignee), stateOf(task));

const term = (name: Key, value: string | undefined): Line[] =>
  when(value, t('field', { name: t(name), value: value ?? '' }));

async function taskFor(session: Session, id: number, needed?: 'configure'): Promise<Viewed & { task: Task }> {
  const task = found(await taskById(session.core, id));
  return { task, ...(await companyFor(session, task.companyId, needed)) };
}

async function taskCard(session: Session, id: number): Promise<View> {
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
        t('work-task-from-to', { giver: company.memberName(task.giver), assignee: company.memberName(task.assignee) }),
      ),
      ...term('work-task-objective', terms.objective),
      ...term('work-task-acceptance', terms.acceptance.join('; ')),
      ...term('work-task-constraints', terms.constraints),
      ...term('work-task-out-of-scope', terms.outOfScope),
      ...term('work-task-due', terms.due),
      ...term('work-task-links', links.map(linkInWords).join('; ')),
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
        lines: [title, ...rows.map((task) => ({ bullet: dotted(task.title, company.memberName(task.assignee)) }))],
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
        ...(await waitingIn(core, company, ABOUT_TASKS).limit(PAGE_SIZE)).map(openChoice),
        ...states,
        ...when(may('configure'), choice(t('work-task-new'), 'task.new', { companyId })),
        to(t('back'), partOf(companyId, 'work')),
      ],
    };
  },
});

const which = z.object({ id: z.int() });

export const boardControls = [
  list,
  newTask,
  control({ name: 'task.show', who: 'member', input: which, perform: ({ id }, session) => taskCard(session, id) }),
  control({
    name: 'task.stop',
    who: 'member',
    input: which,
    async perform({ id }, session) {
      const { task, company } = await taskFor(session, id, 'configure');
      await dropTask(session.core, company, task);
      return taskCard(session, id);
    },
  }),
];
