import { createHash, randomInt } from 'node:crypto';
import { z } from 'zod';
import type { InviteRow } from '../../db/schema/people.ts';
import { type ChannelEvent, type Chat, type Core, control, MINUTE, type Place, t, type View } from '../core/index.ts';

export const TERMINAL = 'terminal';

const CODE_LIFE = 30 * MINUTE;
/** No letters that are mistaken for digits. Twelve of these are 59 bits. */
const ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const CODE_LENGTH = 12;

const invites = ({ db }: Core) => db.table<InviteRow>('invites');
const hash = (code: string): string =>
  createHash('sha256')
    .update(code.toUpperCase().replace(/[^A-Z\d]/g, ''))
    .digest('hex');

/** A one-use code that pairs a further channel of a person's, or brings in someone new. */
export async function invite(
  core: Core,
  who: Pick<InviteRow, 'personId'> | Pick<InviteRow, 'newcomer'>,
): Promise<View> {
  const now = core.clock.now();
  const code = Array.from({ length: CODE_LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  await invites(core).where('expiresAt', '<=', now).delete();
  await invites(core).insert({ ...who, codeHash: hash(code), expiresAt: now + CODE_LIFE });
  const life = { duration: CODE_LIFE };
  const how =
    'newcomer' in who && who.newcomer
      ? t('pair-newcomer', { name: who.newcomer.name, life })
      : t('pair-self', { life });
  return { lines: [how, { code: `/start ${code}` }], data: { code } };
}

/** Makes an account on a channel a person's. Their first chat other than the terminal becomes their usual one. */
export async function link(
  core: Core,
  personId: number,
  channel: string,
  account: Place & { userId: string },
): Promise<Chat> {
  const { conversation, people } = core;
  await conversation.identities().insert({ channel, userId: account.userId, personId }).onConflict().ignore();
  const chat = await conversation.chatAt(channel, { address: account.address }, personId);
  const { usualChatId } = await people.get(personId);
  const usual = usualChatId && (await conversation.chats().where({ id: usualChatId }).first());
  if (!usual || usual.channel === TERMINAL)
    await people.query().where({ id: personId }).update({ usualChatId: chat.id });
  return chat;
}

async function redeem(core: Core, code: string): Promise<number | undefined> {
  const valid = invites(core)
    .where({ codeHash: hash(code) })
    .where('expiresAt', '>', core.clock.now());
  const found = await valid.clone().first();
  await valid.delete();
  return found?.newcomer ? (await core.people.add(found.newcomer)).id : (found?.personId ?? undefined);
}

/** Who sent a private message, pairing them first if they are new and bring a good code. Undefined for a stranger. */
export async function identify(
  core: Core,
  channel: string,
  event: ChannelEvent,
  code?: string,
): Promise<{ personId: number; chat: Chat } | undefined> {
  const { conversation, db } = core;
  const userIds = [event.userId, ...(event.aliases ?? [])];
  const known = await conversation.identities().where({ channel }).whereIn('userId', db.list(userIds));
  const personId = known[0]?.personId ?? (code ? await redeem(core, code) : undefined);
  if (personId === undefined) return undefined;
  for (const userId of userIds) {
    if (!known.some((identity) => identity.userId === userId))
      await link(core, personId, channel, { ...event, userId });
  }
  return { personId, chat: await conversation.chatAt(channel, event, personId) };
}

const personName = z.string().trim().min(1).max(60);

export const pair = control({
  name: 'people.pair',
  who: 'owner',
  input: z.object({ member: personName.optional(), guest: personName.optional() }),
  perform({ member, guest }, { core, person }) {
    const name = member ?? guest;
    return invite(core, name ? { newcomer: { name, role: member ? 'member' : 'guest' } } : { personId: person.id });
  },
});
