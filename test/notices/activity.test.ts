import { expect, test } from 'vitest';
import { DAY, MINUTE, OutcomeUnknown, Refusal, t } from '../../domain/core/index.ts';
import { call } from '../fakes/model.ts';
import { busyHouse } from './house.ts';

const spend = (house, person, purpose, amount) =>
  house.work(person, async (run) => (await run.core.ledger.reserve(run, { purpose, most: amount })).settle(amount));

test('/costs shows the viewer’s own spending by purpose, and the house’s only as a total', async () => {
  const house = await busyHouse();
  const { owner } = house;
  const guest = await house.pair({ guest: 'Rui' });
  await spend(house, owner, 'chat', 1_000_000);
  await house.pass(DAY);
  await spend(house, owner, 'judgment', 20_000);
  await spend(house, guest, 'chat', 170_000);
  expect((await owner.say('/costs')).split('\n').slice(0, 7)).toEqual([
    'Costs',
    'You: $0.02 today, $1.02 this month',
    '• Chat: $0.00 today, $1.00 this month',
    '• Judgments: $0.02 today, $0.02 this month',
    '',
    'The whole house: $0.19 today, $1.19 this month',
    'Limit: $5.00 a day, with $4.81 left.',
  ]);
  const theirs = await guest.say('/costs');
  expect(theirs).toContain('Limit: $0.25 a day, with $0.08 left.');
  expect(theirs).not.toMatch(/Judgments|1\.02/);
  expect(house.model.requests).toEqual([]);
});

test('/activity says who did what and how it ended, newest first, to that person only', async () => {
  const house = await busyHouse();
  const { owner, act, office, model } = house;
  const ana = await house.pair({ member: 'Ana' });
  const failing = (error) => () => Promise.reject(error);
  model.script(call('post_file', { to: 'bills' }), 'Ready.');
  await owner.say('File the bills');
  await act(owner, 'post.send', { to: 'denied' });
  await owner.tap('Deny');
  await act(owner, 'post.send', { to: 'waits' });
  office.before = failing(new Refusal(t('error-gone')));
  await act(owner, 'post.look', { to: 'nowhere' });
  office.before = failing(new OutcomeUnknown(t('error-gone')));
  await act(owner, 'post.file', { to: 'void' });
  await house.pass(MINUTE);
  await spend(house, owner, 'judgment', 300);
  await house.pass(MINUTE);
  await spend(house, owner, 'text', 1200);
  const entries = (await owner.say('/activity')).split('\n').filter((line) => line.startsWith('•'));
  expect(entries.map((line) => line.replace('• Mon 4 Jan, ', ''))).toEqual([
    '07:02 · A routine · write a text · $0.0012',
    '07:01 · A routine · make a judgment · $0.0003',
    '07:00 · Night shift · file a letter · outcome unknown, so check it yourself',
    '07:00 · Night shift · look a letter · failed: I can’t find that. It may have been removed.',
    '07:00 · Night shift · send a letter · waiting for approval',
    '07:00 · Night shift · send a letter · denied: It was denied.',
    '07:00 · Retinue · file a letter · only simulated',
  ]);
  expect(owner.buttons).toEqual([]);
  expect(await ana.say('/activity')).toBe('Nothing has been done for you yet.');
});

test('it is paged, with nothing lost or repeated', async () => {
  const { owner, act } = await busyHouse();
  for (let box = 0; box < 10; box++) await act(owner, 'post.look', { to: `box${box}` });
  const pages = (await owner.say('/activity')) + (await owner.tap('More'));
  expect(pages.match(/(?<=box)\d/g).join('')).toBe('9876543210');
});

test('an undo happens once, however it is tapped, and only for its person', async () => {
  const house = await busyHouse();
  const { owner, office, core } = house;
  const ana = await house.pair({ member: 'Ana' });
  for (const to of ['bills', 'ads']) await house.act(owner, 'post.file', { to });
  const { id } = await core.db.table('steps').where({ action: 'post.file' }).first();
  await expect(core.gate.undo(ana.id, id)).rejects.toThrow('error-gone');
  await owner.say('/activity');
  expect(await owner.tap('Undo A')).toBe('Undone: file a letter.');
  expect(await owner.tap('Undo A')).toContain('already was');
  await Promise.allSettled([core.gate.undo(owner.id, id), core.gate.undo(owner.id, id)]);
  expect(office.done.slice(2)).toEqual(['unfile ads', 'unfile bills']);
  expect(await owner.say('/activity')).toMatch(/undone.*undone/s);
});

test('messages that were refused or still wait are shown', async () => {
  const { owner, telegram, act, command } = await busyHouse();
  const failWith =
    (code) =>
    ({ method }) =>
      method === 'sendMessage' ? telegram.refuse(code, 'No') : undefined;
  telegram.fault = failWith(403);
  await act(owner, 'notify.send', { text: 'first' });
  telegram.fault = failWith(502);
  await act(owner, 'notify.send', { text: 'second' });
  const { text } = await command('activity');
  expect(text).toMatch(/Telegram · not delivered: .*\n +first/);
  expect(text).toMatch(/Telegram · still waiting to be sent\n +second/);
});
