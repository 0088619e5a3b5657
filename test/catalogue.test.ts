import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Catalogues } from '../bot/render/translator.ts';
import { parametersOf, takesBareUrl } from '../domain/agent/toolbox.ts';
import { company, github, gmail, linkedin, notify, packs, rss, web } from '../domain/catalogue/index.ts';
import { factsOf, MACHINE, personHolder, systemClock, t } from '../domain/core/index.ts';
import { startHouse } from './support/house.ts';

const actions = packs.flatMap((pack) => pack.actions);
const fieldsOf = (action) => Object.keys(parametersOf(action.input).properties ?? {});

test('every action, account and field of an outside change has its words', () => {
  const words = new Catalogues(systemClock);
  const keyOf = ({ name }) => `action-${name.replaceAll('.', '-')}`;
  const changes = actions.filter(({ risk }) => risk.endsWith('reversible'));
  const keys = [
    ...actions.map(keyOf),
    ...actions.flatMap(({ account }) => (account ? `account-${account}` : [])),
    ...changes.flatMap(fieldsOf).map((field) => `field-${field}`),
  ];
  expect(keys.filter((key) => !words.has(key))).toEqual([]);
  for (const action of actions.filter(({ scoped }) => scoped))
    expect(words.translate(t(keyOf(action), { host: 'a.example' }), MACHINE)).toContain('a.example');
});

test('a model sees each input as a plain object', () => {
  for (const action of actions.filter((action) => !takesBareUrl(action))) {
    const schema = parametersOf(action.input);
    expect(schema.type, action.name).toBe('object');
    expect(JSON.stringify(schema), action.name).not.toMatch(/\$ref|allOf/);
  }
});

test.each([
  [notify.send, 'hi', { text: 'hi' }],
  [gmail.archive, { id: 42 }, { id: '42' }],
  [gmail.send, { to: 'a@b.example', subject: 's', body: 'b' }, { to: ['a@b.example'], subject: 's', body: 'b' }],
  [gmail.search, { query: null, max: '5' }, { max: 5 }],
  [rss.read, 'https://a.example/rss', { url: 'https://a.example/rss', max: 20 }],
  [web.search, { query: 'rain', count: 50 }, { query: 'rain', count: 10 }],
  [github.issue, { repo: 'a/b.js', number: '7' }, { repo: 'a/b.js', number: 7 }],
])('%# arguments are read as scripts pass them', (action, given, read) => {
  expect(action.input.parse(given)).toEqual(read);
});

test.each([
  [notify.send, {}],
  [notify.send, ' '],
  [gmail.send, { to: [], subject: 's', body: 'b' }],
  [gmail.search, { max: 'many' }],
  [web.read, 'file:///notes.txt'],
  [github.repo, 'a/..'],
])('%# arguments that mean nothing are refused', (action, given) => {
  expect(action.input.safeParse(given).success).toBe(false);
});

test('policy learns recipients, amounts and what is public', () => {
  expect(factsOf(gmail.send, { to: 'a@b.example' })).toEqual({ recipients: ['a@b.example'] });
  expect(factsOf(linkedin.post, undefined).public).toBe(true);
  expect(factsOf(github.release, { repo: 'a/b' })).toEqual({ recipients: ['a/b'], public: true });
  expect(factsOf(company.ask, { kind: 'price', amount_usd: '120' })).toMatchObject({ kind: 'price', amount: 120 });
});

test('facts are well formed whatever the simulator passes', () => {
  for (const action of actions.filter(({ facts }) => facts)) {
    const fields = fc.dictionary(fc.constantFrom(...fieldsOf(action)), fc.jsonValue());
    const holds = (args) => {
      const { recipients = [], kind = '', amount = 0 } = factsOf(action, args);
      return [...recipients, kind].every((value) => typeof value === 'string') && Number.isFinite(amount);
    };
    fc.assert(fc.property(fc.oneof(fields, fc.jsonValue()), holds), { seed: 1, numRuns: 40 });
  }
});

/** A house in which every action has a handler and every account is connected. */
async function fullHouse() {
  const house = await startHouse();
  const { registry, vault } = house.core;
  const handlers = actions.flatMap((action) => (registry.handler(action.name) ? [] : { action }));
  registry.addPack({ name: 'rest', summary: '', audience: 'both', actions: [] }, handlers);
  for (const { account } of actions) if (account) await vault.set(personHolder(house.owner.id), account, {});
  return house;
}

test('with every pack connected, the request for "hi" stays under 6,200 bytes', async () => {
  const { owner, model } = await fullHouse();
  await owner.say('hi');
  expect(model.requests[0].text).toContain('github (');
  expect(model.requests[0].bytes).toBeLessThan(6200);
});

test('an agent of a company reaches none of its CEO’s house, notes or reminders', async () => {
  const { core, owner } = await fullHouse();
  const scope = { personId: owner.id, source: 'exploration' };
  const chain = await core.chain(scope);
  const reach = async (scope) =>
    (await core.gate.packs(scope, chain)).flatMap((pack) => pack.actions.map(({ name }) => name)).join(' ');
  expect(await reach(scope)).toMatch(/reminder\..*obsidian\..*ha\./);
  expect(await reach(scope)).not.toContain('company.');
  expect(await reach({ ...scope, companyId: 1 })).not.toMatch(/\b(ha|obsidian|reminder)\./);
});
