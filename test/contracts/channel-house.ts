import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { performAsOwner } from '../../bot/cli/owner.ts';
import { openHouse } from '../../bot/main.ts';
import { BIN } from '../support/program.ts';
import { setting } from '../support/setting.ts';
import { watcher } from '../support/until.ts';

const HASTE = 20;

/** A clock that runs fast, so that back-offs pass while SDKs keep to real time. */
function hastyClock() {
  const start = Date.now();
  const now = () => start + (Date.now() - start) * HASTE;
  function at(time, wake) {
    const arm = () => setTimeout(check, Math.min(Math.max((time - now()) / HASTE, 0), 60_000));
    const check = () => {
      if (now() >= time) wake();
      else timer = arm();
    };
    let timer = arm();
    return () => clearTimeout(timer);
  }
  return { now, at };
}

/** Person number `user` in their private chat. */
function personOn(driver, user) {
  let read = 0;
  const person = {
    user,
    get messages() {
      return driver.shown(user);
    },
    count: (text) => person.messages.filter((message) => message.text.includes(text)).length,
    say: (text, options) => driver.say(user, text, options),
    /** Waits for a message, not yet read, that includes `text`. */
    async hears(text) {
      const index = () => person.messages.findIndex((message, at) => at >= read && message.text.includes(text));
      await driver.until(() => index() >= 0);
      read = index() + 1;
      return person.messages[read - 1];
    },
    /** Takes an option: by a tap where there is something to tap, or else by replying with its number. */
    pick: (message, index) =>
      message.options?.length
        ? driver.tap(user, message, message.options[index])
        : driver.say(user, String(index + 1), { replyTo: message }),
  };
  return person;
}

/** The whole program on the channel of one driver (see channel.ts), with its owner paired as person 1. */
export async function houseOn(driver, { extra = [] } = {}) {
  const around = await setting({ TELEGRAM_BOT_TOKEN: '', ...driver.environment });
  const { environment } = around;
  const { changed, until } = watcher();
  const [errors, events, statuses] = [[], [], []];
  const log = { info() {}, warn() {}, error: (fields, message) => errors.push({ message, ...fields }) };
  const note = (list, entry) => void (list.push(entry) && changed());
  const on = {
    'channel.event': async ({ event }) => note(events, event),
    'channel.status': async ({ status }) => note(statuses, status),
  };
  const clock = hastyClock();
  let [opened, child, users] = [undefined, undefined, 0];

  const house = {
    ...around,
    driver,
    clock,
    /** What the adapter has handed over and reported. Wait for either with `until`. */
    events,
    statuses,
    until,
    get core() {
      return opened.core;
    },
    get channel() {
      return opened.core.channels.get(driver.name);
    },
    idle: () => opened.core.idle(),
    async start(state = 'up') {
      const before = statuses.length;
      opened = await openHouse({ environment, clock, log, extra: [{ on }, ...extra], channels: driver.kinds });
      await opened.core.start();
      await until(() => statuses.slice(before).some((status) => state === 'any' || status.state === state));
      await driver.started?.(opened.core);
    },
    /** Starts the built program on the same data folder, which `stop` then kills. */
    spawn() {
      child = spawn(process.execPath, [BIN, 'start'], { env: { PATH: process.env.PATH, ...environment } });
    },
    async stop() {
      if (child?.kill('SIGKILL')) await once(child, 'exit');
      await opened?.close();
      [opened, child] = [];
    },
    stranger: () => personOn(driver, ++users),
    async pair(who = {}) {
      const person = house.stranger();
      const { data } = await performAsOwner(opened.core, { control: 'people.pair', args: who });
      await person.say(`${driver.mark ?? '/'}start ${data.code}`);
      await person.hears('Retinue');
      await house.idle();
      const { id } = await opened.core.people.query().orderBy('id', 'desc').first();
      return Object.assign(person, { id });
    },
    /** Resolves once all that was said before has been dealt with. */
    async settle() {
      await house.owner.say('!help');
      await house.owner.hears('needs');
      await house.idle();
    },
  };

  onTestFinished(async () => {
    await house.stop();
    await driver.close();
    expect(errors).toEqual([]);
  });
  await house.start();
  return Object.assign(house, { owner: await house.pair() });
}
