import { z } from 'zod';
import { startTurn } from '../chat/index.ts';
import {
  bullets,
  type Card,
  type Choice,
  type Core,
  choice,
  clip,
  type Decision,
  type DecisionKind,
  say,
  systemScope,
  type Text,
  t,
  type View,
} from '../core/index.ts';
import { scheduleDigest } from './digest.ts';
import { reject, rejectedBy, type Sort, unreject, wordingFor } from './rejections.ts';
import { LESSON, waitingLessons } from './waiting.ts';

const LONGEST_TITLE = 70;

interface Lesson<Data> {
  personId: number;
  /** What would be kept, which the person can edit: the fact, or the request that the routine would do. */
  words: string;
  data: Data;
}

interface Proposal<Data> extends Lesson<Data> {
  /** What it is about, such as `fact:7`. It replaces a waiting lesson about the same. */
  subject: string;
  /** What "never again" compares, if not its words. */
  gist?: string;
  /** What showed it, a line each. */
  evidence: Text[];
  /** Choices that open the evidence. */
  links?: Choice[];
  /** The card's own wording, in place of its sort's. */
  asks?: { title: Text; hint: Text; yes: Text; no: Text };
}

type Outcome = Promise<View | undefined | void>;

/** What the answers to one kind of lesson do. Each commits with the answer, and returns what to tell the person. */
interface LessonHandling<Data extends z.ZodType<object>> {
  name: string;
  sort: Sort;
  data: Data;
  accept(lesson: Lesson<z.output<Data>>, core: Core): Outcome;
  /** Gets the person's own words. Without it, the lesson is discarded and they are done once as a task. */
  edit?(lesson: Lesson<z.output<Data>>, core: Core): Outcome;
  /** Removes whatever was held for the lesson. */
  discard?(lesson: Lesson<z.output<Data>>, core: Core): Outcome;
}

/** A lesson is a decision, so its kind goes in the feature's `decisions`. */
type LessonKind<Data extends z.ZodType<object>> = DecisionKind & { sort: Sort; holds: Data };

export const stored = z.object({
  sort: z.enum(['preference', 'fact', 'routine', 'fix']),
  words: z.string(),
  gist: z.string(),
  data: z.unknown(),
});

/** What a decision proposed, if it is a lesson. */
export const lessonIn = ({ kind, data }: Decision): z.output<typeof stored> | undefined =>
  kind.startsWith(LESSON) ? stored.parse(data) : undefined;

export function lessonKind<Data extends z.ZodType<object>>(handling: LessonHandling<Data>): LessonKind<Data> {
  const { name, sort, accept, edit, discard } = handling;
  return {
    kind: LESSON + name,
    sort,
    holds: handling.data,
    data: stored,
    // An edit is an acceptance whose reason is the new words.
    async answered({ answer, reason, personId, data: record }, core) {
      const { words, gist, data } = stored.parse(record);
      const lesson = { personId, words: reason ?? words, data: handling.data.parse(data) };
      if (answer === 'reject') {
        await reject(core, personId, sort, gist);
        return (await discard?.(lesson, core)) ?? say(t('lesson-rejected'));
      }
      if (!reason) return accept(lesson, core);
      if (edit) return edit(lesson, core);
      await discard?.(lesson, core);
      await startTurn(core, systemScope(personId), reason);
      return say(t('lesson-redoing'));
    },
  };
}

function cardOf(sort: Sort, { subject, words, evidence, links = [], asks }: Proposal<unknown>): Card {
  const { title, hint, yes, no } = asks ?? {
    title: t(`lesson-sort-${sort}`),
    hint: t(`lesson-hint-${sort}`),
    yes: t('lesson-accept'),
    no: t('lesson-reject'),
  };
  return {
    title: t('lesson-title', { sort: t(`lesson-sort-${sort}`), words: clip(words, LONGEST_TITLE) }),
    lines: [{ title }, words, '', ...bullets(evidence), hint],
    options: [
      { id: 'accept', label: yes },
      { id: 'reject', label: no },
    ],
    extras: [choice(t('lesson-edit'), 'lesson.edit', { subject: LESSON + subject }), ...links],
  };
}

/** Puts a lesson among those that wait, without a message, even if it was rejected: for a person's own undo. */
export async function openLesson<Data extends z.ZodType<object>>(
  core: Core,
  kind: LessonKind<Data>,
  proposal: Proposal<z.input<Data>>,
): Promise<Decision> {
  const { personId, words, gist = words, data } = proposal;
  const { sort } = kind;
  const subject = LESSON + proposal.subject;
  await unreject(core, personId, sort, gist);
  await scheduleDigest(core, personId);
  return core.decisions.open(kind, {
    scope: systemScope(personId),
    data: { sort, words, gist, data },
    card: cardOf(sort, proposal),
    subject,
    replaces: subject,
    quiet: true,
  });
}

/**
 * Proposes a lesson unless one like it was rejected or already waits. It only touches the database; ask `wasRejected`
 * first where a model chose the words. `core.decisions.view` gives the card, for a feature that wants to send it.
 */
export async function proposeLesson<Data extends z.ZodType<object>>(
  core: Core,
  kind: LessonKind<Data>,
  proposal: Proposal<z.input<Data>>,
): Promise<Decision | undefined> {
  const { personId, subject, words, gist = words } = proposal;
  const wording = await wordingFor(core, personId);
  const waiting = (await waitingLessons(core, personId).whereNot({ subject: LESSON + subject }))
    .map(({ data }) => stored.parse(data))
    .flatMap((other) => (other.sort === kind.sort ? other.gist : []));
  const taken = [...waiting, ...(await rejectedBy(core, personId, kind.sort))];
  return taken.some((other) => wording.alike(other, gist)) ? undefined : openLesson(core, kind, proposal);
}

/** Takes back the lesson about `subject`, which was decided elsewhere or no longer applies. */
export const withdrawLesson = (core: Core, personId: number, subject: string): Promise<void> =>
  core.decisions.close({ personId, subject: LESSON + subject }, 'withdrawn');
