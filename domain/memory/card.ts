import { z } from 'zod';
import type { FactRow } from '../../db/schema/memory.ts';
import {
  bullets,
  CANCEL,
  type Choice,
  type Control,
  choice,
  control,
  dotted,
  found,
  type Key,
  Refusal,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { brief, changeFacts, type Fact, factsOn, readFact, shelvesSeenBy, tidy, undoChoice } from './facts.ts';
import { forget, keep, keptLabel } from './keep.ts';
import { markFresh } from './merge.ts';
import { distinctSources, evidenceOf, linksOf, source } from './sources.ts';

const ref = z.object({ id: z.number() });

/** What sets a fact apart, if anything does. */
export const marksOf = ({ confirmed, household, preference }: Fact | FactRow, learned: boolean): Text[] => [
  ...when(learned && !confirmed, t('memory-mark-learned')),
  ...when(!confirmed, t('memory-mark-unconfirmed')),
  ...when(household, t('memory-mark-household')),
  ...when(preference && confirmed, t('memory-mark-preference')),
];

async function seenFact({ core, scope }: Session, id: number): Promise<Fact> {
  found((await factsOn(core, shelvesSeenBy(scope), [id]))[0]);
  return found(await readFact(core, id));
}

async function ownFact(session: Session, id: number): Promise<Fact> {
  const fact = await seenFact(session, id);
  if (fact.personId !== session.person.id) throw new Refusal(t('memory-not-yours'));
  return fact;
}

/** Where a shared fact came from stays its author's own business. */
const show = control({
  name: 'memory.show',
  who: 'guest',
  input: ref,
  async perform({ id }, session) {
    const { core, person, scope } = session;
    const fact = await seenFact(session, id);
    const { text, confirmed, household, preference, sources } = fact;
    if (fact.personId !== person.id || scope.shared)
      return { lines: [text, t('memory-shared-by', { name: (await core.people.get(fact.personId)).name })] };
    const marks = marksOf(
      fact,
      sources.some(({ kind }) => kind === 'learned'),
    );
    const offer = (label: Key, name: string, args = {}): Choice => choice(t(label), name, { id, ...args });
    return {
      lines: [text, ...when(marks.length, dotted(...marks)), '', t('memory-from'), ...bullets(evidenceOf(sources))],
      choices: [
        ...when(!confirmed, offer('memory-confirm', 'memory.confirm')),
        offer('lesson-edit', 'memory.edit'),
        offer('memory-forget', 'memory.forget'),
        ...when(
          confirmed && (household || person.role !== 'guest'),
          offer(household ? 'memory-unshare' : 'memory-share', 'memory.share', { on: !household }),
        ),
        ...when(confirmed, offer(preference ? 'memory-unpin' : 'memory-pin', 'memory.pin', { on: !preference })),
        ...linksOf(sources),
      ],
    };
  },
});

async function amend({ core, scope }: Session, id: number, done: Key, after: Fact): Promise<View> {
  const { revision } = await changeFacts(core, scope, t(done, { text: brief(after.text) }), [{ id, after }]);
  return {
    lines: [t(done, { text: after.text })],
    choices: [undoChoice(revision), choice(t('memory-open'), 'memory.show', { id })],
  };
}

const confirm = control({
  name: 'memory.confirm',
  who: 'guest',
  input: ref,
  perform: async ({ id }, session) =>
    amend(session, id, 'memory-confirmed', { ...(await ownFact(session, id)), confirmed: true }),
});

const edit = control({
  name: 'memory.edit',
  who: 'guest',
  input: ref.extend({ text: z.string().optional() }),
  async perform({ id, text }, session) {
    const { core, person } = session;
    const fact = await ownFact(session, id);
    if (text === undefined) {
      return {
        lines: [t('lesson-edit-ask'), { code: fact.text }],
        choices: [choice(t('back'), 'memory.show', { id })],
        awaits: { control: 'memory.edit', args: { id }, field: 'text' },
      };
    }
    const sources = distinctSources([...fact.sources, source(core, 'typed')]);
    await markFresh(core, person.id, [id]);
    return amend(session, id, 'memory-edited', { ...fact, text: tidy(text), confirmed: true, sources });
  },
});

const toggle = (name: string, field: 'household' | 'preference', [off, on]: [Key, Key]): Control =>
  control({
    name,
    who: 'guest',
    input: ref.extend({ on: z.boolean() }),
    async perform(args, session) {
      const fact = await ownFact(session, args.id);
      if (field === 'household' && args.on && session.person.role === 'guest') throw new Refusal(t('only-members'));
      if (!fact.confirmed) throw new Refusal(t('memory-confirm-first'));
      return amend(session, args.id, args.on ? on : off, { ...fact, [field]: args.on });
    },
  });

const forgetOne = control({
  name: 'memory.forget',
  who: 'guest',
  input: ref,
  async perform({ id }, session) {
    const { text } = await ownFact(session, id);
    const revision = await forget(session.core, session.scope, t('memory-forgot', { text: brief(text) }), [id]);
    return { lines: [t('memory-forgot', { text })], choices: [undoChoice(revision)] };
  },
});

const remember = control({
  name: 'memory.remember',
  command: 'remember',
  who: 'guest',
  input: z.object({ text: z.string().trim().default('') }),
  async perform(args, { core, scope, person }) {
    if (!args.text) {
      const awaits = { control: 'memory.remember', field: 'text' };
      return { lines: [t('memory-ask')], choices: [CANCEL], awaits };
    }
    const note = { text: tidy(args.text), confirmed: true, sources: [source(core, 'typed')] };
    const { ids, revision } = await keep(core, scope, keptLabel(note), [note]);
    const [id] = ids;
    return {
      lines: [t(revision ? 'memory-kept' : 'memory-known', { text: note.text })],
      choices: [
        ...when(revision, undoChoice(revision ?? 0)),
        ...when(person.role !== 'guest', choice(t('memory-share'), 'memory.share', { id, on: true })),
        choice(t('memory-open'), 'memory.show', { id }),
      ],
    };
  },
});

export const cardControls = [
  remember,
  show,
  confirm,
  edit,
  forgetOne,
  toggle('memory.share', 'household', ['memory-unshared', 'memory-shared']),
  toggle('memory.pin', 'preference', ['memory-unpinned', 'memory-pinned']),
];
