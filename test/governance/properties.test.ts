import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Company, checkCompany } from '../../domain/companies/index.ts';
import { decide, RISKS, requestFor, VERDICTS } from '../../domain/core/index.ts';
import { rulingOnPaper } from '../../domain/governance/index.ts';
import { call } from '../fakes/model.ts';
import { startFirm, TOOLS } from './support.ts';

const one = fc.constantFrom;
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
const IDS = ['ana', 'bo', 'cy'];
const single = one(
  { kind: 'self' },
  { kind: 'boss' },
  { kind: 'person' },
  { kind: 'model' },
  { kind: 'jev', threshold: 0.8 },
  { kind: 'laya', threshold: 0.5 },
  { kind: 'committee', members: ['ana', 'bo'] },
);
const decider = fc.oneof(
  single,
  single,
  fc.record({ kind: one('cascade'), steps: fc.array(single, { minLength: 2, maxLength: 3 }) }),
);
const autonomy = fc.array(fc.record({ capability: maybe(one(...TOOLS)), min_risk: maybe(one(...RISKS)), decider }), {
  maxLength: 2,
});
const when = fc.record({
  // Never empty, which would also catch a boss's own act of answering.
  capabilities: fc.subarray(TOOLS, { minLength: 1 }),
  min_risk: maybe(one(...RISKS)),
  args_contain: maybe(one(['refund'])),
});
const tier = one(
  { scope: 'company' },
  { scope: 'department', of: 'mail' },
  { scope: 'role', of: 'clerk' },
  { scope: 'member', of: 'cy' },
);
const triggers = fc.record({
  over_usd: one(0, 20, 100),
  min_risk: one(undefined, undefined, 'reversible', 'irreversible'),
  public: fc.boolean(),
  words: maybe(one(['Refund'])),
});
const file = fc
  .record({
    decider: maybe(decider),
    ofRole: autonomy,
    seats: fc.array(fc.record({ autonomy, department: maybe(one('mail')), boss: fc.nat() }), {
      minLength: 3,
      maxLength: 3,
    }),
    rules: fc.array(fc.tuple(tier, when, one(...VERDICTS)), { maxLength: 2 }),
    levels: fc.array(fc.record({ decides: one('self', 'self', 'boss', 'head'), when: triggers }), { maxLength: 4 }),
  })
  .map(({ decider, ofRole, seats, rules, levels }) => ({
    format: 1,
    name: 'Couriers',
    decider,
    departments: [{ id: 'mail', name: 'Mail' }],
    roles: [{ id: 'clerk', title: 'Clerk', capabilities: TOOLS, autonomy: ofRole }],
    members: seats.map(({ boss, ...seat }, at) => ({
      ...seat,
      id: IDS[at],
      name: IDS[at],
      role: 'clerk',
      reports_to: ['ceo', ...IDS][boss % 4 ? at : 0],
    })),
    rules: rules.map(([where, when, verdict], at) =>
      Object.fromEntries([...Object.entries({ id: `r${at}`, ...where, when }), ['then', verdict]]),
    ),
    levels: {
      list: levels.map((level, at) => ({
        ...level,
        level: at + 1,
        ...(at === levels.length - 1 && { decides: 'ceo' }),
      })),
    },
  }));
const deed = fc.record({
  who: one(...IDS),
  name: one(...TOOLS),
  args: fc.record({ to: one('Rui', 'a REFUND'), amount: one(0, 20, 21, 101) }),
});
const houseRules = fc.array(fc.record({ id: one('h'), text: one(''), when, verdict: one(...VERDICTS) }), {
  maxLength: 2,
});

const RANK = { self: 0, jev: 1, laya: 1, model: 1, committee: 1, boss: 2, head: 3, person: 4, ceo: 4 };
const stepsOf = ({ decider = { kind: 'person' } }) => decider.steps ?? [decider];

/** The level, worked out apart from the product. */
const levelFor = ({ levels: { list } }, { risk }, { name, args }) =>
  list.findLast(
    ({ when }) =>
      (when.over_usd > 0 && args.amount > when.over_usd) ||
      (when.min_risk && RISKS.indexOf(risk) >= RISKS.indexOf(when.min_risk)) ||
      (when.public && name === 'shop.announce') ||
      (when.words && args.to.includes('REFUND')),
  ) ??
  list[0] ?? { level: 1, decides: 'self' };

test('no company is looser than the house, and no autonomy takes a decision from its level or from a person', async () => {
  const { core } = await startFirm();
  const { layers: layersOfAuthority } = core.registry.features.find(({ routesQuestion }) => routesQuestion);
  const { layers: layersOfCompany } = core.registry.features.find(({ resources }) =>
    resources?.some(({ name }) => name === 'company'),
  );
  const property = async (value, rules, deeds) => {
    await core.db.table('companies').update({ file: checkCompany(value, () => true), stamp: crypto.randomUUID() });
    for (const deed of deeds) {
      const scope = { personId: 1, companyId: 1, memberId: deed.who, source: `member:${deed.who}` };
      const action = core.registry.action(deed.name);
      const request = {
        ...requestFor(action, deed.args),
        source: scope.source,
        person: { id: 1, role: 'owner' },
        canSoften: deed.name === 'shop.shred',
      };
      const ofHouse = decide(request, [{ tier: 'house', rules }]);
      const ruling = decide(request, [
        { tier: 'house', rules },
        ...(await layersOfCompany(scope, core)),
        ...(await layersOfAuthority(scope, core)),
      ]);
      const { level, decides } = levelFor(value, action, deed);
      expect(ruling.level).toBe(level);
      expect(VERDICTS.indexOf(ruling.verdict)).toBeGreaterThanOrEqual(VERDICTS.indexOf(ofHouse.verdict));
      if (ruling.verdict === 'block') continue;
      if (decides !== 'self' && action.risk !== 'read') expect(ruling.verdict).toBe('ask');
      if (ruling.verdict !== 'ask') continue;
      if (ofHouse.verdict === 'reversible') expect(ruling.softened).toBe(true);
      const floor = ofHouse.personOnly ? RANK.person : RANK[decides];
      for (const { kind } of stepsOf(ruling)) expect(RANK[kind]).toBeGreaterThanOrEqual(floor);
    }
  };
  await fc.assert(fc.asyncProperty(file, houseRules, fc.array(deed, { minLength: 4, maxLength: 4 }), property), {
    seed: 1,
    numRuns: 500,
  });
}, 60_000);

test('the member’s line for the tool, then its risk line, then the role’s, then the company’s', async () => {
  const action = (await startFirm()).core.registry.action('post.send');
  const lines = (risky, exact) => [
    { min_risk: 'reversible', decider: risky },
    { capability: 'post.send', decider: exact },
  ];
  const [own, ofRole] = [
    lines({ kind: 'jev', threshold: 0.8 }, { kind: 'self' }),
    lines({ kind: 'laya', threshold: 0.8 }, { kind: 'model' }),
  ];
  const decides = (mine, roles, decider) => {
    const value = {
      format: 1,
      name: 'Couriers',
      decider,
      roles: [{ id: 'clerk', title: 'Clerk', capabilities: TOOLS, autonomy: ofRole.slice(0, roles) }],
      members: [
        { id: 'ana', name: 'Ana', role: 'clerk', reports_to: 'ceo' },
        { id: 'bo', name: 'Bo', role: 'clerk', reports_to: 'ana', autonomy: own.slice(0, mine) },
      ],
    };
    const company = new Company(
      { id: 1, personId: 1, file: checkCompany(value, () => true), local: { paused: [], grants: [] } },
      'UTC',
    );
    return rulingOnPaper(company, company.member('bo'), action, { args: {} }).decider.kind;
  };
  const boss = { kind: 'boss' };
  expect([
    decides(2, 2, boss),
    decides(1, 2, boss),
    decides(0, 2, boss),
    decides(0, 1, boss),
    decides(0, 0, boss),
    decides(0, 0),
  ]).toEqual(['self', 'jev', 'model', 'laya', 'boss', 'person']);
});

test('the simulator agrees with what happens, and an unsure or failing judge never allows', async () => {
  let odds;
  const house = await startFirm({}, { jev: () => odds });
  const { core } = house;
  // Bosses say yes. Models and committees never cast a vote, Laya is absent, and Jev is unsure or broken.
  house.cast(
    Object.fromEntries(
      IDS.map((id) => [id, ({ question }) => question && [call('company_answer', { question, choice: 'once' })]]),
    ),
  );
  const seen = new Set();
  const performed = () => house.office.done.length + house.store.done.length;
  const property = async (value, { who, name, args }, p) => {
    odds = p;
    await house.edit((draft) => Object.assign(draft, { file: structuredClone(value) }));
    const company = await house.company();
    const member = company.member(who);
    const said = rulingOnPaper(company, member, core.registry.action(name), { args, canSoften: name === 'shop.shred' });
    const [before, asked] = [performed(), (await house.decisions()).length];
    await house.act(who, name, args);
    const [decision] = (await house.decisions()).slice(asked);

    const { kind = 'person' } = stepsOf(said).find((step) => RANK[step.kind] !== 1) ?? {};
    const by = {
      self: 'self',
      boss: `member:${member.reports_to}`,
      head: `member:${company.headOf(member).id}`,
      person: null,
    }[kind];
    if (said.verdict === 'ask')
      expect([decision.data.level, decision.answeredBy, decision.needsPerson]).toEqual([said.level, by, !by]);
    else expect(decision).toBeUndefined();
    expect(performed() - before).toBe(Number(said.verdict === 'ask' ? by !== null : said.verdict !== 'block'));
    seen.add(said.verdict === 'ask' ? kind : said.verdict);
  };
  await fc.assert(fc.asyncProperty(file, deed, one(0.21, 0.5, 0.79, 7), property), {
    seed: 1,
    numRuns: 250,
    unbiased: true,
  });
  expect([...seen].sort()).toEqual(['allow', 'block', 'boss', 'head', 'person', 'self']);
}, 120_000);
