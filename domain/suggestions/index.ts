import { type Core, type Feature, nextDue, type Person, personIdOf, systemScope } from '../core/index.ts';
import { look, SWITCH, suggestion } from './look.ts';

const MID_MORNING = '30 10 * * *';
const ACCOUNTS = ['mail', 'calendar'];

/** A person has a daily look only while there is something to look at, and they want it. */
async function schedule(core: Core, { id, role, muted, zone }: Person, moved = false): Promise<void> {
  const { runs, accounts, clock } = core;
  const [subject, scope] = [`${SWITCH}:${id}`, systemScope(id)];
  const connected = await accounts.connected(await core.chain(scope));
  if (role === 'guest' || muted.includes(SWITCH) || !ACCOUNTS.some((kind) => connected.has(kind)))
    return runs.endSeries(subject);
  const due = await runs.nextOf(subject);
  if (due && !moved) return;
  const daily = { cron: MID_MORNING, zone };
  // In a new zone, the next look comes no sooner than it would have.
  await runs.repeat(look, daily, { scope, input: {}, subject, dueAt: nextDue(daily, due ? due - 1 : clock.now()) });
}

/** Once a day, a routine may be offered for something that repeats in a person's mail or calendar. */
export const suggestions: Feature = {
  runs: [look],
  decisions: [suggestion],
  switches: [{ topic: SWITCH, who: 'member' }],
  on: {
    'person.changed': ({ before, after }, core) => schedule(core, after, before.zone !== after.zone),
    async 'account.changed'({ holder }, core) {
      const id = personIdOf(holder);
      if (id) await schedule(core, await core.people.get(id));
    },
  },
};
