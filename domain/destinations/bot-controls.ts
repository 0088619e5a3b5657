import { z } from 'zod';
import type { BotRow } from '../../db/schema/people.ts';
import {
  askIfSure,
  choice,
  control,
  dotted,
  found,
  isSure,
  paged,
  pageNumber,
  type Session,
  say,
  t,
  type View,
  when,
} from '../core/index.ts';
import { bots, channelOf, forget } from './bot.ts';

const byId = z.object({ id: z.number() });

const ownBot = async ({ core, person }: Session, id: number): Promise<BotRow> =>
  found(await bots(core).where({ id, personId: person.id }).first());

export const askToWrite = ({ id, name }: BotRow): View => ({
  lines: [t('bots-write-to-it', { name })],
  choices: [choice(t('bots-detect'), 'bots.detect', { id })],
});

const list = control({
  name: 'bots.list',
  who: 'member',
  input: z.object({ page: pageNumber }),
  async perform({ page }, { core, person }) {
    const { rows, more } = await paged(bots(core).where({ personId: person.id }).orderBy('id'), page, {
      control: 'bots.list',
    });
    return {
      lines: [{ title: t('bots-title') }, t('bots-how')],
      choices: [...rows.map(({ id, name }) => choice(name, 'bots.show', { id })), ...more],
    };
  },
});

const show = control({
  name: 'bots.show',
  who: 'member',
  input: byId,
  async perform({ id }, session) {
    const { conversation, channels } = session.core;
    const bot = await ownBot(session, id);
    const chat = await conversation
      .chats()
      .where({ id: bot.chatId ?? 0 })
      .first();
    const status = channels.status(channelOf(bot));
    return {
      lines: [
        { title: dotted(bot.name, channels.name(bot.kind)) },
        chat
          ? t('bots-sends-to', { name: bot.name, chat: chat.title ?? '' })
          : t('bots-write-to-it', { name: bot.name }),
        ...(status?.state === 'down' ? [status.reason] : []),
      ],
      choices: [
        chat ? choice(t('bots-change'), 'bots.reset', { id }) : choice(t('bots-detect'), 'bots.detect', { id }),
        choice(t('resource-remove'), 'bots.remove', { id }),
      ],
    };
  },
});

/** Anyone can write to a bot, so the person always picks the chat. */
const detect = control({
  name: 'bots.detect',
  who: 'member',
  input: byId,
  async perform({ id }, session) {
    const bot = await ownBot(session, id);
    if (bot.chatId) return session.core.gate.operate(session, { control: show.name, args: { id } });
    const again = askToWrite(bot);
    const chats = bot.seen.map(({ title, ...place }) => choice(title, 'bots.pick', { id, ...place }));
    return {
      lines: [t(chats.length > 0 ? 'bots-which' : 'bots-nothing-yet'), ...when(chats.length === 0, ...again.lines)],
      choices: [...chats, ...(again.choices ?? [])],
    };
  },
});

const pick = control({
  name: 'bots.pick',
  who: 'member',
  input: byId.extend({ address: z.string(), thread: z.string().optional() }),
  async perform({ id, address, thread }, session) {
    const { core, person } = session;
    const bot = await ownBot(session, id);
    const { title } = found(bot.seen.find((seen) => seen.address === address && seen.thread === thread));
    // It counts as a group, since others may read it: nothing private ever falls back to it.
    const { id: chatId } = await core.conversation.chatAt(channelOf(bot), { address, thread }, person.id, true);
    await core.conversation.chats().where({ id: chatId }).update({ title });
    await bots(core).where({ id }).update({ chatId, seen: [] });
    await core.conversation.tell({ personId: person.id, chatId }, say(t('bots-hello')));
    return say(t('bots-sends-to', { name: bot.name, chat: title }));
  },
});

const reset = control({
  name: 'bots.reset',
  who: 'member',
  input: byId,
  async perform({ id }, session) {
    const bot = await ownBot(session, id);
    await session.core.conversation
      .chats()
      .where({ channel: channelOf(bot) })
      .delete();
    return askToWrite(bot);
  },
});

const remove = control({
  name: 'bots.remove',
  who: 'member',
  input: byId.extend({ sure: isSure }),
  async perform({ id, sure }, session) {
    const bot = await ownBot(session, id);
    const { name } = bot;
    if (sure) return forget(session.core, bot).then(() => say(t('bots-removed', { name })));
    return askIfSure(t('bots-remove-sure', { name }), choice(t('bots-remove-yes'), 'bots.remove', { id }));
  },
});

export const botControls = [list, show, detect, pick, reset, remove];
