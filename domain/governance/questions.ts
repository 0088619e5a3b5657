/** Where a member's question goes. The same triggers place it as place an action. */
import { company as tools } from '../catalogue/index.ts';
import { actingIn, type Company, type Level, type Member } from '../companies/index.ts';
import {
  bullets,
  clip,
  type DeciderKind,
  factsOf,
  found,
  type Line,
  PERSON,
  type Run,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { deciderFor, orSilence, type Question, type Routing } from '../work/index.ts';
import { passOn } from './deciders.ts';
import { adviserAt, advisersOf, holderOf, levelOf, levelSentence, nameOfLevel, OPINIONS } from './levels.ts';
import { poll } from './votes.ts';

const LONGEST_ASIDE = 2000;

/** The bosses on the way up advise, and only the CEO decides. */
export const opinions: DeciderKind = {
  kind: OPINIONS,
  async consult(decision, run) {
    const { company, member } = await actingIn(run.core, decision.scope);
    const given = await poll(run, company, advisersOf(company, member), { id: decision.id, asks: 'opinion' });
    const lines = given.flatMap(({ member: { name }, reason }) =>
      when(reason, { bullet: t('field', { name, value: reason }) }),
    );
    return passOn(run, decision, when<Line>(lines.length, '', t('governance-opinions'), ...lines));
  },
};

/** Where the triggers alone put a question, and who then answers it: the one asked, unless the level's holder is higher. */
function placeQuestion({ company, member, asked, to }: Question): {
  level: Level;
  because: Text[];
  answerer: Member;
} {
  const { to: _addressee, ...said } = asked;
  const { level, because } = levelOf(company, { risk: tools.ask.risk, facts: factsOf(tools.ask, asked), args: said });
  const holder = holderOf(company, member, level);
  const height = ({ id }: Member): number => company.above(member).findIndex((boss) => boss.id === id);
  return { level, because, answerer: height(holder) > height(to) ? holder : to };
}

/** For the simulator: where a question to the boss would land, with whatever of its arguments is given. */
export function questionOnPaper(company: Company, member: Member, args: unknown): { decider: string; lines: Line[] } {
  const boss = found(company.bossOf(member));
  const { answerer, because, level } = placeQuestion({ company, member, asked: Object(args), to: boss });
  const { unsure, list } = company.file.levels;
  return {
    decider: answerer.kind === 'person' ? PERSON.kind : level.decides === 'head' ? 'head' : 'boss',
    lines: [
      { title: t('governance-question-goes', { name: answerer.name }) },
      ...bullets([
        ...because,
        ...when(level.decides === 'self', t('governance-question-boss')),
        ...when(answerer.kind === 'agent' && unsure && list.length > 0, t('governance-question-checked')),
        ...when(level.decides === 'ceo' && level.route === 'opinions', t('governance-level-opinions')),
      ]),
    ],
  };
}

/** Why the judge sends a question to the top, if it does. */
async function doubtAbout({ company, asked }: Question, top: Level, run: Run): Promise<Text | undefined> {
  const { core } = run;
  const { unsure = 0 } = company.file.levels;
  if (unsure === 0) return undefined;
  const question = `Is this a decision for the company's CEO, rather than for those below? The company's rule: ${core.english(levelSentence(top, false))}`;
  const aside = (words = ''): string => clip(words, LONGEST_ASIDE);
  const item = {
    question: asked.question,
    recommendation: aside(asked.recommendation),
    context: aside(asked.context),
    options: asked.options,
  };
  const p = await orSilence(run, core.judge.ask(run, question, item));
  if (p === undefined) return t('governance-check-silent');
  if (p >= 0.5) return t('governance-check-yes');
  return p + unsure > 1 ? t('governance-check-unsure') : undefined;
}

export async function routesQuestion(question: Question, run: Run): Promise<Routing | undefined> {
  const { company, member } = question;
  const top = company.file.levels.list.at(-1);
  if (!top) return undefined;
  const placed = placeQuestion(question);
  // A question that reaches a person anyway is not worth a judgment.
  const doubt = placed.answerer.kind === 'agent' && (await doubtAbout(question, top, run));
  const { level, decides, route } = doubt ? top : placed.level;
  const lines = doubt ? [t('field', { name: nameOfLevel(top), value: doubt })] : placed.because;
  if (decides !== 'ceo') return { decider: deciderFor(placed.answerer), level, lines };
  return { decider: adviserAt(company, member, { decides, route }) ?? PERSON, level, lines };
}
