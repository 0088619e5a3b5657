import { personHolder } from '../../domain/core/index.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';

/** A house whose owner has `accounts`, with ways to call actions as a routine does. A refusal comes back as its words. */
export async function houseWith(accounts, options = {}) {
  const desk = errands();
  const house = await startHouse({ ...options, extra: [desk.feature] });
  const { id: personId } = house.owner;
  const connect = (kind, account, who = personId) => house.core.accounts.save(personHolder(who), kind, account);
  for (const [kind, account] of Object.entries(accounts)) await connect(kind, account);
  return Object.assign(house, {
    connect,
    errand: (work) => desk.run(house, { personId }, work),
    call: (action, args, who = personId) => desk.call(house, { personId: who }, action, args),
    /** As after the person's yes. */
    confirmed: (action, args) =>
      house.errand((run) => run.core.gate.call(run, { key: 'call', action, args, confirmed: true })),
    /** The words of what is wrong with an account, if anything is. */
    async check(kind, account, who = personId) {
      const { core } = house;
      const { schema, check } = core.accounts.kind(kind);
      const context = { core, person: await core.people.get(who) };
      return check(schema.parse(account), context).catch((error) => core.english(error.text ?? error.stack));
    },
    /** Takes back the latest change, or an earlier one by its letter in /activity. */
    async undo(mark = 'A') {
      await house.owner.say('/activity');
      return house.owner.tap(new RegExp(`^Undo.*${mark}`));
    },
    makeReversible: () =>
      house.core.db.insert('rules', {
        id: 'soft',
        personId,
        tier: 'house',
        everyone: true,
        rule: { id: 'soft', text: 'Keep it reversible', when: { min_risk: 'irreversible' }, verdict: 'reversible' },
      }),
  });
}

/** Starts a push as a watch would, and notes what it says. */
export async function startPush(house, changed, who = house.owner.id) {
  const { core } = house;
  const stopper = new AbortController();
  const push = { wakes: 0, statuses: [], stop: () => stopper.abort() };
  const source = core.registry.features.flatMap(({ pushes }) => pushes ?? []).find(({ account }) => account === 'mail');
  push.ended = source.listen({
    core,
    person: await core.people.get(who),
    holder: personHolder(who),
    account: await core.vault.get(personHolder(who), 'mail'),
    signal: stopper.signal,
    wake: async () => changed(push.wakes++),
    report: (status) => push.statuses.push(status),
  });
  return push;
}
