// The company card and a member's brief in a large company.
// Usage: npx tsx test/bench/companies.ts [MEMBERS] [TASKS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openHouse } from '../../bot/main.ts';
import { createCompany } from '../../domain/companies/index.ts';
import { systemClock } from '../../domain/core/index.ts';
import { saveNote } from '../../domain/notes/index.ts';
import { briefFor, giveWork, tasksTable } from '../../domain/work/index.ts';

const [MEMBERS = 200, TASKS = 20_000] = process.argv.slice(2).map(Number);
const TARGET_MS = 50;
const SAMPLES = 40;

const home = mkdtempSync(join(tmpdir(), 'retinue-bench-'));
const log = { info() {}, warn() {}, error: console.error };
const { core, close } = await openHouse({ environment: { RETINUE_HOME: home }, clock: systemClock, log });
const person = await core.people.owner();
const members = Array.from({ length: MEMBERS }, (_, at) => ({
  id: `m${at}`,
  name: `Member ${at}`,
  role: 'clerk',
  reports_to: at === 0 ? 'ceo' : `m${Math.floor((at - 1) / 6)}`,
}));
const company = await createCompany(core, person, {
  format: 1,
  name: 'Large',
  roles: [{ id: 'clerk', title: 'Clerk' }],
  members,
});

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
const measured = [
  ['company card', view('company.show'), TARGET_MS],
  [
    'brief',
    () => briefFor(core, company, company.agents.at(-1), { title: 'Task', instructions: 'Do it', taskId: TASKS }),
    TARGET_MS,
  ],
  ['Work, with This week', view('company.part', { part: 'work' })],
  ['Tasks', view('task.list')],
  ['Activity', view('work.activity')],
  ['Performance', view('report.performance')],
];
console.log(`${MEMBERS} members and ${TASKS} tasks; CPU time`);
for (const [name, work, target] of measured) {
  const samples = [];
  for (let count = 0; count < SAMPLES; count++) {
    const start = process.cpuUsage();
    await work();
    const { user, system } = process.cpuUsage(start);
    samples.push((user + system) / 1000);
  }
  const [median, p95] = [0.5, 0.95].map((share) => samples.toSorted((a, b) => a - b)[Math.floor(SAMPLES * share)]);
  console.log(
    `${name}: median ${median.toFixed(1)} ms, p95 ${p95.toFixed(1)} ms${target ? ` (target ${target})` : ''}`,
  );
  if (p95 > target) process.exitCode = 1;
}
await close();
rmSync(home, { recursive: true });
