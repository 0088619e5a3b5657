import { Hono } from 'hono';
import { html } from 'hono/html';
import type { AccountList, Field } from '../domain/connections/index.ts';
import { type Text, t, when } from '../domain/core/index.ts';
import type { RoutineSummary } from '../domain/inspect/index.ts';
import { proxied, REACHES, type SetupState } from '../domain/setup/index.ts';
import { fields } from './fields.ts';
import { actions, badge, button, card, form, type Html, page, type Row, rows } from './layout.ts';
import { entries, type Page, posted, read, type Site, submit, tr, type Visit } from './visit.ts';

const todo = (c: Visit, done: unknown): Html | undefined => (done ? undefined : badge(c, t('admin-to-do'), 'wait'));
const listed = (items: Text[]): Text => (items.length > 0 ? { list: items } : t('admin-none-yet'));

/** On a first run, these are the steps to take. */
async function houseRows(c: Visit): Promise<Row[]> {
  const { model, channels, reach } = await read<SetupState>(c, 'setup.state');
  const apps = channels.filter(({ ready }) => ready).map(({ title }) => title);
  const down = channels.some(({ status }) => status?.state === 'down');
  const trouble = down ? badge(c, t('admin-channel-state', { state: 'down' }), 'bad') : todo(c, apps.length);
  return [
    { name: t('admin-models'), path: '/models', detail: model ?? listed([]), end: todo(c, model) },
    { name: t('admin-chat-apps'), path: '/chats', detail: listed(apps), end: trouble },
    { name: t('admin-address'), path: '/address', detail: t('admin-address-now', { ...reach }) },
    { name: t('admin-limits'), path: '/limits', detail: t('admin-limits-lead') },
  ];
}

async function ownRows(c: Visit): Promise<Row[]> {
  const chats = await read<Text[]>(c, 'setup.paired');
  const { accounts } = await read<AccountList>(c, 'connections.list');
  const { length: count } = await read<RoutineSummary[]>(c, 'inspect.routines');
  const connected = accounts.filter((account) => account.connected).map(({ name }) => name);
  return [
    { name: t('admin-your-chats'), path: '/chats', detail: listed(chats), end: todo(c, chats.length) },
    { name: t('admin-accounts'), path: '/accounts', detail: listed(connected) },
    { name: t('inspect-routines'), path: '/routines', detail: t('admin-routine-count', { count }) },
    { name: t('admin-account'), path: '/account', detail: t('admin-account-lead') },
  ];
}

const routes = new Hono<Site>()
  .get('/', async (c) => {
    const house = c.var.viewer.person.role === 'owner' ? await houseRows(c) : [];
    const body = [
      ...when(house.length, card(c, t('admin-house'), rows(c, house))),
      card(c, t('admin-yours'), rows(c, await ownRows(c))),
    ];
    return page(c, { title: t('admin-home'), lead: t('admin-home-lead'), body });
  })
  .get('/limits', async (c) => {
    const all = await read<Field[]>(c, 'settings.limits');
    const inside = html`${all.map((each) => fields(c, [each]))}${actions(button(c, t('admin-save'), 'primary'))}`;
    const body = html`<div class="card">${form(c, '/limits', inside)}</div>`;
    return page(c, { title: t('admin-limits'), up: { path: '/', label: t('admin-home') }, body });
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
    const body = [form(c, '/address', inside), form(c, '/address/port', portField)].map(
      (each) => html`<div class="card">${each}</div>`,
    );
    return page(c, { title: t('admin-address'), up: { path: '/', label: t('admin-home') }, body });
  })
  .post('/address/port', async (c) => submit(c, { control: 'setup.port', args: await posted(c, 'open.') }, '/address'))
  .post('/address', async (c) => submit(c, { control: 'setup.reach', args: await posted(c, 'open.') }, '/address'));

/** The overview, the house's limits, and the address that links carry. */
export const home: Page = { routes };
