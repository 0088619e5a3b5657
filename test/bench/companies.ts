// A company of 200 agents, with as many contexts and routines, and 20,000 tasks.
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { stringify } from 'yaml';
import { deleteCompany } from '../../domain/companies/deleting.ts';
import { createCompany, readCompanyFile } from '../../domain/companies/index.ts';
import { saveNote } from '../../domain/notes/index.ts';
import { briefFor, giveWork, tasksTable } from '../../domain/work/index.ts';
import { many, report, reportTime, sample, summary, timed } from './figures.ts';
import { open, stage } from './stage.ts';

const [MEMBERS, TASKS] = [200, 20_000];

const file = {
  format: 1,
  name: 'Large',
  hours: { days: [1, 2, 3, 4, 5], from: '09:00', to: '17:00' },
  departments: many(10, (at) => ({ id: `d${at}`, name: `Department ${at}` })),
  roles: many(20, (at) => ({ id: `r${at}`, title: `Role ${at}`, account_kinds: at % 2 ? ['mail'] : [] })),
  members: many(MEMBERS, (at) => ({
    id: `m${at}`,
    name: `Member ${at}`,
    role: `r${at % 20}`,
    department: `d${at % 10}`,
    reports_to: at < 5 ? 'ceo' : `m${Math.floor(at / 5) - 1}`,
  })),
  contexts: many(200, (at) => ({
    id: `c${at}`,
    scope: 'role',
    of: `r${at % 20}`,
    title: 'Note',
    body: 'word '.repeat(400),
  })),
  agent_routines: many(MEMBERS, (at) => ({
    id: `a${at}`,
    member: `m${at}`,
    name: 'Look',
    instructions: 'Look.',
    schedule: `${at % 60} * * * *`,
  })),
};

const { core, person } = await open(await stage());
const company = await createCompany(core, person, file);

// Each task has a piece of work and a note. The last ten of every member are open, and all the rest closed this week.
const text = 'Sort the post and say what came. '.repeat(10);
await core.db.transaction(async () => {
  for (let at = 0; at < TASKS; at++) {
    const [member, open, depth, now] = [
      company.agents[at % MEMBERS],
      at >= TASKS - 10 * MEMBERS,
      (at % 4) + 1,
      Date.now(),
    ];
    const [taskId] = await tasksTable(core).insert({
      companyId: company.id,
      depth,
      ...(depth > 1 && { parentId: at, goalId: at + 2 - depth }),
      giver: 'ceo',
      assignee: member.id,
      title: `Task ${at}`,
      terms: { objective: text, acceptance: ['Done'] },
      links: [],
      createdAt: now,
      ...(open ? { state: 'open' } : { state: 'done', closedAt: now, report: text }),
    });
    const id = await giveWork(core, company, member, { instructions: `Task ${at}`, taskId });
    if (!open)
      await core.runs.query().where({ id }).update({ state: 'done', startedAt: now, endedAt: now, output: { text } });
    await saveNote(core, company, member, {
      memory: ['company', 'member', 'task'][at % 3],
      taskId,
      kind: 'fact',
      title: 'Note',
      text,
    });
  }
});

const view = (control, args) => () =>
  core.gate.operate({ person }, { control, args: { companyId: company.id, ...args } });
const brief = () =>
  briefFor(core, company, company.agents.at(-1), { title: 'Task', instructions: 'Do it', taskId: TASKS });
reportTime('Company card, p95', summary(await sample(40, view('company.show')), 0.95), 50);
reportTime("An agent's brief, p95", summary(await sample(40, brief), 0.95), 50);
for (const [name, work] of [
  ['Work, with This week', view('company.part', { part: 'work' })],
  ['Tasks', view('task.list')],
  ['Activity', view('work.activity')],
  ['Performance', view('report.performance')],
  ['Costs', view('finance.costs')],
  ['Org chart', view('company.chart')],
  ['Pause', (at) => view('company.pause', { paused: at % 2 === 0 })()],
])
  reportTime(name, summary(await sample(10, work)), 100);

const yaml = Buffer.from(stringify(file));
const read = () => readCompanyFile('large', yaml, () => true);
reportTime(`Reading its ${Math.round(yaml.length / 1000)} KB file`, summary(await sample(3, read)));

reportTime('Deleting it', await timed(() => deleteCompany(core, company)), 100);
const holds = monitorEventLoopDelay({ resolution: 1 });
holds.enable();
const { id: clearing } = await core.runs.query().where({ kind: 'company.clear' }).first('id');
const { elapsed } = await timed(() => core.queue.outcome(clearing));
report('Longest hold while it is cleared', holds.max / 1e6, ' ms', 100, `${Math.round(elapsed)} ms in all`);
