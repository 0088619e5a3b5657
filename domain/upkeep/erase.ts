import { z } from 'zod';
import { columnsOf, tablesOf } from '../../db/file.ts';
import { type Core, choice, control, fold, type Person, personHolder, say, t } from '../core/index.ts';
import { exportMine } from './export.ts';

/** Their place in the house and their ways in. */
const STAYS = ['identities', 'chats', 'group_members', 'partners', 'devices', 'passkeys'];
/** Runs that are the house's or a chat's, whoever they are booked to. An event's key is what drops a redelivery. */
const HOUSE_RUNS = ['event', 'outbox.retry', 'channel.outage', 'mcp.look', 'upkeep.prune'];
/** The part of a table that goes, where some of what carries their id is not theirs alone. */
const ONLY: Record<string, string> = {
  runs: `kind NOT IN ('${HOUSE_RUNS.join("', '")}')`,
  // A guest's changes wait for whoever answers for them.
  decisions: "scope ->> 'personId' = personId",
  rules: 'NOT everyone',
};
/** The secrets of the house's MCP servers are held by the owner. */
const HOUSE_ACCOUNT = /^mcp-/;

/** What they spent stays in the totals, so that erasing does not start a limit afresh. */
async function eraseAll(core: Core, person: Person): Promise<void> {
  const { db, runs, decisions, conversation, vault, accounts } = core;
  const personId = person.id;
  const holder = personHolder(personId);
  await core.emit('person.erased', person);
  for (const kind of await vault.names(holder)) if (!HOUSE_ACCOUNT.test(kind)) await accounts.remove(holder, kind);

  const work = runs.query().where({ personId }).whereNull('endedAt').whereNotIn('kind', HOUSE_RUNS);
  for (const id of await work.pluck('id')) await runs.stop({ id });
  const asked = decisions.query().whereRaw("scope ->> 'personId' = ?", [personId]);
  for (const id of await asked.clone().where({ state: 'open' }).pluck('id')) await decisions.close({ id }, 'withdrawn');
  await asked.delete();

  const ownChats = conversation.chats().where({ personId, isGroup: false });
  await db.knex('summaries').whereIn('chatId', ownChats.clone().select('id')).delete();
  await ownChats.update({ promptId: null, questions: 0 });
  await runs.query().where({ personId, kind: 'event' }).whereNot({ state: 'queued' }).update({ input: {} });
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

/** It cannot be undone, so a tap is not enough: the person types a word. */
export const erase = control({
  name: 'upkeep.erase',
  who: 'guest',
  input: z.object({ typed: z.string().optional() }),
  async perform({ typed }, { core, person }) {
    const word = core.translator.translate(t('upkeep-erase-word'), person);
    if (typed === undefined) {
      return {
        lines: [
          t('upkeep-erase-what'),
          t('upkeep-erase-stays', { role: person.role }),
          '',
          t('upkeep-erase-type', { word }),
        ],
        choices: [choice(t('upkeep-export'), exportMine.name), choice(t('cancel'), 'cancel')],
        awaits: { control: 'upkeep.erase', field: 'typed' },
      };
    }
    if (fold(typed).replace(/^\P{L}+|\P{L}+$/gu, '') !== fold(word)) return say(t('upkeep-not-erased'));
    await eraseAll(core, person);
    return say(t('upkeep-erased'));
  },
});
