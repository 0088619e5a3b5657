import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { busyHouse } from './house.ts';

test('a reminder goes out once, as stored, with no model, to the chat that set it', async () => {
  const house = await busyHouse();
  const [other, ana] = [await house.pair(), await house.pair({ member: 'Ana' })];
  const text = 'Drink **water**, <b>now</b>?';
  expect(await other.say(`/remind in 30 minutes ${text}`)).toBe(
    `Reminder set for Mon 4 Jan, 07:30 (Europe/Lisbon): ${text}`,
  );
  await house.owner.say('/help');
  expect(await ana.say('/remind')).toContain('No reminders');
  await house.pass(30 * MINUTE - 1);
  expect(other.news()).toBe('');
  await house.pass(1);
  expect(other.news()).toBe(`⏰ ${text}`);
  await house.restart();
  await house.pass(DAY);
  expect([other.news(), house.owner.news(), ana.news()]).toEqual(['', '', '']);
  expect(await other.tap('Cancel')).toContain('already gone out');
  expect(house.model.requests).toEqual([]);
});

test('one that fell due while the service was off says that it is late', async () => {
  const house = await busyHouse();
  await house.owner.say('/remind at 9 call Ana');
  await house.restart('2027-01-04T09:05Z');
  expect(house.owner.news()).toBe('⏰ call Ana\nThis reminder is late: it was due Mon 4 Jan, 09:00.');
});

test('what cannot be set is refused with its cause, and nothing is stored', async () => {
  const { owner } = await busyHouse();
  for (const [typed, cause] of [
    ['today at 06:00 run', 'already passed'],
    ['yesterday at 9 run', 'already passed'],
    ['2020-01-01 10:00 run', 'already passed'],
    ['in 0 minutes run', 'already passed'],
    ['in 500 years run', '100 years'],
    ['in 999999999 years run', '100 years'],
    ['every Monday run', 'routine'],
    ['run', '/remind in 30 minutes'],
    ['me in 5 minutes to', '/remind in 30 minutes'],
    [`in 5 minutes ${'x'.repeat(4001)}`, '4,000 characters'],
  ])
    expect(await owner.say(`/remind ${typed}`)).toContain(cause);
  expect(await owner.say('/remind')).toContain('No reminders');
});

test('an ambiguous date names the cause and offers both readings', async () => {
  const { owner } = await busyHouse();
  expect(await owner.say('/remind 03/04 at 10 pay')).toContain('the day or the month');
  expect(owner.buttons).toEqual(['Sat 3 Apr, 10:00', 'Thu 4 Mar, 10:00']);
  await owner.tap('3 Apr');
  await owner.tap('3 Apr');
  for (const command of ['/remind', '/reminders'])
    expect(await owner.say(command)).toBe('Reminders\n• Sat 3 Apr, 10:00 · pay');
});

test('the list is soonest first and paged, and a cancellation can be taken back', async () => {
  const house = await busyHouse();
  const { owner } = house;
  for (let hours = 9; hours > 0; hours--) await owner.say(`/remind in ${hours}h task ${hours}`);
  expect(await owner.say('/remind')).toMatch(/task 1.*task 8$/s);
  expect(await owner.tap('More reminders')).toContain('task 9');
  expect(await owner.say('/routines')).toMatch(/^Reminders\n.*task 1/);
  await owner.tap('Cancel: task 1');
  await owner.tap('Cancel: task 2');
  expect(await owner.tap('Undo')).toContain('09:00');
  await house.pass(2 * HOUR);
  expect(owner.news()).toBe('⏰ task 2');
});

test('asked in words, the confirmation comes from the saved record, whatever the model says', async () => {
  const house = await busyHouse();
  const { owner, model } = house;
  model.script(call('reminder_set', { text: 'call Ana', at: '2027-07-05T09:00' }), 'Set for Tuesday!');
  expect(await owner.say('remind me in July')).toContain('Reminder set for Mon 5 Jul, 09:00 (Europe/Lisbon): call Ana');
  expect(owner.buttons).toEqual(['Cancel']);
  expect(await owner.tap('Cancel')).toContain('cancelled');
  model.script(call('reminder_set', { text: 'call Ana', at: '2026-07-05T09:00' }), 'Done!');
  expect(await owner.say('remind me last July')).not.toContain('Reminder set');
  expect(model.requests.at(-1).last).toContain('already passed');
});

test('a routine sets, lists and cancels only its person’s reminders, and the cancelling has an undo', async () => {
  const house = await busyHouse();
  const { owner, act } = house;
  const ana = await house.pair({ member: 'Ana' });
  for (const args of [{}, { in: 'soon' }, { at: 'Friday' }, { at: '2027-02-01', in: '2h' }])
    expect(await act(owner, 'reminder.set', { text: 'x', ...args })).toContain('Give one of the two');
  const { id, at } = await act(owner, 'reminder.set', { text: 'stretch', in: '1h30m' });
  expect(at).toBe('2027-01-04T08:30:00+00:00');
  expect(await act(ana, 'reminder.list')).toEqual([]);
  expect(await act(ana, 'reminder.cancel', { id })).toContain('already gone');
  expect(await act(owner, 'reminder.list', {}, { shared: true, chatId: 999 })).toEqual([]);
  await act(owner, 'reminder.cancel', id);
  expect(await act(owner, 'reminder.list')).toEqual([]);
  await owner.say('/activity');
  await owner.tap('Undo');
  expect(await act(owner, 'reminder.list')).toEqual([{ id, at, text: 'stretch' }]);
  await house.pass(2 * HOUR);
  expect(owner.news()).toBe('⏰ stretch');
});

test('it reads and answers in Portuguese', async () => {
  const { owner } = await busyHouse({ env: { LANG: 'pt_BR.UTF-8', TZ: 'America/Sao_Paulo' } });
  expect(await owner.say('/remind dia 5 de março às 9 ligar')).toMatch(/Lembrete marcado.*5 mar.*09:00.*: ligar/);
});
