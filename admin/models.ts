import { Hono } from 'hono';
import { html } from 'hono/html';
import { found, t } from '../domain/core/index.ts';
import type { ModelForm, SetupState } from '../domain/setup/index.ts';
import { fields, steps } from './fields.ts';
import { actions, badge, button, card, form, type Html, page, panel, rows } from './layout.ts';
import { entries, type Page, posted, read, type Site, submit, tr, type Visit } from './visit.ts';

const standing = (c: Visit, { main, ready }: ModelForm): Html | undefined =>
  ready ? badge(c, t(main ? 'admin-model-main' : 'admin-model-ready'), main ? 'good' : 'plain') : undefined;

const routes = new Hono<Site>()
  .get('/models', async (c) => {
    const { model, models } = await read<SetupState>(c, 'setup.state');
    const list = (helpers: boolean): Html =>
      rows(
        c,
        models
          .filter(({ helper }) => helper === helpers)
          .map((each) => ({ name: each.title, path: `/models/${each.name}`, end: standing(c, each) })),
      );
    return page(c, {
      title: t('admin-models'),
      lead: model ? t('setup-model-saved', { model }) : t('admin-models-none'),
      body: [card(c, t('admin-providers'), list(false)), card(c, t('admin-helpers'), list(true))],
    });
  })
  .get('/models/:name', async (c) => {
    const service = found(
      (await read<SetupState>(c, 'setup.state')).models.find(({ name }) => name === c.req.param('name')),
    );
    const path = `/models/${service.name}`;
    const main = html`<label class="tick"><input type="checkbox" name="main" value="yes" checked>${tr(c, 'admin-model-use')}</label>`;
    const entry = html`${fields(c, service.fields)}${!service.helper && main}
      ${actions(button(c, t('admin-test-save'), 'primary'))}<p class="quiet">${tr(c, 'admin-test-cost')}</p>`;
    const saved = actions([
      form(c, `${path}/test`, button(c, t('admin-test'))),
      form(c, `${path}/forget`, button(c, t('admin-model-forget'), 'danger')),
    ]);
    return page(c, {
      title: service.title,
      badge: standing(c, service),
      up: { path: '/models', label: t('admin-models') },
      body: html`${panel([steps(c, service.steps), form(c, path, entry)])}${service.ready && saved}`,
    });
  })
  .post('/models/:name', async (c) => {
    const args = { ...c.req.param(), entries: await entries(c), main: 'main' in (await posted(c)) };
    return submit(c, { control: 'setup.model', args }, c.req.path, '/models');
  })
  .post('/models/:name/:deed{test|forget}', (c) => {
    const { name, deed } = c.req.param();
    return submit(c, { control: `setup.model.${deed}`, args: { name } }, `/models/${encodeURIComponent(name)}`);
  });

export const models: Page = { routes, menu: { path: '/models', label: 'admin-models', who: 'owner' } };
