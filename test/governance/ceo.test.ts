import { expect, test } from 'vitest';
import { partnersTable, purseOf, WHOLE } from '../../domain/companies/index.ts';
import { toMicro } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { LEVELS, startFirm } from './support.ts';

test('the warning near a limit counts what was spent, and not what a call under way has reserved', async () => {
  const house = await startFirm({ budget: { day_usd: 1 } });
  house.owner.news();
  const spendBeside = async (usd) =>
    house.desk.run(house, await house.scopeOf('bo'), async (run) => {
      const reserve = (most) => run.core.ledger.reserve(run, { purpose: 'company-work', most: toMicro(most) });
      const underWay = await reserve(0.1);
      await (await reserve(usd)).settle(toMicro(usd));
      await underWay.settle(0);
      return 'spent';
    });
  expect([await spendBeside(0.75), house.owner.news()]).toEqual(['spent', '']);
  await spendBeside(0.05);
  expect(house.owner.news()).toContain('$0.80 of $1.00');
});

test('an approval at a level with opinions comes with them, and only the CEO’s yes counts', async () => {
  const house = await startFirm({ levels: LEVELS, decider: { kind: 'self' } });
  house.model.otherwise = () => JSON.stringify({ vote: 'yes', reason: 'It reads well.' });
  await house.act('cy', 'shop.announce', { to: 'all' });
  expect(house.owner.news()).toMatch(/Opinions on the way up:\n• Bo: It reads well.\n• Ana: It reads well./);
  expect(house.store.done).toEqual([]);
  await house.owner.tap('Approve once');
  expect(house.store.done).toEqual(['announce all']);
});

test('a partner finds what waits in /needs, once they may approve', async () => {
  const house = await startFirm();
  const partner = await house.pair({ member: 'Eva' });
  await partnersTable(house.core).insert({ companyId: house.companyId, personId: partner.id, access: 'view' });
  await house.act('cy', 'shop.announce', { to: 'all' });
  expect(await partner.say('/needs')).toContain('Nothing');
  await partnersTable(house.core).update({ access: 'approve' });
  await partner.say('/needs');
  for (const label of ['Couriers · Waiting (1)', 'announce it', 'Approve once']) await partner.tap(label, partner.last);
  expect(house.store.done).toEqual(['announce all']);
});

test('a partner who may approve is sent the company’s cards, and the first answer closes every copy', async () => {
  const house = await startFirm();
  const { core, companyId, owner } = house;
  const [eva, max] = [await house.pair({ member: 'Eva' }), await house.pair({ member: 'Max' })];
  await partnersTable(core).insert({ companyId, personId: eva.id, access: 'approve' });
  await partnersTable(core).insert({ companyId, personId: max.id, access: 'view' });
  for (const person of [eva, max]) person.news();
  await house.houseRule('ask', { capabilities: ['post.file'] });
  await house.act('cy', 'post.file', { to: 'Private' });
  expect(eva.news()).toBe('');

  await house.send();
  const [theirs, mine] = [eva.last, owner.last];
  await eva.tap('Approve once', theirs);
  expect([house.office.done, theirs.buttons, mine.buttons]).toEqual([['send Rui'], [], []]);

  house.cast({ ana: () => [call('company_ask', { question: 'Which van?', options: ['Red', 'Blue'] })] });
  await house.give('ana', 'Buy a van');
  await eva.tap('Red', eva.last);
  expect(house.requestsOf('ana').at(-1).results[0]).toContain('A partner of the CEO answered: Red');
  expect(max.news()).toBe('');

  await house.give('ana', 'Buy another');
  const asked = owner.last;
  await house.command('resource.remove', { resource: 'company-partner', id: `${companyId}/${eva.id}` });
  await owner.tap('Confirm');
  await owner.tap('Blue', asked);
  expect([asked.text, eva.last.text]).toEqual([expect.stringContaining('Blue'), expect.not.stringContaining('Blue')]);
});

test('an agent who sits on a committee is not removed, and the refusal says why', async () => {
  const house = await startFirm({ decider: { kind: 'committee', members: ['ana', 'cy'] } });
  expect(await house.open(['Team', 'Cy', 'Edit', 'Remove'])).toContain('Cy sits on a committee');
});

test('subscription work is left out of a company’s limits with buttons alone', async () => {
  const house = await startFirm();
  const spares = async () => purseOf(await house.company(), WHOLE).sparesSubscription;
  expect(await house.open(['Governance', 'Costs', 'Limits'])).toContain('Count subscription work: Yes');
  expect(await spares()).toBe(false);
  for (const label of ['Count subscription work', 'No', 'Confirm']) await house.owner.tap(label, house.owner.last);
  expect(await spares()).toBe(true);
});

test('pausing and changing a boss are in the history, and can be undone', async () => {
  const house = await startFirm();
  const { core, companyId } = house;
  const history = () => core.revisions.history(house.owner.id, 'settings').pluck('id');
  await house.open(['Pause']);
  await house.command('company.pause', { companyId, paused: true });
  await house.command('company.move', { companyId, memberId: 'cy', bossId: 'ana' });
  house.model.script(call('open_pack', { pack: 'team' }), call('team_pause', { agent: 'Bo' }), 'Paused.');
  await house.owner.say('Pause Bo');
  expect(await history()).toHaveLength(3);
  expect((await house.company()).local.paused).toHaveLength(2);
  for (const revision of await history()) await house.command('resource.undo', { revision });
  const company = await house.company();
  expect([company.local.paused, company.member('cy').reports_to]).toEqual([[], 'bo']);
});

test('every list in a company leads back to where it was opened', async () => {
  const house = await startFirm();
  const lists = {
    Team: ['Roles', 'Departments'],
    Work: ['Tasks', 'Activity', 'Agents’ routines'],
    Knowledge: ['Memory', 'Context', 'Rules'],
    Governance: ['Partners'],
  };
  for (const [part, names] of Object.entries(lists)) {
    await house.open([part]);
    for (const name of names) {
      await house.owner.tap(name, house.owner.last);
      expect(await house.owner.tap('Back', house.owner.last)).toContain(`Couriers · ${part}`);
    }
  }
});

test('the team says who reports to whom, and forms offer each answer once', async () => {
  const house = await startFirm();
  expect(await house.open(['Team'])).toContain('Cy · Clerk · reports to Bo');
  expect(await house.open(['Team', 'Hire'])).toContain('Send it as a message.');
  expect(await house.open(['Team', 'Cy', 'What this agent receives'])).not.toContain('wake its agent');
  await house.open(['Edit', 'Tasks within a department']);
  expect(house.owner.buttons).toEqual(['Yes', 'No', 'Cancel']);
});
