import { randomInt } from 'node:crypto';
import type { IdentityRow } from '../../db/schema/conversation.ts';
import type { InviteRow } from '../../db/schema/people.ts';
import {
  type ChannelEvent,
  type Chat,
  type Core,
  choice,
  MINUTE,
  type Place,
  type Text,
  t,
  type View,
} from '../core/index.ts';
import { hashOf } from '../signin/index.ts';

export const TERMINAL = 'terminal';

const CODE_LIFE = 30 * MINUTE;
/** No letters that are mistaken for digits. Twelve of these are 59 bits. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 12;

const invites = ({ db }: Core) => db.table<InviteRow>('invites');
const hash = (code: string): string => hashOf(code.toUpperCase().replace(/[^A-Z\d]/g, ''));

async function issue(core: Core, row: Partial<InviteRow>, length: number, how: Text): Promise<View> {
  const code = Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  await invites(core).where('expiresAt', '<=', core.clock.now()).delete();
  await invites(core).insert({ ...row, codeHash: hash(code) });
  return { lines: [how, { code: `/start ${code}` }], secret: true, data: { code } };
}

/** A one-use code that pairs a further channel of a person's, or brings in someone new. */
export function invite(core: Core, who: Pick<InviteRow, 'personId'> | Pick<InviteRow, 'newcomer'>): Promise<View> {
  const life = { duration: CODE_LIFE };
  const how =
    'newcomer' in who && who.newcomer
      ? t('pair-newcomer', { name: who.newcomer.name, life })
      : t('pair-self', { life });
  return issue(core, { ...who, expiresAt: core.clock.now() + CODE_LIFE }, CODE_LENGTH, how);
}

/** A code that never expires, and so is twice as long. It replaces the person's last. */
export async function recoveryCode(core: Core, personId: number): Promise<View> {
  await invites(core).where({ personId, expiresAt: null }).delete();
  return issue(core, { personId }, 2 * CODE_LENGTH, t('people-recovery-how'));
}

/** Makes an account on a channel a person's. Their first chat other than the terminal becomes their usual one. */
export async function link(
  core: Core,
  personId: number,
  channel: string,
  { userId, address }: Place & { userId: string },
): Promise<Chat> {
  const { conversation, people } = core;
  await conversation.identities().insert({ channel, userId, personId, address }).onConflict().ignore();
  const chat = await conversation.chatAt(channel, { address }, personId);
  const { usualChatId } = await people.get(personId);
  const usual = usualChatId && (await conversation.chats().where({ id: usualChatId }).first());
  if (!usual || usual.channel === TERMINAL)
    await people.query().where({ id: personId }).update({ usualChatId: chat.id });
  return chat;
}

async function addNewcomer({ people }: Core, newcomer: NonNullable<InviteRow['newcomer']>): Promise<number> {
  // Whoever was to answer for a guest may have left since the invite was made.
  const responsible = await people
    .query()
    .where({ id: newcomer.responsibleId ?? 0 })
    .first();
  return (await people.add({ ...newcomer, responsibleId: responsible?.id })).id;
}

async function redeem(core: Core, channel: string, code: string): Promise<number | undefined> {
  const { people, conversation, channels, clock } = core;
  const matching = invites(core).where({ codeHash: hash(code) });
  const used = await matching.clone().first();
  await matching.delete();
  if (!used || (used.expiresAt ?? Infinity) <= clock.now()) return undefined;
  if (used.newcomer) return addNewcomer(core, used.newcomer);
  if (!used.personId || used.expiresAt) return used.personId ?? undefined;

  // Someone who still has their old channel must hear that their recovery code was used.
  await conversation.tell(
    { personId: used.personId },
    {
      lines: [t('people-recovered', { channel: channels.name(channel) })],
      choices: [choice(t('people-channels'), 'people.channels')],
    },
  );
  await people.change(used.personId, { usualChatId: null });
  return used.personId;
}

const userIdsOf = ({ userId, aliases = [] }: ChannelEvent): string[] => [userId, ...aliases];

/** The paired accounts that an event came from: none for a stranger. It writes nothing. */
export const recognise = ({ conversation, db }: Core, channel: string, event: ChannelEvent): Promise<IdentityRow[]> =>
  conversation
    .identities()
    .where({ channel })
    .whereIn('userId', db.list(userIdsOf(event)));

/** Who sent a private message, pairing them first if they are new and bring a good code. Undefined for a stranger. */
export async function identify(
  core: Core,
  channel: string,
  event: ChannelEvent,
  code?: string,
): Promise<{ personId: number; chat: Chat } | undefined> {
  const known = await recognise(core, channel, event);
  const personId = known[0]?.personId ?? (code ? await redeem(core, channel, code) : undefined);
  if (personId === undefined) return undefined;
  for (const userId of userIdsOf(event)) {
    if (!known.some((identity) => identity.userId === userId))
      await link(core, personId, channel, { ...event, userId });
  }
  return { personId, chat: await core.conversation.chatAt(channel, event, personId) };
}
