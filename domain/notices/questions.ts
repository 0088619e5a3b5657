import { z } from 'zod';
import { ask } from '../catalogue/index.ts';
import { clip, DAY, decisionKind, found, handler, isoTime, type Scope, say, t } from '../core/index.ts';

/** What a routine gets as `event.answer`. */
interface QuestionAnswer {
  key: string;
  question: string;
  choice: string;
  /** From 0. */
  index: number;
  /** When it was asked, as an ISO time. */
  asked: string;
}

declare module '../core/feature.ts' {
  interface Events {
    /** `scope` is the asker's, so its `source` names the routine. */
    'question.answered': { scope: Scope; answer: QuestionAnswer };
  }
}

const LONGEST_OPTION = 40;
const LONGEST_TITLE = 80;

export const ownerQuestion = decisionKind({
  kind: 'question',
  inGroups: true,
  data: z.object({ key: z.string(), question: z.string(), options: z.array(z.string()) }),
  async answered({ scope, answer, createdAt, data: { key, question, options } }, core) {
    const index = Number(answer);
    const choice = found(options[index]);
    if (scope.source === 'exploration') return say(t('question-noted', { choice }));
    const asked = isoTime(createdAt, (await core.people.get(scope.personId)).zone);
    await core.emit('question.answered', { scope, answer: { key, question, choice, index, asked } });
    return undefined;
  },
});

/** The run does not wait: the answer is an event of its own. */
export const askOwner = handler(ask.owner, {
  effect: 'local',
  async perform({ question, options: whole, key: given }, { core, scope }) {
    const key = given || question;
    const options = whole.map((option) => clip(option.trim(), LONGEST_OPTION));
    const { id } = await core.decisions.open(ownerQuestion, {
      scope,
      subject: scope.source,
      replaces: JSON.stringify([ownerQuestion.kind, scope.companyId, scope.source, key]),
      expiresIn: DAY,
      data: { key, question, options },
      card: {
        title: clip(question, LONGEST_TITLE),
        lines: [question],
        options: options.map((label, index) => ({ id: String(index), label })),
      },
    });
    return { asked: String(id) };
  },
});
