import { expect, test } from 'vitest';
import { partnersTable } from '../../domain/companies/index.ts';
import { notesTable } from '../../domain/notes/index.ts';
import { call } from '../fakes/model.ts';
import { LEVELS, startFirm } from './support.ts';

const JEV = { kind: 'jev', threshold: 0.9 };
const answers =
  (choice) =>
  ({ question }) => [call('company_answer', { question, choice })];
const voter = ({ text }) => /You are (\w+), Clerk at/.exec(text)?.[1];

test('Jev allows at its certainty, refuses at the mirror of it, and otherwise passes up', async () => {
  const odds = { Yes: 0.9, No: 0.1, Maybe: 0.89, Broken: 7 };
  const house = await startFirm(
    { decider: JEV },
    { jev: (_question, card) => odds[/: (Yes|No|Maybe|Broken)/.exec(card)?.[1]] ?? 1 },
  );
  await house.send('Yes');
  await house.send('No');
  expect([house.office.done, house.owner.news()]).toEqual([['send Yes'], expect.not.stringContaining('wants to')]);
  await house.send('Maybe');
  expect(house.owner.news()).toContain('Jev was unsure (89% for yes)');
  await house.send('Broken');
  expect(house.owner.news()).toContain('Jev gave no answer');
  await house.send('x'.repeat(8000));
  expect(house.owner.news()).toContain('too long for Jev');
  expect(house.office.done).toEqual(['send Yes']);
  expect(await house.open(['Governance', 'Decisions'])).toMatch(/Deny, by Jev[\s\S]*Approve once, by Jev/);
});

test('a cascade moves on past an absent judge, an unsure model and a silent boss', async () => {
  const steps = [{ kind: 'laya', threshold: 0.6 }, { kind: 'model' }, { kind: 'boss' }, JEV];
  const house = await startFirm({ decider: { kind: 'cascade', steps } }, { jev: () => 0.5 });
  house.model.otherwise = { vote: 'perhaps' };
  await house.send();
  expect(house.owner.news()).toMatch(/Laya is not set up[\s\S]*no clear vote[\s\S]*Jev was unsure/);
  expect([house.requestsOf('ana').length, house.office.done]).toEqual([0, []]);
  await house.owner.tap('Approve once');
  expect(house.office.done).toEqual(['send Rui']);
});

test('a model’s vote is capped at five cents, and one that does not fit goes to the person', async () => {
  const prices = { 'openai/dear': { input: 500, output: 500 } };
  const house = await startFirm({ decider: { kind: 'model' } }, { env: { RETINUE_PRICES: JSON.stringify(prices) } });
  house.model.otherwise = { vote: ' Yes', reason: 'Routine.' };
  await house.send();
  await house.edit(({ file }) => Object.assign(file.decider, { model: 'openai/dear' }));
  await house.send('Eva');
  expect([house.office.done, house.model.requests.length, house.owner.buttons[0]]).toEqual([
    ['send Rui'],
    1,
    'Approve once',
  ]);
});

test('a committee counts the votes cast, a tie denies, and each vote is booked to its voter', async () => {
  const house = await startFirm({ decider: { kind: 'committee', members: ['ana', 'bo'] } });
  const outcome = async (Ana, Bo) => {
    house.model.otherwise = (request) => ({ vote: { Ana, Bo }[voter(request)], reason: 'Because.' });
    await house.send();
    return (await house.decisions()).at(-1).answer;
  };
  expect([
    await outcome('yes', 'yes'),
    await outcome('yes', 'no'),
    await outcome('yes', '?'),
    await outcome('?', '?'),
  ]).toEqual(['once', 'deny', 'once', null]);
  await house.edit(({ file }) => Object.assign(file.decider, { unanimous: true }));
  expect([await outcome('yes', 'yes'), await outcome('yes', '?'), await outcome('no', '?')]).toEqual([
    'once',
    null,
    'deny',
  ]);
  const booked = (await house.core.db.table('ledger').where({ purpose: 'vote' })).map(({ purses }) => purses.at(-1));
  expect(new Set(booked)).toEqual(new Set(['member:1:ana', 'member:1:bo']));
});

test('levels raise an agent’s own say to its boss, its head and the CEO', async () => {
  const house = await startFirm({ levels: LEVELS, decider: { kind: 'self' } });
  house.cast({ bo: answers('Approve once'), ana: answers('Deny') });
  await house.send();
  await house.act('cy', 'post.file', { to: 'Twenty', amount: 20 });
  await house.act('cy', 'post.file', { to: 'More', amount: 20.01 });
  await house.act('cy', 'shop.announce', { to: 'All' });
  await house.act('cy', 'post.file', { to: 'The RESCISAO folder' });
  expect(
    (await house.decisions()).map(({ data, answeredBy, needsPerson }) => [data.level, answeredBy, needsPerson]),
  ).toEqual([
    [2, 'member:bo', false],
    [3, 'member:ana', false],
    [4, null, true],
    [4, null, true],
  ]);
  expect([house.office.done, house.store.done]).toEqual([['send Rui', 'file Twenty'], []]);
});

test('a boss’s yes does not stand once the matter has become the person’s', async () => {
  const house = await startFirm({ decider: { kind: 'boss' } });
  house.cast({
    bo: (read) => [
      async () => (await house.houseRule('ask', { capabilities: ['post.send'] })) && answers('Approve once')(read)[0],
    ],
  });
  await house.send();
  expect([house.office.done, house.owner.last.text]).toEqual([[], expect.stringContaining('My own secret rule')]);
});

test('what a rule makes reversible stays so after an agent’s yes', async () => {
  const house = await startFirm({ levels: LEVELS, decider: { kind: 'self' } });
  house.cast({ bo: answers('Approve once') });
  await house.houseRule('reversible', { capabilities: ['shop.shred'] });
  await house.act('cy', 'shop.shred', { to: 'Draft' });
  expect([house.store.done, (await house.decisions())[0].answeredBy]).toEqual([['bin Draft'], 'member:bo']);
});

test('a decider keeps or discards a note, and an unsure one leaves it waiting', async () => {
  const house = await startFirm(
    { memory: { company: { decider: JEV } } },
    { jev: (_question, card) => Number(/odds (\S+)/.exec(card)[1]) },
  );
  for (const odds of [1, 0, 0.5]) await house.act('cy', 'company.remember', { title: 'Note', text: `odds ${odds}` });
  expect(await notesTable(house.core).select('text', 'pending')).toEqual([
    { text: 'odds 1', pending: false },
    { text: 'odds 0.5', pending: true },
  ]);
});

test('a question goes by its triggers, then by the judge, and reaches the CEO with opinions', async () => {
  let p = 0.2;
  const house = await startFirm({ levels: { ...LEVELS, unsure: 0.8 } }, { jev: () => p });
  house.cast({ bo: answers('Fine'), ana: answers('Fine') });
  const agents = house.model.otherwise;
  house.model.otherwise = (request) => (voter(request) ? { reason: `${voter(request)} would wait.` } : agents(request));
  const ask = async (more) => {
    await house.act('cy', 'company.ask', { question: 'May I?', options: ['Fine'], ...more });
    const { data, answeredBy } = (await house.decisions()).at(-1);
    return [data.level, answeredBy];
  };
  expect([await ask(), await ask({ kind: 'Roadmap' })]).toEqual([
    [1, 'member:bo'],
    [3, 'member:ana'],
  ]);
  expect(await ask({ kind: 'price' })).toEqual([4, null]);
  expect(house.owner.news()).toMatch(/Strategic[\s\S]*Bo: Bo would wait[\s\S]*Ana: Ana would wait/);
  for (const [odds, said] of [
    [0.21, 'unsure'],
    [0.5, 'found that'],
    [7, 'could not check'],
  ]) {
    p = odds;
    expect([await ask(), house.owner.news()]).toEqual([[4, null], expect.stringContaining(said)]);
  }
});

test('a partner who may approve answers the company’s asks, and never sees the CEO’s own', async () => {
  const house = await startFirm();
  const [partner, stranger] = [await house.pair({ member: 'Eva' }), await house.pair({ member: 'Max' })];
  await partnersTable(house.core).insert({ companyId: house.companyId, personId: partner.id, access: 'view' });
  await house.houseRule('ask', { capabilities: ['post.file'] });
  await house.act('cy', 'post.file', { to: 'Private' });
  await house.send();
  await house.open(['Governance', 'Waiting (1)', 'send a letter', 'Why?', 'Approve once'], partner);
  expect(house.office.done).toEqual([]);
  await partnersTable(house.core).update({ access: 'approve' });
  await house.open(['Governance', 'Waiting (1)', 'send a letter', 'Approve once'], partner);
  expect(house.office.done).toEqual(['send Rui']);
  expect(await house.open(['Governance', 'Decisions'])).toContain('Approve once, by Eva');
  expect(await house.open(['Governance', 'Simulator', 'Cy', 'file a letter'], partner)).toContain(
    'A rule of the house says',
  );
  expect(JSON.stringify(partner.messages)).not.toMatch(/secret|Private/);

  const [own, shared] = await house.decisions();
  const tries = async ({ id }, control, args) =>
    house.core.gate.operate({ person: await house.core.people.get(id) }, { control, args });
  await expect(tries(partner, 'approval.why', { id: own.id })).rejects.toThrow('error-gone');
  await expect(tries(partner, 'question.answer', { id: own.id, option: 'once' })).rejects.toThrow('error-gone');
  await expect(tries(stranger, 'approval.why', { id: shared.id })).rejects.toThrow('error-gone');
});
