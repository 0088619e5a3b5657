/** Which decision level an action or a question reaches. */
import type { Company, Level, Member } from '../companies/index.ts';
import { atLeast, type Decider, type Facts, fold, type Risk, type Text, t, toMicro, when } from '../core/index.ts';

/** An action or a question, as the triggers see it. */
interface Matter {
  risk: Risk;
  facts: Facts;
  args: unknown;
  given?: unknown;
}

/** Where everything is in a company that has no levels. */
const GROUND: Level = { level: 1, decides: 'self', when: {} };

/** Values only, so that a trigger word never matches the name of a field. */
const wordsIn = (value: unknown): string[] =>
  typeof value === 'object' && value !== null ? Object.values(value).flatMap(wordsIn) : [fold(String(value ?? ''))];

/** Each trigger of a level: how it reads, and whether a matter sets it off. */
function triggersOf(level: Pick<Level, 'when'>): { text: Text; fires(matter: Matter): boolean }[] {
  const { over_usd: over = 0, min_risk: floor, kinds = [], public: open, words = [] } = level.when;
  type Trigger = ReturnType<typeof triggersOf>[number];
  return [
    ...when<Trigger>(over, {
      text: t('governance-trigger-amount', { usd: { usd: toMicro(over) } }),
      fires: ({ facts }) => (facts.amount ?? 0) > over,
    }),
    ...when<Trigger>(floor, {
      text: t('governance-trigger-risk', { risk: floor ?? '' }),
      fires: ({ risk }) => atLeast(risk, floor ?? 'read'),
    }),
    ...when<Trigger>(open, { text: t('governance-trigger-public'), fires: ({ facts }) => facts.public === true }),
    ...when<Trigger>(kinds.length, {
      text: t('governance-trigger-kinds', { kinds: kinds.join(' / ') }),
      fires: ({ facts }) => kinds.some((kind) => fold(kind) === fold(facts.kind ?? '')),
    }),
    ...when<Trigger>(words.length, {
      text: t('governance-trigger-words', { words: words.map((word) => `“${word}”`).join(' / ') }),
      fires: ({ args, given }) =>
        wordsIn([args, given]).some((said) => words.some((word) => said.includes(fold(word)))),
    }),
  ];
}

export const nameOfLevel = ({ level, name }: Pick<Level, 'level' | 'name'>): Text =>
  name ? t('governance-level-named', { level, name }) : t('governance-level', { level });

const either = (parts: Text[]): Text => parts.reduce((first, second) => t('governance-either', { first, second }));

/** When it applies and who decides. */
export function levelSentence(level: Pick<Level, 'when' | 'decides' | 'route'>, lowest: boolean): Text {
  const who = t('governance-level-decides', { who: level.decides });
  const triggers = triggersOf(level).map(({ text }) => text);
  const sentence = lowest
    ? t('governance-level-lowest', { who })
    : triggers.length > 0
      ? t('governance-level-when', { triggers: either(triggers), who })
      : t('governance-level-untriggered', { who });
  const advised = level.decides === 'ceo' && level.route === 'opinions';
  return { join: [sentence, ...when(advised, t('governance-level-opinions'))], with: ' ' };
}

/** The highest level whose triggers fire, or else the first, with a line that says so if the company has levels. */
export function levelOf({ file }: Company, matter: Matter): { level: Level; because: Text[] } {
  for (const level of file.levels.list.toReversed()) {
    const fired = triggersOf(level).flatMap(({ text, fires }) => when(fires(matter), text));
    const args = { level: nameOfLevel(level), who: t('governance-level-decides', { who: level.decides }) };
    if (fired.length > 0)
      return { level, because: [t('governance-why-level', { ...args, triggers: { list: fired } })] };
    if (level.level === 1) return { level, because: [t('governance-why-lowest', args)] };
  }
  return { level: GROUND, because: [] };
}

/** Who holds a level for this member. */
export function holderOf(company: Company, member: Member, { decides }: Pick<Level, 'decides'>): Member {
  const holder = { self: member, boss: company.bossOf(member), head: company.headOf(member), ceo: undefined }[decides];
  return holder ?? company.ceo;
}

export const OPINIONS = 'opinions';
const MOST_OPINIONS = 5;

export const advisersOf = (company: Company, member: Member): Member[] =>
  company
    .above(member)
    .filter(({ kind }) => kind === 'agent')
    .slice(0, MOST_OPINIONS);

/** Who is heard on the way to the CEO, if the level wants opinions and the member has bosses to give them. */
export const adviserAt = (
  company: Company,
  member: Member,
  { decides, route }: Pick<Level, 'decides' | 'route'>,
): Decider | undefined =>
  decides === 'ceo' && route === 'opinions' && advisersOf(company, member).length > 0 ? { kind: OPINIONS } : undefined;
