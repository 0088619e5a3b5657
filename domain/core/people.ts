import type { Knex } from 'knex';
import type { PersonRow } from '../../db/schema/house.ts';
import type { Core } from './core.ts';
import { found } from './failure.ts';
import type { Scope } from './scope.ts';

export type Person = PersonRow;

export const GUEST_DAILY_LIMIT = 250_000;

/** The scope of work that Retinue does for a person of its own accord. */
export const systemScope = (personId: number): Scope => ({ personId, source: 'system' });

/** The people of the house. There is exactly one owner. */
export class People {
  constructor(private readonly core: Core) {}

  query(): Knex.QueryBuilder<Person, Person[]> {
    return this.core.db.table<Person>('people');
  }

  async get(id: number): Promise<Person> {
    return found(await this.query().where({ id }).first());
  }

  async owner(): Promise<Person> {
    return found(await this.query().where({ role: 'owner' }).first());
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

  /** Who answers for this person's changes: themself, unless they are a guest. */
  async responsibleFor(person: Person): Promise<number> {
    return person.role === 'guest' ? (person.responsibleId ?? (await this.owner()).id) : person.id;
  }
}
