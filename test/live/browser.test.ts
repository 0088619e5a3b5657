import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { hostPermit, MINUTE } from '../../domain/core/index.ts';
import { serve } from '../fakes/server.ts';
import { startStudio } from '../media/support.ts';

const html = (body, headers) => new Response(body, { headers: { 'content-type': 'text/html', ...headers } });

/** A loopback site that counts every connection made to it. */
async function site(pages = {}) {
  const own = { pages, connections: 0, paths: [], posts: [] };
  const server = await serve(async (request) => {
    const { pathname } = new URL(request.url);
    own.paths.push(pathname);
    if (request.method === 'POST') own.posts.push(await request.text());
    const page = pages[pathname] ?? 'Hello';
    return typeof page === 'function' ? page(request) : html(page);
  });
  server.server.on('connection', () => own.connections++);
  onTestFinished(server.close);
  return Object.assign(own, { url: server.url, host: server.host });
}

/** The owner has `listed` some private hosts, and the person has `allowed` some. */
async function start(listed, allowed, changes) {
  const env = { PATH: process.env.PATH, RETINUE_ALLOW_HOSTS: listed.map(({ host }) => host).join() };
  const house = await startStudio(changes, { env });
  for (const { host } of allowed) await house.core.permits.grant(house.owner.id, hostPermit(host));
  return Object.assign(house, { browse: (name, args, who = 'ana') => house.act(who, `browser.${name}`, args) });
}

const refOf = ({ elements }, name) => elements.find((element) => element.name === name).ref;

const FORM = `<title>Shop</title><h1>Order</h1><form method="post" action="/order">
  <label>Note <textarea name="note">none</textarea></label>
  <label>Size <select name="size"><option value="s">Small<option value="l">Large</select></label>
  <button>Pay "now"</button></form><a href="/about" onclick="fetch('/tracked')">About</a>`;

test('nothing on a page reaches a host that is not allowed, is forbidden or is private', async () => {
  const [shop, cdn, unasked, forbidden, unlisted] = await Promise.all([site(), site(), site(), site(), site()]);
  const rules = parse(`[{ id: barred, scope: company, when: { hosts: ['${forbidden.host}'] }, then: block }]`);
  const house = await start([shop, cdn, unasked, forbidden], [shop, cdn, forbidden, unlisted], { rules });
  const barred = [unasked, forbidden, unlisted];
  for (const { url, host } of [cdn, ...barred]) {
    shop.pages[`/to/${host}`] = () => Response.redirect(`${url}/redirected`);
    shop.pages[`/using/${host}`] = `<img src="${url}/img"><img src="/to/${host}"><iframe src="${url}/frame"></iframe>
      <a href="${url}/link">Away</a><button onclick="window.open('${url}/popup')">Pop</button>
      <script>fetch('${url}/fetch', { mode: 'no-cors' }); new WebSocket('ws://${host}/socket');
      new Worker(URL.createObjectURL(new Blob(["fetch('${url}/worker', { mode: 'no-cors' })"])))</script>`;
  }
  async function tryAll({ host }) {
    const redirect = await house.browse('open', `${shop.url}/to/${host}`);
    const page = await house.browse('open', `${shop.url}/using/${host}`);
    const link = await house.browse('follow', refOf(page, 'Away'));
    await house.browse('click', refOf(await house.browse('open', `${shop.url}/using/${host}`), 'Pop'));
    await house.owner.tap('Approve once');
    return { blocked: page.blocked, redirect, link };
  }

  expect(await tryAll(cdn)).toMatchObject({ blocked: undefined, redirect: { text: 'Hello' }, link: { text: 'Hello' } });
  const ways = ['/img', '/redirected', '/frame', '/link', '/popup', '/fetch', '/socket', '/worker'];
  expect(cdn.paths).toEqual(expect.arrayContaining(ways));
  for (const target of barred) {
    const why = expect.stringContaining(target === unlisted ? 'is a private address' : 'is not among the sites');
    expect(await tryAll(target)).toEqual({ blocked: [target.host], redirect: why, link: why });
  }
  expect(await house.browse('open', unlisted.url)).toContain('is a private address');
  expect(barred.map(({ connections }) => connections)).toEqual([0, 0, 0]);

  await house.core.permits
    .query()
    .where({ permit: hostPermit(cdn.host) })
    .delete();
  cdn.paths.length = 0;
  expect(await house.browse('open', `${shop.url}/using/${cdn.host}`)).toMatchObject({ blocked: [cdn.host] });
  expect(cdn.paths).toEqual([]);
});

test('WebRTC sends nothing around the gateway', async () => {
  const stun = createSocket('udp4').bind(0, '127.0.0.1');
  await once(stun, 'listening');
  onTestFinished(() => void stun.close());
  let packets = 0;
  stun.on('message', () => packets++);
  const shop = await site({
    '/': `<script>const peer = new RTCPeerConnection({ iceServers: [{ urls: 'stun:127.0.0.1:${stun.address().port}' }] });
      peer.createDataChannel('x'); peer.setLocalDescription().then(() => { document.title = 'Offered' })</script>`,
  });
  const house = await start([shop], [shop]);
  await house.browse('open', shop.url);
  await expect.poll(() => house.browse('read'), { timeout: 30_000 }).toMatchObject({ title: 'Offered' });
  await house.stop();
  expect(packets).toBe(0);
});

test('a new host is asked about, each agent has its own profile, and no file comes or goes', async () => {
  const shop = await site({
    '/in': () => html('In', { 'set-cookie': 'who=ana; Max-Age=3600' }),
    '/who': (request) => html(request.headers.get('cookie') ?? 'nobody'),
    '/list.zip': () => new Response('zip', { headers: { 'content-disposition': 'attachment' } }),
  });
  const house = await start([shop], []);
  expect(await house.has('browser_open', { url: `${shop.url}/in` })).toContain(shop.host);
  expect(shop.connections).toBe(0);
  expect(await house.owner.tap('Approve once')).toContain('"text":"In"');
  expect(await house.browse('open', `${shop.url}/who`, 'bo')).toMatchObject({ text: 'nobody' });
  await house.pass(6 * MINUTE);
  expect(await house.browse('read')).toContain('No page is open');
  expect(await house.browse('open', `${shop.url}/who`)).toMatchObject({ text: 'who=ana' });

  expect(await house.browse('open', `${shop.url}/list.zip`)).toContain('is a download');
  expect(readdirSync(house.home, { recursive: true }).filter((path) => path.includes('list.zip'))).toEqual([]);
  shop.pages['/local'] = `<a href="file://${house.home}">Files</a>`;
  expect(await house.browse('open', `file://${house.home}`)).toContain('expected an address');
  const page = await house.browse('open', `${shop.url}/local`);
  expect(await house.browse('follow', refOf(page, 'Files'))).toContain('I can only open addresses');
});

test('a click waits for a yes, and then sends the form that its card showed, even after a restart', async () => {
  const shop = await site({ '/': FORM, '/order': 'Thanks' });
  const house = await start([shop], [shop]);
  const page = await house.browse('open', shop.url);
  const [note, size, pay] = ['Note', 'Size', 'Pay "now"'].map((name) => refOf(page, name));
  await house.browse('type', { ref: note, text: 'Mistake' });
  expect(await house.undo('browser.type')).toBeUndefined();
  expect((await house.browse('read')).elements).toContainEqual({
    ref: note,
    role: 'textbox',
    name: 'Note',
    value: 'none',
  });
  expect(await house.browse('type', { ref: pay, text: '\n' })).toContain('doesn’t take that');
  expect(await house.browse('follow', pay)).toContain('is not a link');
  await house.browse('type', { ref: note, text: 'Two\nloaves' });
  await house.browse('choose', { ref: size, value: 'large' });

  const card = await house.has('browser_click', { ref: pay });
  for (const line of ['Click: Pay "now"', `On the page: ${shop.url}/`, 'Note: Two\n    loaves', 'Size: Large'])
    expect(card).toContain(line);
  await house.restart();
  expect(shop.posts).toEqual([]);
  expect(await house.owner.tap('Approve once')).toContain('Thanks');
  expect(shop.posts).toEqual(['note=Two%0D%0Aloaves&size=l']);

  const again = await house.browse('open', shop.url);
  await house.has('browser_click', { ref: refOf(again, 'Pay "now"') });
  shop.pages['/'] = FORM.replace('Pay "now"', 'Pay double');
  await house.pass(6 * MINUTE);
  expect(await house.owner.tap('Approve once')).toContain('nothing was clicked');
  await house.browse('follow', refOf(await house.browse('read'), 'About'));
  expect([shop.posts.length, shop.paths.includes('/about'), shop.paths.includes('/tracked')]).toEqual([1, true, false]);
});
