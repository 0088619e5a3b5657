import { isIP } from 'node:net';
import type { MiddlewareHandler } from 'hono';
import { secureHeaders } from 'hono/secure-headers';
import { type Key, MINUTE, t } from '../domain/core/index.ts';
import { page } from './layout.ts';
import type { Site, Visit } from './visit.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

export const headers: MiddlewareHandler = secureHeaders({
  contentSecurityPolicy: {
    defaultSrc: NONE,
    scriptSrc: SELF,
    styleSrc: SELF,
    imgSrc: [...SELF, 'data:'],
    connectSrc: SELF,
    formAction: SELF,
    baseUri: NONE,
    frameAncestors: NONE,
  },
  // It keeps a link's token out of Referer. Under `no-referrer`, browsers would send every form with `Origin: null`.
  referrerPolicy: 'strict-origin',
  xFrameOptions: 'DENY',
  strictTransportSecurity: false,
});

export const refuse = (c: Visit, status: 400 | 403 | 404 | 413 | 429, why: Key): Promise<Response> =>
  page(c, { title: t('admin-refused', { status }), lead: t(why), status });

export const changes = (c: Visit): boolean => c.req.method !== 'GET' && c.req.method !== 'HEAD';

/** The site as the browser sees it. A proxy in front may have changed the scheme, and the host too. */
export function originOf(c: Visit): URL {
  const [asked, published] = [new URL(c.req.url), new URL(c.var.core.web.address())];
  const proxied = c.req.header('origin') === published.origin || c.req.header('x-forwarded-host') === published.host;
  return new URL(proxied || asked.host === published.host ? published.origin : asked.origin);
}

/** Whether a URL's host is an address rather than a name. */
export const isNumeric = (hostname: string): boolean => isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;

/** Refuses a name that someone else pointed at this machine, and a change that another site asked for. */
export const ownSiteOnly: MiddlewareHandler<Site> = async (c, next) => {
  const { hostname } = new URL(c.req.url);
  const known = ['localhost', new URL(c.var.core.web.address()).hostname];
  if (!known.includes(hostname) && !isNumeric(hostname)) return refuse(c, 403, 'admin-wrong-host');
  const origin = c.req.header('origin');
  if (changes(c) && origin !== undefined && origin !== originOf(c).origin) return refuse(c, 403, 'admin-wrong-origin');
  await next();
};

/** Who is asking. A proxy on this machine appends its client's address; it is trusted for counting, and nothing else. */
export function callerOf(c: Visit): string {
  const peer = c.env.incoming.socket.remoteAddress ?? '';
  return (/^(::1$|(::ffff:)?127\.)/.test(peer) && c.req.header('x-forwarded-for')?.split(',').at(-1)?.trim()) || peer;
}

/** Allows each key `most` requests a minute. A request without a key is not counted. */
export function rateLimit(most: number, keyOf: (c: Visit) => string | number | undefined): MiddlewareHandler<Site> {
  const counts = new Map<string | number, number>();
  let endsAt = 0;
  return async (c, next) => {
    const [key, now] = [keyOf(c), c.var.core.clock.now()];
    if (key === undefined) return next();
    if (now >= endsAt) {
      counts.clear();
      endsAt = now + MINUTE;
    }
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count <= most) return next();
    c.header('retry-after', String(Math.ceil((endsAt - now) / 1000)));
    return refuse(c, 429, 'admin-too-fast');
  };
}
