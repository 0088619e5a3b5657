/** What a change to a company does to the work under way. */
import type { Knex } from 'knex';
import { type Core, UNFINISHED } from '../core/index.ts';
import { type Company, seatOf } from './company.ts';
import type { Member } from './format.ts';

/** Narrows runs or decisions to those of a company, or of one of its members. */
export function within<Query extends Knex.QueryBuilder>(
  query: Query,
  company: Pick<Company, 'id'>,
  member?: Member,
): Query {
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

/** Withdraws the questions of a company or of one member and ends its work, up to `most` of them. Returns how many. */
export async function endWork(
  core: Core,
  company: Pick<Company, 'id'>,
  member?: Member,
  most?: number,
): Promise<number> {
  const { runs, decisions } = core;
  const idsOf = (query: Knex.QueryBuilder): Promise<number[]> =>
    within(most ? query.limit(most) : query, company, member).pluck('id');
  // Questions go first, or stopping a boss's work would pass them up to a person.
  const asked = await idsOf(decisions.query().where({ state: 'open' }));
  for (const id of asked) await decisions.close({ id }, 'withdrawn');
  if (asked.length === most) return most;
  const work = await idsOf(runs.query().whereIn('state', UNFINISHED));
  for (const id of work) await runs.stop({ id });
  return asked.length + work.length;
}

/** Ends the work of a member that has left, and forgets its accounts. */
export async function dismiss(core: Core, company: Company, member: Member): Promise<void> {
  await endWork(core, company, member);
  await core.vault.delete(company.keyOf(seatOf(member)));
}
