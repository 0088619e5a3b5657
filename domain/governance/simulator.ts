/** The simulator in chat. Its progress travels in the arguments of its choices. */
import { z } from 'zod';
import { company as tools } from '../catalogue/index.ts';
import { actionInWords, type Company, companyFor, type Member, memberOptions, partOf, to } from '../companies/index.ts';
import {
  type Choice,
  type Core,
  choice,
  control,
  dotted,
  found,
  paged,
  pageNumber,
  parseJson,
  RISKS,
  type Text,
  t,
  toMicro,
  type View,
  when,
} from '../core/index.ts';
import { readDollars } from '../resources/index.ts';
import { questionOnPaper } from './questions.ts';
import { explanation } from './why.ts';

export const SIMULATE = 'governance.simulate';
const MOST_KINDS = 8;

const input = z.object({
  companyId: z.int(),
  memberId: z.string().optional(),
  action: z.string().optional(),
  /** As the person typed it. */
  amount: z.string().max(40).optional(),
  /** Words that it contains, or its arguments as JSON. */
  words: z.string().max(8000).optional(),
  kind: z.string().optional(),
  public: z.boolean().optional(),
  asking: z.enum(['amount', 'words', 'kind']).optional(),
  page: pageNumber,
});

type Trial = Omit<z.output<typeof input>, 'page' | 'asking'>;

const kindsIn = ({ file }: Company): string[] => [
  ...new Set(file.levels.list.toReversed().flatMap(({ when }) => when.kinds ?? [])),
];

async function pick(prompt: Text, choices: Choice[], trial: Trial, page: number): Promise<View> {
  const { rows, more } = await paged(choices, page, { control: SIMULATE, args: trial });
  return {
    lines: [{ title: t('governance-simulator') }, prompt],
    choices: [...rows, ...more, to(t('back'), partOf(trial.companyId, 'governance'))],
  };
}

/** A question first, then its tools, riskiest first. */
function thingsToTry(core: Core, company: Company, member: Member, trial: Trial): Choice[] {
  const actions = company
    .capabilitiesOf(member)
    .flatMap((name) => (name !== tools.ask.name && core.registry.action(name)) || [])
    .sort((a, b) => RISKS.indexOf(b.risk) - RISKS.indexOf(a.risk));
  return [
    choice(t('governance-try-question'), SIMULATE, { ...trial, action: tools.ask.name }),
    ...actions.map((action) => choice(actionInWords(core, action.name), SIMULATE, { ...trial, action: action.name })),
  ];
}

export const simulate = control({
  name: SIMULATE,
  who: 'member',
  input,
  async perform({ page, asking, ...trial }, session) {
    const { core } = session;
    const { companyId, memberId, action: name, amount, words, kind } = trial;
    const { company, may } = await companyFor(session, companyId);
    const again = (label: Text, more: object): Choice => choice(label, SIMULATE, { ...trial, ...more });
    if (!memberId) {
      const agents = memberOptions(company, company.agents).map(({ label, value }) =>
        again(label, { memberId: value }),
      );
      return pick(t(agents.length > 0 ? 'governance-try-who' : 'company-nobody'), agents, trial, page);
    }
    const member = found(company.agent(memberId));
    if (!name)
      return pick(
        t('governance-try-what', { name: member.name }),
        thingsToTry(core, company, member, trial),
        trial,
        page,
      );
    if (asking) {
      const kinds = asking === 'kind' ? kindsIn(company).slice(0, MOST_KINDS) : [];
      return {
        lines: [t(`governance-try-${asking}-ask`)],
        awaits: { control: SIMULATE, args: trial, field: asking },
        choices: [...kinds.map((each) => again(each, { kind: each })), again(t('back'), {})],
      };
    }

    const action = found(core.registry.action(name));
    const usd = amount === undefined ? undefined : readDollars(amount);
    const isQuestion = action === tools.ask;
    const scope = company.scopeOf(member);
    const chain = await core.chain(scope);
    const given = parseJson(words ?? '') ?? (words && { [action.scoped ? 'url' : 'text']: words });
    const args = { ...Object(given || {}), amount: usd ?? Object(given).amount };
    const ruling =
      (await core.gate.reachable(scope, chain, name)) && (await core.gate.ruling(scope, chain, action, args, false));
    const asked = isQuestion && ruling?.verdict === 'allow';
    const what = isQuestion ? t('governance-try-question') : actionInWords(core, action.name);
    return {
      lines: [
        dotted(
          member.name,
          what,
          usd !== undefined && { usd: toMicro(usd) },
          words && `“${words}”`,
          kind,
          trial.public && t('governance-public'),
        ),
        '',
        ...(asked
          ? questionOnPaper(company, member, { question: words, kind, public: trial.public, amount_usd: usd }).lines
          : explanation(ruling, { company, member, partner: !may('own') })),
      ],
      choices: [
        again(t('governance-try-amount'), { asking: 'amount' }),
        again(t('governance-try-words'), { asking: 'words' }),
        ...when(
          isQuestion,
          again(t('governance-try-kind'), { asking: 'kind' }),
          again(t(trial.public ? 'governance-try-private' : 'governance-try-public'), { public: !trial.public }),
        ),
        choice(t('governance-try-another'), SIMULATE, { companyId, memberId }),
        to(t('back'), partOf(companyId, 'governance')),
      ],
    };
  },
});
