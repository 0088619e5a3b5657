import { type Core, type Scope, type Text, t } from '../core/index.ts';
import { reject } from '../lessons/index.ts';
import { brief, changeFacts, type FactChange, factsTable, foldedOf, readFact } from './facts.ts';
import { markFresh } from './merge.ts';
import { distinctSources, type Source } from './sources.ts';

export interface Note {
  text: string;
  /** Only for the person's own words or deed. */
  confirmed: boolean;
  preference?: boolean;
  sources: Source[];
}

export const sameFact = (core: Core, personId: number, text: string) =>
  factsTable(core)
    .where({ personId, folded: foldedOf(text) })
    .first();

/** A fact that is there already gains the sources. What is not confirmed can change nothing else about it. */
async function changeFor(core: Core, personId: number, note: Note): Promise<FactChange | { id: number }> {
  const { text, confirmed, preference = false } = note;
  const id = (await sameFact(core, personId, text))?.id;
  const before = id ? await readFact(core, id) : null;
  const sources = distinctSources([...(before?.sources ?? []), ...note.sources]);
  if (!id || !before) return { after: { personId, text, confirmed, preference, household: false, sources } };
  const trust = confirmed && { confirmed, preference: preference || (before.confirmed && before.preference) };
  const after = { ...before, ...trust, sources };
  return JSON.stringify(after) === JSON.stringify(before) ? { id } : { id, after };
}

/** Keeps notes as one change. There is no revision if all of it was known. */
export function keep(core: Core, scope: Scope, label: Text, notes: Note[]) {
  return core.db.transaction(async (): Promise<{ ids: number[]; revision?: number }> => {
    const changes: FactChange[] = [];
    const known: number[] = [];
    for (const note of new Map(notes.map((one) => [foldedOf(one.text), one])).values()) {
      const change = await changeFor(core, scope.personId, note);
      if ('after' in change) changes.push(change);
      else known.push(change.id);
    }
    if (changes.length === 0) return { ids: known };
    const { ids, revision } = await changeFacts(core, scope, label, changes);
    const added = ids.filter((_id, index) => !changes[index]?.id);
    await markFresh(core, scope.personId, added);
    return { ids: [...ids, ...known], revision };
  });
}

export const keptLabel = ({ text, confirmed }: Pick<Note, 'text' | 'confirmed'>): Text =>
  t(confirmed ? 'memory-kept' : 'memory-noted', { text: brief(text) });

/** Deletes facts as one change. What was learned or only noted is not proposed again. Returns the revision. */
export async function forget(core: Core, scope: Scope, label: Text, ids: number[]): Promise<number> {
  for (const id of ids) {
    const fact = await readFact(core, id);
    if (fact && (!fact.confirmed || fact.sources.some(({ kind }) => kind === 'learned')))
      await reject(core, scope.personId, 'fact', fact.text);
  }
  const changes = ids.map((id) => ({ id, after: null }));
  return (await changeFacts(core, scope, label, changes)).revision;
}
