import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { fakeModel } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { fakeTelegram } from '../fakes/telegram.ts';

/** A folder that goes away with the test. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'retinue-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A data folder, and loopback Telegram, model and web servers, with the environment that points at them. */
export async function setting(overrides = {}) {
  const home = scratch();
  const [telegram, model] = [await fakeTelegram(), await fakeModel()];
  /** `pages` maps a path to a value (sent as JSON), a string, or a function of the request. */
  const web = { pages: {}, requests: [] };
  const server = await serve(async (request, hungUp) => {
    const { pathname, search } = new URL(request.url);
    web.requests.push({ method: request.method, path: pathname + search, body: await request.clone().text() });
    const page = web.pages[pathname] ?? new Response('Not found', { status: 404 });
    return typeof page === 'function' ? page(request, hungUp) : typeof page === 'string' ? new Response(page) : page;
  });
  Object.assign(web, { url: server.url, host: server.host });
  onTestFinished(() => {
    for (const fake of [telegram, model, server]) fake.close();
  });
  const environment = {
    TZ: 'Europe/Lisbon',
    LANG: 'en_GB.UTF-8',
    RETINUE_HOME: home,
    RETINUE_PORT: '0',
    RETINUE_MODEL: 'openai/gpt-4o-mini',
    RETINUE_ALLOW_HOSTS: web.host,
    OPENAI_API_KEY: 'sk-test-0123456789abcdef',
    OPENAI_BASE_URL: model.url,
    TELEGRAM_BOT_TOKEN: '1000:TESTTESTTESTTESTTESTTESTTESTTESTTES',
    TELEGRAM_API_ROOT: telegram.url,
    ...overrides,
  };
  return { home, telegram, model, web, environment };
}
