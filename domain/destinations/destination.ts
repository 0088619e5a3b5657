import { addToHistory } from '../chat/index.ts';
import {
  type Addressee,
  type Chat,
  type Core,
  fold,
  type Person,
  Refusal,
  type Scope,
  say,
  type Text,
  t,
  type View,
} from '../core/index.ts';
import { groupName, groupsOf } from '../groups/index.ts';
import { chatNames, ownChats } from '../people/index.ts';
import type { FieldOption } from '../resources/index.ts';

/** Somewhere that one person's notices can go. */
interface Destination {
  /** As a routine's settings hold it: `telegram`, `telegram:casa`, `email`. */
  id: string;
  label: Text;
  /** Set when it is a chat. */
  chatId?: number;
  /** It runs in a transaction, so it posts a letter or enqueues a run. */
  send(view: View, scope: Scope): Promise<unknown>;
}

declare module '../core/feature.ts' {
  interface Feature {
    /** The destinations that it offers this person. */
    destinations?(person: Person, core: Core): Promise<Destination[]>;
  }
}

declare module '../core/scope.ts' {
  interface Scope {
    /** Where its notices go, in place of its chat. */
    destinations?: string[];
  }
}

/** Sends what the person did not just ask for, and lets the assistant know of its plain lines in that chat. */
export async function post(core: Core, to: Addressee, view: View): Promise<Chat> {
  const chat = await core.conversation.notify(to, view);
  if (!chat) throw new Refusal(t('notice-no-chat'));
  const person = await core.people.get(to.personId);
  const text = view.lines
    .flatMap((line) => (typeof line === 'string' || 'key' in line ? core.translator.translate(line, person) : []))
    .join('\n');
  await addToHistory(core, { personId: person.id, chatId: chat.id }, [{ role: 'notice', text }]);
  return chat;
}

export const inChat = (core: Core, chatId: number, id: string, label: Text): Destination => ({
  id,
  label,
  chatId,
  send: (view, { personId }) => post(core, { personId, chatId }, view),
});

/** A channel's name means the person's first chat on it. */
export async function chatDestinations(person: Person, core: Core): Promise<Destination[]> {
  const chats = (await ownChats(core, person)).sort((a, b) => a.id - b.id);
  const names = chatNames(core, chats);
  const idOf = ({ id, channel, address }: Chat): string =>
    chats.find((first) => first.channel === channel)?.id === id ? channel : `${channel}#${address}`;
  return [
    ...chats.map((chat, index) => inChat(core, chat.id, idOf(chat), names[index]?.label ?? '')),
    ...(await groupsOf(core, person.id)).map((chat) => inChat(core, chat.id, idOf(chat), groupName(core, chat))),
  ];
}

async function destinationsOf(core: Core, person: Person): Promise<Destination[]> {
  const all: Destination[] = [];
  for (const { destinations } of core.registry.features)
    if (destinations) all.push(...(await destinations(person, core)));
  return all;
}

/** For a `field.someOf` whose value is a list of destinations. */
export const destinationOptions = async (core: Core, person: Person): Promise<FieldOption[]> =>
  (await destinationsOf(core, person)).map(({ id, label }) => ({ value: id, label }));

/**
 * Sends a notice to each of the scope's destinations, or to its chat when it has none, and says where it went. What was
 * meant for a destination that is gone goes to the person, with the reason.
 */
export async function deliver(core: Core, scope: Scope, view: View): Promise<string[]> {
  const wanted = new Set(scope.destinations?.map(fold));
  if (wanted.size === 0) return [(await post(core, scope, view)).channel];
  const person = await core.people.get(scope.personId);
  const reached = (await destinationsOf(core, person)).filter(({ id }) => wanted.has(fold(id)));
  for (const { send } of reached) await send(view, scope);
  const delivered = reached.map(({ id }) => id);
  if (reached.length === wanted.size) return delivered;

  const gone = t('destination-gone');
  const seen = reached.some(({ chatId }) => chatId === person.usualChatId);
  const missed = seen ? say(gone) : { ...view, lines: [...view.lines, '', gone] };
  return [...new Set([...delivered, (await post(core, { personId: person.id }, missed)).channel])];
}
