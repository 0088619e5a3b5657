import fc from 'fast-check';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { changeCompany, purseOf, WHOLE } from '../../domain/companies/index.ts';
import { DAY, OverLimit, runKind, toUsd } from '../../domain/core/index.ts';
import { startCompany } from '../companies/support.ts';

const [ROUNDS, AT_ONCE] = [20, 50];
const MEMBERS = ['ana', 'bo', 'cy'];

const charge = fc.record({ most: fc.integer({ min: 1, max: 9000 }), shrinks: fc.boolean(), used: fc.nat(100) });
const workload = fc.record({
  who: fc.constantFrom(...MEMBERS),
  cap: fc.integer({ min: 1000, max: 20_000 }),
  charges: fc.array(charge, { minLength: 1, maxLength: 3 }),
});
const limit = (most) => fc.integer({ min: most / 5, max: most });
const round = fc.record({
  limits: fc.record({ person: limit(400_000), company: limit(300_000), mail: limit(200_000), bo: limit(100_000) }),
  soft: fc.boolean(),
  killAt: fc.integer({ min: 1, max: 10 }),
  workloads: fc.array(workload, { minLength: AT_ONCE, maxLength: AT_ONCE }),
});

test('a thousand workloads with kills pass no limit that stops work, and add up to the micro-dollar', async () => {
  let [billed, onCall] = [[], undefined];
  const tally = { finished: 0, refused: 0, cutShort: 0, pastSoftLimit: 0 };
  // A call that the kill catches is never settled, and its provider bills all that it was allowed.
  const spend = async (run, { most, shrinks, used }) => {
    const hold = await run.core.ledger.reserve(run, { purpose: 'company-work', most, least: shrinks ? 1 : most });
    const bill = { who: run.scope.memberId, cost: hold.granted };
    onCall(billed.push(bill));
    await new Promise(setImmediate);
    if (run.signal.aborted) return void tally.cutShort++;
    bill.cost = Math.floor((hold.granted * used) / 100);
    await hold.settle(bill.cost);
  };
  const work = runKind({
    kind: 'workload',
    lane: 'chat',
    input: z.looseObject({}),
    async perform({ charges }, run) {
      const calls = charges.map((one) =>
        spend(run, one).catch((error) => {
          if (error instanceof OverLimit) tally.refused++;
          else if (!run.signal.aborted) throw error;
        }),
      );
      await Promise.race([Promise.all(calls), new Promise((killed) => run.signal.addEventListener('abort', killed))]);
      run.signal.throwIfAborted();
      run.atEnd(async () => tally.finished++);
    },
  });
  const house = await startCompany({}, { extra: [{ runs: [work] }] });

  for (const { limits, soft, killAt, workloads } of fc.sample(round, { seed: 1, numRuns: ROUNDS, unbiased: true })) {
    billed = [];
    house.clock.jumpTo(house.clock.now() + 31 * DAY);
    await house.core.people.query().update({ dailyLimit: null });
    await changeCompany(house.core, 1, ({ file }) => {
      file.budget = { day_usd: toUsd(limits.company), on_limit: soft ? 'warn' : 'pause' };
      file.departments[0].month_usd = toUsd(limits.mail);
      file.members.find(({ id }) => id === 'bo').budget = { month_usd: toUsd(limits.bo) };
    });
    await house.core.people.query().update({ dailyLimit: limits.person });
    const company = await house.company();
    const timeToKill = new Promise((kill) => (onCall = (count) => count === killAt && kill()));
    await house.core.db.transaction(async () => {
      for (const { who, cap, charges } of workloads)
        await house.core.runs.enqueue(work, { scope: company.scopeOf({ id: who }), input: { charges }, costCap: cap });
    });
    await timeToKill;
    await house.restart();

    const billedTo = (...ids) => billed.reduce((sum, { who, cost }) => sum + (ids.includes(who) ? cost : 0), 0);
    const booked = async (tier) => (await house.core.ledger.spent(purseOf(company, tier))).month;
    for (const of of MEMBERS) expect(await booked({ scope: 'member', of })).toBe(billedTo(of));
    expect(await booked({ scope: 'department', of: 'mail' })).toBe(billedTo('ana', 'bo'));
    expect(await booked(WHOLE)).toBe(billedTo(...MEMBERS));
    expect(billedTo(...MEMBERS)).toBeLessThanOrEqual(limits.person);
    const past =
      billedTo(...MEMBERS) > limits.company || billedTo('ana', 'bo') > limits.mail || billedTo('bo') > limits.bo;
    if (soft) tally.pastSoftLimit += Number(past);
    else expect(past).toBe(false);
  }
  expect(await house.core.runs.query().whereRaw('cost > costCap')).toEqual([]);
  expect(tally.finished).toBe(ROUNDS * AT_ONCE);
  expect(Object.values(tally)).not.toContain(0);
}, 180_000);
