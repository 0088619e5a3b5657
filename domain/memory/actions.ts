import { DateTime } from 'luxon';
import { memory } from '../catalogue/index.ts';
import { choice, type Handler, handler, Refusal, type Section, type Session, type Step, t } from '../core/index.ts';
import { lessonAbout, wasRejected, wordingFor } from '../lessons/index.ts';
import { brief, factsOn, factsTable, shelvesOf, shelvesSeenBy, tidy, unconfirmedShelf } from './facts.ts';
import { keep, keptLabel, sameFact } from './keep.ts';
import type { Meaning } from './meaning.ts';
import { originOf } from './origin.ts';
import { subjectOf } from './review.ts';
import { attributed, search, searchText } from './search.ts';
import { FROM_PERSON, isTrusted } from './trust.ts';

/** So that nothing that was read can bury the person in lessons. */
const MOST_NOTES_A_RUN = 10;
const MOST_UNCONFIRMED = 200;

const SPEAKERS = {
  user: FROM_PERSON,
  assistant: 'assistant, not confirmed',
  notice: 'a routine, not confirmed',
  file: 'a file, not confirmed',
};

const note = handler(memory.note, {
  effect: 'idempotent',
  available: ({ shared }) => !shared,
  async perform(args, call) {
    const { core, run, scope } = call;
    const { personId } = scope;
    const text = tidy(args.text);
    const wording = await wordingFor(core, personId);
    const confirmed = await isTrusted(run, wording, text);
    const known = await sameFact(core, personId, text);
    if (!confirmed && !known) {
      const notes = (await run.steps()).filter(({ action }) => action === memory.note.name);
      if (notes.length > MOST_NOTES_A_RUN) throw new Refusal(t('memory-too-many-notes', { most: MOST_NOTES_A_RUN }));
      const waiting = factsTable(core).where({ shelf: unconfirmedShelf(personId) });
      if ((await waiting.pluck('id')).length >= MOST_UNCONFIRMED) throw new Refusal(t('memory-too-many-waiting'));
      if (await wasRejected(run, 'fact', text)) return { status: 'Not kept: the person rejected this before.' };
    }
    const taken = { text, confirmed, preference: args.always, sources: await originOf(call, wording, text) };
    const [id] = (await keep(core, scope, keptLabel(taken), [taken])).ids;
    return {
      id,
      status: confirmed || known?.confirmed ? 'Kept.' : 'Not confirmed: it waits for the person. Do not rely on it.',
    };
  },
});

const recall = (meaning: Meaning): Handler =>
  handler(memory.search, {
    async perform({ query }, { core, run, scope, person }) {
      const shelves = shelvesOf(scope);
      // A routine calls a model only for what it declares.
      const { facts, messages } = await (scope.source.startsWith('routine:')
        ? searchText(core, scope, shelves, query)
        : search(run, meaning, shelves, query));
      return {
        facts: await Promise.all(facts.map((fact) => attributed(core, scope, fact))),
        messages: messages.map(({ role, text, at }) => ({
          from: SPEAKERS[role],
          date: DateTime.fromMillis(at, { zone: person.zone }).toISODate() ?? '',
          text,
        })),
      };
    },
  });

export const handlers = (meaning: Meaning): Handler[] => [note, recall(meaning)];

/** Says under the reply what was kept. It stays out of the transcript, so no later prompt holds an unconfirmed note. */
export async function underReply({ steps }: { steps: Step[] }, { core, scope }: Session): Promise<Section> {
  const ids = steps.flatMap(
    ({ action, record }) => (action === memory.note.name && memory.note.output.safeParse(record.result).data?.id) || [],
  );
  const facts = await factsOn(core, shelvesSeenBy(scope), [...new Set(ids)]);
  const choices = [];
  for (const { id, text } of facts) {
    const lesson = await lessonAbout(core, scope.personId, subjectOf(id));
    const label = facts.length > 1 ? brief(text) : t(lesson ? 'memory-review' : 'memory-open');
    choices.push(lesson ? choice(label, 'decision.show', { id: lesson.id }) : choice(label, 'memory.show', { id }));
  }
  return {
    lines: facts.map(({ text, confirmed }) => t(confirmed ? 'memory-kept' : 'memory-noted', { text })),
    choices,
  };
}
