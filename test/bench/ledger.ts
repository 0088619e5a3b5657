// A reservation and the cost views, over a million ledger rows from two years and 50 agents.
import { createCompany } from '../../domain/companies/index.ts';
import { DAY, Run } from '../../domain/core/index.ts';
import { report, reportTime, sample, summary } from './figures.ts';
import { TOTALS } from './houses.ts';
import { open, stage } from './stage.ts';

const [ROWS, AGENTS, DAYS] = [1_000_000, 50, 730];

const { core, person } = await open(await stage());
const ids = Array.from({ length: AGENTS }, (_, n) => `agent-${n}`);
const company = await createCompany(core, person, {
  format: 1,
  name: 'Bench',
  budget: { day_usd: 5, month_usd: 150 },
  departments: [{ id: 'all', name: 'All', month_usd: 100 }],
  roles: [{ id: 'clerk', title: 'Clerk' }],
  members: ids.map((id) => ({
    id,
    name: id,
    role: 'clerk',
    department: 'all',
    reports_to: 'ceo',
    budget: { month_usd: 20 },
  })),
  agent_routines: ids.map((id) => ({ id, member: id, name: id, instructions: 'Work.', schedule: '0 8 * * 1-5' })),
});

const { sqlite } = core.db;
sqlite.exec(`
  WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${ROWS})
  INSERT INTO ledger (at, personId, purpose, amount, settled, purses)
  SELECT ${Date.now()} - i * ${Math.floor((DAYS * DAY) / ROWS)}, 1, CASE i % 3 WHEN 0 THEN 'vote' ELSE 'company-work' END, i % 200, 1,
    json_array('house', 'person:1', 'company:1', 'department:1:all', 'member:1:agent-' || (i % ${AGENTS})) FROM n;
  ${TOTALS}`);

const scope = company.scopeOf(company.agents[0]);
const id = await core.runs.insert({ kind: 'bench', lane: 'long' }, { scope, input: {}, costCap: 500_000 });
const run = new Run(core, await core.runs.query().where({ id }).first(), new AbortController().signal, false);

const reserve = () => core.ledger.reserve(run, { purpose: 'vote', most: 100 });
report('A reservation against five limits, in CPU', summary(await sample(300, reserve)).cpu, ' ms', 2);
for (const [name, control] of [
  ['`/costs`', 'costs'],
  ["A company's Costs, with forecasts", 'finance.costs'],
]) {
  const show = () => core.gate.operate({ person }, { control, args: { companyId: company.id } });
  reportTime(name, summary(await sample(30, show)), 50);
}
