import type { Knex } from 'knex';
import type { FactRow } from '../../db/schema/memory.ts';
import {
  type Choice,
  type Core,
  choice,
  clip,
  type Edit,
  type Entity,
  fold,
  oneLine,
  Refusal,
  type Scope,
  type Text,
  t,
} from '../core/index.ts';
import { openLesson, withdrawLesson } from '../lessons/index.ts';
import { factLesson, preferenceLesson, subjectOf } from './review.ts';
import { evidenceOf, linksOf, type Source, sourcesTable } from './sources.ts';

export const TOPIC = 'memory';
export const LONGEST_FACT = 1000;
const LONGEST_LABEL = 60;

/** A fact as its history keeps it. */
export interface Fact extends Pick<FactRow, 'personId' | 'text' | 'confirmed' | 'household' | 'preference'> {
  sources: Source[];
}

export const factsTable = ({ db }: Core): Knex.QueryBuilder<FactRow, FactRow[]> => db.table<FactRow>('facts');

/** A fact's shelf says who may find it: the household, its person, or its person but no agent. */
const HOUSEHOLD_SHELF = 'h';
export const ownShelf = (personId: number): string => `p${personId}`;
export const unconfirmedShelf = (personId: number): string => `u${personId}`;

/** What an agent may read: nothing for a company, the household's in a group, and never what is not confirmed. */
export function shelvesOf({ personId, shared, companyId }: Scope): string[] {
  if (companyId !== undefined) return [];
  return shared ? [HOUSEHOLD_SHELF] : [HOUSEHOLD_SHELF, ownShelf(personId)];
}

/** What a person may read. */
export const shelvesSeenBy = (scope: Scope): string[] =>
  scope.shared ? shelvesOf(scope) : [...shelvesOf(scope), unconfirmedShelf(scope.personId)];

/** The facts with these ids, in that order. */
export async function factsOn(core: Core, shelves: string[], ids: number[]): Promise<FactRow[]> {
  if (ids.length === 0) return [];
  const rows = await factsTable(core).whereIn('id', core.db.list(ids));
  return ids.flatMap((id) => rows.find((row) => row.id === id && shelves.includes(row.shelf)) ?? []);
}

export const brief = (text: string): string => clip(oneLine(text), LONGEST_LABEL);

export const foldedOf = (text: string): string => fold(text).replace(/[.!]$/, '');

/** Words as a fact keeps them: on one line. */
export function tidy(words: string): string {
  const text = words.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  if (!text) throw new Refusal(t('memory-ask'));
  if (text.length > LONGEST_FACT) throw new Refusal(t('memory-too-long', { most: LONGEST_FACT }));
  return text;
}

export async function readFact(core: Core, id: number): Promise<Fact | null> {
  const row = await factsTable(core).where({ id }).first('personId', 'text', 'confirmed', 'household', 'preference');
  if (!row) return null;
  const sources = sourcesTable(core).where({ factId: id }).orderBy('rowid');
  return { ...row, sources: await sources.select('kind', 'ref', 'label', 'at', 'evidence', 'links') };
}

/** A fact has a lesson waiting exactly while it is not confirmed, whichever way it came to be so. */
async function writeFact(core: Core, known: number | undefined, fact: Fact | null, before: Fact | null) {
  if (known && before && !before.confirmed && fact?.confirmed !== false)
    await withdrawLesson(core, before.personId, subjectOf(known));
  if (!fact) {
    await factsTable(core).where({ id: known }).delete();
    return known ?? 0;
  }
  const { sources, ...fields } = fact;
  const { personId, text } = fact;
  const household = fact.household && (await core.people.get(personId)).role !== 'guest';
  const row = { ...fields, household, folded: foldedOf(text) };
  if (known && before) await factsTable(core).where({ id: known }).update(row);
  const id = known && before ? known : (await core.db.insert<FactRow>('facts', { ...row, id: known })).id;
  if (before) await sourcesTable(core).where({ factId: id }).delete();
  for (const one of sources) await sourcesTable(core).insert({ ...one, factId: id, personId });
  if (!fact.confirmed) {
    await openLesson(core, fact.preference ? preferenceLesson : factLesson, {
      personId,
      subject: subjectOf(id),
      words: text,
      data: { id },
      evidence: evidenceOf(sources),
      links: linksOf(sources),
    });
  }
  return id;
}

export const factEntity: Entity = {
  entity: 'fact',
  read: (id, core) => readFact(core, Number(id)),
  write: async (id, state, core) =>
    void (await writeFact(core, Number(id), state as Fact | null, await readFact(core, Number(id)))),
};

export const undoChoice = (revision: number): Choice => choice(t('undo'), 'memory.undo', { revision });

export interface FactChange {
  /** Absent for a new fact. */
  id?: number;
  after: Fact | null;
}

/** Makes the changes as one revision in the history of the scope's person. Returns its id, and those of the facts. */
export function changeFacts(core: Core, { personId, source: author }: Scope, label: Text, changes: FactChange[]) {
  return core.db.transaction(async (): Promise<{ revision: number; ids: number[] }> => {
    const edits: Edit[] = [];
    for (const { id, after } of changes) {
      const before = id ? await readFact(core, id) : null;
      edits.push({ entity: factEntity.entity, entityId: `${await writeFact(core, id, after, before)}`, before, after });
    }
    const revision = await core.revisions.record({ personId, topic: TOPIC, label, author }, edits);
    return { revision, ids: edits.map(({ entityId }) => Number(entityId)) };
  });
}
