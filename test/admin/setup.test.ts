import { expect, test } from 'vitest';
import { t } from '../../domain/core/index.ts';
import { jsonServer } from '../memory/support.ts';
import { startHouse } from '../support/house.ts';
import { signIn } from './browser.ts';
import { onDisk } from './support.ts';

const NO_MODEL = { RETINUE_MODEL: '', OPENAI_API_KEY: '', OPENAI_BASE_URL: '' };

test('a model key is tried before it is saved, and the test is metered', async () => {
  const { core, model, owner, home } = await startHouse({ env: NO_MODEL });
  const visitor = await signIn(owner);
  const entered = { OPENAI_API_KEY: 'first-key-value', OPENAI_BASE_URL: model.url, model: 'gpt-4o-mini' };
  await visitor.open('/models/openai');
  model.script(Response.json({ error: { message: 'Incorrect API key' } }, { status: 401 }));
  expect((await visitor.submit('Test and save', entered)).text).toContain('was rejected');
  expect(core.config.get('OPENAI_API_KEY')).toBeUndefined();

  expect((await visitor.submit('Test and save', entered)).text).toContain('Using openai/gpt-4o-mini');
  expect(await owner.say('/costs')).toContain('Testing keys');
  expect(await owner.say('hi')).toBe('Hello.');
  expect(onDisk(home, 'first-key-value')).toBe(false);
  expect(await core.vault.names('trial')).toEqual([]);

  expect((await visitor.open('/models/openai')).html).not.toContain('first-key-value');
  await visitor.submit('Test and save', { model: 'gpt-4o' });
  expect([core.config.get('OPENAI_API_KEY'), core.config.get('RETINUE_MODEL')]).toEqual([
    'first-key-value',
    'openai/gpt-4o',
  ]);
  await visitor.open('/models/openai');
  await visitor.submit('Delete the key');
  expect(core.models.configured).toBe(false);
});

test('a server’s address that lacks its beginning or its end is named as the cause', async () => {
  const { model, command } = await startHouse({ env: NO_MODEL });
  const enter = async (OPENAI_BASE_URL) =>
    (await command('setup.model', { name: 'local', entries: { OPENAI_BASE_URL } })).text;
  expect(await enter(model.url.replace('http://', ''))).toContain('beginning with http://');
  expect(model.requests).toEqual([]);
  model.script(new Response('404 page not found', { status: 404 }));
  expect(await enter(model.url)).toContain('ends in /v1');
  expect(await enter(` ${model.url} `)).toContain('It works');
});

test('a test never passes the limit, and no other model stands in for a failing key', async () => {
  const { core, model, command } = await startHouse({ env: { RETINUE_FALLBACK_MODEL: 'local/spare' } });
  model.script(Response.json({ error: { message: 'no' } }, { status: 401 }));
  expect((await command('setup.model.test', { name: 'openai' })).ok).toBe(false);
  await core.config.set({ RETINUE_DAILY_LIMIT_USD: '0' });
  expect((await command('setup.model.test', { name: 'openai' })).ok).toBe(false);
  expect(model.requests).toHaveLength(1);
});

test('embeddings are tried, saved and used for search', async () => {
  const api = await jsonServer(({ input }) => ({ data: input.map((_text, index) => ({ index, embedding: [1, 0] })) }));
  const { owner, home } = await startHouse();
  const visitor = await signIn(owner);
  const server = { RETINUE_EMBEDDING_BASE_URL: `${api.url}/v1`, RETINUE_EMBEDDING_API_KEY: 'embedding-key' };
  const enter = (model) => visitor.submit('Test and save', { ...server, RETINUE_EMBEDDING_MODEL: model });
  await visitor.open('/models/embeddings');
  expect((await enter('nomic')).text).toContain('nothing was changed');
  expect((await enter('local/nomic')).text).toContain('It works');
  await owner.say('/remember I am allergic to peanuts');
  expect(await owner.say('/memory forbidden food')).toContain('peanuts');
  expect(onDisk(home, 'embedding-key')).toBe(false);
});

test('the daily limit and the private hosts are set on the page, and a bad entry changes neither', async () => {
  const { owner, core } = await startHouse({ env: { RETINUE_ALLOW_HOSTS: '' } });
  const visitor = await signIn(owner);
  const enter = async (limit, hosts) =>
    (await visitor.submit('Save', { RETINUE_DAILY_LIMIT_USD: limit, RETINUE_ALLOW_HOSTS: hosts })).text;
  await visitor.open('/limits');
  expect(await enter('lots', '')).toContain('“lots” is not a limit');
  expect(await enter('2', '*.local')).toContain('“*.local” is not a host');
  expect(await owner.say('/costs')).toContain('Limit: $5.00');
  await enter(' $1,50', 'nas.local,  192.168.1.5:8123');
  expect(await owner.say('/costs')).toContain('Limit: $1.50');
  expect(core.config.list('RETINUE_ALLOW_HOSTS')).toEqual(['nas.local', '192.168.1.5:8123']);
});

test('the steps for a proxy name the port in use', async () => {
  const { owner, core } = await startHouse();
  const { text } = await (await signIn(owner)).open('/address');
  expect(text).toContain(`--bg ${new URL(core.web.address()).port}`);
});

test('members and guests can neither see nor change the house’s set-up', async () => {
  const house = await startHouse();
  for (const who of [{ member: 'Ana' }, { guest: 'Rui' }]) {
    const visitor = await signIn(await house.pair(who));
    expect(visitor.page.html).not.toContain('/models');
    expect((await visitor.open('/chats')).text).not.toContain('Invite');
    const { csrf } = visitor;
    for (const path of [
      '/models',
      '/models/openai',
      '/chats/telegram',
      '/chats/telegram/status',
      '/address',
      '/limits',
    ]) {
      expect((await visitor.open(path)).status, path).toBe(403);
    }
    await visitor.post('/address', { csrf, 'open.how': 'public', 'open.url': 'evil.example' });
    expect((await visitor.post('/chats/invite', { csrf, name: 'Eve' })).text).not.toContain('/start');
  }
  expect(house.core.web.local).toBe(true);
});

test('a channel is checked, shows its code while linking, keeps its last error, and disconnects', async () => {
  const { core, owner, idle } = await startHouse();
  let link;
  const pigeon = {
    name: 'pigeon',
    settings: [{ name: 'PIGEON_TOKEN', secret: true }],
    check: async (settings) => `@${settings.get('PIGEON_TOKEN').length}`,
    create: async () => ({
      async start(given) {
        link = given;
        link.report({ state: 'linking', qr: 'scan me' });
      },
      stop() {},
    }),
  };
  Object.assign(core.channels, { kinds: [...core.channels.kinds, pigeon] });
  const visitor = await signIn(owner);
  await visitor.open('/chats/pigeon');
  expect((await visitor.submit('Check and save')).text).toContain('can’t be empty');
  const linking = await visitor.submit('Check and save', { PIGEON_TOKEN: 'coo' });
  expect(linking.text).toContain('@3');
  expect(linking.document.querySelector('img.qr').getAttribute('src')).toMatch(/^data:image\/svg/);

  await link.secrets.set('session', 'keys');
  link.report({ state: 'down', reason: t('channel-unreachable'), lasting: false });
  link.report({ state: 'up' });
  await idle();
  expect((await visitor.open('/chats/pigeon')).text).toMatch(/Connected ?Last error.*can’t be reached/);
  await visitor.submit('Disconnect');
  expect([core.channels.status('pigeon'), await link.secrets.get('session')]).toEqual([undefined, undefined]);

  await visitor.open('/chats/telegram');
  expect((await visitor.submit('Disconnect')).text).toContain('The environment sets TELEGRAM_BOT_TOKEN');
});

test('the address that links carry is chosen on the page, and a wrong one changes nothing', async () => {
  const { core, owner } = await startHouse();
  const visitor = await signIn(owner);
  await visitor.open('/address');
  for (const url of ['', 'https://home.example/retinue', 'ftp://home.example', 'two words']) {
    expect((await visitor.submit('Save', { how: 'public', url })).text, url).toContain('nothing after its name');
  }
  await visitor.submit('Save', { how: 'tailscale', url: ' Box.Tail1.ts.net/ ' });
  expect(core.web.address('/x')).toBe('https://box.tail1.ts.net/x');
  await visitor.submit('Save', { how: 'machine' });
  expect(core.web.local).toBe(true);
});
