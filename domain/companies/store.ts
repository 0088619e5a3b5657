import { randomUUID } from 'node:crypto';
import type { CompanyRow } from '../../db/schema/companies.ts';
import { type Core, found, housePurse, type Person, Refusal, type Scope, t, toMicro } from '../core/index.ts';
import { checkCompany, type Knows } from './check.ts';
import { Company, type Local, seatOf, tierKey, WHOLE } from './company.ts';
import { dismiss, reconsider } from './duty.ts';
import type { CompanyFile, Member } from './format.ts';
import { InvalidCompany } from './problems.ts';

declare module '../core/feature.ts' {
  interface Events {
    /**
     * `before` is absent for a new company, and `left` are the agents that the change removed. It also fires in a change
     * that is only tried and then rolled back.
     */
    'company.changed': { before?: Company; after: Company; left: Member[] };
    /** From then on it cannot be loaded. Its questions, its runs and the rows that carry its id go soon after. */
    'company.deleted': Company;
  }
}

/** A copy to modify freely. */
export interface Draft {
  file: CompanyFile;
  local: Local;
}

const MOST_COMPANIES = 50;

export const companiesTable = ({ db }: Core) => db.table<CompanyRow & Draft>('companies');

const parsed = new WeakMap<Core, Map<number, { stamp: string; company: Company }>>();

/** Whoever's it is: for a person at the controls, use `companyFor`. It is parsed once for each change. */
export async function loadCompany(core: Core, id: number): Promise<Company | undefined> {
  const kept = parsed.get(core) ?? new Map();
  parsed.set(core, kept);
  const { stamp } = (await companiesTable(core).where({ id }).first('stamp')) ?? {};
  if (stamp && kept.get(id)?.stamp === stamp) return kept.get(id).company;
  kept.delete(id);
  const row = await companiesTable(core).where({ id }).first();
  if (!row || row.local.deleted) return undefined;
  const company = new Company(row, core.host.zone);
  kept.set(id, { stamp: row.stamp, company });
  return company;
}

/** Those that a person created. */
export async function createdBy(core: Core, personId: number): Promise<Company[]> {
  const ids = await companiesTable(core).where({ personId }).pluck('id');
  return (await Promise.all(ids.map((id) => loadCompany(core, id)))).filter((company) => company !== undefined);
}

/** The company that a scope acts for, if it acts for one that still exists. */
export const companyIn = async (core: Core, { companyId }: Scope): Promise<Company | undefined> =>
  companyId === undefined ? undefined : loadCompany(core, companyId);

/** The company and the member that act in a scope. Refuses if either is gone. */
export async function actingIn(core: Core, scope: Scope): Promise<{ company: Company; member: Member }> {
  const company = found(await companyIn(core, scope));
  return { company, member: found(company.member(scope.memberId)) };
}

/** The most that a person's company may be given for a day, in micro-dollars. */
export const dailyCeiling = (core: Core, { dailyLimit }: Person): number =>
  Math.min(dailyLimit ?? Infinity, housePurse(core).day ?? Infinity);

export const knownTo =
  ({ registry }: Core): Knows =>
  (name) =>
    registry.action(name) !== undefined;

function namesAction(company: Company | undefined, name: string): boolean {
  const { rules = [], roles = [], members = [] } = company?.file ?? {};
  return (
    rules.some(({ when }) => when.capabilities?.includes(name)) ||
    [...roles, ...members].some(({ autonomy }) => autonomy.some(({ capability }) => capability === name))
  );
}

/** Every seat for a person is the creator's. */
function checked(core: Core, value: unknown, creator: Person, before?: Company): CompanyFile {
  // An action that has since gone, with its connector, must not stand in the way of other changes, such as a pause.
  const file = checkCompany(value, (name) => knownTo(core)(name) || namesAction(before, name));
  const [day = 0, most] = [file.budget.day_usd, dailyCeiling(core, creator)];
  if (day !== before?.file.budget.day_usd && toMicro(day) > most)
    throw new Refusal(t('company-over-limit', { limit: { usd: most } }));
  for (const member of file.members) if (member.kind === 'person') member.name = creator.name;
  return file;
}

/** Makes `creator` the CEO of the company that `value` describes. */
export function createCompany(core: Core, creator: Person, value: unknown): Promise<Company> {
  return core.db.transaction(async () => {
    const personId = creator.id;
    if ((await createdBy(core, personId)).length >= MOST_COMPANIES)
      throw new Refusal(t('company-too-many', { most: MOST_COMPANIES }));
    const file = checked(core, value, creator);
    file.zone ??= creator.zone;
    const row = { personId, file, local: { paused: [], grants: [] }, stamp: randomUUID(), createdAt: core.clock.now() };
    const [id] = await companiesTable(core).insert(row);
    const after = found(await loadCompany(core, found(id)));
    await core.emit('company.changed', { after, left: [] });
    return after;
  });
}

/** Forgets what was noted about whatever is gone, so that nothing made later under its id inherits them. */
function pruned({ paused, grants, natures }: Local, { departments, members }: CompanyFile): Local {
  const tiers = [
    WHOLE,
    ...departments.map(({ id }) => ({ scope: 'department', of: id }) as const),
    ...members.map(seatOf),
  ];
  const keys = new Set(tiers.map(tierKey));
  return {
    paused: [...new Set(paused)].filter((key) => keys.has(key)),
    grants: grants.filter(({ member }) => keys.has(`member:${member}`)),
    natures: Object.fromEntries(Object.entries(natures ?? {}).filter(([key]) => keys.has(key.split('/')[0] ?? ''))),
  };
}

/**
 * The one way to change a company: `edit` modifies a copy, which must then pass the same checks as a file. The caller
 * has checked who may; nothing that an agent can call may lead here, unless a person's answer is in between.
 */
export function changeCompany(core: Core, id: number, edit: (draft: Draft) => unknown): Promise<Company> {
  return core.db.transaction(async () => {
    const before = found(await loadCompany(core, id));
    const draft = structuredClone({ file: before.file, local: before.local });
    await edit(draft);
    const creator = await core.people.get(before.personId);
    let file: CompanyFile;
    try {
      file = checked(core, draft.file, creator, before);
    } catch (error) {
      // Someone who edits in a chat has no file in which to look up a path.
      throw error instanceof InvalidCompany ? new InvalidCompany(error.problems, ({ cause }) => cause) : error;
    }
    const staying = new Set(file.members.map((member) => member.id));
    const left = before.agents.filter((member) => !staying.has(member.id));
    const former = [...(before.local.former ?? []), ...left.map(({ id, name }) => ({ id, name }))];
    await companiesTable(core)
      .where({ id })
      .update({ file, local: { ...pruned(draft.local, file), former }, stamp: randomUUID() });
    const after = found(await loadCompany(core, id));
    await core.emit('company.changed', { before, after, left });
    for (const member of left) await dismiss(core, before, member);
    await reconsider(core, after);
    return after;
  });
}
