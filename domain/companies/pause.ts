import type { Session } from '../core/index.ts';
import { recording } from '../resources/index.ts';
import { type Company, seatOf, WHOLE } from './company.ts';
import type { Member } from './format.ts';
import { setPaused } from './settings/edits.ts';
import { itemId } from './settings/part.ts';
import { changeCompany } from './store.ts';

/** Pauses or resumes a member or, without one, the company. The caller has checked who may. */
export async function pause(
  session: Session,
  company: Company,
  member: Member | undefined,
  paused: boolean,
): Promise<void> {
  const [name, id] = member ? ['company-member', itemId(company, member.id)] : ['company', String(company.id)];
  await recording(name, id, session, () =>
    changeCompany(session.core, company.id, (draft) => setPaused(draft, member ? seatOf(member) : WHOLE, paused)),
  );
}
