import { type Session, say, t } from '../core/index.ts';
import { ownChats } from '../people/index.ts';

/**
 * Where a control is performed. A private one that was asked for in a group moves to the person's own chat, and with it
 * its answer, its errors and whatever it starts. The group is told so.
 */
export async function seatFor(session: Session, control: string): Promise<Session> {
  const { core, person, chat, scope } = session;
  if (!chat?.isGroup || core.registry.controls.get(control)?.inGroups) return session;
  await core.conversation.tell(scope, say(t('group-answered-privately', { name: person.name })));
  const chats = await ownChats(core, person);
  const own = chats.find(({ channel }) => channel === chat.channel) ?? chats[0];
  return { core, person, chat: own, scope: { personId: person.id, source: scope.source, chatId: own?.id } };
}
