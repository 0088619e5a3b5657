import { timingSafeEqual } from 'node:crypto';
import { Hono, type MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { html } from 'hono/html';
import { type Core, SECOND, type Text, t } from '../domain/core/index.ts';
import {
  admit,
  findLink,
  hashOf,
  LIVES,
  pagePath,
  passkeyHolder,
  recognise,
  redeemLink,
} from '../domain/signin/index.ts';
import { changes, originOf, refuse } from './guards.ts';
import { button, page } from './layout.ts';
import { Challenges, passkeyForm, passkeysWork } from './passkeys.ts';
import { posted, type Site, tr, type Viewer, type Visit } from './visit.ts';

const COOKIE = 'retinue';
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' };
const SYSTEMS = { iPhone: 'iPhone', iPad: 'iPad', Android: 'Android', Windows: 'Windows', Mac: 'Mac', Linux: 'Linux' };

/** Such as "Firefox · Android". */
function browserName(c: Visit): string {
  const agent = c.req.header('user-agent') ?? '';
  const among = (names: Record<string, string>) => Object.entries(names).find(([mark]) => agent.includes(mark))?.[1];
  return [among(BROWSERS), among(SYSTEMS)].filter(Boolean).join(' · ') || tr(c, 'admin-some-browser');
}

/** Lax, so that a link from a chat app and the return from an OAuth sign-in arrive signed in. */
function keep(c: Visit, token: string, life: number): void {
  const secure = originOf(c).protocol === 'https:';
  setCookie(c, COOKIE, token, { httpOnly: true, sameSite: 'Lax', secure, maxAge: life / SECOND });
}

/** A browser that signs in again stays one device, and stays the person's own if it was. */
async function signIn(c: Visit, personId: number, wanted: number): Promise<void> {
  const { core } = c.var;
  const before = await recognise(core, getCookie(c, COOKIE) ?? '');
  const life = before?.personId === personId ? Math.max(before.life, wanted) : wanted;
  keep(c, await admit(core, { personId, life, name: browserName(c) }, before?.id), life);
}

/** Says why the browser is not signed in. A passkey leads on to `path`. */
function door(c: Visit, why: Text, path = '/'): Promise<Response> {
  const body = passkeysWork(c) ? passkeyForm(c, 'get', '/signin/passkey', 'admin-passkey-use', { path }) : undefined;
  return page(c, { title: t('admin-sign-in'), lead: why, body, assets: ['passkey.js'], status: 401 });
}

function passkeyRoutes(core: Core): Hono<Site> {
  const challenges = new Challenges(core.clock);
  return new Hono<Site>()
    .post('/options', (c) =>
      c.json({ challenge: challenges.issue(), rpId: originOf(c).hostname, userVerification: 'required' }),
    )
    .post('/', async (c) => {
      const { answer = '', challenge = '', path: wanted } = await posted(c);
      const path = pagePath.catch('/').parse(wanted);
      const personId =
        challenges.take(challenge) && (await passkeyHolder(core, { answer, challenge, origin: originOf(c).origin }));
      if (!personId) return door(c, t('signin-passkey-refused'), path);
      await signIn(c, personId, LIVES.session);
      return c.redirect(path, 303);
    });
}

const linkRoutes = new Hono<Site>()
  .get('/:token', async (c) => {
    const { core } = c.var;
    const link = await findLink(core, c.req.param('token'));
    if (!link) return door(c, t('admin-link-dead'));
    const person = await core.people.get(link.personId);
    c.set('reader', person);
    const body = html`<form method="post" action="${c.req.path}">
      <label class="tick"><input type="checkbox" name="mine" value="yes">${tr(c, 'admin-my-device')}</label>
      ${button(c, t('admin-sign-in'), 'primary')}
    </form>`;
    return page(c, { title: t('admin-sign-in'), lead: t('admin-sign-in-as', { name: person.name }), body });
  })
  .post('/:token', async (c) => {
    const { mine } = await posted(c);
    const link = await redeemLink(c.var.core, c.req.param('token'));
    if (!link) return door(c, t('admin-link-dead'));
    await signIn(c, link.personId, mine ? LIVES.device : LIVES.session);
    return c.redirect(link.path, 303);
  });

export const signinRoutes = (core: Core): Hono<Site> =>
  new Hono<Site>().route('/passkey', passkeyRoutes(core)).route('/', linkRoutes);

const same = (a: string, b: string): boolean => timingSafeEqual(Buffer.from(hashOf(a)), Buffer.from(hashOf(b)));

/** Lets only a signed-in browser past, from this machine too, and a change only with its CSRF token. */
export function signedIn(): MiddlewareHandler<Site> {
  const memories = new Map<number, Viewer['memory']>();
  return async (c, next) => {
    const { core } = c.var;
    const token = getCookie(c, COOKIE);
    const device = token && (await recognise(core, token));
    if (!device) return door(c, t('admin-signed-out'), changes(c) ? '/' : c.req.path);
    const person = await core.people.get(device.personId);
    const [csrf, memory] = [hashOf(`csrf ${token}`), memories.get(device.id) ?? {}];
    memories.set(device.id, memory);
    c.set('reader', person);
    c.set('viewer', { person, device, csrf, memory });
    if (changes(c) && !same(c.req.header('x-csrf') ?? (await posted(c)).csrf ?? '', csrf)) {
      return refuse(c, 403, 'admin-stale-form');
    }
    keep(c, token, device.life);
    await next();
  };
}
