import dns from 'node:dns/promises';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { houseWith, startPush } from './desk.ts';
import { fakeGmail } from './gmail.ts';
import { fakeGoogle } from './google.ts';
import { startSmtp } from './smtp.ts';

const DAY = 86_400_000;

async function open(api) {
  const messages = [
    { uid: 1, from: 'bea@work.test', subject: 'Budget', labels: ['\\Inbox', 'Work'] },
    { uid: 2, from: 'not.bea@work.test', subject: 'Sale', labels: ['\\Inbox'], category: 'promotions' },
    { uid: 3, from: 'ana@home.test', subject: 'Mine', labels: ['\\Sent'] },
  ];
  const google = await fakeGoogle(api);
  const gmail = await fakeGmail(messages, (token) => google.tokens.has(token));
  const smtp = await startSmtp(({ accessToken }) => google.tokens.has(accessToken));
  const account = {
    address: 'ana@home.test',
    refresh_token: 'refresh-1',
    imap_server: gmail.host,
    smtp_server: smtp.host,
  };
  return Object.assign(await houseWith({ mail: account }, { env: google.env }), {
    messages,
    google,
    gmail,
    smtp,
    account,
  });
}

test('Gmail is given the query itself, with dates in the person’s zone, and addresses are then matched exactly', async () => {
  const { call, gmail, core, owner } = await open();
  await core.people.change(owner.id, { zone: 'Asia/Tokyo' });
  expect(await call('gmail.search', 'from:bea@work.test has:drive after:2027/01/03')).toMatchObject([
    { subject: 'Budget', labels: ['INBOX', 'Work', 'UNREAD'], date: '2027-01-04T15:01:00+09:00' },
  ]);
  expect(gmail.commands.join()).toContain(
    `X-GM-RAW "from:bea@work.test has:drive after:${Date.parse('2027-01-02T15:00Z') / 1000}"`,
  );
  expect(await call('gmail.search', {})).toMatchObject([
    { labels: ['INBOX', 'UNREAD', 'CATEGORY_PROMOTIONS'] },
    { subject: 'Budget' },
  ]);
});

test('on Gmail, undo gives a message all its labels back, and a delete goes by way of the trash', async () => {
  const { call, confirmed, undo, messages } = await open();
  const [budget] = messages;
  const [{ id }] = await call('gmail.search', 'from:bea@work.test');
  const changes = [
    ['gmail.archive', ['Work']],
    ['gmail.trash', ['Trash']],
    ['gmail.label', ['\\Inbox', 'To pay', 'Work']],
  ];
  for (const [action, labels] of changes) {
    expect(await call(action, { id, label: 'To pay' })).toEqual({ ok: true });
    expect(new Set(budget.labels), action).toEqual(new Set(labels));
    await undo();
    expect(new Set(budget.labels), action).toEqual(new Set(['\\Inbox', 'Work']));
  }
  await confirmed('gmail.delete', id);
  expect(messages).not.toContain(budget);
});

test('mail is sent on a Google sign-in, which says how to mend it once withdrawn', async () => {
  const { confirmed, check, account, smtp, gmail, google } = await open();
  expect(await confirmed('gmail.send', { to: 'bea@work.test', subject: 'Hi', body: 'Hello' })).toEqual({ ok: true });
  expect(smtp.mails).toMatchObject([{ subject: 'Hi' }]);
  expect(gmail.commands.join()).not.toContain('APPEND');
  google.tokens.clear();
  expect(await check('mail', account)).toContain('sign-in for mail has expired');
});

test('a server with a public name gets no secret without TLS, wherever the name leads', async () => {
  const { check, account, gmail, smtp } = await open();
  const lookup = vi.spyOn(dns, 'lookup').mockResolvedValue([{ address: '127.0.0.1', family: 4 }]);
  syncBuiltinESMExports();
  onTestFinished(() => syncBuiltinESMExports(lookup.mockRestore()));
  const named = ({ host }) => host.replace('127.0.0.1', 'mail.home.test');
  expect(await check('mail', { ...account, imap_server: named(gmail) })).toContain('secure connection');
  expect(gmail.commands.join()).not.toContain('AUTHENTICATE');
  expect(await check('mail', { ...account, smtp_server: named(smtp) })).toContain('secure connection');
  expect(await check('calendar', { server: `http://${named(smtp)}`, password: 'secret' })).toContain('in the clear');
});

test('one pull from Pub/Sub serves the house, wakes only whose mail it is, and the watch is renewed daily', async () => {
  const [waiting, acknowledged, watches] = [[], [], []];
  const house = await open(async (path, _query, body, hungUp) => {
    if (path.endsWith(':testIamPermissions')) return body;
    if (path.endsWith('/watch'))
      return watches.push(body) && { historyId: '1', expiration: `${house.clock.now() + 7 * DAY}` };
    if (path.endsWith(':acknowledge')) {
      google.changed(acknowledged.push(...body.ackIds));
      return {};
    }
    await google.until(() => waiting.length > 0, hungUp);
    return { receivedMessages: waiting.splice(0) };
  });
  const { google } = house;
  const pubsub = {
    topic: 'projects/p/topics/mail',
    subscription: 'projects/p/subscriptions/mail',
    key: google.serviceKey,
  };
  expect(await house.check('pubsub', pubsub)).toBeUndefined();
  expect(await house.check('pubsub', { ...pubsub, key: '{}' })).toContain('not a service account’s key');
  await house.connect('pubsub', pubsub);
  const rui = await house.pair({ member: 'Rui' });
  await house.connect('mail', { ...house.account, address: 'rui@home.test' }, rui.id);

  const [hers, his] = [await startPush(house, google.changed), await startPush(house, google.changed, rui.id)];
  await google.until(() => hers.wakes === 1 && his.wakes === 1);
  expect(hers.statuses).toEqual([{ state: 'up', until: house.clock.now() + 7 * DAY }]);
  expect(watches[0]).toEqual({ topicName: pubsub.topic, labelIds: ['INBOX'], labelFilterBehavior: 'INCLUDE' });
  google.changed(
    waiting.push({ ackId: 'a', message: { data: btoa('{"emailAddress":"Rui@home.test","historyId":2}') } }),
  );
  await google.until(() => acknowledged.length === 1);
  expect([hers.wakes, his.wakes]).toEqual([1, 2]);

  his.stop();
  await his.ended;
  await house.pass(DAY);
  await google.until(() => hers.wakes === 2);
  expect(watches).toHaveLength(3);
  hers.stop();
  await hers.ended;
});
