import { z } from 'zod';
import { type Core, type Person, runKind, say, systemScope, t } from '../core/index.ts';
import { REMOVING, thin } from './deleting.ts';

const WAYS_IN = ['identities', 'devices', 'passkeys', 'signin_links', 'invites'];

/** It is booked to the owner, since the person's own runs go with them. Like an erasure, it waits for no long work. */
export const removing = runKind({
  kind: REMOVING,
  lane: 'quick',
  transient: true,
  input: z.object({ id: z.number() }),
  async perform({ id }, run) {
    const { people, db } = run.core;
    const person = await people.query().where({ id }).first();
    if (person) {
      await thin(run, person);
      await people.remove(id);
    }
    await db.scrub(() => run.giveWay());
  },
  failed: async (_input, { core, scope }, reason) =>
    void (await core.conversation.tell(scope, say(t('upkeep-remove-failed'), reason))),
});

/** Shuts a person out, with what they had already sent, and leaves the rest to a run. */
export async function dismiss({ id }: Person, { db, runs, people }: Core): Promise<void> {
  for (const table of WAYS_IN) await db.knex(table).where({ personId: id }).delete();
  await runs.stop({ personId: id, kind: 'event' });
  await runs.enqueue(removing, { scope: systemScope((await people.owner()).id), input: { id }, serial: REMOVING });
}
