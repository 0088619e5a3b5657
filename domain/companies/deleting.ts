/** A deleted company is gone at once for everyone. What it leaves is cleared in short steps, with chats let through. */
import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { columnsOf, tablesOf } from '../../db/file.ts';
import { type Core, runKind, systemScope } from '../core/index.ts';
import { partnersTable } from './access.ts';
import { type Company, seatOf, WHOLE } from './company.ts';
import { endWork, within } from './duty.ts';
import { companiesTable } from './store.ts';

const [ENDED_AT_ONCE, DELETED_AT_ONCE] = [10, 200];

export const clearing = runKind({
  kind: 'company.clear',
  lane: 'quick',
  transient: true,
  input: z.object({ id: z.number() }),
  async perform({ id }, run) {
    const { core } = run;
    const { db } = core;
    while (await db.transaction(() => endWork(core, { id }, undefined, ENDED_AT_ONCE))) await run.giveWay();
    for (const table of tablesOf(db.sqlite)) {
      const columns = columnsOf(db.sqlite, table).map(({ name }) => name);
      if (!columns.includes('companyId') || !columns.includes('id')) continue;
      const some = db.knex(table).where({ companyId: id }).limit(DELETED_AT_ONCE).select('id');
      while (await db.knex(table).whereIn('id', some).delete()) await run.giveWay();
    }
    await companiesTable(core).where({ id }).delete();
  },
});

export function deleteCompany(core: Core, company: Company): Promise<void> {
  const { db, runs, vault } = core;
  const { id, personId, local } = company;
  return db.transaction(async () => {
    await core.emit('company.deleted', company);
    await companiesTable(core)
      .where({ id })
      .update({ local: { ...local, deleted: true }, stamp: randomUUID() });
    await partnersTable(core).where({ companyId: id }).delete();
    for (const tier of [WHOLE, ...company.agents.map(seatOf)]) await vault.delete(company.keyOf(tier));
    for (const runId of await within(runs.query().where({ state: 'running' }), company).pluck('id'))
      await runs.stop({ id: runId });
    // As the system's work it is out of reach of /stop, which would leave it half done.
    await runs.enqueue(clearing, { scope: systemScope(personId), input: { id } });
  });
}
