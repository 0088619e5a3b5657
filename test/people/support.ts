import { onTestFinished } from 'vitest';
import { telegram as kind } from '../../adapters/channels/telegram/index.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { chatter } from '../support/chatter.ts';

export const codeIn = (text) => /\/start \w+/.exec(text)[0];

/** Sends a command, then taps each label in turn. Returns the last answer. */
export async function browse(person, command, ...labels) {
  let answer = await person.say(command);
  for (const label of labels) answer = await person.tap(label);
  return answer;
}

/** Opens a field, types its value and confirms. Returns the confirmation, or the refusal if there was none. */
export async function type(person, path, value) {
  await browse(person, ...path);
  const shown = await person.say(value);
  if (person.buttons.includes('Confirm')) await person.tap('Confirm');
  return shown;
}

/** A Telegram group. `as(person)` is that person in it, and `ask` mentions the bot. */
export function group(house, chatId = -100, title = 'Family') {
  const room = chatter(house.telegram, chatId, house.idle);
  const as = ({ chatId: from }) => {
    const say = (text, more) => room.say(text, { from, chat: { id: chatId, type: 'group', title }, ...more });
    return {
      say,
      ask: (text, more) => say(`@retinue_bot ${text}`, more),
      async tap(label) {
        const message = room.messages.findLast(({ buttons }) => buttons.some(({ text }) => text.includes(label)));
        room.news();
        house.telegram.tap(message, message.buttons.find(({ text }) => text.includes(label)).callback_data, from);
        await house.idle();
        return room.news();
      },
    };
  };
  return Object.assign(room, { as });
}

/** A second channel, named `spare`, with a server of its own. `person` is linked there. */
export async function spareChannel(house, person) {
  const server = await fakeTelegram();
  onTestFinished(() => server.close());
  const settings = new Map([
    ['TELEGRAM_BOT_TOKEN', '2000:SPARE'],
    ['TELEGRAM_API_ROOT', server.url],
  ]);
  const settle = async () => {
    await server.until(server.confirmed);
    await house.core.idle();
  };
  const connect = async () => {
    const before = server.calls.length;
    await house.core.channels.connect('spare', () => kind.create(settings));
    await server.until(() => server.calls.slice(before).some(({ params }) => params.timeout > 0));
    await settle();
  };
  await connect();
  const there = chatter(server, 500, settle);
  await there.say(codeIn(await browse(person, '/settings', 'My channels', 'Link another')));
  return Object.assign(there, { connect });
}

/** Every row of every table, to see that something left no trace. */
export function rowsOf({ core: { db } }, except = []) {
  const tables = db.sqlite.prepare("SELECT name FROM pragma_table_list WHERE schema = 'main' AND type = 'table'");
  const names = tables.pluck().all();
  return Object.fromEntries(
    names
      .filter((name) => !name.startsWith('sqlite_') && !except.includes(name))
      .map((name) => [name, db.sqlite.prepare(`SELECT * FROM "${name}"`).all()]),
  );
}
