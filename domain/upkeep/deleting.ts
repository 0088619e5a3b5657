import { columnsOf, tablesOf } from '../../db/file.ts';
import { type Core, type Person, personHolder, type Run, UNFINISHED } from '../core/index.ts';
import { batchesOf } from './batches.ts';

export const [ERASING, REMOVING] = ['upkeep.erase', 'upkeep.remove'];
/** Their place in the house and their ways in. Steps go with their runs. */
const STAYS = ['identities', 'chats', 'group_members', 'partners', 'devices', 'passkeys', 'steps'];
/** Runs that are the house's or a chat's, whoever they are booked to. An event's key is what drops a redelivery. */
const HOUSE_RUNS = [
  'event',
  'outbox.retry',
  'channel.outage',
  'mcp.look',
  'company.clear',
  'upkeep.prune',
  ERASING,
  REMOVING,
];
const OWN_RUN = `kind NOT IN ('${HOUSE_RUNS.join("', '")}')`;
/** The part of a table that goes, where some of what carries their id is not theirs alone. */
const ONLY: Record<string, string> = {
  runs: OWN_RUN,
  // A guest's changes wait for whoever answers for them.
  decisions: "scope ->> 'personId' = personId",
  rules: 'NOT everyone',
};
/** The tables that grow with use, and the rows of each that can go while the rest of the person's data stands. */
const BULK: Record<string, string> = {
  routines: 'TRUE',
  facts: 'TRUE',
  messages: 'TRUE',
  decisions: `state != 'open' AND ${ONLY.decisions}`,
  runs: `endedAt IS NOT NULL AND ${OWN_RUN}`,
  revisions: 'TRUE',
  outbox: "state != 'pending'",
  ledger: 'TRUE',
};
const WITH_WORDS = "kind = 'event' AND state != 'queued' AND input != '{}'";
/** The secrets of the house's MCP servers are held by the owner. */
const HOUSE_ACCOUNT = /^mcp-/;
const STOPPED_AT_ONCE = 20;

/** Ends what acts in the person's name: their companies, bots, webhooks and accounts. */
async function disconnect(core: Core, person: Person): Promise<void> {
  const holder = personHolder(person.id);
  await core.emit('person.erased', person);
  for (const kind of await core.vault.names(holder))
    if (!HOUSE_ACCOUNT.test(kind)) await core.accounts.remove(holder, kind);
}

/** Stops some of the person's work. Returns whether there was any. */
async function stopSome({ runs }: Core, personId: number): Promise<boolean> {
  const work = runs.query().whereRaw('+personId = ?', [personId]).whereIn('state', UNFINISHED).whereRaw(OWN_RUN);
  const ids = await work.limit(STOPPED_AT_ONCE).pluck('id');
  for (const id of ids) await runs.stop({ id });
  return ids.length > 0;
}

/** Stops the person's work and deletes most of their data in short transactions, which leaves little for the last one. */
export async function thin(run: Run, person: Person): Promise<void> {
  const { core } = run;
  const theirs = `personId = ${person.id}`;
  await core.db.transaction(() => disconnect(core, person));
  while (await core.db.transaction(() => stopSome(core, person.id))) await run.giveWay();
  for (const [table, only] of Object.entries(BULK))
    for await (const batch of batchesOf(run, table, `${theirs} AND ${only}`)) await batch().delete();
  for await (const batch of batchesOf(run, 'runs', `${theirs} AND ${WITH_WORDS}`)) await batch().update({ input: {} });
}

/** All that is left, with what came meanwhile. What they spent stays in the totals, so no limit starts afresh. */
export async function eraseRest(core: Core, person: Person): Promise<void> {
  const { db, runs, decisions, conversation } = core;
  const personId = person.id;
  await disconnect(core, person);
  while (await stopSome(core, personId));
  const asked = decisions.query().whereRaw("scope ->> 'personId' = ?", [personId]);
  for (const id of await asked.clone().where({ state: 'open' }).pluck('id')) await decisions.close({ id }, 'withdrawn');
  await asked.delete();

  const ownChats = conversation.chats().where({ personId, isGroup: false });
  await db.knex('summaries').whereIn('chatId', ownChats.clone().select('id')).delete();
  await ownChats.update({ promptId: null, questions: 0 });
  await runs.query().where({ personId }).whereRaw(WITH_WORDS).update({ input: {} });
  const kept = runs.query().where({ personId }).whereNotIn('kind', [ERASING, REMOVING]);
  await db.knex('steps').whereIn('runId', kept.select('id')).delete();
  for (const table of tablesOf(db.sqlite)) {
    const named = columnsOf(db.sqlite, table).some(({ name, required }) => name === 'personId' && required);
    if (!named || STAYS.includes(table)) continue;
    await db
      .knex(table)
      .where({ personId })
      .whereRaw(ONLY[table] ?? 'TRUE')
      .delete();
  }
}
