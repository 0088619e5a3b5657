import fc from 'fast-check';
import { DateTime } from 'luxon';
import { expect, test } from 'vitest';
import { opensAt } from '../../domain/companies/hours.ts';
import { user } from '../../domain/core/index.ts';
import { propose } from '../../domain/resources/index.ts';
import { signIn } from '../admin/browser.ts';
import { COURIERS, startCompany } from './support.ts';

const TO = { to: 'Zed' };
const [clerk] = COURIERS.roles;
const [ana, bo, cy] = COURIERS.members;
const rule = (applies_to, verdict, text) => ({
  set: { applies_to, verdict, text, when: { capabilities: ['post.file'] } },
});

test('the most specific rule wins, is saved as an exception, and never goes past the house’s', async () => {
  const { change, act, open, owner } = await startCompany();
  await change('company-rule', rule('company', 'block', 'No filing'));
  const exception = 'Exception: “Ana files” goes against “No filing”.';
  expect(await change('company-rule', rule('member:ana', 'allow', 'Ana files'))).toContain(`${exception} Confirm`);
  expect(await act('ana', 'post.file', TO)).toEqual({ ok: true });
  expect(await act('bo', 'post.file', TO)).toContain('No filing');
  expect(await open(['Knowledge', 'Rules'])).toContain(exception);
  expect(await owner.tap('Ana files')).toContain(exception);

  const sending = {
    applies_to: 'member:bo',
    verdict: 'allow',
    text: 'Bo looks',
    when: { capabilities: ['post.look'] },
  };
  expect(await change('company-rule', { set: sending })).not.toContain('Exception');
  await change('rule', { set: { text: 'House says no', verdict: 'block', when: { capabilities: ['post.file'] } } });
  expect(await act('ana', 'post.file', TO)).toContain('House says no');
});

test('an agent receives context from broad to narrow, and each tool shows what it would do', async () => {
  const context = (scope, of) => ({ id: of ?? scope, scope, of, title: 'Note', body: `For ${of ?? 'all'}.` });
  const contexts = [
    context('member', 'bo'),
    context('member', 'ana'),
    context('role', 'clerk'),
    context('department', 'mail'),
    context('company'),
  ];
  const { open, change } = await startCompany({ contexts });
  await change('company-rule', rule('department:mail', 'block', 'No filing'));
  const shown = await open(['Team', 'Bo', 'What this agent receives']);
  expect(shown).toMatch(/For all.*For mail.*For clerk.*Your boss: Ana.*For bo/s);
  expect(shown).not.toContain('For ana');
  expect(shown).toContain('file a letter: Never · rule “No filing”');
  expect(shown).toContain('send a letter: Ask first · decided by the CEO');
  expect(shown).toContain('safe.peek: Allow · needs an account');
});

test('an agent reaches only its own tools and models, and cannot change its company', async () => {
  const roles = [{ ...clerk, models: ['openai/gpt-4o-mini', 'openai/gpt-4o'] }];
  const members = [{ ...ana, capabilities: ['post.look', 'reminder.list'], models: ['openai/gpt-4o'] }, bo, cy];
  const house = await startCompany({ roles, members });
  const { act, desk, scopeOf, model, core, ask } = house;
  expect(await act('ana', 'post.look', TO)).toEqual({ ok: true });
  for (const name of ['post.file', 'reminder.list']) expect(await act('ana', name, TO)).toContain(name);
  const scope = await scopeOf('ana');
  await desk.run(house, scope, (run) =>
    core.models.complete(run, { purpose: 'chat', system: '', messages: [user('Hi')], maxTokens: 9 }),
  );
  expect(model.requests[0].model).toBe('gpt-4o');
  expect(await ask('company-member', { id: '1/bo', set: { models: ['openai/o3'] } })).toContain(
    'only have models that its role has',
  );

  const raise = [{ resource: 'company-member', id: '1/ana', set: { budget: { month_usd: 900 } } }];
  const person = await core.people.owner();
  expect(await desk.run(house, scope, () => propose(raise, { core, person, scope }))).toContain('can’t find');
});

test('a salary and a department’s limit stop spending, unless the CEO only wants to be told', async () => {
  const members = [ana, bo, { ...cy, budget: { month_usd: 0.000001 } }];
  const house = await startCompany({ members, departments: [{ id: 'mail', name: 'Mail room', month_usd: 0.000001 }] });
  const request = { purpose: 'chat', system: '', messages: [user('Hi')], maxTokens: 9 };
  const think = async (id) =>
    house.desk.run(house, await house.scopeOf(id), (run) => house.core.models.complete(run, request));
  expect(await think('cy')).toContain('Cy’s limit');
  expect(await think('bo')).toContain('Mail room’s limit');
  await house.change('company', { id: '1', set: { budget: { on_limit: 'warn' } } });
  expect(await think('cy')).toHaveProperty('text');
});

test('a pause at each level holds back the work under it until it is lifted', async () => {
  const { open, change, queue, shifts, idle, owner } = await startCompany();
  await change('company-department', { id: '1/mail', set: { paused: true } });
  await open(['Team', 'Bo', 'Pause']);
  expect(await open(['Pause'])).toContain('Paused');
  await queue('ana', 'bo', 'cy');
  await idle();
  expect(shifts.done).toEqual([]);
  await owner.tap('Resume');
  expect(shifts.done).toEqual(['cy']);
  await change('company-department', { id: '1/mail', set: { paused: false } });
  expect(shifts.done).toEqual(['cy', 'ana']);
  await open(['Team', 'Bo', 'Resume']);
  expect(shifts.done).toEqual(['cy', 'ana', 'bo']);
});

test('a company can still be paused after an action that its rules name has gone', async () => {
  const { change, core, open } = await startCompany();
  await change('company-rule', rule('company', 'block', 'No filing'));
  core.registry.removePack('post');
  expect(await open(['Pause'])).toContain('Paused');
});

test('a pause cuts running work short, and it goes on afterwards', async () => {
  const { queue, shifts, command } = await startCompany();
  const begun = new Promise((resolve) => {
    shifts.during = ({ signal }) => new Promise((_, reject) => resolve(signal.addEventListener('abort', reject)));
  });
  await queue('ana');
  await begun;
  shifts.during = undefined;
  await command('company.pause', { companyId: 1, paused: true });
  expect(shifts.done).toEqual([]);
  await command('company.pause', { companyId: 1, paused: false });
  expect(shifts.done).toEqual(['ana']);
});

test('work waits for the hours in the company’s zone, and a member’s own come instead', async () => {
  const hours = { days: [1], from: '09:00', to: '17:00' };
  const members = [ana, { ...bo, hours: { days: [1], from: '03:00', to: '05:00' } }, { ...cy, hours: { days: [5] } }];
  const { queue, shifts, pass, open, change } = await startCompany({ zone: 'America/Sao_Paulo', hours, members });
  await queue('ana', 'bo', 'cy');
  expect(await open([])).toContain('Off duty until Mon 4 Jan, 12:00');
  await pass('2027-01-04T11:59:00Z');
  expect(shifts.done).toEqual(['bo']);
  await pass('2027-01-04T12:00:00Z');
  expect(shifts.done).toEqual(['bo', 'ana']);
  await change('company-hours', { id: '1/member:cy', remove: true });
  expect(shifts.done).toEqual(['bo', 'ana', 'cy']);
});

test('hours that span midnight belong to the day on which they start', () => {
  const zone = 'Europe/Lisbon';
  const clock = (hour) => `${String(hour).padStart(2, '0')}:00`;
  const week = fc.record({
    days: fc.subarray([0, 1, 2, 3, 4, 5, 6], { minLength: 1 }),
    from: fc.integer({ min: 2, max: 23 }),
    to: fc.integer({ min: 2, max: 24 }),
  });
  // The two weeks around a clock change.
  const moment = fc.integer({ min: Date.parse('2027-03-21'), max: Date.parse('2027-04-04') });
  const holds = fc.property(week, moment, ({ days, from, to }, now) => {
    fc.pre(from !== to);
    const onDuty = (time) => {
      const { weekday, hour } = DateTime.fromMillis(time, { zone });
      if (from < to) return days.includes(weekday % 7) && hour >= from && hour < to;
      return (days.includes(weekday % 7) && hour >= from) || (days.includes(weekday - 1) && hour < to);
    };
    const opens = opensAt({ days, from: clock(from), to: clock(to) }, zone, now);
    expect(opens === undefined).toBe(onDuty(now));
    if (opens) expect([opens > now, onDuty(opens), onDuty(opens - 1)]).toEqual([true, true, false]);
  });
  fc.assert(holds, { seed: 8, numRuns: 300 });
});

test('an agent uses its own account first, a shared one only as given, and never the CEO’s or another’s', async () => {
  const { core, act, change, owner, idle } = await startCompany();
  for (const holder of [`person:${owner.id}`, 'member:1:ana', 'company:1'])
    await core.accounts.save(holder, 'safe', { code: holder });
  await idle();
  expect(owner.news()).toContain('Ana now has a safe account. What kind of account is it?');
  expect(await act('bo', 'safe.peek')).toContain('none is connected');

  await change('company-account', { id: '1/company/safe', set: { read: ['ana', 'bo'], act: ['cy'] } });
  expect(await act('ana', 'safe.empty')).toBe('member:1:ana');
  expect(await act('bo', 'safe.peek')).toBe('company:1');
  expect(await act('bo', 'safe.empty')).toContain('none is connected');
  expect(await act('cy', 'safe.empty')).toBe('company:1');
});

test('a member waits for the account that its role needs, and a risky kind of account is warned about', async () => {
  const { owner, open, queue, shifts, idle } = await startCompany({ roles: [{ ...clerk, account_kinds: ['safe'] }] });
  await queue('ana', 'bo');
  expect(await open(['Team', 'Ana', 'Own accounts'])).toContain('Waits for an account: safe');
  await owner.tap('Add an account');
  while (!owner.buttons.includes('safe')) await owner.tap('More', owner.last);
  await owner.tap('safe');
  expect(await owner.tap('A real person’s')).toContain('The terms of safe may not');
  await owner.tap('Confirm');
  expect(await owner.tap('Open')).toContain('Not connected yet');
  expect(shifts.done).toEqual([]);

  const visitor = await signIn(owner);
  await visitor.open('/accounts/safe?holder=member:1:ana');
  await visitor.submit('Check and save', { code: '1234' });
  await idle();
  expect(shifts.done).toEqual(['ana']);
});

test('a company is private until it is shared, and a partner does only what they were given', async () => {
  const house = await startCompany();
  const { change, ask, open, core } = house;
  const pat = await house.pair({ member: 'Pat' });
  const as = async (control, args) =>
    core.gate.operate({ person: await core.people.get(pat.id) }, { control, args: { companyId: 1, ...args } });
  const rename = { id: '1', set: { name: 'Couriers Ltd' } };
  expect(await pat.say('/companies')).not.toContain('Couriers');
  for (const control of [
    'show',
    'member',
    'part',
    'accounts',
    'receives',
    'export',
    'chart',
    'picture',
    'pause',
    'move',
  ])
    await expect(
      as(`company.${control}`, { memberId: 'ana', bossId: 'ceo', part: 'team', paused: true }),
    ).rejects.toThrow('error-gone');
  expect(await ask('company-member', { id: '1/ana', remove: true }, pat)).toContain('can’t find');

  await change('rule', { set: { text: 'Secret reason', verdict: 'block', when: { capabilities: ['post.file'] } } });
  expect(await change('company-partner', { set: { person: pat.id, access: 'view' } })).toContain('Add “Pat”');
  expect(await open(['Team', 'Ana', 'What this agent receives'], pat)).toContain(
    'file a letter: Never · a rule of the house',
  );
  await expect(as('company.pause', { paused: true })).rejects.toThrow('company-not-allowed');
  expect(await ask('company', rename, pat)).toContain('not yours to change');
  expect((await (await signIn(pat)).open('/accounts/safe?holder=member:1:ana')).status).toBe(404);

  await change('company-partner', { id: `1/${pat.id}`, set: { access: 'configure' } });
  await change('company', rename, pat);
  expect((await house.company()).name).toBe('Couriers Ltd');
  expect(await ask('company', { id: '1', remove: true }, pat)).toContain('not for that');
  expect(await ask('company-partner', { id: `1/${pat.id}`, remove: true }, pat)).toContain('not yours to change');

  await ask('company', { id: '1', set: { name: 'Late' } }, pat);
  await change('company-partner', { id: `1/${pat.id}`, remove: true });
  expect(await pat.tap('Confirm')).toContain('can’t find');
});
