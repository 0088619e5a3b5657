import { expect, onTestFinished, test } from 'vitest';
import { HOUR, MINUTE, personHolder, SECOND } from '../../domain/core/index.ts';
import { destinationOptions } from '../../domain/destinations/index.ts';
import { serve } from '../fakes/server.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { add, count } from '../routines/support.ts';
import { chatter } from '../support/chatter.ts';
import { errands } from '../support/errand.ts';
import { startHouse } from '../support/house.ts';
import { postOffice } from '../support/post-office.ts';
import { startProgram } from '../support/program.ts';
import { browse, group, rowsOf, spareChannel } from './support.ts';

const sendTo = (house, ...destinations) =>
  add(house, "await tell('Rain')", {
    // Only the first setting of the type counts.
    params: [destinations, ['telegram']].map((usual, index) => ({
      name: `to${index}`,
      type: 'destinations',
      default: usual,
    })),
  });

const offered = async ({ core }, { id }) =>
  (await destinationOptions(core, await core.people.get(id))).map(({ value }) => value);

test('a routine’s notice goes to each of its destinations, and a lost one to the person', async () => {
  const mailed = [];
  const email = { id: 'email', label: 'Email', send: async ({ lines }) => mailed.push(...lines) };
  const house = await startHouse({ extra: [{ destinations: async () => [email] }] });
  const { owner } = house;
  const [spare, room] = [await spareChannel(house, owner), group(house)];
  await room.as(owner).say('/group');
  expect(await offered(house, owner)).toEqual(['email', 'telegram', 'spare', 'telegram#-100']);
  expect(await offered(house, await house.pair({ member: 'Ana' }))).toEqual(['email', 'telegram']);

  await sendTo(house, 'Spare', 'telegram#-100', 'email');
  await house.pass(HOUR);
  expect([count(owner, 'Rain'), spare.last.text, room.last.text, mailed]).toEqual([0, 'Rain', 'Rain', ['Rain']]);
  await room.as(owner).say('/group off');
  expect(await owner.say('/run morning')).toMatch(/^Rain\n\n\(A place that this was meant for is gone.*Morning/s);
  expect(count(room, 'Rain')).toBe(1);
});

/** A house whose Bot API also knows a second bot, under the token `2000:EXTRA`. */
async function withExtraBot() {
  const [house, extra] = [await startHouse(), await fakeTelegram()];
  const front = await serve(async (request, signal) => {
    const { pathname } = new URL(request.url);
    const { url } = pathname.includes('EXTRA') ? extra : house.telegram;
    const headers = { 'content-type': 'application/json' };
    return (await fetch(url + pathname, { method: 'POST', headers, body: await request.text(), signal })).json();
  });
  onTestFinished(() => [front, extra].forEach(({ close }) => void close()));
  house.environment.TELEGRAM_API_ROOT = front.url;
  await house.restart();
  const settle = () => extra.until(extra.confirmed).then(house.idle);
  const save = (person, token = '2000:EXTRA') =>
    house.core.accounts.save(personHolder(person.id), 'telegram-bot', { name: 'Casa', token });
  return Object.assign(house, { extra, save, there: (chatId) => chatter(extra, chatId, settle) });
}

test('an extra bot’s chat is detected, and it only sends, for the person who added it', async () => {
  const house = await withExtraBot();
  const { owner, extra, save, there, model } = house;
  const ana = await house.pair({ member: 'Ana' });
  await expect(save(owner, house.environment.TELEGRAM_BOT_TOKEN)).rejects.toThrow('bots-token-taken');
  await save(owner);
  await house.idle();
  expect(await owner.tap('Detect chat')).toContain('Nobody has written');

  const [room, direct] = [there(-300), there(owner.chatId)];
  const { code } = (await house.command('people.pair', { member: 'Rui' })).data;
  await there(77).say(`/start ${code}`);
  await direct.say('hi');
  await room.say('@retinue_bot hi', { from: 77, chat: { id: -300, type: 'group', title: 'Cousins' } });
  expect([extra.messages, model.requests]).toEqual([[], []]);
  await owner.tap('Detect chat');
  expect(await owner.tap('Cousins')).toContain('“Casa” sends to Cousins');

  await sendTo(house, 'telegram:casa');
  const calls = extra.calls.length;
  await house.restart();
  await extra.until(() => extra.calls.slice(calls).some(({ params }) => params.timeout > 0));
  await house.pass(HOUR);
  expect([room.last.text, count(owner, 'Rain')]).toEqual(['Rain', 0]);
  expect(JSON.stringify(rowsOf(house))).not.toMatch(new RegExp(`EXTRA|${code}`));
  expect(await offered(house, ana)).toEqual(['telegram']);
  await expect(save(ana)).rejects.toThrow('bots-token-taken');
  await house.core.channels.disconnect('bot:1');
  await owner.say('/run morning');
  expect(await owner.say('/activity')).toContain('A message to you on Casa');

  await browse(owner, '/settings', 'Extra bots', 'Casa', 'Remove', 'Yes');
  expect([house.core.channels.status('bot:1'), await house.core.vault.names('bot:1')]).toEqual([undefined, []]);
});

async function twoChannels() {
  const [office, desk] = [postOffice(), errands()];
  const house = await startHouse({ extra: [office.feature, desk.feature] });
  const { telegram, owner } = house;
  const spare = await spareChannel(house, owner);
  const state = async (wanted) => {
    await expect.poll(() => house.core.channels.status('telegram').state, { timeout: 30_000 }).toBe(wanted);
    await house.core.idle();
  };
  return Object.assign(house, {
    office,
    spare,
    ask: () => desk.call(house, { personId: owner.id }, 'post.send', { to: 'bank' }),
    /** Starts again with Telegram answering every call with this status. */
    async outage(status) {
      await house.stop();
      telegram.fault = () => telegram.refuse(status, 'No');
      await house.open();
      await state('down');
    },
    async mend() {
      telegram.fault = undefined;
      await house.restart();
    },
  });
}

test('with the usual channel down, an approval goes to the next, and answering there closes it everywhere', async () => {
  const house = await twoChannels();
  const { owner, spare, office } = house;
  await house.ask();
  await house.pass(HOUR);
  expect(count(spare, 'wants to send')).toBe(0);
  await owner.tap('Deny');

  await house.outage(502);
  await spare.connect();
  await house.ask();
  await spare.tap('Approve once');
  await house.mend();
  expect(office.done).toEqual(['send bank']);
  for (const { last } of [owner, spare])
    expect(last).toMatchObject({ text: expect.stringContaining('✓'), buttons: [] });
});

test.each([
  ['is refused', 403, 0],
  ['keeps failing', 500, 30 * SECOND],
])('an approval whose letter %s goes to the next channel', async (_how, status, wait) => {
  const house = await twoChannels();
  const { telegram, spare, office } = house;
  telegram.fault = ({ method }) => (method === 'sendMessage' ? telegram.refuse(status, 'No') : undefined);
  await house.ask();
  await house.pass(wait);
  await spare.tap('Approve once');
  expect([count(spare, 'wants to send'), office.done]).toEqual([1, ['send bank']]);
});

test('a bad token is told once, on another channel, however often the service restarts', async () => {
  const house = await twoChannels();
  const { owner, spare } = house;
  for (let starts = 0; starts < 2; starts++) {
    await house.outage(401);
    await spare.connect();
    await house.pass(HOUR);
  }
  await house.mend();
  expect([count(spare, 'Telegram is not working. It rejects the token'), count(owner, 'not working')]).toEqual([1, 0]);
});

test('a blip is not told, and an outage with nowhere to tell of it is told on return', async () => {
  const house = await twoChannels();
  const { owner } = house;
  for (const [length, told] of [
    [MINUTE, 0],
    [6 * MINUTE, 1],
  ]) {
    await house.outage(502);
    await house.pass(length);
    await house.mend();
    await house.pass(HOUR);
    expect(count(owner, 'Telegram was not working from')).toBe(told);
  }
});

test('“retinue connect” tries an extra bot’s token, and the running program then asks for its chat', async () => {
  const { cli, owner, environment } = await startProgram();
  const connect = (token) => cli(['connect', 'telegram-bot'], JSON.stringify({ name: 'Casa', token }));
  expect(await connect(environment.TELEGRAM_BOT_TOKEN)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('in use'),
  });
  expect((await connect('2000:EXTRA')).code).toBe(0);
  expect((await owner.hears('Send “Casa” a message')).buttons).toMatchObject([{ text: 'Detect chat' }]);
});
