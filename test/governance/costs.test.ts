import { expect, test } from 'vitest';
import { DAY, toMicro } from '../../domain/core/index.ts';
import { notesTable } from '../../domain/notes/index.ts';
import { call } from '../fakes/model.ts';
import { startFirm } from './support.ts';

async function startBooks(changes, options) {
  const house = await startFirm(changes, options);
  const spend = async (memberId, usd, more) =>
    house.desk.run(house, await house.scopeOf(memberId), async (run) => {
      const cost = toMicro(usd);
      await run.core.ledger.spend(run, { purpose: 'company-work', most: cost, ...more }, async () => ({ cost }));
      return 'spent';
    });
  return Object.assign(house, { spend, read: (month) => house.act('ana', 'costs.read', { month }) });
}

test('near a limit the CEO is told once that day, and at it the agents stop', async () => {
  const { spend, owner, pass } = await startBooks({ budget: { day_usd: 1 } });
  owner.news();
  await spend('bo', 0.79);
  expect(owner.news()).toBe('');
  await spend('cy', 0.01);
  await spend('cy', 0.1);
  expect(owner.news().match(/Couriers’s limit: .*/g)).toEqual(['Couriers’s limit: $0.80 of $1.00 used today.']);
  expect([await spend('cy', 0.2), await spend('bo', 0.2)]).not.toContain('spent');
  expect(owner.news().match(/Work waits until/g)).toHaveLength(1);
  await pass(DAY);
  owner.news();
  await spend('bo', 0.9);
  expect(owner.news()).toContain('$0.90 of $1.00');
});

test('“Only tell me” goes past the company’s limit, and never past the house’s', async () => {
  const { spend, owner } = await startBooks({ budget: { day_usd: 1, on_limit: 'warn' } });
  expect([await spend('bo', 1.5), owner.news()]).toEqual(['spent', expect.stringContaining('The agents go on')]);
  expect([await spend('bo', 3.5), await spend('bo', 0.000001)]).toEqual(['spent', expect.stringContaining('house')]);
});

test('costs add up by member, with a forecast, what looks wrong, a chart and the price of a hire', async () => {
  const house = await startBooks(
    { budget: { month_usd: 20, day_usd: 3 }, roles: [{ id: 'clerk', title: 'Clerk' }] },
    { now: '2026-12-28T12:00:00Z' },
  );
  for (let day = 0; day < 17; day++) {
    await house.spend('bo', 0.5);
    await house.pass(DAY);
  }
  await house.spend('bo', 0.5);
  await house.spend('cy', 0.7, { subscription: true });
  await house.edit(({ file }) => file.roles[0].capabilities.push('costs.read'));
  const { anomalies, by_day, ...january } = await house.read();
  // Half of 14 January and 17 more days are left, at $0.50 a day for Bo and $0.05 for Cy.
  expect(january).toEqual({
    month: '2027-01',
    total: 7.7,
    members: { bo: 7, cy: 0.7 },
    departments: { mail: 7.7 },
    subscription: 0.7,
    previous_total: 2,
    budget: 20,
    forecast_month: 17.325,
  });
  expect([by_day['2027-01-14'], ...anomalies]).toEqual([
    1.2,
    expect.stringContaining('twice the usual $0.50'),
    expect.stringContaining('Bo comes to $15.75'),
  ]);
  expect(await house.read('2026-12')).toMatchObject({ total: 2, forecast_month: 2, anomalies: [] });
  expect(await house.owner.say('/costs')).toContain('Couriers: Today: $1.20 of $3.00 · This month: $7.70 of $20.00');
  expect(await house.owner.tap('Couriers')).toMatch(/On subscription: \$0.70[\s\S]*Bo: \$7.00 · forecast \$15.75/);
  expect(await house.owner.tap('Chart')).toContain('spent this month, by day');
  await house.open(['Team', 'Hire']);
  expect(await house.owner.say('Di')).toContain('Clerk: about $8.25 a month');
  await house.edit(({ file }) => file.members.pop());
  expect((await house.read()).members).toEqual({ bo: 7, '(former members)': 0.7 });
});

test('a routine is forecast at its cap until it has run, and then at what it cost', async () => {
  const routine = {
    id: 'post',
    member: 'bo',
    name: 'Post',
    instructions: 'Sort.',
    schedule: '0 9 * * 1',
    max_usd: 0.25,
  };
  const house = await startBooks({ agent_routines: [routine] });
  expect((await house.read()).forecast_month).toBe(1);
  await house.pass(DAY);
  const { total, forecast_month } = await house.read();
  expect([total > 0, toMicro(forecast_month)]).toEqual([true, 4 * toMicro(total)]);
});

test('a proposed budget changes nothing until the person applies it, whatever the autonomy, and stays within their limit', async () => {
  const house = await startBooks({ decider: { kind: 'self' } });
  const propose = (month_usd, scope = 'member', of = 'Bo') =>
    house.act('ana', 'company.budget_propose', { scope, of, month_usd, reason: 'Busy' });
  const salary = async () => (await house.company()).member('bo').budget?.month_usd;
  expect([await propose(0), await propose(5, 'department', 'Sales')]).toEqual([
    expect.stringContaining('one cent'),
    expect.stringContaining('no such department'),
  ]);
  await propose(156);
  expect(await house.owner.tap('Apply')).toContain('more than your own limit allows in a month, $155.00');
  await propose(12);
  expect(await salary()).toBeUndefined();
  await house.open(['Governance', 'Costs', 'A budget of $12.00', 'Apply']);
  expect(await salary()).toBe(12);
});

test('the month’s report is written on the first, and only after a month with spending', async () => {
  const house = await startBooks({ memory: { company: { write: 'free' } } });
  house.cast({ ana: () => [call('costs_read', { month: '2027-02' }), ({ results }) => `Report: ${results[0]}`] });
  await house.pass('2027-02-20T00:00:00Z');
  expect(house.model.requests).toEqual([]);
  await house.spend('bo', 2);
  await house.pass('2027-03-02T00:00:00Z');
  expect(await notesTable(house.core)).toMatchObject([
    { kind: 'report', title: 'Finance report for 2027-02', pending: false, text: expect.stringContaining('"total":2') },
  ]);
  expect(house.owner.news()).toContain('Finance report for 2027-02');
});
