import { expect, test } from 'vitest';
import { signIn } from '../admin/browser.ts';
import { COURIERS, startCompany } from './support.ts';

const [ana, bo, cy] = COURIERS.members;
const picture = (person) => person.messages.findLast(({ file }) => file).file;

test('the org chart comes to a chat as a picture, whatever its members are called', async () => {
  const { open, owner } = await startCompany({ members: [{ ...ana, name: '</text><b> & \u0001😀' }, bo, cy] });
  expect(await open(['Team', 'Org chart'])).toContain('The org chart of Couriers.');
  const { as, bytes } = picture(owner);
  expect([as, String(bytes.subarray(1, 4))]).toEqual(['photo', 'PNG']);
});

test('a large company’s picture stays within what a phone shows, and says that it is partial', async () => {
  const members = Array.from({ length: 200 }, (_, at) => ({ ...ana, id: `m${at}` }));
  const { open, owner } = await startCompany({ members });
  expect(await open(['Team', 'Org chart'])).toContain('The page has everyone');
  const { bytes } = picture(owner);
  expect(bytes.readUInt32BE(16) + bytes.readUInt32BE(20)).toBeLessThan(10_000);
});

test('the page shows the tree with who lacks an account, and changes a boss, but never to someone below', async () => {
  const roles = [...COURIERS.roles, { id: 'teller', title: 'Teller', account_kinds: ['safe'] }];
  const house = await startCompany({ roles, members: [{ ...ana, name: '<i>Ana</i>' }, bo, { ...cy, role: 'teller' }] });
  const visitor = await signIn(house.owner);
  const { document } = await visitor.open('/companies/1');
  const under = (id) =>
    [...visitor.page.document.querySelectorAll(`[data-id=${id}] + ul > li > .seat`)].map((seat) => seat.dataset.id);
  expect([under('ceo'), under('ana'), under('bo')]).toEqual([['ana'], ['bo'], ['cy']]);
  expect(document.querySelector('[data-id=ana] strong').textContent).toBe('<i>Ana</i>');
  expect([...document.querySelectorAll('.seat .mark')].map(({ title }) => title)).toEqual([
    'Waits for an account: safe',
  ]);

  expect((await visitor.submit('Move', { memberId: 'bo', bossId: 'cy' })).text).toContain('Nobody can report to');
  expect((await visitor.submit('Move', { memberId: 'cy', bossId: 'ceo' })).text).toContain('Cy now reports to');
  expect(under('ceo')).toEqual(['ana', 'cy']);

  const other = await signIn(await house.pair({ member: 'Pat' }));
  expect((await other.open('/companies')).text).not.toContain('Couriers');
  expect((await other.open('/companies/1')).status).toBe(404);
});
