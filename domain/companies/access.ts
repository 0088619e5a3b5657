import type { PartnerRow } from '../../db/schema/companies.ts';
import { type Core, found, type Person, Refusal, type Scope, t } from '../core/index.ts';
import type { Company } from './company.ts';
import { companiesTable, loadCompany } from './store.ts';

/** Each includes those before it. Only the creator has `own`. */
const ACCESS = ['view', 'approve', 'configure', 'own'] as const;
export type Access = (typeof ACCESS)[number];

/** A Session is one. */
interface Viewer {
  core: Core;
  person: Person;
  scope?: Scope;
}

/** A company, and what its viewer may do with it. */
export interface Viewed {
  company: Company;
  may(access: Access): boolean;
}

export const partnersTable = ({ db }: Core) => db.table<PartnerRow>('partners');

/** Undefined if it is gone or not theirs to see. A guest is never a viewer, nor is an agent that acts for someone. */
export async function viewOf({ core, person, scope }: Viewer, companyId: number): Promise<Viewed | undefined> {
  if (person.role === 'guest' || scope?.companyId !== undefined) return undefined;
  const company = await loadCompany(core, companyId);
  if (!company) return undefined;
  const access = await accessOf(core, company, person.id);
  return access && { company, may: (needed) => ACCESS.indexOf(access) >= ACCESS.indexOf(needed) };
}

export async function accessOf(core: Core, company: Company, personId: number): Promise<Access | undefined> {
  if (company.personId === personId) return 'own';
  return (await partnersTable(core).where({ companyId: company.id, personId }).first())?.access;
}

/** Refuses alike a company that is gone and one that is someone else's, and says so to a partner who may do less. */
export async function companyFor(viewer: Viewer, companyId: number, needed: Access = 'view'): Promise<Viewed> {
  const viewed = found(await viewOf(viewer, companyId));
  if (!viewed.may(needed)) throw new Refusal(t('company-not-allowed'));
  return viewed;
}

/** Those that they created or that are shared with them, oldest first. */
export async function companiesOf(viewer: Viewer): Promise<Company[]> {
  const { core, person } = viewer;
  const shared = partnersTable(core).where({ personId: person.id }).select('companyId');
  const ids = await companiesTable(core)
    .where({ personId: person.id })
    .orWhereIn('id', shared)
    .orderBy('id')
    .pluck('id');
  const seen = await Promise.all(ids.map((id) => viewOf(viewer, id)));
  return seen.flatMap((viewed) => viewed?.company ?? []);
}
