import { z } from 'zod';
import { choice, control, found, paged, pageNumber, type Session, say, t, type View } from '../core/index.ts';
import { enabledGroup, groupName, groupsOf } from './groups.ts';

/** The group's conversation goes with it, so the answer, like its reminders from now on, arrives in private. */
async function turnOff({ core, person }: Session, id: number): Promise<View> {
  const chat = found((await groupsOf(core, person.id)).find((known) => known.id === id));
  const place = { channel: chat.channel, address: chat.address };
  for (const thread of await core.conversation.chats().where(place))
    await core.runs.stop({ subject: `chat:${thread.id}` });
  await core.conversation.chats().where(place).delete();
  return say(t('group-disabled', { name: groupName(core, chat) }));
}

/** In a group, the command is what lets the group in (see `admit`), so here it is already enabled. */
export const group = control({
  name: 'group',
  command: 'group',
  who: 'member',
  inGroups: true,
  input: z.object({ text: z.string().trim().toLowerCase().default(''), page: pageNumber }),
  async perform({ text, page }, session) {
    const { core, person, chat } = session;
    if (chat?.isGroup)
      return text === 'off' ? turnOff(session, found(await enabledGroup(core, chat)).id) : say(t('group-enabled'));
    const { rows, more } = await paged(await groupsOf(core, person.id), page, { control: 'group' });
    const choices = rows.map((known) =>
      choice(t('group-disable', { name: groupName(core, known) }), 'group.disable', { id: known.id }),
    );
    return { lines: [t('group-how')], choices: [...choices, ...more] };
  },
});

export const disable = control({
  name: 'group.disable',
  who: 'member',
  input: z.object({ id: z.number() }),
  perform: ({ id }, session) => turnOff(session, id),
});
