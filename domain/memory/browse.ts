import { z } from 'zod';
import type { FactRow } from '../../db/schema/memory.ts';
import {
  bullets,
  type Choice,
  type Control,
  type Core,
  choice,
  clip,
  control,
  dotted,
  type Line,
  paged,
  pageNumber,
  type RunKind,
  runKind,
  type Session,
  say,
  systemScope,
  t,
  type View,
  when,
} from '../core/index.ts';
import { countLessons } from '../lessons/index.ts';
import { marksOf } from './card.ts';
import { brief, factsTable, shelvesSeenBy } from './facts.ts';
import type { Meaning } from './meaning.ts';
import { merge, mergeSerial } from './merge.ts';
import { type Found, search, searchText } from './search.ts';
import { sourcesTable } from './sources.ts';

const LONGEST_IN_LIST = 200;
const SAID = {
  user: 'lesson-you-said',
  assistant: 'lesson-i-said',
  notice: 'lesson-i-said',
  file: 'memory-in-file',
} as const;

export async function listed(core: Core, facts: FactRow[]): Promise<{ lines: Line[]; choices: Choice[] }> {
  const unconfirmed = core.db.list(facts.flatMap(({ id, confirmed }) => (confirmed ? [] : id)));
  const learned = await sourcesTable(core).whereIn('factId', unconfirmed).where({ kind: 'learned' }).pluck('factId');
  return {
    lines: bullets(
      facts.map((fact) => dotted(clip(fact.text, LONGEST_IN_LIST), ...marksOf(fact, learned.includes(fact.id)))),
    ),
    choices: facts.map(({ id, text }) => choice(brief(text), 'memory.show', { id })),
  };
}

async function results(core: Core, { facts, messages, fault }: Found): Promise<View> {
  const { lines, choices } = await listed(core, facts);
  const said = messages.map(({ role, text, at }) => dotted({ day: at }, t(SAID[role], { words: text })));
  return {
    lines: [
      ...when<Line>(facts.length, { title: t('memory-title') }, ...lines),
      ...when<Line>(said.length, { title: t('memory-conversations') }, ...bullets(said)),
      ...when(facts.length + said.length === 0, t('memory-no-match')),
      ...when(fault, t('memory-words-only', { reason: fault ?? '' })),
    ],
    choices,
  };
}

async function browse({ core, scope }: Session, page: number): Promise<View> {
  const all = factsTable(core).whereIn('shelf', shelvesSeenBy(scope)).orderBy('id', 'desc');
  const { rows, more } = await paged(all, page, { control: 'memory' });
  const { lines, choices } = await listed(core, rows);
  return {
    lines: [{ title: t('memory-title') }, ...lines, t(rows.length > 0 ? 'memory-hint' : 'memory-empty')],
    choices: [...choices, ...more, choice(t('memory-manage'), 'memory.manage')],
  };
}

const query = z.object({ text: z.string() });

/** A search by meaning spends money and awaits the network, so it is a run. */
export const searchRun = (meaning: Meaning): RunKind<typeof query> =>
  runKind({
    kind: 'memory.search',
    lane: 'chat',
    transient: true,
    input: query,
    async perform({ text }, run) {
      const { core, scope } = run;
      const found = await core.conversation.whileTyping(scope.chatId, () =>
        search(run, meaning, shelvesSeenBy(scope), text),
      );
      run.atEnd(async () => core.conversation.tell(scope, await results(core, found)));
    },
    failed: async (_input, { core, scope }, reason) => void (await core.conversation.tell(scope, say(reason))),
  });

const manage = control({
  name: 'memory.manage',
  who: 'guest',
  input: z.object({}),
  perform: async (_args, { core, person }) => ({
    lines: [{ title: t('memory-manage') }],
    choices: [
      choice(t('memory-sources'), 'memory.sources'),
      choice(t('memory-history'), 'memory.history'),
      choice(t('memory-organize'), 'memory.organize'),
      choice(t('memory-import'), 'memory.import'),
      choice(t('lessons-title', { count: await countLessons(core, person.id) }), 'lessons'),
    ],
  }),
});

const organize = control({
  name: 'memory.organize',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core, person, scope }) {
    await core.runs.enqueue(merge, {
      scope: { ...systemScope(person.id), chatId: scope.shared ? undefined : scope.chatId },
      input: { asked: true },
      serial: mergeSerial(person.id),
    });
    return say(t('memory-organizing'));
  },
});

export const browseControls = (meaning: Meaning, slowSearch: RunKind<typeof query>): Control[] => [
  control({
    name: 'memory',
    command: 'memory',
    who: 'guest',
    reads: true,
    input: z.object({ text: z.string().trim().default(''), page: pageNumber }),
    async perform({ text, page }, session) {
      const { core, scope, chat } = session;
      if (!text) return browse(session, page);
      if (!chat || !(await meaning.available(core, scope)))
        return results(core, await searchText(core, scope, shelvesSeenBy(scope), text));
      await core.runs.enqueue(slowSearch, { scope, input: { text }, subject: `chat:${chat.id}` });
      return undefined;
    },
  }),
  manage,
  organize,
];
