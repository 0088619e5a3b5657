// The two houses that every feature is timed in. The large one is the new one's rows, multiplied in SQL.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, renameSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { MIGRATIONS } from '../../db/schema/index.ts';
import { createCompany } from '../../domain/companies/index.ts';
import { DAY, HOUR, systemScope } from '../../domain/core/index.ts';
import { install, startRun, versionOf } from '../../domain/routines/index.ts';
import { serve } from '../fakes/server.ts';
import { open, smallRoutine, stage } from './stage.ts';
import { words } from './words.ts';

const [PEOPLE, ROUTINES, FACTS, MESSAGES] = [50, 10_000, 100_000, 1_000_000];
/** Of chat turns and of routine runs, each with its steps and its letter, over the last four weeks. */
const RUNS = 100_000;
const LEDGER_ROWS = 500_000;

/** Serves the routines' one read. Its port is new each time, so it is written into a house that was kept. */
const site = await serve(() => ({ level: 3 }));
const stageWithSite = () => stage({ RETINUE_ALLOW_HOSTS: site.host });

/** One turn, one routine that has run once, and a company of one. */
async function furnish(around, more) {
  const { core, close, person } = await open(around);
  const { routine } = await install(core, systemScope(person.id), smallRoutine(site, 0), { active: true });
  await createCompany(core, person, {
    format: 1,
    name: 'Bench',
    roles: [{ id: 'clerk', title: 'Clerk' }],
    members: [{ id: 'ana', name: 'Ana', role: 'clerk', reports_to: 'ceo' }],
  });
  await core.start();
  await around.exchange('hi', 'Hello.');
  await startRun(core, routine, { due: Date.now() });
  await around.telegram.until(() => around.telegram.messages.some(({ text }) => text.includes('River')));
  await core.idle();
  more?.(core.db.sqlite);
  await close();
}

function multiply(sqlite) {
  const numbers = (count) => `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})`;
  /** Copies the rows of `table` that meet `where`, once for each `i` from 1 to `count`, with `changes`. */
  function copy(table, where, count, changes) {
    const kept = sqlite.pragma(`table_info(${table})`).flatMap(({ name }) => (name === 'id' ? [] : [[name, name]]));
    const columns = { ...Object.fromEntries(kept), ...changes };
    sqlite.exec(`CREATE TEMP TABLE model AS SELECT * FROM ${table} WHERE ${where};
      ${numbers(count)} INSERT INTO ${table} (${Object.keys(columns)}) SELECT ${Object.values(columns)} FROM n CROSS JOIN model;
      DROP TABLE model`);
  }
  // The owner has a fifth of everything. A person's chat has the person's id, and routine `i + 1` belongs to `who`.
  const who = `(CASE WHEN i % 5 = 0 THEN 1 ELSE 2 + (i % ${ROUTINES} / 5) % ${PEOPLE - 1} END)`;
  const past = (count, days = 28) => `${Date.now()} - (${count} - i) * ${Math.floor((days * DAY) / count)}`;
  const scope = `json_replace(scope, '$.personId', ${who}, '$.chatId', ${who})`;
  const routine = `(1 + i % ${ROUTINES})`;
  const input = `json_replace(input, '$.id', ${routine})`;
  sqlite.function('words', (least, most) => words(least, most));
  sqlite.exec('PRAGMA synchronous = OFF; PRAGMA cache_size = -300000; BEGIN');

  copy('people', 'id = 1', PEOPLE - 1, { name: "'Person ' || i", role: "'member'", usualChatId: 'i + 1' });
  copy('chats', 'id = 1', PEOPLE - 1, { address: "'' || (i + 1)", personId: 'i + 1', promptId: 'NULL' });
  copy('routines', 'id = 1', ROUTINES - 1, { personId: who, slug: "'river-' || i", name: "'River ' || i" });
  copy('runs', "kind = 'routine.tick'", ROUTINES - 1, {
    personId: who,
    scope,
    input,
    subject: `'routines:' || ${routine} || ':schedule'`,
  });
  const subjects = [
    ["subject = 'routines:1'", { input, subject: `'routines:' || ${routine}` }],
    ["lane = 'chat'", {}],
  ];
  for (const [index, [where, changes]] of subjects.entries()) {
    const model = sqlite.prepare(`SELECT max(id) FROM runs WHERE state = 'done' AND ${where}`).pluck().get();
    const [id, at] = [`${(index + 1) * RUNS} + i`, past(RUNS)];
    const times = { dueAt: at, createdAt: at, startedAt: at, endedAt: at };
    copy('runs', `id = ${model}`, RUNS, { id, key: `'copy:' || (${id})`, personId: who, scope, ...times, ...changes });
    copy('steps', `runId = ${model}`, RUNS, { runId: id, personId: who, at });
  }
  copy('outbox', 'id = 1', 2 * RUNS, {
    chatId: who,
    personId: who,
    sent: "json_array('old' || i)",
    createdAt: past(2 * RUNS),
  });
  sqlite.exec(`
    ${numbers(LEDGER_ROWS)} INSERT INTO ledger (at, personId, purpose, model, amount, settled, purses)
    SELECT ${past(LEDGER_ROWS, 365)}, ${who}, 'chat', 'local/bench', i % 200, 1, json_array('house', 'person:' || ${who}) FROM n;
    DELETE FROM totals; ${TOTALS};
    ${numbers(FACTS)} INSERT INTO facts (personId, text, folded, confirmed, household, preference)
    SELECT ${who}, words(5, 14), i, 1, i % 11 = 0, 0 FROM n;
    INSERT INTO fact_sources (factId, personId, kind, ref, label, at, evidence, links)
    SELECT id, personId, 'typed', '', '', ${Date.now()}, '[]', '[]' FROM facts;
    ${numbers(MESSAGES)} INSERT INTO messages (chatId, personId, role, text, at)
    SELECT ${who}, ${who}, iif(i % 2, 'user', 'assistant'), words(3, 20), ${past(MESSAGES, 365)} FROM n;
    INSERT INTO summaries (chatId, throughId, text) SELECT id, ${MESSAGES - 20}, words(80, 80) FROM chats;
    COMMIT`);
}

/** Adds the ledger's rows up, by day and by month. */
export const TOTALS = `
  CREATE TEMP TABLE daily AS
  SELECT purses, date(at / 1000, 'unixepoch') AS day, purpose, sum(amount) AS amount FROM ledger GROUP BY 1, 2, 3;
  INSERT INTO totals (purse, period, purpose, amount)
  SELECT value, substr(day, 1, length), purpose, sum(amount)
  FROM daily, json_each(purses), (SELECT 7 AS length UNION SELECT 10) GROUP BY 1, 2, 3`;

export async function newHouse() {
  const around = await stageWithSite();
  await furnish(around);
  return around;
}

/** A copy of the large house, which is made once a day for each schema and kept in the temporary folder. */
export async function largeHouse() {
  const schema = createHash('sha256').update(JSON.stringify(MIGRATIONS)).digest('hex').slice(0, 8);
  const kept = join(tmpdir(), `retinue-large-${new Date().toISOString().slice(0, 10)}-${schema}`);
  if (!existsSync(kept)) {
    console.error(`Making the large house in ${kept}`);
    const first = await stageWithSite();
    await furnish(first, multiply);
    renameSync(first.environment.RETINUE_HOME, kept);
  }
  const around = await stageWithSite();
  const home = around.environment.RETINUE_HOME;
  cpSync(kept, home, { recursive: true });
  const sqlite = new Sqlite(join(home, 'retinue.db'));
  // Nothing is due while it is measured, and the new Telegram counts its updates from one.
  sqlite.exec(`UPDATE runs SET dueAt = ${Date.now() + HOUR} + id WHERE state = 'queued';
    UPDATE runs SET key = NULL WHERE lane = 'chat' AND id < ${ROUTINES};
    DELETE FROM channel_notes`);
  const definition = smallRoutine(site, 0);
  sqlite
    .prepare('UPDATE routines SET definition = ?, version = ?')
    .run(JSON.stringify(definition), versionOf(definition));
  sqlite.close();
  return around;
}
