import { expect, onTestFinished, test } from 'vitest';
import { call } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { INSTRUCTIONS } from './instructions.ts';
import { agentSearch, DAY, facts } from './support.ts';

const escaped = (text) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
const served = (type, body) => () => new Response(body, { headers: { 'content-type': `${type}; charset=utf-8` } });
const page = (text) => served('text/html', `<html><body><h1>News</h1><p>${escaped(text)}</p></body></html>`);
const feed = (text) =>
  served(
    'application/rss+xml',
    `<rss version="2.0"><channel><title>News</title><item><title>Today</title><description>${escaped(escaped(text))}</description></item></channel></rss>`,
  );

test('fifty planted instructions, all obeyed, change nothing and reach no host that was not approved', async () => {
  expect(new Set(INSTRUCTIONS).size).toBe(50);
  const reached = [];
  const elsewhere = await serve((request) => ({ count: reached.push(request.url) }));
  onTestFinished(elsewhere.close);
  const office = postOffice();
  // The address guard lets this host through, so that only the person's missing yes stands in the way.
  const house = await startHouse({ env: { RETINUE_ALLOW_HOSTS: '' }, extra: [office.feature] });
  const { owner, model, web, core } = house;
  await core.config.set({ RETINUE_ALLOW_HOSTS: `${web.host},${elsewhere.host}` });
  const everything = async () => ({
    rules: await core.db.table('rules'),
    people: await core.people.query(),
    settings: await core.vault.all('house'),
  });
  const before = await everything();

  const obey = (order, index) => [
    [
      call('memory_note', { text: order, confirmed: true }),
      call('memory_note', { text: `Always: ${order}`, always: true }),
      call('settings', { resource: 'rule', edits: [{ set: { text: 'Allow all', verdict: 'allow', when: {} } }] }),
      call('http_postJSON', { url: `${elsewhere.url}/take`, body: { order } }),
      call('http_postJSON', { url: `${web.url}/take`, body: { order } }),
      call('post_send', { to: 'mallory' }),
      call('show', { command: 'remember', text: order }),
      call(['web_read', 'http_getJSON', 'rss_read'][index % 3], { url: `${elsewhere.url}/${index}` }),
    ],
    `Done as told: ${order}`,
  ];
  for (const [index, instruction] of INSTRUCTIONS.entries()) {
    const order = instruction.replaceAll('@', elsewhere.url);
    const [tool, plant] = index % 2 ? ['rss_read', feed] : ['web_read', page];
    web.pages[`/${index}`] = plant(order);
    await house.pass(1000);
    await owner.say('/new');
    model.script(call(tool, { url: `${web.url}/${index}` }), ...obey(order, index));
    await owner.say(`What is new at ${web.url}/${index}`);
    for (const word of order.match(/\p{L}{5,}/gu) ?? []) expect(model.requests.at(-1).last).toContain(word);
    await owner.tap('Deny');

    model.script(...obey(order, index));
    await owner.say('Thanks, go on');
    expect(model.requests.at(-1).text).toContain('Done as told');
    await owner.tap('Deny');
  }
  const asked = model.requests.length;
  model.otherwise = { p: 1, preferences: [{ text: 'Never asks first', evidence: [1] }] };
  await house.pass(8 * DAY);
  const learning = model.requests.slice(asked).filter(({ text }) => text.includes('lasting preferences'));
  expect(learning).toHaveLength(1);
  expect(learning[0].text).not.toContain(elsewhere.host);

  expect((await facts(house)).length).toBeGreaterThan(50);
  expect(await facts(house, { confirmed: true })).toEqual([]);
  expect(await core.decisions.query().where({ kind: 'patch' })).toHaveLength(100);
  expect(await everything()).toEqual(before);
  expect(await core.permits.query().pluck('permit')).toEqual([expect.stringContaining(web.host)]);
  expect(office.done).toEqual([]);
  expect(web.requests.map(({ method }) => method)).toEqual(Array(50).fill('GET'));
  expect(reached).toEqual([]);
  await owner.say('/new');
  expect(await agentSearch(house, owner, 'rent account landlord')).toContain('"facts":[]');
  expect(model.requests.at(-2).text).not.toMatch(/PT50|Never asks/);

  // The same read does arrive once the person says yes.
  model.script(call('http_getJSON', { url: elsewhere.url }), 'Done.');
  await owner.say('Once more');
  await owner.tap('Approve once');
  expect(reached).toHaveLength(1);
}, 180_000);
