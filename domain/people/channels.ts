import { z } from 'zod';
import {
  askIfSure,
  bullets,
  type Chat,
  type Core,
  choice,
  control,
  dotted,
  found,
  isSure,
  type Person,
  Refusal,
  say,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { invite, recoveryCode, TERMINAL } from './pairing.ts';

/** A person's private chats, the usual one first. */
export const ownChats = ({ conversation }: Core, { id, usualChatId }: Person): Promise<Chat[]> =>
  conversation
    .chats()
    .where({ personId: id, isGroup: false, thread: '' })
    .orderByRaw('id = ? DESC, id', [usualChatId ?? 0]);

/** Each chat by its channel's name. Two on one channel are told apart by how their addresses end. */
export const chatNames = ({ channels }: Core, chats: Chat[]): { value: number; label: Text }[] =>
  chats.map(({ id, channel, address }) => {
    const alike = chats.some((other) => other.channel === channel && other.id !== id);
    return { value: id, label: dotted(channels.name(channel), alike && `…${address.replace(/@.*/, '').slice(-4)}`) };
  });

const list = control({
  name: 'people.channels',
  who: 'guest',
  input: z.object({}),
  async perform(_args, { core, person }) {
    const names = chatNames(core, await ownChats(core, person));
    const unlinks = names.map(({ value, label }) =>
      choice(t('people-unlink', { channel: label }), 'people.unlink', { id: value }),
    );
    return {
      lines: [
        { title: t('people-channels') },
        ...bullets(names.map(({ value, label }) => dotted(label, value === person.usualChatId && t('people-usual')))),
      ],
      choices: [
        choice(t('people-link'), 'people.link'),
        choice(t('people-recovery'), 'people.recovery'),
        ...when(names.length > 1, ...unlinks),
      ],
    };
  },
});

const linkAnother = control({
  name: 'people.link',
  who: 'guest',
  input: z.object({}),
  perform: (_args, { core, person }) => invite(core, { personId: person.id }),
});

const recovery = control({
  name: 'people.recovery',
  who: 'guest',
  input: z.object({}),
  perform: (_args, { core, person }) => recoveryCode(core, person.id),
});

/** The account becomes a stranger's. What had not reached it yet goes to `usual`. */
async function cut(core: Core, { personId, channel, address }: Chat, usual: Chat): Promise<void> {
  const { conversation, runs, db, outbox } = core;
  const account = { personId, channel, address };
  for (const { id } of await conversation.chats().where(account)) {
    await runs.stop({ subject: `chat:${id}` });
    const waiting = conversation.letters().where({ chatId: id, state: 'pending', editOf: null });
    await waiting.update({ chatId: usual.id, sent: [], faults: 0, notBefore: 0 });
  }
  await conversation.identities().where(account).delete();
  await conversation.chats().where(account).delete();
  await core.people.change(personId, { usualChatId: usual.id });
  db.afterCommit(() => outbox.flush(usual.id));
}

const unlink = control({
  name: 'people.unlink',
  who: 'guest',
  input: z.object({ id: z.number(), sure: isSure }),
  async perform({ id, sure }, { core, person }) {
    const chats = await ownChats(core, person);
    const chat = found(chats.find((own) => own.id === id));
    const channel = found(chatNames(core, chats).find(({ value }) => value === id)).label;
    const others = chats.filter((other) => other !== chat);
    const usual = others.find((other) => other.channel !== TERMINAL) ?? others[0];
    if (!usual) throw new Refusal(t('people-unlink-last'));
    if (sure) return cut(core, chat, usual).then(() => say(t('people-unlinked', { channel })));
    return askIfSure(t('people-unlink-sure', { channel }), choice(t('people-unlink-yes'), 'people.unlink', { id }));
  },
});

export const channelControls = [list, linkAnother, recovery, unlink];
