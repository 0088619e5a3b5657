import { changeCompany } from '../../domain/companies/index.ts';
import { startWork } from '../work/support.ts';

const TOOLS = ['signal', 'signals', 'brief', 'briefs', 'brief_review', 'standup'].map((name) => `company.${name}`);

export const BRIEF = {
  title: 'Export to CSV',
  problem: 'People retype their orders.',
  proposal: 'Add an export button.',
  claims: [{ text: 'People want it', source: 'Forum', quote: 'I need a CSV export' }],
  scores: { value: 5, differentiation: 2, adoption: 4, build_risk: 3, safety_risk: 1 },
  predictions: [
    { metric: 'Exports a week', expected: '100' },
    { metric: 'Tickets', expected: 'halved' },
  ],
};

/** Couriers, where Ana, who has no product tools, leads Bo and Cy, who have them all. */
export async function startProduct(changes = {}) {
  const house = await startWork({
    roles: [
      { id: 'clerk', title: 'Clerk', capabilities: ['post.look'] },
      { id: 'owner', title: 'Product owner', capabilities: TOOLS },
    ],
    members: [
      { id: 'ana', name: 'Ana', role: 'clerk', reports_to: 'ceo' },
      { id: 'bo', name: 'Bo', role: 'owner', reports_to: 'ana' },
      { id: 'cy', name: 'Cy Araújo', role: 'owner', reports_to: 'bo' },
    ],
    ...changes,
  });
  house.cast({});
  const propose = (more = {}, by = 'bo') => house.act(by, 'company.brief', { ...BRIEF, ...more });
  return Object.assign(house, {
    propose,
    /** Returns the brief's id. */
    async ship(more, by) {
      const { brief: id } = await propose(more, by);
      await house.command('product.decide', { id, option: 'accepted' });
      await house.command('product.ship', { id, where: 'v1.2' });
      house.owner.news();
      return id;
    },
    async dismiss(...ids) {
      await changeCompany(house.core, house.companyId, ({ file }) => {
        file.members = file.members.filter(({ id }) => !ids.includes(id));
        for (const member of file.members) if (ids.includes(member.reports_to)) member.reports_to = 'ceo';
      });
      await house.idle();
    },
    async partner(name, access) {
      const person = await house.pair({ member: name });
      await house.core.db.table('partners').insert({ companyId: house.companyId, personId: person.id, access });
      return person;
    },
  });
}
