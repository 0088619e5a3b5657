import { Hono } from 'hono';
import { html } from 'hono/html';
import { t } from '../domain/core/index.ts';
import { type Device, newToken, type Passkey } from '../domain/signin/index.ts';
import { originOf } from './guards.ts';
import { button, card, form, page, paragraphs, rows } from './layout.ts';
import { passkeyForm, passkeysWork } from './passkeys.ts';
import { type Page, posted, read, type Site, submit } from './visit.ts';

const routes = new Hono<Site>()
  .get('/account', async (c) => {
    const { device: current, csrf } = c.var.viewer;
    const browsers = (await read<Device[]>(c, 'signin.devices')).map(({ id, name, usedAt, life }) => ({
      name: id === current.id ? t('admin-this-device', { name }) : name,
      detail: t('admin-device-detail', { used: { time: usedAt }, until: { day: usedAt + life } }),
      end: form(c, `/account/devices/${id}/revoke`, button(c, t('admin-sign-out'))),
    }));
    const passkeys = (await read<Passkey[]>(c, 'signin.passkeys')).map(({ id, name, host, usedAt }) => ({
      name,
      detail: t('admin-passkey-detail', { host, used: { time: usedAt } }),
      end: form(c, `/account/passkeys/${encodeURIComponent(id)}/remove`, button(c, t('admin-remove'))),
    }));
    const offer = passkeysWork(c)
      ? passkeyForm(c, 'create', '/account/passkeys', 'admin-passkey-add', { csrf })
      : paragraphs(c, [t('admin-passkey-impossible')]);
    return page(c, {
      title: t('admin-account'),
      assets: ['passkey.js'],
      body: [
        card(c, t('admin-passkeys'), html`${rows(c, passkeys, t('admin-passkeys-none'))}${offer}`),
        card(c, t('admin-devices'), rows(c, browsers)),
      ],
    });
  })
  .post('/account/devices/:id/revoke', (c) => submit(c, { control: 'signin.revoke', args: c.req.param() }, '/account'))
  .post('/account/passkeys/options', async (c) => {
    const options = await read<{ challenge: string }>(c, 'signin.passkey.options', { host: originOf(c).hostname });
    c.var.viewer.memory.challenge = options.challenge;
    return c.json(options);
  })
  .post('/account/passkeys', async (c) => {
    const { memory, device } = c.var.viewer;
    const { challenge = newToken() } = memory;
    delete memory.challenge;
    const args = { answer: (await posted(c)).answer, challenge, origin: originOf(c).origin, name: device.name };
    return submit(c, { control: 'signin.passkey.add', args }, '/account');
  })
  .post('/account/passkeys/:id/remove', (c) =>
    submit(c, { control: 'signin.passkey.remove', args: c.req.param() }, '/account'),
  );

/** The viewer's own passkeys and devices. */
export const devices: Page = { routes };
