// What a large company costs to show, to brief from, to change and to import.
// Usage: npx tsx test/bench/company-structure.ts [MEMBERS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { openHouse } from '../../bot/main.ts';
import { briefOf, createCompany, loadCompany, readCompanyFile } from '../../domain/companies/index.ts';
import { systemClock } from '../../domain/core/index.ts';

const MEMBERS = Number(process.argv[2] ?? 200);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(at));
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

const home = mkdtempSync(join(tmpdir(), 'retinue-bench-'));
const { core, close } = await openHouse({ environment: { RETINUE_HOME: home }, clock: systemClock, log: console });
const person = await core.people.owner();
const { id: companyId } = await createCompany(core, person, file);
const operate = (control, args) => core.gate.operate({ person }, { control, args: { companyId, ...args } });
const text = Buffer.from(stringify(file));

for (const [name, times, work] of [
  ['company card', 50, () => operate('company.show')],
  [
    'brief',
    50,
    async (at) => loadCompany(core, companyId).then((company) => briefOf(core, company, company.agents[at])),
  ],
  ['org chart', 11, () => operate('company.chart')],
  ['pause', 11, (at) => operate('company.pause', { paused: at % 2 === 0 })],
  [`reading its ${Math.round(text.length / 1000)} KB file`, 3, () => readCompanyFile('large', text, () => true)],
]) {
  const samples = [];
  for (let at = 0; at < times; at++) {
    const before = process.cpuUsage();
    await work(at);
    const { user, system } = process.cpuUsage(before);
    samples.push((user + system) / 1000);
  }
  console.log(`${name}: ${samples.sort((a, b) => a - b)[times >> 1].toFixed(1)} ms of CPU at the median`);
}
await close();
rmSync(home, { recursive: true });
