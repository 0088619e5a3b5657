/** Decision levels as a resource, with what goes with them: the default decider, the judge's check, the streak. */
import { z } from 'zod';
import { riskOptions } from '../approvals/index.ts';
import {
  type Company,
  changeCompany,
  companyFor,
  companyIdIn,
  companySchema,
  itemId,
  type Level,
  levelSchema,
  part,
  partOf,
  to,
} from '../companies/index.ts';
import { type Core, choice, control, found, type Key, type Person, Refusal, t, when } from '../core/index.ts';
import { cardOf, field, listOf, listView } from '../resources/index.ts';
import { certainties, DECIDER_HELP, deciderFields } from './decider-fields.ts';
import { USUAL_STREAK } from './earned.ts';
import { levelSentence, nameOfLevel } from './levels.ts';

export const LEVELS = 'company-level';
const DEFAULTS = 'company-deciding';
/** The last level's key. It has no number, so that a new level can take the place under it. */
const TOP = 'top';
const SUGGESTED_UNSURE = 0.8;

function suggested(name: (key: Key) => string): Level[] {
  const strategic = {
    over_usd: 100,
    public: true,
    kinds: ['price', 'contract', 'partnership', 'hiring', 'budget', 'legal'],
  };
  return [
    { level: 1, name: name('governance-operational'), decides: 'self', when: {} },
    { level: 2, name: name('governance-tactical'), decides: 'boss', when: { min_risk: 'irreversible' } },
    {
      level: 3,
      name: name('governance-managerial'),
      decides: 'head',
      when: { over_usd: 20, kinds: ['roadmap', 'architecture'] },
    },
    { level: 4, name: name('governance-strategic'), decides: 'ceo', route: 'opinions', when: strategic },
  ];
}

const wordsFor =
  ({ translator }: Core, person: Person) =>
  (key: Key): string =>
    translator.translate(t(key), person);

const keysOf = ({ file }: Company): string[] =>
  file.levels.list.map(({ level }, at, all) => (at === all.length - 1 ? TOP : String(level)));

const schema = z.object({
  ...levelSchema.shape,
  level: z.int().min(1).optional(),
  when: z.strictObject(levelSchema.shape.when.unwrap().shape).default({}),
});

export const level = part({
  name: LEVELS,
  summary: `Decision levels: which decisions go up to whom. Any one trigger in when is enough, the highest level reached wins, and the last is the ceo's. A new one goes just under the last, unless level gives its place.`,
  schema,
  keys: keysOf,
  read(company, key) {
    const saved = company.file.levels.list[keysOf(company).indexOf(key)];
    return saved && { ...saved };
  },
  write({ file: { levels } }, key, state, { core, company, person }) {
    const { list } = levels;
    const at = keysOf(company).indexOf(key);
    if (at >= 0) list.splice(at, 1);
    // A first level needs the ground under it, and the CEO's above it.
    const founding = state && at < 0 && list.length === 0;
    const name = wordsFor(core, person);
    if (founding) list.push({ level: 1, name: name('governance-operational'), decides: 'self', when: {} });
    if (founding && key !== TOP) list.push({ level: 2, name: name('governance-strategic'), decides: 'ceo', when: {} });
    if (state) list.splice((state.level ?? (at + 1 || (key === TOP ? 2 : Number(key)))) - 1, 0, { ...state, level: 0 });
    for (const [place, each] of list.entries()) each.level = place + 1;
  },
  create: {
    asks: ['name', 'decides', 'when.over_usd', 'when.min_risk', 'when.public', 'when.kinds', 'when.words'],
    key: ({ decides }, { file }) => String(file.levels.list.length || (decides === 'ceo' ? TOP : 2)),
  },
  removal: 'final',
  title: ({ level, name }) => (level ? nameOfLevel({ level, name }) : (name ?? t('resource-company-level'))),
  sentence: (state) => levelSentence(state, state.level === 1),
  fields({ company }, { decides }) {
    const unset = t('field-none');
    const who = levelSchema.shape.decides.options.map((value) => ({
      value,
      label: t('governance-level-decides', { who: value }),
    }));
    const routes = (['direct', 'opinions'] as const).map((value) => ({ value, label: t(`governance-route-${value}`) }));
    const places = company.file.levels.list.map(({ level }) => ({ value: level, label: String(level) }));
    return [
      field.text('name', t('company-name')),
      field.oneOf('decides', t('governance-decider'), who),
      field.dollars('when.over_usd', t('governance-over'), { unset }),
      field.oneOf('when.min_risk', t('rule-min-risk'), riskOptions, { unset }),
      field.oneOf('when.public', t('governance-public'), [{ value: true, label: t('field-on') }], {
        unset: t('field-off'),
        show: (on: boolean) => t(on ? 'field-on' : 'field-off'),
      }),
      field.list('when.kinds', t('governance-kinds'), { unset, hint: t('governance-kinds-hint') }),
      field.list('when.words', t('governance-words'), { unset }),
      ...when(decides === 'ceo', field.oneOf('route', t('governance-route'), routes)),
      field.oneOf('level', t('governance-place'), places),
    ];
  },
  listing({ company }) {
    const { list } = company.file.levels;
    return {
      lines: [
        ...list.map((each) => ({
          bullet: t('field', { name: nameOfLevel(each), value: levelSentence(each, each.level === 1) }),
        })),
        t(list.length > 0 ? 'governance-levels-about' : 'governance-levels-none'),
      ],
      choices: [
        ...when(
          list.length === 0,
          choice(t('governance-use-suggested'), 'governance.suggested', { companyId: company.id }),
        ),
        to(t('resource-company-deciding'), cardOf(DEFAULTS, itemId(company, 'defaults'))),
        to(t('back'), partOf(company.id, 'governance')),
      ],
    };
  },
});

/** Levels only ever raise, so where there were none this needs no confirmation. */
export const useSuggested = control({
  name: 'governance.suggested',
  who: 'member',
  input: z.object({ companyId: z.int() }),
  async perform({ companyId }, session) {
    const { core, person } = session;
    const { company } = await companyFor(session, companyId, 'configure');
    if (company.file.levels.list.length > 0) throw new Refusal(t('governance-has-levels'));
    await changeCompany(core, companyId, ({ file }) =>
      Object.assign(file.levels, { unsure: SUGGESTED_UNSURE, list: suggested(wordsFor(core, person)) }),
    );
    return listView(session, LEVELS, String(companyId));
  },
});

const { decider, earn_after, earn_off } = companySchema.shape;

export const defaults = part({
  name: DEFAULTS,
  summary: `One item, "defaults". decider answers what no autonomy line covers. unsure: how sure the judge must be that a question is not the CEO's (0 is off). earn_after: approvals in a row before autonomy is suggested. ${DECIDER_HELP}`,
  schema: z.object({ decider, unsure: z.number().optional(), earn_after, earn_off }),
  keys: () => ['defaults'],
  read: ({ file: { decider, levels, earn_after, earn_off } }, key) =>
    key === 'defaults'
      ? { decider, unsure: levels.unsure || undefined, earn_after: earn_after || undefined, earn_off }
      : undefined,
  write({ file }, _key, state) {
    const { decider, unsure, earn_after, earn_off } = found(state);
    Object.assign(file, { decider, earn_after, earn_off });
    file.levels.unsure = unsure;
    return when(decider && decider.kind !== 'person', t('governance-line-limits'));
  },
  title: () => t('resource-company-deciding'),
  fields: ({ company }, state) => [
    ...deciderFields(company, state.decider, t('company-decider-person')),
    field.oneOf('unsure', t('governance-unsure'), certainties, {
      unset: t('governance-unsure-off'),
      hint: t('governance-unsure-hint'),
    }),
    field.number('earn_after', t('governance-earn-after'), { unset: String(USUAL_STREAK) }),
    field.toggle('earn_off', t('governance-earn-off'), { unset: t('field-off') }),
  ],
  back: (id) => listOf(LEVELS, String(companyIdIn(id))),
});
