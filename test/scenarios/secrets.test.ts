import { expect, onTestFinished, test } from 'vitest';
import { browser, signIn } from '../admin/browser.ts';
import { fakeWhatsApp } from '../fakes/whatsapp.ts';
import { startHouse } from '../support/house.ts';

test('a visitor whom a proxy calls local still has to sign in', async () => {
  const { core } = await startHouse();
  const headers = { 'x-forwarded-for': '127.0.0.1', 'x-real-ip': '::1', forwarded: 'for=127.0.0.1' };
  expect((await browser(core.web.address()).open('/', { headers })).status).toBe(401);
});

test('a channel whose webhook secret is blank does not start', async () => {
  const whatsapp = await fakeWhatsApp();
  onTestFinished(whatsapp.close);
  const { core } = await startHouse({ env: { ...whatsapp.environment, WHATSAPP_APP_SECRET: ' ' } });
  expect(core.channels.get('whatsapp')).toBeUndefined();
  expect((await whatsapp.post(whatsapp.bodyOf({ messages: [] }))).status).toBe(404);
});

test('saving a model’s or a channel’s page with the secret masked keeps the secret', async () => {
  const whatsapp = await fakeWhatsApp();
  onTestFinished(whatsapp.close);
  const { core, owner } = await startHouse({ env: { OPENAI_API_KEY: '' } });
  const { RETINUE_PORT: _port, ...channel } = whatsapp.environment;
  const saved = { ...channel, OPENAI_API_KEY: 'first-key-value' };
  await core.config.set(saved);
  const visitor = await signIn(owner);
  await visitor.open('/models/openai');
  const entered = { OPENAI_API_KEY: '••••••••', model: 'gpt-4o-mini' };
  expect((await visitor.submit('Test and save', entered)).text).toContain('Using openai/gpt-4o-mini');
  await visitor.open('/chats/whatsapp');
  const masked = { WHATSAPP_TOKEN: '********', WHATSAPP_APP_SECRET: '••••••••', WHATSAPP_TEMPLATE: 'other' };
  await visitor.submit('Check and save', masked);
  expect(await core.vault.all('house')).toMatchObject({ ...saved, WHATSAPP_TEMPLATE: 'other' });
});

test('a saved setting that a start cannot read is named, and stays as it was', async () => {
  const house = await startHouse();
  await house.core.vault.set('house', 'RETINUE_DAILY_LIMIT_USD', 'plenty');
  await house.restart();
  expect(await house.owner.say('hi')).toContain('RETINUE_DAILY_LIMIT_USD');
  expect(house.model.requests).toEqual([]);
  expect(await house.core.vault.get('house', 'RETINUE_DAILY_LIMIT_USD')).toBe('plenty');
});

test('nobody but the owner gets an invite code', async () => {
  const house = await startHouse();
  for (const who of [{ member: 'Ana' }, { guest: 'Gil' }]) {
    const person = await house.core.people.get((await house.pair(who)).id);
    const invite = { control: 'people.pair', args: { guest: 'Rui' } };
    await expect(house.core.gate.operate({ person }, invite)).rejects.toThrow('only-owner');
  }
});
