import { expect, test } from 'vitest';
import { DAY, HOUR } from '../../domain/core/index.ts';
import { giveWork } from '../../domain/work/index.ts';
import { call } from '../fakes/model.ts';
import { add } from '../routines/support.ts';
import { assign, clerks, startWork } from './support.ts';

const hourly = {
  agent_routines: [{ id: 'sort', member: 'bo', name: 'Sorting', instructions: 'Sort the post', schedule: '0 * * * *' }],
};

test('a task given now is really done, told, listed with its cost, and in the week', async () => {
  const house = await startWork();
  house.cast({ ana: () => [call('post_file', { to: 'Di' }), 'Filed it.'] });
  await house.open(['Team', 'Ana', 'Give a task now']);
  expect(await house.owner.say('File the letter to Di')).toMatch(/Done: File the letter to Di\s+Filed it\./);
  expect(house.office.done).toEqual(['file Di']);
  expect(await house.open(['Work'])).toMatch(/This week.*Ana · 1 piece of work · \S*\$0/s);
  expect(await house.owner.tap('Activity')).toMatch(/Ana · File the letter to Di · done · \S*\$/);
  expect(await house.open(['Work', 'Performance'])).toContain('Work: 1 done, 0 failed');
  expect((await house.pieces())[0].costCap).toBe(500_000);
});

test('a member has one piece of work at a time and a company three, and Stop ends one', async () => {
  const house = await startWork({ members: clerks(...['a', 'b', 'c', 'd'].map((id) => [id, 'ceo'])) });
  const { core, model } = house;
  const company = await house.company();
  const held = {};
  held.promise = new Promise((resolve) => (held.resolve = resolve));
  model.otherwise = () => held.promise;
  const ids = [];
  for (const id of ['a', 'a', 'b', 'c', 'd'])
    ids.push(await giveWork(core, company, company.member(id), { instructions: `Job of ${id}` }));
  await model.until(() => model.requests.length === 3);
  expect((await house.pieces()).map(({ state }) => state)).toEqual([
    'running',
    'queued',
    'running',
    'running',
    'queued',
  ]);
  const viewer = { person: await core.people.owner() };
  const card = await core.gate.operate(viewer, { control: 'company.show', args: { companyId: company.id } });
  expect(core.english(card.lines[1])).toContain('3 at work · 2 waiting');

  await core.gate.operate(viewer, { control: 'work.stop', args: { id: ids[2] } });
  await model.until(() => model.requests.length === 4);
  held.resolve('Done.');
  await house.idle();
  expect((await house.pieces()).map(({ state }) => state)).toEqual(['done', 'done', 'stopped', 'done', 'done']);
});

test('an idle company makes no model call and sends nothing for a month, whatever its members noted', async () => {
  const house = await startWork({ memory: { member: { auto: true } } });
  house.cast({ ana: () => [call('company_remember', { title: 'Status', text: 'Check again', scope: 'me' })] });
  await house.give('ana', 'Note your status');
  await house.pass(8 * DAY);
  expect(house.owner.news()).toMatch(/Last week at Couriers.*Ana · 1 piece of work/s);
  await house.pass(30 * DAY);
  expect(house.owner.news()).toBe('');
  expect(house.model.requests).toHaveLength(2);
});

test("at the day's limit work waits for the next day, or for the limit to be raised", async () => {
  const house = await startWork({ budget: { day_usd: 0.0001 } });
  await house.give('ana', 'Sort the post');
  expect((await house.does('work.activity')).text).toContain('waits until');
  expect(house.model.requests).toEqual([]);
  await house.edit(({ file }) => (file.budget.day_usd = 1));
  expect(house.owner.news()).toContain('Done: Sort the post');
});

test('an agent routine follows its schedule, and none pile up while paused or off hours', async () => {
  const house = await startWork({ ...hourly, zone: 'Asia/Tokyo' });
  await house.pass(2 * HOUR);
  expect(house.requestsOf('bo')).toHaveLength(2);
  await house.does('company.pause', { paused: true });
  await house.pass(5 * HOUR);
  await house.does('company.pause', { paused: false });
  expect(house.requestsOf('bo')).toHaveLength(2);

  await house.edit(({ file }) => (file.hours = { days: [2], from: '08:30', to: '17:00' }));
  await house.pass('2027-01-04T23:45:00Z');
  expect(house.requestsOf('bo')).toHaveLength(3);
  await house.edit(({ file }) => (file.agent_routines[0].schedule = '0 15 * * *'));
  await house.pass('2027-01-05T05:59:00Z');
  expect(house.requestsOf('bo')).toHaveLength(3);
  await house.pass(HOUR);
  await house.edit(({ file }) => (file.agent_routines[0].off = true));
  await house.pass(8 * DAY);
  expect(house.requestsOf('bo')).toHaveLength(4);
});

test("a routine given to a member has its accounts and not the CEO's, wakes it, and waits out a pause", async () => {
  const house = await startWork();
  const { core, owner, companyId } = house;
  await core.accounts.save(`person:${owner.id}`, 'safe', { code: 'of-the-ceo' });
  await core.accounts.save(`member:${companyId}:bo`, 'safe', { code: 'of-bo' });
  const body = "await company.wake({ task: 'Count it', items: [await safe.peek({})] });";
  await add(house, body, { capabilities: ['safe.peek', 'company.wake'] });
  await house.open(['Team', 'Bo', 'Automatic routines']);
  expect(await owner.tap('Give: Morning')).toContain('It now runs as Bo.');
  await house.pass(2 * HOUR);
  expect(house.requestsOf('bo').map(({ brief }) => brief)).toEqual([
    expect.stringContaining('Count it\n\n<data>["of-bo"]</data>'),
  ]);

  await house.does('company.pause', { paused: true });
  await house.pass(3 * DAY);
  expect(house.requestsOf('bo')).toHaveLength(1);
  await house.does('company.pause', { paused: false });
  expect(house.requestsOf('bo')).toHaveLength(2);

  await house.edit(({ file }) => (file.members = file.members.filter(({ id }) => id === 'ceo' || id === 'ana')));
  expect(await core.db.table('routines').select('state', 'settings')).toEqual([{ state: 'paused', settings: {} }]);
});

test('what a routine would tell its person wakes the member that it was given to, if that member has its tools', async () => {
  const house = await startWork();
  await add(house, '', { id: 'wide' });
  expect((await house.does('work.routine.give', { memberId: 'bo', id: 1 })).text).toContain('Bo lacks: http.getJSON');
  await add(house, "await tell('A parcel came');", { name: 'Parcels', capabilities: ['notify.send'] });
  await house.does('work.routine.give', { memberId: 'bo', id: 2 });
  await house.pass(2 * HOUR);
  expect(house.requestsOf('bo')[0].brief).toContain('<data>{"text":"A parcel came"}</data>');
  expect(house.owner.news()).not.toContain('parcel');
});

test('a partner who has left the house is not told of the work that they gave, and it still ends', async () => {
  const house = await startWork();
  const { core, companyId } = house;
  const eve = await house.pair({ member: 'Eve' });
  await core.db.table('partners').insert({ companyId, personId: eve.id, access: 'configure' });
  await house.does('company.pause', { paused: true });
  await house.open(['Team', 'Bo', 'Give a task now'], eve);
  await eve.say('Sort the post');
  await core.people.remove(eve.id);
  await house.does('company.pause', { paused: false });
  expect([eve.news(), (await house.pieces())[0].state]).toEqual(['', 'done']);
});

test('a person is told once which account blocks a member', async () => {
  const house = await startWork();
  house.cast({ bo: () => [call('safe_peek')] });
  await house.give('bo', 'Look in the safe');
  await house.give('bo', 'Look again');
  expect(house.owner.news().match(/Bo at Couriers needs an account to go on: safe/g)).toHaveLength(1);
});

test('the CEO gives a goal, pauses, stops and calls a meeting in plain words', async () => {
  const house = await startWork();
  const { model, owner } = house;
  house.cast({ ana: () => [assign('bo', 'Buy stamps')], bo: () => [call('company_ask', { question: 'Which?' })] });
  model.script(call('team_pause'), 'Paused.');
  expect(await owner.say('Pause the company')).toContain('Couriers is paused');
  model.script(
    call('team_task', { agent: 'Ana', title: 'Stamps', objective: 'Have stamps', done_when: 'We have them' }),
    'Ok.',
  );
  await owner.say('Have Ana get stamps');
  expect(await house.states()).toEqual([]);
  await owner.tap('Do it once');
  expect(await house.states()).toEqual(['open']);

  model.script(call('team_stop'), 'Ok.');
  await owner.say('Stop everything');
  await owner.tap('Do it once');
  await house.does('company.pause', { paused: false });
  expect(await house.states()).toEqual(['dropped']);
  expect(house.requestsOf('ana')).toEqual([]);

  house.cast({ cy: () => ['Present.'] });
  model.script(call('team_meet', { agenda: 'Prices', agents: ['cy'] }), 'Ok.');
  await owner.say('Call a meeting with Cy');
  expect(await owner.tap('Do it once')).toContain('Present.');
});

test("nobody else sees or stops a company's work, and deleting it ends everything", async () => {
  const house = await startWork(hourly);
  house.cast({
    ana: () => [assign('bo', 'Buy stamps')],
    bo: () => [call('company_ask', { question: 'Which?' })],
    judge: () => ({ p: 1 }),
  });
  await house.task('ana', 'Have stamps');
  const { core, companyId } = house;
  const person = await core.people.get((await house.pair({ member: 'Eve' })).id);
  const [{ id }] = await house.pieces();
  const tries = [
    ['work.show', { id }],
    ['work.stop', { id }],
    ['task.show', { id: 1 }],
    ['task.stop', { id: 1 }],
    ['question.show', { id: 1 }],
    ['notes', { companyId }],
    ['meeting.list', { companyId }],
    ['report.performance', { companyId }],
  ];
  for (const [control, args] of tries)
    await expect(core.gate.operate({ person }, { control, args })).rejects.toThrow('error-gone');

  await house.open(['Delete']);
  await house.owner.tap('Confirm');
  const left = await core.runs.query().whereNull('endedAt').whereRaw("scope ->> 'companyId' = ?", [companyId]);
  expect([left, await house.tasks(), await core.decisions.query().where({ state: 'open' })]).toEqual([[], [], []]);
});

test('a deleted company is gone at once, and what it leaves is cleared after a restart', async () => {
  const house = await startWork(hourly);
  const { core, companyId } = house;
  house.cast({ ana: () => [call('company_ask', { question: 'Which?' })] });
  for (let at = 0; at < 25; at++) await house.give('ana', `Errand ${at}`);
  await house.task('ana', 'Have stamps');
  await house.open(['Delete']);
  const { id } = await core.decisions.query().where({ kind: 'patch' }).first();
  const requests = house.model.requests.length;

  core.queue.pause();
  await core.decisions.answer(id, { option: 'confirm', by: 'person:1' });
  const show = { control: 'company.show', args: { companyId } };
  await expect(core.gate.operate({ person: await core.people.owner() }, show)).rejects.toThrow('error-gone');
  expect(await core.decisions.waitingFor(house.owner.id)).toHaveLength(26);

  await house.restart();
  await house.pass(DAY);
  const left = [house.tasks(), house.core.decisions.waitingFor(house.owner.id), house.core.db.knex('companies')];
  expect([...(await Promise.all(left)), house.model.requests.length]).toEqual([[], [], [], requests]);
});

test('stopping a company with a long line of work lets none of it start', async () => {
  const house = await startWork({ hours: { days: [1], from: '08:00', to: '17:00' } });
  for (const agent of ['ana', 'bo', 'cy']) {
    for (let at = 0; at < 8; at++) await house.task(agent, `Sort sack ${at}`);
    await house.give(agent, 'Sweep');
  }
  house.model.script(call('team_stop'), 'Ok.');
  await house.owner.say('Stop everything');
  await house.owner.tap('Do it once');
  const requests = house.model.requests.length;
  await house.pass(DAY);
  expect(await house.states()).toEqual(Array(24).fill('dropped'));
  expect((await house.pieces()).map(({ state }) => state)).toEqual(Array(27).fill('stopped'));
  expect(house.model.requests).toHaveLength(requests);
});
