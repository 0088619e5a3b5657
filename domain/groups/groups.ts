import type { GroupMemberRow } from '../../db/schema/people.ts';
import {
  type ChannelEvent,
  type Chat,
  type Core,
  dotted,
  type Feature,
  type Person,
  type Text,
  t,
} from '../core/index.ts';
import { recognise } from '../people/index.ts';

declare module '../core/feature.ts' {
  interface Feature {
    /** Whether its `hears` also gets what paired people say, unaddressed, in this group or thread. */
    listens?(chat: Chat, core: Core): Promise<boolean>;
  }
}

const members = ({ db }: Core) => db.table<GroupMemberRow>('group_members');

/** The group that a place belongs to, if it is enabled. Its chat's `personId` is who enabled it. */
export const enabledGroup = (
  { conversation }: Core,
  { channel, address }: Pick<Chat, 'channel' | 'address'>,
): Promise<Chat | undefined> => conversation.chats().where({ channel, address, thread: '', isGroup: true }).first();

/** A thread of a group has a conversation of its own, and goes when the group is disabled. */
const threadOf = ({ conversation }: Core, { channel, address, personId }: Chat, thread?: string): Promise<Chat> =>
  conversation.chatAt(channel, { address, thread }, personId, true);

/** The enabled groups that a person is known to be in. */
export const groupsOf = (core: Core, personId: number): Promise<Chat[]> =>
  core.conversation.chats().whereIn('id', members(core).where({ personId }).select('chatId')).orderBy('id');

/** Passes each group that someone enabled to another in it who could have. The rest go with them. */
export async function handOverGroups({ id }: Person, core: Core): Promise<void> {
  const { conversation, people } = core;
  const others = people.query().whereNot({ id }).whereNot({ role: 'guest' }).select('id');
  for (const group of await conversation.chats().where({ personId: id, thread: '', isGroup: true })) {
    const { id: chatId, channel, address } = group;
    const heir = await members(core).where({ chatId }).whereIn('personId', others).orderBy('personId').first();
    if (heir) await conversation.chats().where({ channel, address }).update({ personId: heir.personId });
  }
}

export const groupName = ({ channels }: Core, { title, channel }: Chat): Text =>
  dotted(title ?? t('group-untitled'), channels.name(channel));

export async function listenersOf(core: Core, chat: Chat): Promise<Feature[]> {
  const listeners: Feature[] = [];
  for (const feature of core.registry.features) if (await feature.listens?.(chat, core)) listeners.push(feature);
  return listeners;
}

/**
 * Who spoke in a group and in which of its chats, if it is to be heard: by a paired person, in a group that is enabled
 * or that they are `enabling`, and addressed to Retinue unless a feature listens there. Otherwise nothing is written.
 */
export async function admit(
  core: Core,
  channel: string,
  event: ChannelEvent,
  enabling: boolean,
): Promise<{ personId: number; chat: Chat } | undefined> {
  const { conversation, people } = core;
  const { address, thread = '', group: { addressed, title } = {} } = event;
  const personId = (await recognise(core, channel, event))[0]?.personId;
  if (personId === undefined) return undefined;
  if (!addressed) {
    const chat = await conversation.chats().where({ channel, address, thread, isGroup: true }).first();
    return chat && (await listenersOf(core, chat)).length > 0 ? { personId, chat } : undefined;
  }
  const group =
    enabling && (await people.get(personId)).role !== 'guest'
      ? await conversation.chatAt(channel, { address }, personId, true)
      : await enabledGroup(core, { channel, address });
  if (!group?.isGroup) return undefined;
  if (title && title !== group.title) await conversation.chats().where({ id: group.id }).update({ title });
  await members(core).insert({ chatId: group.id, personId }).onConflict().ignore();
  return { personId, chat: await threadOf(core, group, thread) };
}
