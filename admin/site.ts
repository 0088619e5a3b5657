import { readdirSync, readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { accepts } from 'hono/accepts';
import { etag } from 'hono/etag';
import { getMimeType } from 'hono/utils/mime';
import { type Core, explain, Failure, t } from '../domain/core/index.ts';
import { callerOf, changes, headers, ownSiteOnly, rateLimit, refuse } from './guards.ts';
import { page } from './layout.ts';
import { pages } from './pages.ts';
import { signedIn, signinRoutes } from './signin.ts';
import type { Site, Visit } from './visit.ts';

const MOST_BYTES = 2 ** 20;
/** Requests a minute: to sign in, from one address; and changes, by one person. */
const RATES = { signIn: 30, changes: 120 };

/** Reads the body, as far as `most` bytes, and returns whether it fits. */
async function fits(c: Visit, most = MOST_BYTES): Promise<boolean> {
  const { body, url, method, headers } = c.req.raw;
  const tooLarge = (): false => {
    // The rest is never read, so the connection cannot carry another request.
    c.header('connection', 'close');
    return false;
  };
  if (Number(headers.get('content-length')) > most) return tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > most) return tooLarge();
    chunks.push(chunk);
  }
  c.req.raw = new Request(url, { method, headers, body: body && Buffer.concat(chunks) });
  return true;
}

function failed(error: Error, c: Visit): Promise<Response> {
  const expected = error instanceof Failure;
  // The address is left out, since it may hold a token.
  if (!expected) c.var.core.log.error({ err: error }, 'page failed');
  const statuses: Record<string, 403 | 404> = {
    'error-gone': 404,
    'account-unknown': 404,
    'only-owner': 403,
    'only-members': 403,
  };
  const status = statuses[explain(error).key] ?? (expected ? 400 : 500);
  return page(c, { title: t('admin-refused', { status }), lead: explain(error), status });
}

/** Everything that the server answers: features' public routes, then assets and sign-in, then the pages. */
export function siteOf(core: Core, assets: string): RequestListener {
  const site = new Hono<Site>().onError(failed).notFound((c) => refuse(c, 404, 'admin-no-page'));
  const menu = pages.flatMap((each) => each.menu ?? []);
  site.use(async (c, next) => {
    const spoken = { header: 'Accept-Language', supports: core.translator.languages } as const;
    c.set('core', core);
    c.set('menu', menu);
    c.set('reader', { ...core.host, language: accepts(c, { ...spoken, default: core.host.language }) });
    await next();
  });

  for (const { path, maxBytes, handle } of core.registry.features.flatMap(({ routes }) => routes ?? [])) {
    site.all(path, async (c) => {
      if (!(await fits(c, maxBytes))) return c.body(null, 413);
      return (await handle(c.req.raw, { core, params: c.req.param() })) ?? c.body(null, 404);
    });
  }

  site.use(headers);
  for (const name of readdirSync(assets)) {
    const served = { 'content-type': getMimeType(name) ?? '', 'cache-control': 'no-cache' };
    const content = readFileSync(join(assets, name), 'utf8');
    site.get(`/assets/${name}`, etag(), (c) => c.body(content, 200, served));
  }

  site.use(ownSiteOnly, async (c, next) => {
    c.header('cache-control', 'no-store');
    return (await fits(c)) ? next() : refuse(c, 413, 'admin-too-large');
  });
  site.use('/signin/*', rateLimit(RATES.signIn, callerOf)).route('/signin', signinRoutes(core));
  site.use(
    signedIn(),
    rateLimit(RATES.changes, (c) => (changes(c) ? c.var.viewer.person.id : undefined)),
  );
  for (const { routes } of pages) site.route('/', routes);
  return getRequestListener(site.fetch, { overrideGlobalObjects: false });
}
