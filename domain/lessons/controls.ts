import { z } from 'zod';
import {
  choice,
  clip,
  control,
  found,
  paged,
  pageNumber,
  Refusal,
  type Section,
  type Session,
  say,
  t,
  when,
} from '../core/index.ts';
import { stored } from './lesson.ts';
import { countLessons, waitingLessons } from './waiting.ts';

const LONGEST_QUOTE = 1500;

const list = control({
  name: 'lessons',
  command: 'lessons',
  who: 'guest',
  reads: true,
  input: z.object({ page: pageNumber }),
  async perform({ page }, { core, person }) {
    const count = await countLessons(core, person.id);
    if (count === 0) return say(t('lessons-none'));
    const waiting = waitingLessons(core, person.id).orderBy('id', 'desc');
    const { rows, more } = await paged(waiting, page, { control: 'lessons' });
    return {
      lines: [{ title: t('lessons-title', { count }) }, t('lessons-hint')],
      choices: [...rows.map(({ id, card }) => choice(card.title, 'decision.show', { id })), ...more],
    };
  },
});

const edit = control({
  name: 'lesson.edit',
  who: 'guest',
  input: z.object({ subject: z.string(), text: z.string().trim().optional() }),
  async perform({ subject, text }, { core, person }) {
    const lesson = await waitingLessons(core, person.id).where({ subject }).first();
    if (!lesson) throw new Refusal(t('decision-closed'));
    const { id, card } = lesson;
    if (!text) {
      return {
        lines: [t('lesson-edit-ask'), { code: stored.parse(lesson.data).words }],
        choices: [choice(t('back'), 'decision.show', { id })],
        awaits: { control: 'lesson.edit', args: { subject }, field: 'text' },
      };
    }
    // The answered card must not read as a yes to the old words.
    const lines = [...card.lines, '', t('lesson-edited', { words: text })];
    await core.decisions
      .query()
      .where({ id })
      .update({ card: { ...card, lines } });
    return core.decisions.answer(id, { option: 'accept', reason: text, by: `person:${person.id}` });
  },
});

const said = z.object({ text: z.string() });

/** Opens one of the person's own tasks, as evidence. */
const task = control({
  name: 'lesson.task',
  who: 'guest',
  input: z.object({ runId: z.number() }),
  async perform({ runId }, { core, person }) {
    const turn = found(await core.runs.query().where({ id: runId, personId: person.id, kind: 'chat.turn' }).first());
    const answer = said.safeParse(turn.output).data?.text ?? '';
    return say(
      { title: { time: turn.createdAt } },
      t('lesson-you-said', { words: clip(said.parse(turn.input).text, LONGEST_QUOTE) }),
      ...when(answer, t('lesson-i-said', { words: clip(answer, LONGEST_QUOTE) })),
    );
  },
});

export const controls = [list, edit, task];

/** The way to the list, with its count, while any wait. */
export async function waitingChoice(_about: object, { core, person, scope }: Session): Promise<Section> {
  const count = scope.shared ? 0 : await countLessons(core, person.id);
  return { choices: when(count, choice(t('lessons-title', { count }), list.name)) };
}
