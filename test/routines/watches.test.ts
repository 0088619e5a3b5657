import { once } from 'node:events';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { slack } from '../../domain/catalogue/index.ts';
import { DAY, HOUR, MINUTE, RetryLater, SECOND, t } from '../../domain/core/index.ts';
import { startHouse } from '../support/house.ts';
import { add, change, count, history } from './support.ts';

const TELL = 'for (const item of event.items) tell("New: " + item.id)';
const items = (...ids) => ids.map((id) => ({ id }));

/** A house whose routine watches the list at /news, which starts as `first`. */
async function watching(first, { body = TELL, extra, argsOf = (url) => url } = {}) {
  const house = await startHouse({ extra });
  const { web } = house;
  web.pages['/news'] = first;
  await add(house, body, {
    schedule: '',
    params: [
      { name: 'page', label: 'Page', type: 'text', default: 'news' },
      { name: 'mood', label: 'Mood', type: 'text', default: 'calm' },
    ],
    watch: { capability: 'http.getJSON', args: argsOf(`${web.url}/{{page}}`), key: 'id' },
  });
  const next = async (page) => {
    web.pages['/news'] = page;
    house.owner.news();
    await house.pass(10 * MINUTE);
    return house.owner.news();
  };
  return { house, owner: house.owner, web, next };
}

const rows = ({ core }) =>
  Promise.all(['runs', 'steps', 'outbox', 'ledger'].map(async (table) => (await core.db.table(table)).length));

test('the first check only learns, and later ones run it with what is new, once', async () => {
  const { house, owner, next } = await watching(items('a', 'b'));
  expect(count(owner, 'New')).toBe(0);
  expect(await next(items('d', 'c', 'c', 'a', 'b'))).toMatch(/^New: d\s+New: c$/);
  await house.restart();
  expect(await next(items('d', 'c', 'a', 'b'))).toBe('');
  expect(await history(house)).toHaveLength(1);
  expect((await owner.say('/activity')).match(/read 127/g)).toHaveLength(1);
  expect(await owner.say('/routines morning')).toMatch(/Every 10 min it will read 127.*\nLast check: /);
});

test('a JSON API is watched with its address as the url argument', async () => {
  const { next } = await watching(items('a'), { argsOf: (url) => ({ url }) });
  expect(await next(items('b', 'a'))).toBe('New: b');
});

test('empty checks call no model and leave no rows', async () => {
  const { house, owner, web } = await watching(items('a'));
  const before = await rows(house);
  await house.pass(6 * HOUR);
  expect([web.requests.length, house.model.requests.length, await rows(house)]).toEqual([37, 0, before]);
  expect(await owner.say('/activity')).not.toContain('Morning');
});

test('a failed read keeps the baseline, and warns once if it lasts', async () => {
  const { house, owner, next } = await watching(items('a'));
  const before = await rows(house);
  expect(await next([])).toBe('');
  expect(await next(() => new Response('', { status: 503 }))).toBe('');
  expect(await next({ message: 'Back soon' })).toBe('');
  expect(await rows(house)).toEqual(before);
  expect(await next(undefined)).toContain('can’t check for new things');
  await house.pass(HOUR);
  expect(count(owner, 'can’t check')).toBe(1);
  expect(await owner.say('/routines morning')).toContain('Its last check failed');
  expect(await next({ results: items('b', 'a') })).toBe('New: b');
});

test('a watch whose first reads fail learns from the first that works', async () => {
  const { next } = await watching(undefined);
  expect([await next(items('a')), await next(items('b', 'a'))]).toEqual(['', 'New: b']);
});

test('the last 2,000 ids outlive run history, and so does any that is still listed', async () => {
  const many = (from) => Array.from({ length: 1999 }, (_, index) => ({ id: from + index }));
  const { house, next } = await watching(items('pinned', 'old'), { body: 'tell(event.items.length + " new")' });
  expect(await next([...items('pinned'), ...many(0)])).toBe('1999 new');
  await house.core.runs.query().where({ kind: 'routine.run' }).delete();
  expect(await next(items('pinned', 0, 1998))).toBe('');
  expect(await next(items('pinned', 'old'))).toBe('1 new');
});

test('it learns afresh when what it reads changes, and for no other setting', async () => {
  const { house, web, next } = await watching(items('a'));
  await change(house, 'Mood', 'bright');
  expect(await next(items('b', 'a'))).toBe('New: b');
  web.pages['/sport'] = items('x', 'y');
  await change(house, 'Page', 'sport');
  web.pages['/sport'] = items('z', 'x', 'y');
  expect(await next([])).toBe('New: z');
});

test('the time between checks can be changed, and a paused watch makes none', async () => {
  const { house, owner, web } = await watching([]);
  await change(house, 'Time between checks', '2 hours');
  await house.pass(5 * HOUR);
  expect(web.requests).toHaveLength(3);
  expect(await change(house, 'Time between checks', '1 minute')).toContain('from 5 minutes to 24 hours');
  await owner.say('/routines morning');
  await owner.tap('Pause');
  await house.pass(DAY);
  expect(web.requests).toHaveLength(3);
});

test('a setting cannot lead a watch to a host that it did not declare', async () => {
  const [house, other] = [await startHouse(), await startHouse()];
  await add(house, TELL, {
    params: [{ name: 'site', type: 'text', default: other.web.url }],
    watch: { capability: 'http.getJSON', args: '{{site}}/news', key: 'id' },
  });
  expect(await house.owner.say('/routines morning')).toMatch(/last check failed.*declare/);
  expect(other.web.requests).toEqual([]);
});

test('items whose run broke are not lost: Run again gives them one more run', async () => {
  const { owner, web, next } = await watching([], { body: `if (event.items.length) get('/ready'); ${TELL}` });
  expect(await next(items('a'))).toContain('broke');
  const notice = owner.last;
  web.pages['/ready'] = {};
  expect(await owner.tap('Run again', notice)).toMatch(/New: a.*works again/s);
  expect(await owner.tap('Run again', notice)).toContain('already ran');
});

test('a push hurries its own person’s check, says until when it lasts, and falls back to polling', async () => {
  const links = [];
  const source = {
    capability: 'http.getJSON',
    account: 'bell',
    listen: (link) =>
      new Promise((resolve, reject) => {
        links.push({ ...link, fail: reject });
        link.report({ state: 'up', until: Date.parse('2027-01-11T07:00:00Z') });
        once(link.signal, 'abort').then(resolve);
      }),
  };
  const extra = [{ pushes: [source], accounts: [{ kind: 'bell', schema: z.object({}), secrets: [] }] }];
  const { house, owner, web, next } = await watching([], { extra });
  const card = () => owner.say('/routines morning');
  await change(house, 'Hear of it as it happens', { tap: 'Yes' });
  expect(await card()).toContain('None of your accounts can push');
  const ana = await house.pair({ member: 'Ana' });
  for (const { id } of [ana, owner]) await house.core.accounts.save(`person:${id}`, 'bell', {});
  await house.pass(MINUTE);
  expect(await card()).toContain('as they happen, until Mon 11 Jan, 07:00');
  expect(links.map(({ person }) => person.id)).toEqual([owner.id]);

  web.pages['/news'] = items('a');
  await links[0].wake();
  await house.idle();
  expect(owner.news()).toBe('New: a');
  for (let wakes = 0; wakes < 20; wakes++) await links[0].wake();
  await house.pass(30 * SECOND);
  expect(web.requests).toHaveLength(3);

  links[0].fail(new RetryLater(t('error-unexpected')));
  expect(await card()).toContain('so it goes on checking');
  expect(await next(items('b', 'a'))).toBe('New: b');
  await house.restart();
  expect(links.map(({ signal }) => signal.aborted)).toEqual([true, true, false]);
  await change(house, 'Hear of it as it happens', { tap: 'No' });
  expect(links[2].signal.aborted).toBe(true);
});

test('a message in a Slack channel hurries a watch of Slack that asked for it', async () => {
  const house = await startHouse();
  const { core, owner } = house;
  const messages = [];
  // In place of Slack's own, which needs a workspace.
  const action = { ...slack.messages, account: undefined, output: z.unknown() };
  core.registry.removePack('slack');
  core.registry.addPack({ name: 'slack', audience: 'both', actions: [action] }, [
    { action, perform: async () => messages },
  ]);
  const watch = { capability: 'slack.messages', args: { channel: 'support' }, key: 'id' };
  await add(house, TELL, { schedule: '', capabilities: ['slack.messages', 'notify.send'], watch });
  const post = async (id) => {
    messages.push({ id });
    owner.news();
    await house.pass(MINUTE);
    const event = { key: id, address: 'C1', userId: 'U9', text: 'Help', group: { addressed: false } };
    await core.db.transaction(() => core.emit('channel.event', { channel: 'slack', event }));
    await house.idle();
    return owner.news();
  };
  expect(await post('a')).toBe('');
  await change(house, 'Hear of it as it happens', { tap: 'Yes' });
  expect(await post('b')).toMatch(/New: a\s+New: b/);
});
