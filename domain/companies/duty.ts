/** What a change to a company does to the work under way. */
import type { Knex } from 'knex';
import { type Core, UNFINISHED } from '../core/index.ts';
import { type Company, seatOf, WHOLE } from './company.ts';
import type { Member } from './format.ts';

/** Narrows runs or decisions to those of a company, or of one of its members. */
export function within<Query extends Knex.QueryBuilder>(query: Query, company: Company, member?: Member): Query {
  query.whereRaw("scope ->> 'companyId' = ?", [company.id]);
  if (member) query.whereRaw("scope ->> 'memberId' = ?", [member.id]);
  return query;
}

/** Cuts short the work that is no longer on duty, and has the work that was held back look again. */
export async function reconsider(core: Core, company: Company): Promise<void> {
  const { runs, registry, clock } = core;
  for (const { id, kind, scope } of await within(runs.query().where({ state: 'running' }), company)) {
    if (!registry.runKinds.get(kind)?.onDuty) continue;
    const { paused, opensAt } = await core.chain(scope);
    if (paused || opensAt > clock.now()) await runs.interrupt({ id });
  }
  await runs.release({ personId: company.personId });
}

/** Withdraws the questions of one member, or of the whole company, ends its work and forgets its accounts. */
export async function dismiss(core: Core, company: Company, member?: Member): Promise<void> {
  const { runs, decisions, vault } = core;
  // Questions go first, or stopping a boss's work would pass them up to a person.
  for (const id of await within(decisions.query().where({ state: 'open' }), company, member).pluck('id'))
    await decisions.close({ id }, 'withdrawn');
  for (const id of await within(runs.query().whereIn('state', UNFINISHED), company, member).pluck('id'))
    await runs.stop({ id });
  for (const tier of member ? [seatOf(member)] : [WHOLE, ...company.agents.map(seatOf)])
    await vault.delete(company.keyOf(tier));
}
