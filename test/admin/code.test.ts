import { expect, test } from 'vitest';
import { add } from '../routines/support.ts';
import { startHouse } from '../support/house.ts';
import { browser, signIn, urlIn } from './browser.ts';

const MARKUP = '<img src=x onerror=alert(1)>';
const linksIn = ({ document }, part) =>
  [...document.querySelectorAll(`a[href*="/${part}/"]`)].map((a) => a.getAttribute('href'));

async function withRoutine() {
  const house = await startHouse();
  house.web.pages['/rain'] = { sky: MARKUP };
  await add(house, `tell('old'); /* ${MARKUP} */`, { name: MARKUP });
  await add(house, `log('looked'); tell(\`Sky: \${get('/rain')?.sky}\`); /* ${MARKUP}\u202e */`, { name: MARKUP });
  await house.owner.say('/run morning');
  return house;
}

test('the card leads to a routine’s code, manifest, tests, versions and runs, all shown as text', async () => {
  const { core, owner, web, model } = await withRoutine();
  await owner.say('/routines morning');
  const visitor = browser(core.web.address());
  const page = await visitor.post(urlIn(await owner.tap('Open on the web')), {});
  expect(page.path).toBe('/routines/morning');
  for (const text of ['Every day at 08:00', `read ${web.host}`, 'runs Passes', `/* ${MARKUP}\\u202e`])
    expect(page.text).toContain(text);
  expect([...page.document.querySelectorAll('.keyword')].map((span) => span.textContent)).toContain('function');

  const [latest, first] = linksIn(page, 'versions');
  const version = await visitor.open(latest);
  expect(version.document.querySelector('del').textContent).toContain("tell('old')");
  expect(version.document.querySelector('ins').textContent).toContain("log('looked')");
  expect((await visitor.open(first)).document.querySelector('del')).toBeNull();

  const run = await visitor.open(linksIn(page, 'runs')[0]);
  for (const text of [`1. read ${web.host}`, `Sky: ${MARKUP}`, 'looked']) expect(run.text).toContain(text);
  for (const { document } of [page, version, run]) expect(document.querySelector('main img')).toBeNull();
  expect(model.requests).toEqual([]);
  expect(web.requests).toHaveLength(1);
});

test('a routine’s page words its settings as the chat does, and names the host that it watches', async () => {
  const house = await startHouse();
  const { web, owner } = house;
  web.pages['/news'] = [];
  await add(house, 'tell("New")', {
    watch: { capability: 'http.getJSON', args: { url: '{{url}}' }, key: 'id' },
    params: [
      { name: 'url', type: 'text', default: `${web.url}/news` },
      { name: 'to', label: 'Where', type: 'destinations', default: [] },
      { name: 'city', label: 'City', type: 'location', default: { name: 'Porto', latitude: 41, longitude: -8 } },
    ],
  });
  const { text } = await (await signIn(owner)).open('/routines/morning');
  for (const words of [`as it goes to read ${web.host}`, 'Where: Your usual channel', 'City: Porto (41, -8)'])
    expect(text).toContain(words);
});

test('nobody opens another’s routine, version or run by its address, even with a routine of the same id', async () => {
  const house = await withRoutine();
  const page = await (await signIn(house.owner)).open('/routines/morning');
  const paths = [...linksIn(page, 'versions'), ...linksIn(page, 'runs')];
  const ana = await house.pair({ member: 'Ana' });
  const visitor = await signIn(ana);
  expect((await visitor.open('/routines/morning')).status).toBe(404);
  expect((await visitor.open('/routines')).text).not.toContain('morning');

  const { definition, version } = await house.core.db.table('routines').first();
  const twin = { personId: ana.id, slug: 'morning', name: 'Mine', state: 'paused', definition, version, createdAt: 0 };
  await house.core.db.insert('routines', twin);
  expect(paths).toHaveLength(3);
  for (const path of paths) expect((await visitor.open(path)).status, path).toBe(404);
});
