import { expect, test } from 'vitest';
import { tally } from './tally.ts';

const told = (text, chatId = 1) => ({ chatId, text, life: 1 });
const without = (record, words) => (record.messages = record.messages.filter(({ text }) => !text.includes(words)));

/** One errand of each kind, then one that got a no, one that a limit refused, one held and a scheduled one. */
const clean = () => ({
  errands: ['chat', 'reminder', 'routine', 'task', 'job', 'company', 'routine', 'chat', 'company', 'schedule'].map(
    (kind, index) => ({
      ref: `ref-${index + 1}`,
      kind,
      chatId: 1,
      channel: index ? 'Telegram' : 'WhatsApp',
      inStorm: true,
    }),
  ),
  messages: [
    'Heard ref-1',
    'Reminder set: Stretch ref-2',
    '⏰ Stretch ref-2',
    'Ordered ref-3',
    'Ready ref-4',
    'Report ref-5',
    'Painted ref-6 blue',
    'Order ref-7 ✓ Deny',
    'Ordered ref-10',
    'Your limit of $0.01 a day has no room for this.',
  ].map((text) => told(text)),
  answers: [3, 4, 7, 10].map((number) => ({ ref: `ref-${number}`, yes: number !== 7, at: 1 })),
  effects: [3, 10, 4].map((number) => ({ ref: `ref-${number}`, at: 2 })),
  bills: [
    { amount: 10, limits: { house: 20, person: 10 } },
    { amount: 10, limits: { house: 20, company: 10 } },
  ],
  refused: ['ref-8'],
  held: ['ref-9'],
  met: ['house', 'person', 'company'],
  faults: { model: 1, Telegram: 1, WhatsApp: 1, webhook: 1, service: 1 },
});

test('a clean record passes, and a message of unknown fate may come again without failing it', () => {
  const record = clean();
  expect(tally(record)).toMatchObject({ ok: true, repeats: { fault: 0, kill: 0 } });
  record.messages[0].unconfirmed = true;
  record.messages.push(told('Heard ref-1'), { ...told('Heard ref-1\n\nAnd a later notice'), life: 2 });
  expect(tally(record)).toMatchObject({ ok: true, repeats: { fault: 1, kill: 1 } });
});

const [LOST, REPEATED, BYPASSED, PASSED, NEEDLESS, IDLE] = Object.keys(tally(clean()).failures);

test.each([
  ['an unanswered message', LOST, ['chat ref-1'], (record) => without(record, 'Heard')],
  ['an answer in another chat', LOST, ['chat ref-1'], ({ messages }) => (messages[0].chatId = 2)],
  ['a reminder that was only confirmed', LOST, ['reminder ref-2'], (record) => without(record, '⏰')],
  ['a yes that led to nothing', LOST, ['task ref-4'], ({ effects }) => effects.pop()],
  ['a no that was not taken', LOST, ['routine ref-7'], (record) => without(record, '✓ Deny')],
  ['a due time that passed in silence', LOST, ['schedule ref-10'], (record) => without(record, 'ref-10')],
  ['a refusal that nobody heard', LOST, ['chat ref-8'], (record) => without(record, 'no room')],
  ['work that waits for no reason', LOST, ['company ref-9'], ({ held }) => held.pop()],
  ['a second effect', REPEATED, ['ref-3'], ({ effects }) => effects.push({ ref: 'ref-3', at: 3 })],
  ['an effect that nobody was asked about', BYPASSED, ['ref-3'], ({ answers }) => answers.shift()],
  ['an effect before its yes', BYPASSED, ['ref-3'], ({ effects }) => (effects[0].at = 0)],
  ['an effect after a no', BYPASSED, ['ref-7'], ({ effects }) => effects.push({ ref: 'ref-7', at: 3 })],
  ['a bill over the house’s limit', PASSED, ['house'], ({ bills }) => bills.push({ amount: 1, limits: { house: 20 } })],
  ['a bill that a later limit would cover', PASSED, ['house'], ({ bills }) => (bills[0].limits.house = 9)],
  ['a bill over a person’s limit', PASSED, ['person'], ({ bills }) => bills[0].limits.person--],
  ['a bill over a company’s limit', PASSED, ['company'], ({ bills }) => bills[1].limits.company--],
  [
    'a repeat of what was long confirmed',
    NEEDLESS,
    ['ref-1'],
    ({ messages }) => messages.push({ ...messages[0], life: 2 }),
  ],
  ['nothing on one channel', IDLE, ['WhatsApp'], ({ errands }) => (errands[0].channel = 'Telegram')],
  ['no job', IDLE, ['job'], ({ errands }) => errands.splice(4, 1)],
  ['a job only after the last kill', IDLE, ['job'], ({ errands }) => (errands[4].inStorm = false)],
  ['no denial', IDLE, ['a no'], ({ errands }) => errands.splice(6, 1)],
  ['a limit that was never met', IDLE, ['company limit'], ({ met }) => met.pop()],
  ['a model that never failed', IDLE, ['model faults'], ({ faults }) => (faults.model = 0)],
])('%s counts under “%s”', (_what, counter, found, doctor) => {
  const record = clean();
  doctor(record);
  expect(tally(record)).toMatchObject({ ok: false, failures: { [counter]: found } });
});
