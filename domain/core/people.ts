import type { Knex } from 'knex';
import type { PersonRow } from '../../db/schema/house.ts';
import type { LedgerRow, TotalRow } from '../../db/schema/ledger.ts';
import { personHolder } from './accounts.ts';
import type { Core } from './core.ts';
import { found } from './failure.ts';
import type { Scope } from './scope.ts';
import { fold } from './text.ts';

export type Person = PersonRow;

const GUEST_DAILY_LIMIT = 250_000;

/** The scope of work that Retinue does for a person of its own accord. */
export const systemScope = (personId: number): Scope => ({ personId, source: 'system' });

/** The people of the house. There is exactly one owner. */
export class People {
  constructor(private readonly core: Core) {}

  query(): Knex.QueryBuilder<Person, Person[]> {
    return this.core.db.table<Person>('people');
  }

  async get(id: number): Promise<Person> {
    return found(await this.core.db.find<Person>('people', id));
  }

  async owner(): Promise<Person> {
    return found(await this.query().where({ role: 'owner' }).first());
  }

  /** Whoever has this name, in any case. */
  async named(name: string): Promise<Person | undefined> {
    return (await this.query()).find((person) => fold(person.name) === fold(name));
  }

  /** Their zone and language start as the host's. */
  add(details: Pick<Person, 'name' | 'role'> & Partial<Person>): Promise<Person> {
    const { db, clock, host } = this.core;
    return db.transaction(async () => {
      const dailyLimit = details.role === 'guest' ? GUEST_DAILY_LIMIT : null;
      const person = await db.insert<Person>('people', { ...host, dailyLimit, createdAt: clock.now(), ...details });
      await this.core.emit('person.added', person);
      return person;
    });
  }

  async change(id: number, changes: Partial<Person>): Promise<void> {
    await this.core.db.transaction(async () => {
      const before = await this.get(id);
      await this.query().where({ id }).update(changes);
      await this.core.emit('person.changed', { before, after: { ...before, ...changes } });
    });
  }

  /** Ends their work and deletes all that is theirs. What they spent stays in the house's totals. */
  async remove(id: number): Promise<void> {
    const { db, runs, decisions, vault } = this.core;
    await db.transaction(async () => {
      const person = await this.get(id);
      await this.core.emit('person.erased', person);
      await this.core.emit('person.removed', person);
      await runs.stop({ personId: id });
      await decisions.close({ personId: id }, 'withdrawn');
      await vault.delete(personHolder(id));
      await db.table<LedgerRow>('ledger').where({ personId: id }).delete();
      await db
        .table<TotalRow>('totals')
        .where({ purse: personHolder(id) })
        .delete();
      await this.query().where({ id }).delete();
    });
  }

  /** Who answers for this person's changes: themself, unless they are a guest. */
  async responsibleFor(person: Person): Promise<number> {
    return person.role === 'guest' ? (person.responsibleId ?? (await this.owner()).id) : person.id;
  }
}
