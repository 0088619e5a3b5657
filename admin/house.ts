import { Hono } from 'hono';
import { html } from 'hono/html';
import type { Field } from '../domain/connections/index.ts';
import { t } from '../domain/core/index.ts';
import { proxied, REACHES, type SetupState } from '../domain/setup/index.ts';
import { fields } from './fields.ts';
import { actions, button, form, page, panel } from './layout.ts';
import { entries, type Page, posted, read, type Site, submit, tr } from './visit.ts';

const up = { path: '/', label: t('admin-home') };

const routes = new Hono<Site>()
  .get('/limits', async (c) => {
    const all = await read<Field[]>(c, 'settings.limits');
    const inside = html`${all.map((each) => fields(c, [each]))}${actions(button(c, t('admin-save'), 'primary'))}`;
    const body = panel(form(c, '/limits', inside));
    return page(c, { title: t('admin-limits'), up, body });
  })
  .post('/limits', async (c) =>
    submit(c, { control: 'settings.limits.save', args: { entries: await entries(c) } }, '/limits'),
  )
  .get('/address', async (c) => {
    const { how, address, port } = (await read<SetupState>(c, 'setup.state')).reach;
    const entered = { how, url: proxied(how) ? address : '', port, ...c.var.viewer.memory.outcome?.entered };
    const options = REACHES.map(
      (
        each,
      ) => html`<label class="tick"><input type="radio" name="open.how" value="${each}" ${each === entered.how && 'checked'}>
        <span>${tr(c, `setup-reach-${each}`)}<small>${tr(c, `setup-reach-${each}-steps`, { port })}</small></span></label>`,
    );
    const inside = html`<fieldset><legend>${tr(c, 'setup-reach')}</legend>${options}</fieldset>
      <label>${tr(c, 'setup-reach-url')}<input name="open.url" inputmode="url" autocapitalize="off" value="${entered.url}"></label>
      ${actions(button(c, t('admin-save'), 'primary'))}`;
    const portField = html`<label>${tr(c, 'setup-port')}<input name="open.port" inputmode="numeric" value="${entered.port}">
      <small>${tr(c, 'setup-port-moves')}</small></label>${actions(button(c, t('setup-port-save')))}`;
    const body = [form(c, '/address', inside), form(c, '/address/port', portField)].map(panel);
    return page(c, { title: t('admin-address'), up, body });
  })
  .post('/address/port', async (c) => submit(c, { control: 'setup.port', args: await posted(c, 'open.') }, '/address'))
  .post('/address', async (c) => submit(c, { control: 'setup.reach', args: await posted(c, 'open.') }, '/address'));

/** The house's limits, and the address that links carry. */
export const house: Page = { routes };
