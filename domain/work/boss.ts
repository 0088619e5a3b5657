/** Decisions that go to a boss. An agent answers one as a piece of work; a person is asked. */
import { company as tools } from '../catalogue/index.ts';
import { actingIn, type Company, type Member } from '../companies/index.ts';
import {
  type Core,
  clip,
  type Decider,
  type DeciderKind,
  type Decision,
  fold,
  handler,
  lineText,
  type Option,
  PERSON,
  Refusal,
  t,
  type View,
} from '../core/index.ts';
import { giveWork, inputOf } from './pieces.ts';

/** The boss of the member in whose scope the decision is. */
export const BOSS: Decider = { kind: 'boss' };

/** A given member, such as the head of a department, in place of the boss. */
export const deciderFor = ({ kind, id }: Member): Decider => (kind === 'person' ? PERSON : { ...BOSS, member: id });

export const QUESTION = 'company.question';
const IN_WORDS = 'words';
const LONGEST_ANSWER = 4000;

/** A lasting permission is never an agent's to give. */
const optionsFor = ({ card }: Decision): Option[] => card.options.filter(({ id }) => id !== 'always');

/** A decision's card as a model reads it. Fence it. */
export const cardInWords = (core: Core, { card }: Decision): string =>
  card.lines.map((line) => core.english(lineText(line))).join('\n');

export const boss: DeciderKind = {
  kind: BOSS.kind,
  async consult(decision, run) {
    const { core } = run;
    const { company, member } = await actingIn(core, decision.scope);
    const asked = company.member(String(decision.decider.member ?? '')) ?? company.bossOf(member);
    if (asked?.kind !== 'agent' || asked === member) return { passTo: PERSON };
    const options = optionsFor(decision).map(({ label }) => `- ${core.english(label)}`);
    run.atEnd(() =>
      giveWork(core, company, asked, {
        title: core.translator.translate(decision.card.title, core.host),
        instructions: `Question ${decision.id} waits for you. Answer it with company_answer, giving ${options.length > 0 ? 'one of its options' : 'your answer'} as the choice. If it is not yours to decide, first ask your own boss with company_ask.`,
        data: [cardInWords(core, decision), ...(options.length > 0 ? ['Options:', ...options] : [])].join('\n'),
        decisionId: decision.id,
      }),
    );
    return undefined;
  },
};

/** The decision, for as long as it is with a boss that is an agent. */
export async function withBoss(core: Core, id: number): Promise<Decision | undefined> {
  const decision = await core.decisions.query().where({ id, state: 'open' }).first();
  return decision?.decider.kind === BOSS.kind ? decision : undefined;
}

/** What a boss left unanswered goes to a cascade's next step, to its own boss or, if it has left, to its successor. */
export async function passUp(core: Core, company: Company, silent: Member | undefined, id: number): Promise<void> {
  const next = silent && company.bossOf(silent);
  const { decider } = (await withBoss(core, id)) ?? {};
  if (decider) await core.decisions.pass(id, decider.otherwise ?? (next ? deciderFor(next) : BOSS));
}

/** The words become one more of the question's options, and so are shown and kept like any answer. */
export async function answerInWords(
  core: Core,
  { id, card }: Decision,
  words: string,
  by: string,
  reason?: string,
): Promise<View | undefined> {
  const options = [...card.options, { id: IN_WORDS, label: clip(words, LONGEST_ANSWER) }];
  await core.decisions
    .query()
    .where({ id, state: 'open' })
    .update({ card: { ...card, options } });
  return core.decisions.answer(id, { option: IN_WORDS, by, reason });
}

export const answer = handler(tools.answer, {
  effect: 'local',
  async perform({ question, choice, reason }, { core, run, scope }) {
    const id = (await inputOf(run))?.decisionId;
    const decision = id !== undefined && question.replace(/\D/g, '') === String(id) && (await withBoss(core, id));
    if (!decision) throw new Refusal(t('work-question-not-yours'));
    const by = `member:${scope.memberId}`;
    const options = optionsFor(decision);
    const chosen =
      options.find(({ label }) => fold(core.english(label)) === fold(choice)) ??
      options.find((option) => option.id === fold(choice));
    if (chosen) await core.decisions.answer(decision.id, { option: chosen.id, by, reason });
    else if (decision.kind === QUESTION) await answerInWords(core, decision, choice, by, reason);
    else throw new Refusal(t('work-question-pick-one', { options: { list: options.map(({ label }) => label) } }));
    return { ok: true };
  },
});
