import type { Knex } from 'knex';
import type { EditRow, RevisionRow } from '../../db/schema/revisions.ts';
import type { Core } from './core.ts';
import { found } from './failure.ts';
import { dotted, type Text, t } from './text.ts';

export interface Revision extends RevisionRow {
  label: Text[];
}

/** A revision as a history lists it. */
export const revisionTitle = ({ at, label }: Revision): Text => dotted({ time: at }, { list: label });

export type Edit = Pick<EditRow, 'entity' | 'entityId' | 'before' | 'after'>;

/** Something whose changes are kept in the history. A state is plain JSON; null means that it does not exist. */
export interface Entity {
  entity: string;
  read(id: string, core: Core): Promise<object | null>;
  write(id: string, state: object | null, core: Core): Promise<void>;
}

export interface Change {
  personId: number;
  /** The history that lists it, such as `memory` or `routine:7`. */
  topic: string;
  label: Text;
  /** `person`, or the source of the scope that made it. */
  author: string;
  source?: string;
}

/** One history for facts, settings and routine versions. A person sees and undoes only their own. */
export class Revisions {
  constructor(private readonly core: Core) {}

  /** Newest first. */
  history(personId: number, topic: string): Knex.QueryBuilder<Revision, Revision[]> {
    return this.#revisions().where({ personId, topic }).orderBy('id', 'desc');
  }

  edits(revisionId: number): Promise<EditRow[]> {
    return this.core.db.table<EditRow>('edits').where({ revisionId }).orderBy('id');
  }

  /** Writes new states through their entities, as one change. Returns the revision's id. */
  apply(change: Change, states: Omit<Edit, 'before'>[]): Promise<number> {
    const { core } = this;
    return core.db.transaction(async () => {
      const edits: Edit[] = [];
      for (const { entity, entityId, after } of states) {
        const store = found(core.registry.entities.get(entity));
        edits.push({ entity, entityId, before: await store.read(entityId, core), after });
        await store.write(entityId, after, core);
      }
      return this.record(change, edits);
    });
  }

  /** Records edits that the caller has just made, in the same transaction. */
  async record({ label, ...change }: Change, edits: Edit[]): Promise<number> {
    const { db, clock } = this.core;
    const { id } = await db.insert<Revision>('revisions', { ...change, label: [label], at: clock.now() });
    for (const edit of edits) await db.table<EditRow>('edits').insert({ ...edit, revisionId: id });
    return id;
  }

  /** Puts back what one revision changed. That is itself a revision. */
  async undo(personId: number, id: number): Promise<number> {
    const revision = found(await this.#revisions().where({ id, personId }).first());
    return this.#revert(revision, t('revision-undone', { change: { list: revision.label } }), await this.edits(id));
  }

  /** Undoes everything in its topic since a revision. */
  async goBackTo(personId: number, id: number): Promise<number> {
    const revision = found(await this.#revisions().where({ id, personId }).first());
    const later = this.history(personId, revision.topic).where('id', '>', id).select('id');
    const edits = await this.core.db.table<EditRow>('edits').whereIn('revisionId', later).orderBy('id');
    return this.#revert(revision, t('revision-went-back', { time: { time: revision.at } }), edits);
  }

  /** Each thing returns to the state before its earliest edit. */
  #revert({ personId, topic }: Revision, label: Text, edits: Edit[]): Promise<number> {
    const earliest = new Map(edits.toReversed().map((edit) => [`${edit.entity} ${edit.entityId}`, edit]));
    const states = [...earliest.values()].map(({ entity, entityId, before }) => ({ entity, entityId, after: before }));
    return this.apply({ personId, topic, label, author: 'person' }, states);
  }

  #revisions() {
    return this.core.db.table<Revision>('revisions');
  }
}
