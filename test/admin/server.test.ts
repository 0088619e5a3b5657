import { expect, onTestFinished, test } from 'vitest';
import { serve } from '../fakes/server.ts';
import { startHouse } from '../support/house.ts';
import { signIn, urlIn } from './browser.ts';

const echo = {
  routes: [
    {
      path: '/echo/:word',
      maxBytes: 10,
      handle: async (request, { params }) =>
        params.word === 'none' ? undefined : new Response(`${params.word} ${await request.text()}`),
    },
  ],
};

test('a public route needs no sign-in, and refuses a body over its cap however it is sent', async () => {
  const { core } = await startHouse({ extra: [echo] });
  const post = (path, body) => fetch(core.web.address(path), { method: 'POST', body, duplex: 'half' });
  expect(await (await post('/echo/hi', 'there')).text()).toBe('hi there');
  expect((await post('/echo/hi', 'x'.repeat(11))).status).toBe(413);
  expect((await post('/echo/hi', new Blob(['x'.repeat(11)]).stream())).status).toBe(413);
  expect((await post('/echo/none', '')).status).toBe(404);
});

test('a channel gets its webhook, and one without a webhook has none', async () => {
  const { core } = await startHouse();
  const webhook = async (request) => new Response(new URL(request.url).searchParams.get('challenge'));
  await core.channels.connect('pigeon', async () => ({ start() {}, stop() {}, webhook }));
  expect(await (await fetch(core.web.address('/hooks/pigeon?challenge=42'))).text()).toBe('42');
  expect((await fetch(core.web.address('/hooks/telegram'))).status).toBe(404);
});

test('a port that is taken is explained, and chat goes on', async () => {
  const other = await serve(() => new Response('mine'));
  onTestFinished(other.close);
  const { port } = new URL(other.url);
  const { owner } = await startHouse({ env: { RETINUE_PORT: port } });
  expect(owner.messages[0].text).toContain(`another program uses port ${port}`);
  expect(await owner.say('/admin')).toContain('RETINUE_PORT');
  expect(await owner.say('/help')).toContain('/admin');
});

test('the server moves at once when its host changes', async () => {
  const { core, owner, idle } = await startHouse();
  const before = core.web.address();
  await core.config.set({ RETINUE_HOST: '127.0.0.1' });
  await idle();
  expect((await signIn(owner)).origin).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(new URL(before).port).not.toBe(String(core.web.status.port));
});

test('links carry the public address, and say so when they only work on this machine', async () => {
  const house = await startHouse();
  expect(await house.owner.say('/admin')).toContain('only opens on the computer');
  expect((await signIn(house.owner)).page.status).toBe(200);
  await house.core.config.set({ RETINUE_PUBLIC_URL: ' HTTPS://Home.example/ ' });
  const reply = await house.owner.say('/admin');
  expect(urlIn(reply)).toMatch(/^https:\/\/home\.example\/signin\/\w+$/);
  expect(reply).not.toContain('only opens');
});
