import { utimesSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startPush } from '../connections/desk.ts';
import { startSmtp } from '../connections/smtp.ts';
import { call } from '../fakes/model.ts';
import { watcher } from '../support/until.ts';
import { HOUR, mailboxes } from './dovecot.ts';

const open = mailboxes();

test('a message is read as a person sees it, and stays unread', async () => {
  const house = await open();
  await house.receive({
    from: { name: 'João Ação', address: 'Joao@Work.test' },
    subject: 'Reunião às 9 ☕',
    text: undefined,
    html: `<html><head><style>${'p{color:red}'.repeat(1000)}</style></head><body><p>Ol&aacute;\u200c Ana,</p><p>até já</p></body></html>`,
    attachments: [{ filename: 'notes.txt', content: 'not the body' }],
    headers: { 'List-Unsubscribe': '<mailto:leave@work.test>' },
  });
  const latin =
    'From: a@b.test\r\nSubject: =?iso-8859-1?Q?Caf=E9?=\r\nContent-Type: text/plain; charset=iso-8859-1\r\n\r\nP\xe3o quente\r\n';
  await house.app.append('INBOX', Buffer.from(latin, 'latin1'), ['\\Seen'], new Date(house.clock.now() - 2 * HOUR));
  await house.call('gmail.search', {});
  expect(await house.call('gmail.search', {})).toEqual([
    {
      id: expect.any(String),
      from: 'joao@work.test',
      from_name: 'João Ação',
      to: ['ana@home.test'],
      subject: 'Reunião às 9 ☕',
      snippet: 'Olá Ana, até já',
      date: '2025-01-06T06:00:00+00:00',
      labels: ['INBOX', 'UNREAD', 'CATEGORY_PROMOTIONS'],
      replied: false,
      unread: true,
      can_unsubscribe: true,
    },
    expect.objectContaining({ subject: 'Café', snippet: 'Pão quente', unread: false, can_unsubscribe: false }),
  ]);
  expect(await house.found('subject:reunião')).toEqual(['Reunião às 9 ☕']);
});

test('Gmail’s operators work on a plain server', async () => {
  const house = await open();
  await house.receive({ subject: 'Budget', from: 'Bea Lima <bea@work.test>', hoursAgo: 1, text: 'the quarterly plan' });
  await house.receive({ subject: 'Lookalike', from: '"bea@work.test" <notbea@work.test>', hoursAgo: 2 });
  await house.receive({
    subject: 'Invoice',
    hoursAgo: 30,
    flags: ['\\Seen', '\\Flagged'],
    attachments: [{ filename: 'jan.pdf', content: 'x'.repeat(5000) }],
  });
  await house.receive({
    subject: 'Sale',
    from: 'news@shop.test',
    hoursAgo: 100,
    headers: { 'List-Unsubscribe': '<https://shop.test/u>' },
  });
  await house.receive({ subject: 'Trip', folder: 'Family Plans', hoursAgo: 24 * 500 });
  await house.receive({ subject: 'Mine', folder: 'Sent', from: 'ana@home.test', to: 'bea@work.test' });
  await house.receive({ subject: 'Binned', folder: 'Trash' });

  const queries = {
    '': 'Budget Lookalike Invoice Sale Trip',
    'from:bea@work.test': 'Budget',
    'FROM:Bea@Work.test': 'Budget',
    '-from:bea@work.test in:inbox': 'Lookalike Invoice Sale',
    'from:lima': 'Budget',
    'from:@shop.test': 'Sale',
    'from:(bea@work.test OR news@shop.test)': 'Budget Sale',
    'from:bea@work.test OR subject:invoice': 'Budget Invoice',
    '(from:rui@work.test is:read) OR quarterly': 'Budget Invoice',
    '-(is:read OR category:promotions) newer_than:1y': 'Budget Lookalike',
    '{budget sale}': 'Budget Sale',
    '"quarterly plan" the': 'Budget',
    'subject:budget subject:sale': '',
    'is:starred': 'Invoice',
    'has:attachment filename:pdf larger:4k': 'Invoice',
    'after:2025/01/05 before:2025/01/06': 'Invoice',
    'older_than:2d category:primary': 'Trip',
    'label:family-plans': 'Trip',
    '-in:inbox': 'Trip',
    'in:sent': 'Mine',
    'to:bea@work.test': 'Mine',
    'from:me': 'Mine',
    'in:trash': 'Binned',
    'in:anywhere subject:binned': 'Binned',
    'sale\r\nA1 LOGOUT': '',
  };
  for (const [query, subjects] of Object.entries(queries))
    expect((await house.found(query)).join(' '), query).toBe(subjects);
  expect(await house.found('', { days: 2, unread: true, max: 1 })).toEqual(['Budget']);
  expect(await house.found('is:snoozed')).toContain('can’t search this mailbox for “is:snoozed”');
  expect(await house.found('after:yesterday')).toContain('“after:yesterday”');
});

test('a message is replied to once its thread goes on the other way', async () => {
  const house = await open();
  await house.receive({ subject: 'Answered', messageId: '<1@x>', hoursAgo: 9 });
  await house.receive({ subject: 'Waiting', hoursAgo: 8 });
  const mine = { folder: 'Sent', from: 'ana@home.test', to: 'rui@work.test' };
  await house.receive({ ...mine, subject: 'Re: Answered', inReplyTo: '<1@x>', hoursAgo: 7 });
  await house.receive({ ...mine, subject: 'Asked', messageId: '<2@x>', hoursAgo: 6 });
  await house.receive({ subject: 'Re: Asked', references: ['<0@x>', '<2@x>'], hoursAgo: 5 });
  const all = await house.call('gmail.search', 'in:anywhere');
  expect(all.filter(({ replied }) => replied).map(({ subject }) => subject)).toEqual(['Asked', 'Answered']);
});

test('a day’s mail is found among 10,000 messages without downloading the mailbox', async () => {
  const house = await open();
  await house.subjects('INBOX');
  for (let index = 0; index < 10_000; index++) {
    const file = `${house.maildir}/cur/${1e9 + index}.test:2,`;
    const arrived = new Date(house.clock.now() - (10_000 - index - 0.5) * HOUR);
    writeFileSync(
      file,
      `From: rui@work.test\nSubject: No. ${index}\nMessage-ID: <${index}@x>\n\n${'Some words. '.repeat(170)}\n`,
    );
    utimesSync(file, arrived, arrived);
  }
  const day = await house.found('', { days: 1, max: 200 });
  expect([day.length, day[0], day.at(-1)]).toEqual([24, 'No. 9999', 'No. 9976']);
  expect(await house.found('in:inbox', { max: 3 })).toEqual(['No. 9999', 'No. 9998', 'No. 9997']);
  expect(await house.found('subject:"No. 1234"')).toEqual(['No. 1234']);
  // The mailbox holds 21 MB.
  expect(house.wire.bytes).toBeLessThan(150_000);
});

test('calls share a connection, which is closed once idle and made again when it breaks', async () => {
  const house = await open();
  const { wire } = house;
  expect(await house.found('')).toEqual([]);
  await house.receive({ subject: 'New' });
  expect(await house.found('')).toEqual(['New']);
  expect(wire.connections).toBe(1);
  await house.pass(31_000);
  await wire.until(() => wire.open.size === 0);

  wire.cutAt = /SEARCH/;
  expect(await house.found('')).toMatch(/Try again|try again/);
  wire.cutAt = undefined;
  expect(await house.found('')).toEqual(['New']);
});

test('an account is checked at both servers, and each fault has its own words', async () => {
  const house = await open();
  const { account } = house;
  expect(await house.check('mail', account)).toBeUndefined();
  expect(await house.check('mail', { ...account, smtp_server: (await startSmtp(() => false)).host })).toContain(
    'turned down',
  );
  expect(await house.check('mail', { ...account, password: 'stale' })).toContain('Make a new app password');
  expect(await house.check('mail', { ...account, password: undefined })).toContain('has no password');

  const before = house.wire.connections;
  const member = await house.pair({ member: 'Rui' });
  expect(await house.check('mail', account, member.id)).toContain('is a private address');
  await house.connect('mail', account, member.id);
  expect(await house.call('gmail.search', {}, member.id)).toContain('is a private address');
  expect(house.wire.connections).toBe(before);
});

test('IDLE wakes the watches on connecting and for new mail, and says when the line drops', async () => {
  const house = await open();
  const { changed, until } = watcher();
  const push = await startPush(house, changed);
  await until(() => push.wakes === 1);
  await house.receive({ subject: 'News' });
  await until(() => push.wakes === 2);
  expect(push.statuses).toEqual([{ state: 'up' }]);
  for (const socket of house.wire.open) socket.destroy();
  await expect(push.ended).rejects.toThrow('fetch-');

  const again = await startPush(house, changed);
  await until(() => again.wakes === 1);
  again.stop();
  await again.ended;
  await house.wire.until(() => house.wire.open.size === 0);
});

test('from a chat, mail is archived only after the yes', async () => {
  const house = await open();
  await house.receive({ subject: 'Sale', from: 'Shop <news@shop.test>' });
  const id = await house.idOf('sale');
  house.model.script(call('gmail_search', { query: 'sale' }), call('gmail_archive', { id }), 'One newsletter.');
  expect(await house.owner.say('Archive the newsletters')).toContain('Shop: Sale');
  expect(await house.subjects('INBOX')).toEqual(['Sale']);
  expect(await house.owner.tap('Do it once')).toBe('Done.');
  expect(await house.subjects('Archive')).toEqual(['Sale']);
});
