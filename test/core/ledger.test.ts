import fc from 'fast-check';
import { expect, test } from 'vitest';
import { housePurse, OverLimit, user } from '../../domain/core/index.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';

async function spender(env) {
  const desk = errands();
  const house = await startHouse({ env, extra: [desk.feature] });
  return Object.assign(house, { work: (work, more) => desk.run(house, { personId: house.owner.id }, work, more) });
}

const ask = (maxTokens) => (run) =>
  run.core.models.complete(run, { purpose: 'chat', system: '', messages: [user('hi')], maxTokens });

test('reservations made at once never pass a limit, and every total adds up', async () => {
  const { core, work } = await spender();
  const limit = fc.nat(3000);
  const charge = fc.record({
    purpose: fc.constantFrom('chat', 'judgment'),
    most: fc.integer({ min: 1, max: 1000 }),
    shrinks: fc.boolean(),
    used: fc.nat(100),
  });
  let round = 0;
  const property = async (day, month, costCap, charges) => {
    const purse = (limits) => ({ key: `test:${round++}`, name: '', zone: 'UTC', ...limits });
    const purses = [purse({ day }), purse({ month })];
    const room = Math.min(day, month, costCap);
    const paid = { chat: 0, judgment: 0 };
    let [held, peak] = [0, 0];
    const spend = async (run, { purpose, most, shrinks, used }) => {
      const least = shrinks ? 1 : most;
      const hold = await core.ledger.reserve(run, { purpose, most, least, purses }).catch((error) => {
        expect(error).toBeInstanceOf(OverLimit);
        expect(paid.chat + paid.judgment + least).toBeGreaterThan(room);
      });
      if (!hold) return;
      expect(hold.granted >= least && hold.granted <= most).toBe(true);
      held += hold.granted;
      peak = Math.max(peak, held);
      await new Promise(setImmediate);
      const actual = Math.floor((hold.granted * used) / 100);
      held -= hold.granted - actual;
      paid[purpose] += actual;
      await hold.settle(actual);
    };
    const runId = await work((run) => Promise.all(charges.map((one) => spend(run, one))).then(() => run.id), {
      costCap,
    });

    const total = paid.chat + paid.judgment;
    expect(peak).toBeLessThanOrEqual(room);
    expect((await core.runs.query().where({ id: runId }).first()).cost).toBe(total);
    expect(await core.db.table('ledger').where({ runId }).sum('amount as sum')).toEqual([{ sum: peak ? total : null }]);
    for (const one of purses) {
      expect(await core.ledger.spent(one)).toEqual({ day: total, month: total });
      for (const { purpose, month } of await core.ledger.spentByPurpose(one)) expect(month).toBe(paid[purpose]);
    }
  };
  const charges = fc.array(charge, { minLength: 2, maxLength: 10 });
  await fc.assert(fc.asyncProperty(limit, limit, limit, charges, property), { seed: 1, numRuns: 40 });
});

test('a call that settles after midnight stays on the day that reserved it', async () => {
  const { core, clock, work } = await spender();
  await work(async (run) => {
    const hold = await core.ledger.reserve(run, { purpose: 'chat', most: 900 });
    clock.jumpTo(Date.parse('2027-01-05T00:00:01Z'));
    await hold.settle(100);
  });
  expect(await core.ledger.spent(housePurse(core))).toEqual({ day: 0, month: 100 });
});

test('an unknown model is priced no lower than a known one', async () => {
  const { core } = await spender();
  for (const [provider, known] of [
    ['openai', 'gpt-4o'],
    ['anthropic', 'claude-opus-4-1'],
  ]) {
    const floor = await core.models.price(`${provider}/${known}`);
    expect(floor.input).toBeGreaterThan(0);
    const property = async (name) => {
      const { input, output } = await core.models.price(`${provider}/new-${name}`);
      expect(input >= floor.input && output >= floor.output).toBe(true);
    };
    await fc.assert(fc.asyncProperty(fc.stringMatching(/^[a-z0-9:.-]{1,12}$/), property), { seed: 1, numRuns: 10 });
  }
});

test('the output cap shrinks to what is left before a call is refused', async () => {
  const { core, model, work } = await spender();
  const price = await core.models.price('openai/gpt-4o-mini');
  const property = async (costCap) => {
    const before = model.requests.length;
    const reply = await work(ask(4000), { costCap });
    const [request] = model.requests.slice(before);
    if (!request) return void expect([reply, costCap < 150]).toEqual([expect.stringContaining('budget'), true]);
    const cap = request.max_completion_tokens ?? request.max_tokens;
    expect(cap * price.output).toBeLessThanOrEqual(costCap);
    expect(cap).toBeGreaterThanOrEqual(Math.min(4000, Math.max(200, (costCap - 30) / price.output)));
  };
  await fc.assert(fc.asyncProperty(fc.nat(3000), property), { seed: 1, numRuns: 20, examples: [[0], [150], [3000]] });
});
