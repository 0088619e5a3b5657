import { expect, test } from 'vitest';
import { loadCompany } from '../../domain/companies/index.ts';
import { call } from '../fakes/model.ts';
import { startHouse } from '../support/house.ts';
import { startCompany } from './support.ts';

const TEMPLATES = ['software', 'agency', 'shop', 'channel', 'consultancy', 'blank'];

test('the software template becomes a company by buttons alone, and costs nothing', async () => {
  const house = await startHouse();
  const { owner, core, model } = house;
  await owner.say('/companies');
  await owner.tap('From a template');
  const proposal = await owner.tap('Software company');
  expect(proposal).toContain('Leo · Developer · Engineering · reports to Theo');
  expect(proposal).toMatch(/• Developer: .*GitHub.*coding/);
  expect(await loadCompany(core, 1)).toBeUndefined();
  expect(await owner.tap('Create this company')).toContain('Working · 7 agents');
  const { file, zone } = await loadCompany(core, 1);
  expect([file.departments.length, file.roles.length, file.levels.list.length]).toEqual([4, 6, 4]);
  expect([file.budget.month_usd, zone]).toEqual([150, 'Europe/Lisbon']);
  await house.pass(3 * 86_400_000);
  expect(model.requests).toEqual([]);
});

test.each(['en_GB', 'pt_BR'])(
  'every template is whole in %s, and has only tools that agents can use',
  async (language) => {
    const { command, owner, core } = await startHouse({ env: { LANG: `${language}.UTF-8` } });
    for (const name of TEMPLATES) expect((await command('company.template', { name })).ok).toBe(true);
    const files = (await core.decisions.query()).map(({ data }) => data.file);
    expect(files.map(({ members }) => members.length - 1)).toEqual([7, 4, 2, 3, 4, 0]);
    expect(files[0].roles[0].responsibilities).toHaveLength(3);
    expect(files[2].name).toBe(language === 'pt_BR' ? 'Loja on-line' : 'Online shop');
    expect(JSON.stringify(files)).not.toContain('"$');
    expect(owner.news()).not.toMatch(/Left out|Ficou de fora/);
  },
);

test('a description becomes a proposal that names what was left out, and sets no authority', async () => {
  const { owner, model, core } = await startHouse();
  const design = {
    name: 'Bloom',
    decider: { kind: 'self' },
    roles: [
      {
        id: 'florist',
        title: 'Florist',
        capabilities: ['gmail.send', 'van.drive', 'ha.call'],
        autonomy: [{ decider: { kind: 'self' } }],
      },
    ],
    members: [{ id: 'rosa', name: 'Rosa', role: 'florist', department: null, reports_to: 'ceo' }],
    left_out: ['taking phone calls'],
  };
  model.script(call('show', { command: 'companies', text: 'A flower shop that takes calls' }));
  model.script({ ...design, members: [{ ...design.members[0], role: 'driver' }] }, design);
  await owner.say('Set up a flower shop that takes calls');
  const shown = await owner.tap('Propose one for this');
  expect(model.requests[1].last).toContain('A flower shop that takes calls');
  expect(model.requests[2].last).toContain('There is no role “driver”');
  expect(shown).toMatch(/Left out.*taking phone calls.*van.drive.*ha.call/s);
  expect(await loadCompany(core, 1)).toBeUndefined();

  await owner.tap('Create this company');
  const { file } = await loadCompany(core, 1);
  expect([file.decider, file.roles[0].autonomy, file.roles[0].capabilities]).toEqual([undefined, [], ['gmail.send']]);
});

test('a blank company gets a role, an agent and working hours by buttons, through a restart', async () => {
  const house = await startHouse();
  const { owner } = house;
  await owner.say('/companies');
  await owner.tap('Blank');
  await owner.say('Kites');
  await owner.tap('Skip');
  await house.restart();
  await owner.say('Fly higher');
  expect(await owner.tap('Create this company')).toContain('Kites\nFly higher');

  await owner.tap('Team');
  await owner.tap('Add a role');
  await owner.say('Designer');
  await owner.say('Draws kites');
  for (const label of ['Done', 'Confirm', 'Open', 'Hire']) await owner.tap(label);
  await owner.say('Zoé');
  for (const label of ['None', 'CEO', 'Confirm', 'Open', 'Back', 'Working hours', 'Saturday', 'Done'])
    await owner.tap(label);
  expect(await owner.say('25')).toContain('not a time');
  await owner.say('9');
  expect(await owner.say('5:30 pm')).toContain('Saturday, 09:00 to 17:30');
  await owner.tap('Confirm');
  expect((await loadCompany(house.core, 1)).member('zoe')).toMatchObject({
    role: 'designer',
    reports_to: 'ceo',
    hours: { days: [6], to: '17:30' },
  });
  expect(house.model.requests).toEqual([]);
});

test('the assistant can read each kind of setting of a company', async () => {
  const { owner, model } = await startCompany();
  for (const kind of [
    '',
    '-department',
    '-role',
    '-member',
    '-context',
    '-rule',
    '-routine',
    '-hours',
    '-account',
    '-partner',
  ]) {
    model.script(call('settings', { resource: `company${kind}` }), 'Seen.');
    await owner.say('Look');
    expect(model.requests.at(-1).last).toContain('Schema: {');
  }
});

test('a removed member’s reports move to its boss, and what was only its own goes with it', async () => {
  const routine = { id: 'sort', member: 'bo', name: 'Sort', instructions: 'Sort the post.' };
  const context = { id: 'keys', scope: 'member', of: 'bo', title: 'Keys' };
  const { change, company, core, queue, shifts, idle } = await startCompany({
    agent_routines: [routine],
    contexts: [context],
  });
  await core.vault.set('member:1:bo', 'safe', { code: 'old' });
  await change('company-member', { id: '1/bo', set: { paused: true } });
  await queue('bo');
  const shown = await change('company-member', { id: '1/bo', remove: true });
  expect(shown).toMatch(/Cy now reports to Ana.*“Sort” is removed.*“Keys” is removed/s);
  expect((await company()).member('cy').reports_to).toBe('ana');

  await change('company-member', { set: { name: 'Bo', role: 'clerk' } });
  await queue('bo-2');
  await idle();
  expect([shifts.done, await core.vault.names('member:1:bo')]).toEqual([['bo-2'], []]);
});

test('a company’s time zone is typed as a person’s is', async () => {
  const { open, owner } = await startCompany();
  await open(['Edit', 'Time zone']);
  expect(await owner.say('sao paulo')).toContain('America/Sao_Paulo');
});

test.each([
  ['company-member', { id: '1/ana', set: { reports_to: 'cy' } }, 'Ana → Cy → Bo → Ana'],
  ['company-member', { id: '1/ana', set: { reports_to: 'ana' } }, 'Nobody can report to themselves'],
  ['company-member', { id: '1/ana', set: { capabilities: ['ha.call'] } }, 'no tool named ha.call'],
  ['company-member', { id: '1/ceo', remove: true }, 'can’t find'],
  ['company-role', { id: '1/clerk', remove: true }, 'held by Ana, Bo and Cy'],
  ['company', { id: '1', set: { budget: { day_usd: 6 } } }, 'own limit of $5.00 a day'],
  ['company', { id: '1', set: { zone: 'Mars/Olympus' } }, 'not a time zone'],
  [
    'company-routine',
    { set: { member: 'ana', name: 'Spin', instructions: 'Go', schedule: '* * * * *' } },
    '15 minutes',
  ],
  ['company-context', { set: { title: 'Hi', applies_to: 'role:chef' } }, 'no role “chef”'],
])('%s: %j is refused and changes nothing', async (resource, edit, words) => {
  const { ask, company } = await startCompany();
  const { file } = await company();
  expect(await ask(resource, edit)).toContain(words);
  expect((await company()).file).toEqual(file);
});

test('an edit keeps what it does not show, waits for a yes, and can be undone', async () => {
  const autonomy = [{ capability: 'post.send', decider: { kind: 'boss' } }];
  const { ask, owner, company } = await startCompany({ roles: [{ id: 'clerk', title: 'Clerk', autonomy, badge: 7 }] });
  const role = async () => (await company()).file.roles[0];
  expect(await ask('company-role', { id: '1/clerk', set: { title: 'Sorter' } })).toContain('Title: Clerk → Sorter');
  expect((await role()).title).toBe('Clerk');
  await owner.tap('Confirm');
  expect(await role()).toMatchObject({ title: 'Sorter', autonomy, badge: 7 });
  await owner.tap('Undo');
  expect((await role()).title).toBe('Clerk');
});

test('deleting a company asks first, then stops its work, withdraws its questions and forgets its accounts', async () => {
  const { open, owner, act, core, company, office } = await startCompany();
  await core.vault.set('company:1', 'safe', { code: 'x' });
  await act('ana', 'post.send', { to: 'Zed' });
  expect(await open(['Delete'])).toContain('This can’t be undone');
  expect(await company()).toBeDefined();
  await owner.tap('Confirm');
  expect([await company(), await core.vault.names('company:1'), office.done]).toEqual([undefined, [], []]);
  expect(await core.decisions.waitingFor(owner.id)).toEqual([]);
});
