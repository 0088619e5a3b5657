import { describe, expect, test } from 'vitest';
import { mailboxes } from './dovecot.ts';

const open = mailboxes();
const MINUTE = 60_000;
const OK = { ok: true };
const note = { to: 'rui@work.test', subject: 'Lunch', body: 'At one?' };

test('an id survives every move, so each change can be undone, even after a restart', async () => {
  const house = await open();
  await house.receive({ subject: 'Bill', messageId: '<same@x>', hoursAgo: 5 });
  await house.receive({ subject: 'Bill', messageId: '<same@x>', hoursAgo: 4, text: 'A copycat' });
  const [{ id: copycat }, { id }] = await house.call('gmail.search', {});

  expect(await house.call('gmail.label', { id, label: 'Contas à pagar' })).toEqual(OK);
  expect(await house.call('gmail.archive', id)).toEqual(OK);
  expect(await house.call('gmail.search', 'label:"contas à pagar"')).toMatchObject([
    { id, labels: ['Contas à pagar', 'UNREAD'] },
  ]);
  expect(await house.call('gmail.search', '-label:contas-à-pagar')).toMatchObject([{ id: copycat }]);
  expect(await house.call('gmail.trash', id)).toEqual(OK);
  expect(await house.subjects('Trash')).toEqual(['Bill']);

  await house.restart();
  await house.undo();
  expect(await house.subjects('Archive')).toEqual(['Bill']);
  await house.undo();
  await house.undo();
  expect(await house.call('gmail.search', {})).toMatchObject([{ id: copycat }, { id, labels: ['INBOX', 'UNREAD'] }]);
});

test('undoing what changed nothing changes nothing', async () => {
  const house = await open();
  await house.receive({ subject: 'Old', folder: 'Archive', flags: ['Keep'] });
  const id = await house.idOf('old');
  await house.call('gmail.archive', id);
  await house.call('gmail.label', { id, label: 'keep' });
  await house.undo();
  await house.undo();
  expect(await house.call('gmail.search', {})).toMatchObject([{ labels: ['Keep', 'UNREAD'] }]);
  expect(await house.call('gmail.trash', '1:*')).toContain('no longer in the mailbox');
});

test('a delete erases that one message, or moves it to the trash when made reversible', async () => {
  const house = await open();
  for (const subject of ['First', 'Second']) await house.receive({ subject });
  await house.receive({ subject: 'Marked', flags: ['\\Deleted'] });
  expect(await house.confirmed('gmail.delete', await house.idOf('first'))).toEqual(OK);
  expect(await house.subjects('INBOX')).toEqual(['Second', 'Marked']);
  await house.makeReversible();
  await house.call('gmail.delete', await house.idOf('second'));
  expect(await house.subjects('Trash')).toEqual(['Second']);
  await house.undo();
  expect(await house.found('in:inbox')).toEqual(['Second']);
});

test('a draft is saved, and taken back', async () => {
  const house = await open();
  await house.call('gmail.draft', { subject: 'Idea', body: 'Later' });
  expect(await house.found('in:drafts')).toEqual(['Idea']);
  expect(await house.found('')).toEqual([]);
  await house.undo();
  expect(await house.subjects('Drafts')).toEqual([]);
});

describe('a send', () => {
  test('keeps its thread, is filed, and marks the original as replied to', async () => {
    const house = await open();
    await house.receive({ subject: 'Orçamento', messageId: '<2@x>', references: '<1@x>' });
    await house.receive({ subject: 'Orçamento', from: 'other@work.test', messageId: '<3@x>', hoursAgo: 0.5 });
    await house.confirmed('gmail.send', {
      to: 'Rui <rui@work.test>',
      subject: 'Re: Orçamento',
      body: 'Sim.\n.\nAté já',
    });
    expect(house.smtp.mails).toMatchObject([
      {
        subject: 'Re: Orçamento',
        inReplyTo: '<2@x>',
        references: '<1@x> <2@x>',
        text: 'Sim.\n.\nAté já\n',
        recipients: ['rui@work.test'],
      },
    ]);
    expect(await house.subjects('Sent')).toEqual(['Re: Orçamento']);
    expect(await house.call('gmail.search', {})).toMatchObject([{ replied: false }, { replied: true }]);
  });

  test('cannot be given more headers or recipients than it shows', async () => {
    const { confirmed, smtp } = await open();
    for (const to of ['rui@work.test\r\nBcc: spy@x.test', 'Rui', 'rui@work.test <spy@x.test>', 'a@x.test b@x.test']) {
      expect(await confirmed('gmail.send', { ...note, to }), to).toContain('is not an email address');
    }
    await confirmed('gmail.send', { ...note, to: 'a@x.test, b@x.test', subject: 'Hi\r\nBcc: spy@x.test' });
    expect(smtp.mails).toMatchObject([{ subject: 'Hi Bcc: spy@x.test', recipients: ['a@x.test', 'b@x.test'] }]);
  });

  test('says who was refused, and when the server is busy', async () => {
    const { confirmed, smtp } = await open();
    expect(await confirmed('gmail.send', { ...note, to: 'nobody@x.test' })).toMatch(/refused.*No such user/);
    smtp.next = 'busy';
    expect(await confirmed('gmail.send', note)).toMatch(/is busy.*Slow down/);
    expect(smtp.mails).toEqual([]);
    const partly = await confirmed('gmail.send', { ...note, to: ['rui@work.test', 'nobody@x.test'] });
    expect(partly).toContain('went to rui@work.test, but the server refused nobody@x.test');
  });

  test('of unknown fate is looked for in Sent, and otherwise put to the person', async () => {
    const house = await open();
    const { smtp, app, owner } = house;
    smtp.next = 'drop';
    await house.confirmed('gmail.send', note);
    expect(owner.news()).toContain('I won’t repeat it blindly');
    await house.pass(60 * MINUTE);
    expect(smtp.mails).toHaveLength(1);

    await app.mailboxCreate('Sent');
    Object.assign(smtp, { next: 'drop', onMail: (raw) => app.append('Sent', raw) });
    expect(await house.confirmed('gmail.send', note)).toEqual(OK);
    expect(smtp.mails).toHaveLength(2);
  });
});

describe('a send that is made reversible', () => {
  async function held() {
    const house = await open();
    await house.makeReversible();
    expect(await house.call('gmail.send', note)).toEqual(OK);
    expect(house.owner.news()).toMatch(/goes out.*07:10.*rui@work.test.*Lunch.*At one/s);
    return Object.assign(house, { card: { ...house.owner.last } });
  }

  test('waits ten minutes, through a restart, and then cannot be cancelled', async () => {
    const house = await held();
    await house.pass(9 * MINUTE);
    await house.restart();
    expect(house.smtp.mails).toEqual([]);
    await house.pass(MINUTE);
    expect(house.smtp.mails).toMatchObject([{ subject: 'Lunch' }]);
    expect(house.owner.last).toMatchObject({ text: expect.stringContaining('Sent'), buttons: [] });
    expect(await house.undo()).toContain('already left');
  });

  test('can be cancelled', async () => {
    const house = await held();
    expect(await house.owner.tap('Cancel')).toContain('not sent');
    await house.pass(60 * MINUTE);
    expect(house.smtp.mails).toEqual([]);
  });

  test('is tried again if the server is busy, but never once it may have left', async () => {
    const house = await held();
    house.smtp.next = 'busy';
    await house.pass(10 * MINUTE);
    house.smtp.next = 'drop';
    await house.pass(120 * MINUTE);
    expect(house.smtp.mails).toHaveLength(1);
    expect(house.owner.news()).toContain('can’t tell whether this mail went out');
    expect(await house.owner.say('/activity')).toContain('outcome unknown');
  });

  test('shows as failed, with nothing to undo, if it cannot go when its time comes', async () => {
    const house = await held();
    await house.core.accounts.remove(`person:${(await house.core.people.owner()).id}`, 'mail');
    await house.pass(10 * MINUTE);
    expect(await house.owner.say('/activity')).toMatch(/failed: That needs a mail account/);
    expect(house.owner.buttons.join()).not.toContain('Undo');
  });
});

test('a list is left by one click or by mail, and never at a private address', async () => {
  const house = await open();
  const { web, smtp } = house;
  web.pages['/leave'] = 'Bye';
  const oneClick = (url) => ({
    'List-Unsubscribe': `<mailto:x@y.test>, <${url}>`,
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  });
  const lists = {
    click: oneClick(`${web.url}/leave?u=7`),
    inside: oneClick(`http://${smtp.host}/`),
    letter: {
      'List-Unsubscribe': '<mailto:leave%2B7@list.test?subject=token-7&body=I%20resign%20today&cc=boss@work.test>',
    },
    page: { 'List-Unsubscribe': `<${web.url}/page>` },
  };
  for (const [subject, headers] of Object.entries(lists)) await house.receive({ subject, headers });
  const leave = async (subject) => house.confirmed('gmail.unsubscribe', await house.idOf(`subject:${subject}`));
  expect(await leave('click')).toEqual({ ok: true, method: 'one-click' });
  expect(await leave('letter')).toEqual({ ok: true, method: 'mailto' });
  expect(await leave('inside')).toContain('is a private address');
  expect(await leave('page')).toContain(`own page: ${web.url}/page`);
  expect(web.requests).toEqual([{ method: 'POST', path: '/leave?u=7', body: 'List-Unsubscribe=One-Click' }]);
  expect(smtp.mails).toMatchObject([{ recipients: ['leave+7@list.test'], subject: 'token-7', text: 'unsubscribe\n' }]);
});

test('a notice can go by email, where no watch finds it, and comes to the chat if it cannot', async () => {
  const house = await open();
  house.smtp.onMail = (raw) => house.app.append('INBOX', raw);
  const notify = () =>
    house.errand((run) => {
      run.scope.destinations = ['email'];
      return run.core.gate.call(run, {
        key: 'call',
        action: 'notify.send',
        args: { text: 'Rain at 15:00\nTake a coat' },
      });
    });
  expect(await notify()).toEqual({ ok: true, delivered: ['email'] });
  expect(house.smtp.mails).toMatchObject([{ recipients: ['ana@home.test'], subject: 'Rain at 15:00' }]);
  expect(await house.found('in:inbox')).toEqual([]);

  await house.connect('mail', { ...house.account, password: 'stale' });
  await notify();
  expect(house.owner.news()).toMatch(/failed.*Take a coat.*new app password/s);
});
