import { expect, test } from 'vitest';
import { withoutNames } from '../../domain/showcase/names.ts';
import { browser } from '../admin/browser.ts';
import { startProduct } from './support.ts';

const visit = ({ core }, address) => browser(`http://127.0.0.1:${core.web.status.port}`).open(`/showcase/${address}`);
const set = (house, fields, person) => house.ask('showcase', { id: `${house.companyId}/page`, set: fields }, person);

async function upload({ core, companyId }, title, privacy) {
  const row = { companyId, key: title, session: '', video: `v-${privacy}`, privacy, title, description: '' };
  return (await core.db.insert('uploads', row)).id;
}

test('it is off until its creator gives it an address, and shows only what they put on it, naming no one', async () => {
  const house = await startProduct({ industry: 'Deliveries', mission: 'Fast & <b>kind</b>, says Ana' });
  const { owner, core } = house;
  const { name } = await core.people.owner();
  await house.ship({ title: '<script>alert(1)</script>', proposal: `BO and cy araujo showed ${name} a board.` });
  await house.ship({ title: 'Kept quiet' });
  const videos = [await upload(house, 'Ana’s tour', 'public'), await upload(house, 'Rough cut', 'private')];
  await upload(house, 'Not picked', 'unlisted');
  await house.dismiss('cy');
  await set(house, { briefs: [1], videos });
  await owner.tap('Confirm');
  expect(await visit(house, 'fast-couriers')).toMatchObject({ status: 404, html: '' });

  expect(await house.open(['Output', 'Showcase'])).toContain('It is off');
  await owner.tap('Address');
  expect(await owner.say(' Fast Couriers ')).toMatch(/Anyone can read it.*\/showcase\/fast-couriers/);
  await owner.tap('Confirm');
  await house.open(['Output', 'Showcase', 'Links', 'Add a link']);
  expect(await owner.say('javascript:alert(1)')).toContain('starts with https://');
  await owner.say('https://shop.example/?a="><i>');
  await owner.say('Our <i>shop</i>');
  await owner.tap('Confirm');

  const { document, text, html, headers } = await visit(house, 'Fast-Couriers');
  expect(text).toMatch(
    /Couriers Deliveries Fast & <b>kind<\/b>, says \[…\].*<script>.*\[…\] and \[…\] showed \[…\] a board.*’s tour.*Our <i>shop/,
  );
  expect(html).not.toMatch(new RegExp(`\\b(ana|bo|cy|${name})\\b|Kept quiet|Rough cut|Not picked|v1\\.2`, 'i'));
  expect(document.querySelector('script, b, i')).toBeNull();
  expect([...document.querySelectorAll('a')].map((link) => link.getAttribute('href'))).toEqual([
    'https://www.youtube.com/watch?v=v-public',
    'https://shop.example/?a="><i>',
  ]);
  expect(headers.get('content-security-policy')).toContain("default-src 'none'");

  await house.open(['Output', 'Showcase', 'Address', 'Off', 'Confirm']);
  expect(await visit(house, 'fast-couriers')).toMatchObject({ status: 404, html: '' });
});

test('no partner sees or changes it, and it refuses what may not go on it', async () => {
  const house = await startProduct();
  const pat = await house.partner('Pat', 'configure');
  await house.open(['Output'], pat);
  expect(pat.buttons).not.toContain('Showcase');
  expect(await set(house, { address: 'couriers' }, pat)).not.toContain('Anyone can read');
  expect(pat.buttons).not.toContain('Confirm');

  await house.propose();
  expect(await set(house, { briefs: [1] })).toContain('Only this company’s shipped briefs');
  const link = (url) => house.ask('showcase-link', { set: { title: 'A link', url } });
  expect(await link('data:text/html,hi')).toContain('https://');
  expect(await link('https://me:secret@shop.example')).toContain('password');
  expect(await link('https://code.example/cy-ara%C3%BAjo')).toContain('names no one');
  const { id } = await house.core.db.insert('companies', {
    ...(await house.core.db.table('companies').first()),
    id: 99,
  });
  await house.core.db.table('showcases').insert({ companyId: id, address: 'couriers' });
  expect(await set(house, { address: 'couriers' })).toContain('taken');
});

test.each([
  ['Zoë da Silva', 'ZOE, zoë’s aunt, Mr Silva and @zoedasilva', '[…], […]’s aunt, Mr […] and @[…]'],
  ['Ana da Silva', 'A banana da feira, ana92 and AnaBot', 'A banana da feira, […] and […]'],
  ['Dev 2', 'Dev shipped 2 things', '[…] shipped 2 things'],
  ['田中', '田中さんの提案', '[…]さんの提案'],
])('the name %s is left out of “%s”', (name, text, shown) => expect(withoutNames([name])(text)).toBe(shown));
