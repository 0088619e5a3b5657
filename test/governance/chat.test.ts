import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COURIERS } from '../companies/support.ts';
import { retinue } from '../support/program.ts';
import { scratch } from '../support/setting.ts';
import { LEVELS, startFirm } from './support.ts';

test('the four suggested levels take a tap, read as sentences, and are edited in place', async () => {
  const house = await startFirm();
  const { owner } = house;
  const shown = await house.open(['Governance', 'Decision levels', 'Use the four suggested']);
  expect(shown).toContain('Level 2, Tactical: When it can’t be undone, its boss decides.');
  expect(shown).toContain('When it is over $100.00, or it is public, or it is about price / contract');
  for (const label of ['Strategic', 'An amount over']) await owner.tap(label);
  expect(await owner.say('$50')).toContain('When it is over $50.00');
  await owner.tap('Confirm');
  await house.open(['Governance', 'Decision levels', 'Add a level']);
  await owner.say('Refunds');
  for (const label of ['the CEO', 'None', 'None', 'No', 'None']) await owner.tap(label, owner.last);
  await owner.say('refund, estorno');
  await owner.tap('Confirm');
  const names = async () => (await house.company()).file.levels.list.map(({ name }) => name);
  expect(await names()).toEqual(['Operational', 'Tactical', 'Managerial', 'Refunds', 'Strategic']);
  expect(await house.ask('company-level', { id: '1/top', set: { decides: 'boss' } })).toContain('CEO');
  await house.change('company-level', { id: '1/4', set: { level: 2 } });
  await house.change('company-level', { id: '1/3', remove: true });
  expect(await names()).toEqual(['Operational', 'Refunds', 'Managerial', 'Strategic']);
});

test('autonomy and a first level are set in words or by buttons, and the simulator follows', async () => {
  const house = await startFirm();
  const { owner } = house;
  await house.change('company-autonomy', {
    set: { applies_to: 'member:cy', capability: 'post.send', decider: { kind: 'self' } },
  });
  await house.change('company-level', { set: { name: 'Large', decides: 'ceo', when: { over_usd: 50 } } });
  expect(await house.open(['Governance', 'Simulator', 'Cy', 'send a letter'])).toContain(
    'a decision by the agent itself',
  );
  await owner.tap('With an amount');
  expect(await owner.say('50,01')).toMatch(
    /a decision by the CEO[\s\S]*Level 2, Large, since it is over \$50.00[\s\S]*The level raises that/,
  );
  expect(await house.open(['Governance', 'Simulator', 'Cy', 'ask a question'])).toContain('The question goes to Bo');

  await house.open(['Team', 'Bo', 'Autonomy', 'Add a line', 'Any', 'irreversible', 'Jev, when 90% sure', 'Confirm']);
  await house.open(['Team', 'Bo', 'Autonomy', 'anything', 'Certainty', '95%', 'Confirm']);
  expect(await house.open(['Team', 'Bo', 'Autonomy'])).toContain('irreversible changes up: Jev, when 95% sure');
  expect(await house.open(['Team', 'Bo', 'receives'])).toMatch(/send a letter: Ask first · decided by Jev/);
  await house.open(['Governance', 'Decision levels', 'Defaults', 'Who decides', 'then its boss', 'Confirm']);
  await house.open(['Governance', 'Decision levels', 'Defaults', 'Steps', 'a model', 'Done', 'Confirm']);
  expect((await house.company()).file.decider.steps.map(({ kind }) => kind)).toEqual(['jev', 'boss', 'model']);
  expect([house.office.done, await house.decisions()]).toEqual([[], []]);
});

test('“Why?” explains a house’s card and a company’s, and leaves each to be answered', async () => {
  const house = await startFirm({ levels: LEVELS, decider: { kind: 'self' } });
  const { owner } = house;
  await house.houseRule('ask', { args_contain: ['landlord'] });
  await house.desk.call(house, { personId: owner.id }, 'post.file', { to: 'Landlord' });
  expect(await owner.tap('Why?')).toContain('The rule “My own secret rule”, in /rules, says: Ask first.');
  await owner.tap('Approve once', owner.last);
  await house.act('cy', 'post.file', { to: 'Rui', amount: 101 });
  expect(await owner.tap('Why?')).toContain('Level 4, Strategic, since it is over $100.00');
  expect([house.office.done, owner.buttons]).toEqual([['file Landlord'], ['Approve once', 'Deny']]);
});

test('autonomy is suggested after a streak, marked as earned, and lost by a no', async () => {
  const levels = { list: [LEVELS.list[0], { level: 2, decides: 'ceo', when: { over_usd: 50 } }] };
  const house = await startFirm({ earn_after: 2, levels });
  const { owner } = house;
  const answer = async (label, more) => {
    await house.send('Rui', more);
    return owner.tap(label);
  };
  const earn = async () => {
    expect(await answer('Approve once')).not.toContain('alone?');
    expect(await answer('Approve once')).toContain('Let Cy send a letter alone?');
  };
  await answer('Approve once');
  await answer('Deny');
  await answer('Approve once', { amount: 60 });
  await earn();
  await owner.tap('Keep asking me');
  await earn();
  await owner.tap('Let it do it alone');
  await house.send('Alone');
  expect(house.office.done.at(-1)).toBe('send Alone');
  expect(await house.open(['Work', 'Performance'])).toContain('Earned autonomy: send a letter');
  expect(await answer('Deny', { amount: 60 })).toContain('Cy needs approval again');

  await earn();
  await owner.tap('Let it do it alone');
  await house.send('Again');
  await house.open(['Governance', 'Decisions', 'wants to send', 'Take it back']);
  expect((await house.company()).member('cy').autonomy).toEqual([]);
  await house.edit(({ file }) => Object.assign(file, { earn_after: 1, earn_off: true }));
  expect(await answer('Approve once')).not.toContain('alone?');
});

test('the command line explains a file with no data folder', async () => {
  const path = join(scratch(), 'firm.company.yaml');
  const capabilities = [
    'github.merge',
    'github.issues',
    'linkedin.post',
    'whatsapp.send_to',
    'gmail.send',
    'gmail.label',
  ];
  const rules = [
    JSON.parse('{"id":"no-rivals","scope":"company","when":{"args_contain":["rival"]},"then":"block"}'),
    JSON.parse('{"id":"undoable","scope":"company","when":{"capabilities":["gmail.label"]},"then":"reversible"}'),
  ];
  writeFileSync(
    path,
    JSON.stringify({
      ...COURIERS,
      levels: LEVELS,
      decider: { kind: 'self' },
      rules,
      roles: [{ id: 'clerk', title: 'Clerk', capabilities }],
    }),
  );
  const run = (member, name, ...more) =>
    retinue(['companies', 'explain', path, '--member', member, '--action', name, ...more], {
      env: { RETINUE_HOME: join(path, 'none') },
    });
  const explain = async (...args) => Object.values(JSON.parse((await run(...args, '--json')).stdout));
  expect(
    await Promise.all([
      explain('bo', 'github.issues'),
      explain('bo', 'github.merge'),
      explain('ana', 'github.merge'),
      explain('bo', 'github.merge', '--args', '{"repo":"a/b","number":1,"amount":21}'),
      explain('bo', 'linkedin.post'),
      explain('bo', 'gmail.send', '--args', '{"to":"RIVAL@example.com"}'),
      explain('bo', 'gmail.delete'),
      explain('cy', 'company.ask', '--args', '{"kind":"price"}'),
      explain('bo', 'gmail.label'),
    ]),
  ).toEqual([
    ['allow', 'self', 1, null],
    ['ask', 'boss', 2, null],
    ['ask', 'person', 2, null],
    ['ask', 'head', 3, null],
    ['ask', 'person', 4, null],
    ['block', 'person', 2, 'no-rivals'],
    ['block', 'person', 1, null],
    ['allow', 'person', 4, null],
    ['reversible', 'self', 1, 'undoable'],
  ]);
  const failures = await Promise.all([
    run('nobody', 'gmail.send'),
    run('bo', 'no.such'),
    run('bo', 'gmail.send', '--args', '{'),
  ]);
  expect(failures.map(({ code }) => code)).toEqual([1, 1, 2]);
}, 60_000);
