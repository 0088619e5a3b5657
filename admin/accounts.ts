import { Hono } from 'hono';
import { html } from 'hono/html';
import {
  type AccountForm,
  type AccountList,
  accountsPath,
  OAUTH_RETURN,
  type OAuthAttempt,
} from '../domain/connections/index.ts';
import { Refusal, t } from '../domain/core/index.ts';
import { fields, steps } from './fields.ts';
import { originOf } from './guards.ts';
import { actions, badge, button, capital, card, form, type Html, page, panel, paragraphs, rows } from './layout.ts';
import { entries, type Page, read, type Site, submit, tr, type Visit } from './visit.ts';

const whose = (c: Visit) => ({ kind: c.req.param('kind'), holder: c.req.query('holder') });
/** The address of something done to the account that this page is about. */
const to = (c: Visit, deed: string): string => accountsPath({ ...whose(c), kind: `${whose(c).kind}/${deed}` });
const connected = (c: Visit): Html => badge(c, t('admin-connected'), 'good');

/** The button that leads to the service's own sign-in, and for the owner what the house needs to offer it. */
function signInThere(c: Visit, { ready, settings, redirectUri }: NonNullable<AccountForm['oauth']>): Html {
  const start = form(c, to(c, 'oauth'), actions(button(c, t('admin-oauth-start'), 'primary')));
  const entry = html`<p>${tr(c, 'admin-oauth-redirect')} <code class="copy">${redirectUri}</code></p>
    ${fields(c, settings)}${actions(button(c, t('admin-save')))}`;
  const configure = html`<details class="more" ${c.var.viewer.memory.outcome?.ok === false && 'open'}>
    <summary>${tr(c, 'admin-oauth-configure')}</summary>${form(c, to(c, 'configure'), entry)}</details>`;
  return html`${ready ? start : paragraphs(c, [t('admin-oauth-unready')])}${settings.length > 0 && configure}`;
}

const routes = new Hono<Site>()
  .get('/accounts', async (c) => {
    const { holder: named } = whose(c);
    const { holder, holders, accounts } = await read<AccountList>(c, 'connections.list', { holder: named });
    const kinds = accounts
      .toSorted((a, b) => Number(b.connected) - Number(a.connected))
      .map((account) => ({
        name: capital(c, account.name),
        path: accountsPath({ kind: account.kind, holder: named }),
        end: account.connected ? connected(c) : undefined,
      }));
    const others = holders.slice(1).map(({ holder, name }) => ({ name, path: accountsPath({ holder }) }));
    return page(c, {
      title: named ? t('admin-accounts-of', { name: holder.name }) : t('admin-accounts'),
      lead: t('admin-accounts-lead'),
      up: named ? { path: '/accounts', label: t('admin-accounts') } : undefined,
      body: html`${panel(rows(c, kinds, t('admin-accounts-none')))}
        ${!named && others.length > 0 && card(c, t('admin-accounts-others'), rows(c, others))}`,
    });
  })
  .get('/accounts/:kind', async (c) => {
    const { holder } = whose(c);
    const account = await read<AccountForm>(c, 'connections.form', whose(c));
    const typed = html`${fields(c, account.fields)}${actions(button(c, t('admin-check-save'), 'primary'))}`;
    return page(c, {
      title: capital(c, account.name),
      badge: account.connected ? connected(c) : undefined,
      up: {
        path: accountsPath({ holder }),
        label: holder ? t('admin-accounts-of', { name: account.holder.name }) : t('admin-accounts'),
      },
      body: html`${steps(c, account.steps)}
        ${account.fields.length > 0 && panel(form(c, accountsPath(whose(c)), typed))}
        ${account.oauth && card(c, t('admin-oauth', { only: String(account.fields.length === 0) }), signInThere(c, account.oauth))}
        ${account.connected && form(c, to(c, 'remove'), button(c, t('admin-disconnect'), 'danger'))}`,
    });
  })
  .post('/accounts/:kind', async (c) => {
    const intent = { control: 'connections.save', args: { ...whose(c), entries: await entries(c) } };
    return submit(c, intent, accountsPath(whose(c)), accountsPath({ holder: whose(c).holder }));
  })
  .post('/accounts/:kind/remove', (c) =>
    submit(c, { control: 'connections.remove', args: whose(c) }, accountsPath({ holder: whose(c).holder })),
  )
  .post('/accounts/:kind/configure', async (c) => {
    const intent = { control: 'connections.oauth.configure', args: { ...whose(c), entries: await entries(c) } };
    return submit(c, intent, accountsPath(whose(c)));
  })
  .post('/accounts/:kind/oauth', async (c) => {
    const address = c.var.core.web.address();
    // The service sends the browser back to the address that links carry, where it must be signed in.
    if (originOf(c).origin !== address) throw new Refusal(t('admin-oauth-elsewhere', { address }));
    const attempt = await read<OAuthAttempt>(c, 'connections.oauth.start', whose(c));
    c.var.viewer.memory.oauth = attempt;
    // The content security policy stops a form's redirect to another site, but not a page that moves on.
    c.header('refresh', `0; url=${attempt.url}`);
    return page(c, {
      title: t('admin-oauth-leaving'),
      body: html`<p><a href="${attempt.url}">${tr(c, 'admin-go-on')}</a></p>`,
    });
  })
  .get(OAUTH_RETURN, (c) => {
    const { memory } = c.var.viewer;
    const [attempt, { state, code }] = [memory.oauth, c.req.query()];
    if (!attempt || attempt.state !== state) throw new Refusal(t('admin-oauth-stale'));
    delete memory.oauth;
    if (!code) throw new Refusal(t('admin-oauth-declined'));
    const { kind, holder, verifier } = attempt;
    const intent = { control: 'connections.oauth.finish', args: { kind, holder, code, verifier } };
    return submit(c, intent, accountsPath(attempt), accountsPath({ holder }));
  });

/** The viewer's outside accounts, and those of the holders that they manage. */
export const accounts: Page = { routes, menu: { path: '/accounts', label: 'admin-accounts', who: 'guest' } };
