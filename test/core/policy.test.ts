import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decide, matches, RISKS, TIERS, VERDICTS } from '../../domain/core/index.ts';

const some = (...values) => fc.subarray(values, { minLength: 1 });
const request = fc.record({
  action: fc.constantFrom('mail.send', 'mail.read'),
  risk: fc.constantFrom(...RISKS),
  args: fc.record({ to: fc.constantFrom('Ana', 'Rui') }),
  facts: fc.record({ host: fc.constantFrom('a.test', undefined) }),
  source: fc.constantFrom('exploration', 'routine:1', 'routine:12'),
  person: fc.record({ id: fc.constantFrom(1, 2), role: fc.constantFrom('owner', 'member', 'guest') }),
  ...Object.fromEntries(['alwaysAsks', 'canSoften', 'permitted', 'newHost'].map((flag) => [flag, fc.boolean()])),
});
const conditions = {
  capabilities: some('mail.send', 'mail.read'),
  min_risk: fc.constantFrom(...RISKS),
  source: fc.constantFrom('exploration', 'routine:1', 'routine:*'),
  args_contain: some('ana', 'RUI'),
  hosts: some('A.test'),
  people: some(1, 2),
  roles: some('member', 'guest'),
};
const when = fc
  .subarray(Object.keys(conditions), { maxLength: 2 })
  .chain((names) => fc.record(Object.fromEntries(names.map((name) => [name, conditions[name]]))));
const rule = fc.record({ id: fc.uuid(), text: fc.constant(''), when, verdict: fc.constantFrom(...VERDICTS) });
const layer = (...tiers) => fc.record({ tier: fc.constantFrom(...tiers), rules: fc.array(rule, { maxLength: 3 }) });
const layers = fc.array(layer(...TIERS), { maxLength: 5 });

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 1000 });
const strictness = ({ verdict }) => VERDICTS.indexOf(verdict);
const matching = (asked, all, ...tiers) =>
  all.flatMap(({ tier, rules }) => (tiers.includes(tier) ? rules : [])).filter((one) => matches(one, asked));
const outcome = ({ verdict, personOnly }) => ({ verdict, personOnly });

test('nothing irreversible goes ahead without a permit or a rule of the house', () => {
  holds(request, layers, (any, all) => {
    const asked = { ...any, risk: 'irreversible', permitted: false };
    if (matching(asked, all, 'house').length === 0) expect(['ask', 'block']).toContain(decide(asked, all).verdict);
  });
});

test('a block by the house or the person always blocks, and their ask is for a person, permit or not', () => {
  holds(request, layers, (asked, all) => {
    const verdicts = matching(asked, all, 'house', 'person').map(({ verdict }) => verdict);
    const ruling = decide(asked, all);
    if (verdicts.includes('block')) expect(ruling.verdict).toBe('block');
    if (verdicts.includes('ask') && ruling.verdict !== 'block')
      expect(outcome(ruling)).toEqual({ verdict: 'ask', personOnly: true });
  });
});

test('what always asks, a new host and a guest’s change reach a person, whatever the autonomy', () => {
  const autonomy = (verdict) => ({
    tier: 'company',
    escalate: (_request, ruling) => ({ ...ruling, verdict, personOnly: false, decider: { kind: 'self' } }),
  });
  holds(request, layers, fc.constantFrom('allow', 'ask'), (asked, all, verdict) => {
    const guestChange = asked.person.role === 'guest' && RISKS.indexOf(asked.risk) >= 2;
    const ruling = decide(asked, [...all, autonomy(verdict)]);
    if (!(asked.alwaysAsks || asked.newHost || guestChange) || ruling.verdict === 'block') return;
    expect([ruling.verdict, ruling.personOnly, ruling.decider]).toEqual(['ask', true, undefined]);
  });
});

test('no layer below the house loosens its verdict', () => {
  holds(request, layers, (asked, all) => {
    const house = all.filter(({ tier }) => tier === 'house');
    expect(strictness(decide(asked, all))).toBeGreaterThanOrEqual(strictness(decide(asked, house)));
  });
});

test('an escalation can always block', () => {
  const veto = { tier: 'company', escalate: (_request, ruling) => ({ ...ruling, verdict: 'block' }) };
  holds(request, layers, (asked, all) => void expect(decide(asked, [...all, veto]).verdict).toBe('block'));
});

test('the order of rules and layers changes nothing, and the rule named does match', () => {
  holds(request, layers, (asked, all) => {
    const ruling = decide(asked, all);
    const reversed = all.map(({ tier, rules }) => ({ tier, rules: rules.toReversed() })).reverse();
    expect(outcome(decide(asked, reversed))).toEqual(outcome(ruling));
    if (ruling.rule) expect(matches(ruling.rule, asked)).toBe(true);
    if (ruling.verdict === 'reversible') expect([asked.risk, asked.canSoften]).toEqual(['irreversible', true]);
  });
});

test('a rule finds its words in the arguments, whatever characters they hold', () => {
  holds(request, fc.string({ unit: fc.constantFrom(...'aÉ "\\\n😀'), minLength: 1 }), (asked, words) => {
    const args = { lines: [`<${words}>`] };
    expect(matches({ when: { args_contain: [words.toLowerCase()] } }, { ...asked, args })).toBe(true);
  });
});

test.each([
  ['shop.example', 'www.shop.example', true],
  ['https://WWW.shop.example/cart', 'shop.example', true],
  ['shop.example', 'mail.shop.example', false],
  ['shop.example', 'wwwshop.example', false],
])('a rule about %s, and a call to %s: %s', (written, host, expected) => {
  holds(request, (asked) => matches({ when: { hosts: [written] } }, { ...asked, facts: { host } }) === expected);
});
