import { expect, onTestFinished } from 'vitest';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { openHouse } from '../../bot/main.ts';
import { chatter } from './chatter.ts';
import { testClock } from './clock.ts';
import { setting } from './setting.ts';

/**
 * The whole program in this process, on an injected clock, with its owner paired on Telegram.
 * It starts on a Monday at 07:00 in Lisbon. Anything logged as an error fails the test unless it is taken from `errors`.
 */
export async function startHouse({ env = {}, now = '2027-01-04T07:00:00Z', extra = [] } = {}) {
  const around = await setting(env);
  const { telegram, environment } = around;
  const clock = testClock(now);
  const errors = [];
  const log = { info() {}, warn() {}, error: (fields, message) => errors.push({ message, ...fields }) };
  let opened;
  let nextChatId = 1;

  /** Starts without waiting for Telegram, which may be down. */
  async function open() {
    opened = await openHouse({ environment, clock, log, extra });
    await opened.core.start();
  }

  const house = {
    ...around,
    clock,
    errors,
    get core() {
      return opened.core;
    },
    /** Resolves once everything that was sent has been dealt with. */
    async idle() {
      await telegram.until(telegram.confirmed);
      await opened.core.idle();
    },
    /** Lets time pass, by milliseconds or up to a date, with everything that comes due on the way. */
    async pass(until) {
      await house.idle();
      await clock.runUntil(typeof until === 'number' ? clock.now() + until : Date.parse(until), () =>
        opened.core.idle(),
      );
    },
    open,
    async start() {
      const polls = () =>
        telegram.calls.filter(({ method, params }) => method === 'getUpdates' && params.timeout > 0).length;
      const before = polls();
      await open();
      await telegram.until(() => polls() > before);
      await house.idle();
    },
    async stop() {
      await opened?.close();
      opened = undefined;
    },
    /** Stops, stays down until `time` if one is given, and starts again. */
    async restart(time) {
      await house.stop();
      if (time) clock.jumpTo(Date.parse(time));
      await house.start();
    },
    /** Performs a control as the command line does: { ok, text, data }. */
    async command(control, args) {
      const report = await performAsOwner(opened.core, { control, args });
      await house.idle();
      return report;
    },
    /** Someone on Telegram who has not paired. */
    stranger: () => chatter(telegram, nextChatId++, house.idle),
    /** Pairs a new Telegram chat: `{ member: name }`, `{ guest: name }`, or the owner's. */
    async pair(who = {}) {
      const person = house.stranger();
      await person.say(`/start ${(await house.command('people.pair', who)).data.code}`);
      const { personId } = await opened.core.conversation
        .identities()
        .where({ userId: String(person.chatId) })
        .first();
      return Object.assign(person, { id: personId });
    },
  };

  onTestFinished(async () => {
    await house.stop();
    expect(errors).toEqual([]);
  });
  await house.start();
  return Object.assign(house, { owner: await house.pair() });
}
