import { expect, test, vi } from 'vitest';
import { call } from '../fakes/model.ts';
import { startProgram } from '../support/program.ts';
import { mailboxes } from './dovecot.ts';

const open = mailboxes();

test('the built program connects a mailbox and a calendar, and uses them from a chat', async () => {
  const { account, smtp, receive } = await open();
  await receive({ subject: 'Lunch', text: undefined, html: '<p>At one?</p>' });
  const { cli, owner, model, web } = await startProgram();
  web.pages['/home.ics'] =
    'BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:Dentist\nDTSTART:20250106T150000Z\nEND:VEVENT\nEND:VCALENDAR';
  expect(await cli(['connect', 'mail'], JSON.stringify(account))).toMatchObject({ code: 0 });
  expect(await cli(['connect', 'calendar'], JSON.stringify({ ics: `${web.url}/home.ics` }))).toMatchObject({ code: 0 });

  model.script(
    call('gmail_search', { query: 'lunch' }),
    call('calendar_events', { from: '2025-01-06' }),
    call('gmail_send', { to: ['rui@work.test'], subject: 'Re: Lunch', body: 'Yes.' }),
    'You are free at one.',
  );
  await owner.say('Answer Rui about lunch');
  await owner.hears('Nothing has changed yet');
  expect(model.requests[1].last).toContain('At one?');
  expect(model.requests[2].last).toContain('Dentist');
  await owner.tap('Do it once');
  await owner.hears('Done.');
  expect(smtp.mails).toMatchObject([{ subject: 'Re: Lunch', inReplyTo: expect.any(String) }]);
});

test('a routine that watches mail hears of it as it happens', async () => {
  const house = await open();
  const { owner } = house;
  const routine = {
    name: 'From Rui',
    manifest: {
      capabilities: ['gmail.search', 'notify.send'],
      watch: { capability: 'gmail.search', args: { query: 'from:rui@work.test' }, key: 'id', every: '1h' },
    },
    code: 'async function run() { for (const mail of event.items ?? []) await notify.send({ text: mail.subject }); }',
    tests: [{ name: 'runs', now: '2027-01-04T08:00:00Z', expect: [] }],
  };
  const report = await house.command('routines.import', { files: [{ id: 'rui', routine }], active: true });
  expect(report, report.text).toMatchObject({ ok: true });
  await owner.say('/routines');
  for (const label of ['From Rui', 'Settings', 'Hear of it', 'Yes', 'Confirm']) await owner.tap(label);

  const hour = house.clock.now() + 3_600_000;
  await house.receive({ subject: 'Fresh news', hoursAgo: 0 });
  const heard = async () => {
    await house.pass(2000);
    expect(owner.last.text).toContain('Fresh news');
  };
  await vi.waitFor(heard, { timeout: 60_000 });
  expect(house.clock.now()).toBeLessThan(hour);
});
