import { Hono } from 'hono';
import { t } from '../domain/core/index.ts';
import type { Device } from '../domain/signin/index.ts';
import { button, card, form, page, rows } from './layout.ts';
import { type Page, read, type Site, submit } from './visit.ts';

const routes = new Hono<Site>()
  .get('/account', async (c) => {
    const { person, device: current } = c.var.viewer;
    const devices = (await read<Device[]>(c, 'signin.devices')).map(({ id, name, usedAt, life }) => ({
      name: id === current.id ? t('admin-this-device', { name }) : name,
      detail: t('admin-device-detail', { used: { time: usedAt }, until: { day: usedAt + life } }),
      end: form(c, `/account/devices/${id}/revoke`, button(c, t('admin-sign-out'))),
    }));
    return page(c, { title: person.name, body: card(c, t('admin-devices'), rows(c, devices)) });
  })
  .post('/account/devices/:id/revoke', (c) => submit(c, { control: 'signin.revoke', args: c.req.param() }, '/account'));

/** The viewer's own devices and passkeys. */
export const account: Page = { routes };
