// A reservation and the cost views, over a ledger with a long past. Times are CPU time.
// Usage: npx tsx test/bench/ledger.ts [ROWS] [AGENTS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { openHouse } from '../../bot/main.ts';
import { createCompany } from '../../domain/companies/index.ts';
import { DAY, Run, systemClock } from '../../domain/core/index.ts';

const [ROWS = 1_000_000, AGENTS = 50] = process.argv.slice(2).map(Number);
const DAYS = 730;

const home = mkdtempSync(join(tmpdir(), 'retinue-bench-'));
const log = { info() {}, warn() {}, error: console.error };
const environment = { RETINUE_HOME: home, RETINUE_PORT: '0', TZ: 'UTC' };
const { core, close } = await openHouse({ environment, clock: systemClock, log });
const ids = Array.from({ length: AGENTS }, (_, n) => `agent-${n}`);
const company = await createCompany(core, await core.people.owner(), {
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
  CREATE TEMP TABLE daily AS
  SELECT purses, date(at / 1000, 'unixepoch') AS day, purpose, sum(amount) AS amount FROM ledger GROUP BY 1, 2, 3;
  INSERT INTO totals (purse, period, purpose, amount)
  SELECT value, substr(day, 1, length), purpose, sum(amount)
  FROM daily, json_each(purses), (SELECT 7 AS length UNION SELECT 10) GROUP BY 1, 2, 3;`);

const scope = company.scopeOf(company.agents[0]);
const id = await core.runs.insert({ kind: 'bench', lane: 'long' }, { scope, input: {}, costCap: 500_000 });
const run = new Run(core, await core.runs.query().where({ id }).first(), new AbortController().signal, false);

async function measure(name, target, times, work) {
  const samples = [];
  for (let time = 0; time < times; time++) {
    const before = process.cpuUsage();
    const after = await work();
    const { user, system } = process.cpuUsage(before);
    samples.push((user + system) / 1000);
    await after?.settle?.(1);
  }
  const median = samples.sort((a, b) => a - b)[times >> 1];
  console.log(`${name}: median ${median.toFixed(2)} ms, target ${target} ms`);
  if (median > target) process.exitCode = 1;
}

const show = (control) => async () => {
  const { ok, text } = await performAsOwner(core, { control, args: { companyId: company.id } });
  if (!ok) throw new Error(text);
};
console.log(`${ROWS} ledger rows over ${DAYS} days, ${AGENTS} agents`);
await measure('A reservation against five limits', 2, 1000, () =>
  core.ledger.reserve(run, { purpose: 'vote', most: 1000 }),
);
await measure('/costs', 50, 30, show('costs'));
await measure('A company’s Costs, with forecasts', 50, 30, show('finance.costs'));
await close();
rmSync(home, { recursive: true });
