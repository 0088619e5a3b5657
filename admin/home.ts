import { Hono } from 'hono';
import type { AccountList } from '../domain/connections/index.ts';
import { type Text, t, when } from '../domain/core/index.ts';
import type { RoutineSummary } from '../domain/inspect/index.ts';
import type { SetupState } from '../domain/setup/index.ts';
import { badge, card, type Html, page, type Row, rows } from './layout.ts';
import { type Page, read, type Site, type Visit } from './visit.ts';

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

const routes = new Hono<Site>().get('/', async (c) => {
  const house = c.var.viewer.person.role === 'owner' ? await houseRows(c) : [];
  const body = [
    ...when(house.length, card(c, t('admin-house'), rows(c, house))),
    card(c, t('admin-yours'), rows(c, await ownRows(c))),
  ];
  return page(c, { title: t('admin-home'), lead: t('admin-home-lead'), body });
});

/** The overview. */
export const home: Page = { routes };
