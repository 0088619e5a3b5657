import { setImmediate as breathe } from 'node:timers/promises';
import { z } from 'zod';
import { factsMatching } from '../../db/search.ts';
import {
  bullets,
  type Core,
  MODEL_RETRIES,
  nextDue,
  type Run,
  runKind,
  say,
  systemScope,
  t,
  type View,
  when,
} from '../core/index.ts';
import { wordingFor } from '../lessons/index.ts';
import { changeFacts, type Fact, factsOn, factsTable, readFact, shelvesSeenBy, undoChoice } from './facts.ts';
import { distinctSources } from './sources.ts';

const NIGHTLY = '0 3 * * *';
/** What one pass looks at. The rest waits for the next night. */
const MOST_FACTS = 2000;
const MOST_PAIRS = 40;
const NEIGHBOURS = 6;
const LEAST_OVERLAP = 0.5;
const SURE = 0.85;
const SAME = 'Do these two notes say exactly the same thing, so that nothing is lost by keeping either one alone?';

type Pair = [{ id: number; text: string }, { id: number; text: string }];

const freshFacts = (core: Core, personId: number) => factsTable(core).where({ personId }).whereRaw('fresh');

/** Code alone picks the pairs, so no judge can merge facts that differ in a date, a place or a name. */
async function candidates(core: Core, personId: number): Promise<{ seen: number[]; pairs: Pair[] }> {
  const wording = await wordingFor(core, personId);
  const shelves = shelvesSeenBy(systemScope(personId));
  const seen = new Set<number>();
  const pairs: Pair[] = [];
  for (const { id, text } of await freshFacts(core, personId).orderBy('id', 'desc').limit(MOST_FACTS)) {
    if (pairs.length >= MOST_PAIRS) break;
    seen.add(id);
    const near = await factsMatching(core.db, { words: wording.telling(text), shelves, limit: NEIGHBOURS });
    for (const other of await factsOn(core, shelves, near)) {
      if (other.personId !== personId || other.id === id) continue;
      if (pairs.some(([a, b]) => a.id === other.id && b.id === id)) continue;
      if (wording.overlap(text, other.text) >= LEAST_OVERLAP && wording.sameParticulars(text, other.text))
        pairs.push([
          { id, text },
          { id: other.id, text: other.text },
        ]);
    }
    await breathe();
  }
  return { seen: [...seen], pairs };
}

/** The one to keep comes first: confirmed before read, shared before private, and then the fuller. */
const byStanding = (a: Fact, b: Fact): number =>
  +b.confirmed - +a.confirmed || +b.household - +a.household || b.text.length - a.text.length;

/** Merges the pairs that are still as they were judged, as one change. */
async function mergePairs({ core, scope }: Run, pairs: Pair[]): Promise<View> {
  const states = new Map<number, Fact | null>();
  const merged = [];
  for (const pair of pairs) {
    const both: { id: number; fact: Fact }[] = [];
    for (const { id, text } of pair) {
      const fact = states.has(id) ? states.get(id) : await readFact(core, id);
      if (fact?.text === text) both.push({ id, fact });
    }
    const [kept, dropped] = both.sort((a, b) => byStanding(a.fact, b.fact));
    if (!kept || !dropped) continue;
    states.set(dropped.id, null).set(kept.id, {
      ...kept.fact,
      preference: kept.fact.preference || (dropped.fact.confirmed && dropped.fact.preference),
      sources: distinctSources([...kept.fact.sources, ...dropped.fact.sources]),
    });
    merged.push(t('memory-merged-into', { dropped: dropped.fact.text, kept: kept.fact.text }));
  }
  if (merged.length === 0) return say(t('memory-tidy'));
  const label = t('memory-merged', { count: merged.length });
  const changes = [...states].map(([id, after]) => ({ id, after }));
  const { revision } = await changeFacts(core, scope, label, changes);
  return { lines: [{ title: label }, ...bullets(merged)], choices: [undoChoice(revision)] };
}

/** Compares what is new with the rest. A fact is compared once, so a merge that was undone is not made again. */
export const merge = runKind({
  kind: 'memory.merge',
  lane: 'long',
  transient: true,
  retries: MODEL_RETRIES,
  input: z.object({ asked: z.boolean() }),
  async perform({ asked }, run) {
    const { core, scope } = run;
    const { seen, pairs } = await run.step('pairs', () => candidates(core, scope.personId));
    const same: Pair[] = [];
    for (const [index, pair] of pairs.entries()) {
      const texts = pair.map(({ text }) => text);
      if ((await run.step(`pair ${index}`, () => core.judge.ask(run, SAME, texts))) >= SURE) same.push(pair);
    }
    run.atEnd(async () => {
      await factsTable(core).whereIn('id', core.db.list(seen)).update({ fresh: false });
      const view = await mergePairs(run, same);
      const more = await freshFacts(core, scope.personId).first('id');
      if (more) await tonight(core, scope.personId);
      if (asked)
        await core.conversation.tell(scope, {
          ...view,
          lines: [...view.lines, ...when(more, t('memory-more-tonight'))],
        });
    });
  },
  async failed({ asked }, { core, scope }, reason) {
    if (asked) await core.conversation.tell(scope, say(reason));
  },
});

export const mergeSerial = (personId: number): string => `memory:${personId}`;

async function tonight(core: Core, personId: number): Promise<void> {
  const dueAt = nextDue({ cron: NIGHTLY, zone: (await core.people.get(personId)).zone }, core.clock.now());
  const serial = mergeSerial(personId);
  const request = { scope: systemScope(personId), input: { asked: false }, serial, key: `${serial}:${dueAt}`, dueAt };
  await core.runs.enqueue(merge, request);
}

/** Has new or reworded facts compared with the rest tonight. */
export async function markFresh(core: Core, personId: number, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  await factsTable(core).whereIn('id', core.db.list(ids)).update({ fresh: true });
  await tonight(core, personId);
}
