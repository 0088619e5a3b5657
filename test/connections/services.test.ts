import fc from 'fast-check';
import { expect, test } from 'vitest';
import { piecesOf } from '../../adapters/services/pieces.ts';
import { Rest, requireTls } from '../../adapters/services/rest/index.ts';
import { personHolder } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { houseWith } from './desk.ts';
import { accountsAt, fakeService, status, TOKEN } from './service.ts';

async function connected(routes, options) {
  const service = await fakeService(routes);
  return [await houseWith(accountsAt(service.url), options), service];
}

const ONE_OF_EACH = [
  ['github.issues', 'ana/site'],
  ['web.search', 'rain'],
  ['todoist.tasks', {}],
  ['notion.search', {}],
  ['ha.states', {}],
  ['slack.messages', {}],
  ['stripe.balance', {}],
];

test('an expired key, a rate limit, an outage, a cut and a strange answer each read differently, at every service', async () => {
  const [house, service] = await connected();
  const faults = [
    [() => status(401), /no longer accepts the saved key/],
    [() => status(429, {}, { 'retry-after': '120' }), /limiting requests. Try again in 2 min/],
    [
      () => status(403, { message: `No scope for rk_${TOKEN}` }),
      /doesn’t let this account do that \(No scope for (rk_)?…\)/,
    ],
    [() => status(502), /busy or down/],
    [() => 'drop', /broke off/],
    [() => new Response('<html>Sign in to the Wi-Fi</html>'), /couldn’t understand/],
  ];
  for (const [fault, words] of faults) {
    service.fault = fault;
    for (const [action, args] of ONE_OF_EACH) expect(await house.call(action, args), action).toMatch(words);
  }
  service.fault = () => status(401);
  for (const [kind, account] of Object.entries(accountsAt(service.url))) {
    expect(await house.check(kind, account), kind).toMatch(/no longer accepts/);
    expect(house.core.named(`account-${kind}-steps`), kind).toBeDefined();
  }
});

test('a slow service times out, and a key never travels in the clear beyond the home network', async () => {
  const [house, service] = await connected({ 'GET /slow': () => new Promise(() => {}) });
  const caller = { core: house.core, person: await house.core.people.owner() };
  const ask = (root) =>
    house.errand(() => new Rest(caller, { name: 'It', root, secret: TOKEN, timeout: 50 }).send('/slow', {}));
  expect(await ask(service.url)).toMatch(/took too long/);
  await expect(requireTls(new URL('http://tasks.invalid'))).rejects.toThrow('service-plain-http');
});

test('a member has neither the owner’s accounts nor a way into the home network', async () => {
  const [house, service] = await connected();
  const ana = await house.pair({ member: 'Ana' });
  expect(await house.call('slack.messages', {}, ana.id)).toMatch(/needs a Slack account/);
  await house.connect('ha', accountsAt(service.url).ha, ana.id);
  expect(await house.call('ha.states', {}, ana.id)).toMatch(/private address/);
  expect(service.requests).toEqual([]);
});

test('with every pack connected, the request for “hi” is within 6,200 bytes', async () => {
  const house = await houseWith({});
  const { registry, vault } = house.core;
  for (const kind of registry.accountKinds.keys()) await vault.set(personHolder(house.owner.id), kind, {});
  await house.owner.say('hi');
  const [request] = house.model.requests;
  expect(request.text).toContain('github (');
  expect(request.text).not.toContain('no account yet');
  expect(request.bytes).toBeLessThanOrEqual(6200);
});

test('text is cut into pieces that fit and lose nothing', () => {
  const texts = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '. ', '😀'), size: 'medium' });
  fc.assert(
    fc.property(texts, fc.integer({ min: 4, max: 30 }), (text, most) => {
      const pieces = piecesOf(text, most);
      expect(pieces.join('')).toBe(text);
      expect(pieces.filter((piece) => [...piece].length > most)).toEqual([]);
    }),
    { seed: 6 },
  );
});

test('Brave’s results are plain text, and none is an empty list', async () => {
  const results = [
    { title: 'Tom &amp; Jerry', url: 'https://a.example/', description: 'It&#x27;s <strong>on</strong>' },
  ];
  const [house, service] = await connected({
    'GET /res/v1/web/search': ({ query }) => (query.q === 'a & b' ? { web: { results } } : { type: 'search' }),
  });
  expect(await house.call('web.search', { query: 'a & b', count: 50 })).toEqual([
    { title: 'Tom & Jerry', url: 'https://a.example/', snippet: "It's on" },
  ]);
  expect(service.requests[0]).toMatchObject({ query: { count: '10' }, headers: { 'x-subscription-token': TOKEN } });
  expect(await house.call('web.search', 'nothing')).toEqual([]);
  service.fault = () => status(422, { error: { code: 'SUBSCRIPTION_TOKEN_INVALID' } });
  expect(await house.call('web.search', 'rain')).toMatch(/no longer accepts/);
});

test('SearXNG’s silence is told from no results', async () => {
  const results = ['a', 'b', 'c'].map((title) => ({ title, url: `https://${title}.example/`, content: null }));
  const [house, service] = await connected({ 'GET /search': { results } });
  await house.connect('search', { engine: 'searxng', api_root: `${service.url}/` });
  expect((await house.call('web.search', { query: 'x', count: 2 })).map(({ title }) => title)).toEqual(['a', 'b']);
  service.fault = { results: [], unresponsive_engines: [['one', 'timeout']] };
  expect(await house.call('web.search', 'x')).toMatch(/didn’t answer/);
  service.fault = () => status(403);
  expect(await house.call('web.search', 'x')).toMatch(/search.formats/);
});

test('Todoist lists every page of a filter', async () => {
  const pages = {
    '': { results: [{ id: '1', content: 'Milk', due: { date: '2027-01-04', string: 'today' } }], next_cursor: 'b' },
    b: { results: [], next_cursor: 'c' },
    c: { results: [{ id: '2', content: 'Tax', due: null }], next_cursor: null },
  };
  const [house, service] = await connected({ 'GET /tasks/filter': ({ query }) => pages[query.cursor ?? ''] });
  expect(await house.call('todoist.tasks', 'today | overdue')).toMatchObject([
    { content: 'Milk', due: '2027-01-04' },
    { content: 'Tax', due: null },
  ]);
  expect(service.requests[2].query.query).toBe('today | overdue');
});

test('a task added from a chat is found after a lost answer, listed in /activity and undone there', async () => {
  const tasks = [];
  const [house, service] = await connected({
    'POST /tasks': ({ body }) => tasks.push({ ...body, id: '7', added_at: '2027-01-04T07:00:01Z' }) && 'drop',
    'GET /tasks': () => ({ results: tasks }),
    'DELETE /tasks/7': () => new Response(null, { status: 204 }),
  });
  house.model.script(call('todoist_add', { content: 'Milk', due: 'tomorrow' }), 'I would add it.');
  await house.owner.say('Add milk for tomorrow');
  expect(tasks).toEqual([]);
  await house.owner.tap('Do it once');
  expect(tasks).toMatchObject([{ content: 'Milk', due_string: 'tomorrow' }]);
  expect(await house.owner.say('/activity')).toContain('add Todoist tasks');
  await house.undo();
  expect(service.sent('DELETE /tasks/7')).toHaveLength(1);
});

test('undoing a completion reopens a task, and moves a repeating one back', async () => {
  const due = { date: '2027-01-04', string: 'every day', is_recurring: true };
  const done = () => new Response(null, { status: 204 });
  const [house, service] = await connected({
    'GET /tasks/1': { id: '1', content: 'Milk' },
    'GET /tasks/2': { id: '2', content: 'Walk', due },
    ...Object.fromEntries(['1/close', '1/reopen', '2/close'].map((path) => [`POST /tasks/${path}`, done])),
    'POST /sync': ({ body }) => ({ sync_status: { [body.commands[0].uuid]: 'ok' } }),
  });
  for (const id of [1, 2]) {
    expect(await house.call('todoist.close', { id })).toEqual({ ok: true });
    await house.undo();
  }
  expect(service.sent('POST /tasks/1/reopen')).toHaveLength(1);
  expect(service.sent('POST /sync')[0].body.commands).toMatchObject([{ type: 'item_update', args: { id: '2', due } }]);
  expect(await house.call('todoist.close', '..')).toMatch(/not a valid name/);
  await house.call('todoist.close', '../projects/1');
  expect(service.requests.at(-1).route).toBe('GET /tasks/..%2Fprojects%2F1');
});

test('Notion finds pages, adds long text as one block, and undoes it only while it is unchanged', async () => {
  const id = '0123456789abcdef0123456789abcdef';
  const page = (title) => ({
    id,
    url: 'u',
    last_edited_time: 't',
    properties: { Done: {}, Name: { title: [{ plain_text: title }] } },
  });
  const block = { id: 'b1' };
  const [house, service] = await connected({
    'POST /search': ({ body }) => ({
      results: [page(body.start_cursor ?? 'first')],
      next_cursor: body.start_cursor ? null : 'second',
    }),
    [`PATCH /blocks/${id}/children`]: ({ body }) => {
      block.paragraph = {
        rich_text: body.children[0].paragraph.rich_text.map(({ text }) => ({ plain_text: text.content })),
      };
      return { results: [block] };
    },
    'GET /blocks/b1': () => block,
    'DELETE /blocks/b1': () => block,
  });
  expect((await house.call('notion.search', 'x')).map(({ title }) => title)).toEqual(['first', 'second']);
  const text = '😀'.repeat(3000);
  expect(await house.call('notion.append', { page_id: `https://www.notion.so/Cafe-${id}?pvs=4`, text })).toEqual({
    ok: true,
  });
  expect(block.paragraph.rich_text.map(({ plain_text }) => plain_text.length)).toEqual([2000, 2000, 2000]);
  block.paragraph.rich_text.push({ plain_text: 'and my own words' });
  expect(await house.undo()).toMatch(/removed nothing/);
  block.paragraph.rich_text.pop();
  await house.undo();
  expect(service.sent('DELETE /blocks/b1')).toHaveLength(1);
  expect(await house.call('notion.append', { page_id: '../users', text })).toMatch(/not a Notion page/);
});

test('Slack posts text as text, and reads others’ messages of a channel that the account is in', async () => {
  const messages = [
    { ts: '1799046003.000100', user: 'UBOT', bot_id: 'B1', text: 'Mine, <@UBOT>' },
    { ts: '1799046002.000100', user: 'U2', text: '<@UBOT> a &lt; b' },
    { ts: '1799046001.000100', user: 'U2', subtype: 'channel_join', text: 'joined' },
    { ts: '1799046000.000100', user: 'U2', text: 'Morning' },
  ];
  const [house, service] = await connected({
    'GET /auth.test': { ok: true, user_id: 'UBOT', bot_id: 'B1' },
    'GET /users.conversations': ({ query }) =>
      query.cursor
        ? { ok: true, channels: [{ id: 'C1', name: 'support' }] }
        : { ok: true, channels: [], response_metadata: { next_cursor: 'n' } },
    'GET /conversations.history': { ok: true, messages },
    'GET /users.info': { ok: true, user: { name: 'bo', real_name: 'Bo' } },
    'POST /chat.postMessage': { ok: true },
  });
  expect(await house.call('slack.send', 'Hi <!channel>')).toEqual({ ok: true });
  expect(service.requests.at(-1).body).toMatchObject({
    channel: 'C1',
    text: 'Hi &lt;!channel&gt;',
    unfurl_links: false,
    unfurl_media: false,
  });
  expect((await house.call('slack.messages', {})).map(({ text }) => text)).toEqual(['<@UBOT> a < b', 'Morning']);
  expect(await house.call('slack.messages', { channel: 'Support', mentions: true })).toMatchObject([
    { user: 'Bo', mention: true, time: '2027-01-04T07:00:02.000Z' },
  ]);
  expect(await house.call('slack.messages', 'board')).toMatch(/isn’t in that channel/);
  service.fault = { ok: false, error: 'token_revoked' };
  expect(await house.call('slack.send', 'Hi')).toMatch(/no longer accepts/);
});

test('Discord gets long text in parts, with mentions and previews off, and none of it twice', async () => {
  const route = `POST /api/webhooks/1/${TOKEN}`;
  const [house, service] = await connected({ [route]: { id: '1' } });
  const text = `@everyone [click](https://a.example)\n${'word '.repeat(500)}`;
  expect(await house.call('discord.send', text)).toEqual({ ok: true });
  const bodies = service.requests.map(({ body }) => body);
  expect(bodies).toMatchObject(Array(2).fill({ allowed_mentions: { parse: [] }, flags: 4 }));
  expect(bodies.map(({ content }) => content).join('')).toBe(text.replace('[', '\\['));
  service.routes[route] = () => (service.requests.length > 3 ? status(429) : { id: '1' });
  expect(await house.call('discord.send', text)).toMatch(/Only 1 of 2 parts/);
});

test('Stripe’s total covers every page, in major units, without failures, holds or refunds', async () => {
  const charge = (id, amount, more) => ({
    id,
    amount,
    currency: 'usd',
    status: 'succeeded',
    created: 1799046000,
    description: null,
    ...more,
  });
  const [house, service] = await connected({
    'GET /v1/balance': {
      available: [
        { amount: 1050, currency: 'eur' },
        { amount: 500, currency: 'jpy' },
      ],
      pending: [{ amount: 1250, currency: 'kwd' }],
    },
    'GET /v1/charges': ({ query }) =>
      query.starting_after === 'b'
        ? {
            has_more: false,
            data: [
              charge('c', 1020, { amount_refunded: 1000 }),
              charge('d', 700, { amount_captured: 0 }),
              charge('e', 300, { currency: 'jpy' }),
            ],
          }
        : { has_more: true, data: [charge('a', 10), charge('b', 9900, { status: 'failed' })] },
  });
  const { available, pending } = await house.call('stripe.balance', {});
  expect([...available, ...pending].map(({ amount }) => amount)).toEqual([10.5, 500, 1.25]);
  expect(await house.call('stripe.charges', { days: 1, max: 1 })).toMatchObject({
    charges: [{ amount: 0.1 }],
    total: { usd: 0.3, jpy: 300 },
  });
  expect(service.requests.at(-1).query['created[gte]']).toBe(String(1799046000 - 86400));
  await expect(house.connect('stripe', { key: 'sk_live_1', api_root: service.url })).rejects.toThrow();
});

test('a WhatsApp message to someone else always asks, goes once, and needs the Cloud API', async () => {
  const service = await fakeService({ 'POST /v24.0/55/messages': { messages: [{ id: 'm' }] } });
  const house = await houseWith({});
  const send = async (to) => {
    await house.confirmed('whatsapp.send_to', { to, text: 'Running late' });
    expect(house.owner.last.text).toContain(to);
    await house.owner.tap('Approve once');
    return house.owner.say('/activity');
  };
  expect(await send('+351 912 345 678')).toMatch(/never from a linked device/);
  await house.core.config.set({ WHATSAPP_TOKEN: TOKEN, WHATSAPP_PHONE_ID: '55', WHATSAPP_API_ROOT: service.url });
  expect(await send('912 345 678')).toMatch(/country code/);
  await send('+351 912-345-678');
  expect(service.requests).toMatchObject([
    { body: { to: '+351912345678', text: { body: 'Running late', preview_url: false } } },
  ]);
  service.fault = () => status(400, { error: { code: 131047 } });
  expect(await send('00351912345678')).toMatch(/within 24 hours/);
});
