import { expect, test } from 'vitest';
import { alike, gistOf, pageOf } from '../../domain/product/likeness.ts';
import { startProduct } from './support.ts';

test('the same page, or nearly the same title, counts on the first with every place', async () => {
  const house = await startProduct();
  const hear = (source, title, more) => house.act('bo', 'company.signal', { source, title, ...more });
  const url = 'https://forum.example/t/7';
  expect(await hear('Forum', 'Export to CSV', { url, text: 'I retype it all' })).toEqual({
    signal: 1,
    count: 1,
    repeated: false,
  });
  await hear('Mail', 'Dark mode');
  await hear('Newsletter', 'Spreadsheets', { url: `${url}/?utm_source=news` });
  await hear('Forum', 'Export to CSV', { url });
  expect(await hear('Support', 'CSV exports, please!', { text: 'For my accountant' })).toEqual({
    signal: 1,
    count: 4,
    repeated: true,
  });
  expect(await house.act('cy', 'company.signals')).toMatchObject([
    {
      title: 'Export to CSV',
      url,
      count: 4,
      seen: [`Forum: ${url}`, expect.stringContaining('Newsletter'), 'Support'],
    },
    { title: 'Dark mode', url: '', count: 1 },
  ]);
  expect(await house.act('cy', 'company.signals', 'ACCOUNTANT csv')).toMatchObject([{ signal: 1 }]);
  expect(await hear('Mail', 'Odd', { url: 'javascript:alert(1)' })).toContain('isn’t a web address');
  expect(await hear('Mail', 'x'.repeat(301))).toContain('title');
  expect(await house.open(['Output', 'Product', 'Signals', 'Export'])).toMatch(/heard 4 times.*For my accountant/s);
});

test.each([
  ['https://a.example/t?id=1&b=2', 'HTTP://www.A.example/t/?b=2&fbclid=x&id=1&utm_medium=y#reply', true],
  ['https://a.example/t', 'a.example/t?gclid=1&ref=feed', true],
  ['https://a.example/item?id=1', 'https://a.example/item?id=2', false],
  ['https://a.example/#/t/1', 'https://a.example/#/t/2', false],
  ['https://a.example/aB', 'https://a.example/Ab', false],
])('%s and %s are one page: %s', (a, b, same) => expect(pageOf(a) === pageOf(b)).toBe(same));

test.each([
  ['Exportação lenta', ' EXPORTACAO  lenta! ', true],
  ['App crashes on login', 'The app crashes on login again', true],
  ['Export to CSV', 'Export to PDF', false],
  ['App crashes when exporting large files to CSV', 'App crashes when exporting large files to PDF', false],
  ['Sync works offline on phones', 'Sync never works offline on phones', false],
  [
    'Search page shows error 500 after each login today now',
    'Search page shows error 404 after each login today now',
    false,
  ],
  ['Exportar facturas', 'Exportar las facturas', true],
  ['Exportar facturas IVA', 'Exportar facturas sin IVA', false],
  ['👍', '👎', false],
])('“%s” and “%s” are one signal: %s', (a, b, same) => expect(alike(gistOf(a), gistOf(b))).toBe(same));
