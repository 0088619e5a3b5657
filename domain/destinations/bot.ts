import type { BotRow } from '../../db/schema/people.ts';
import type { Core, Text } from '../core/index.ts';

export const bots = ({ db }: Core) => db.table<BotRow>('bots');

/** The name that an extra bot runs under. It says nothing of the bot, since it is logged. */
export const channelOf = ({ id }: Pick<BotRow, 'id'>): string => `bot:${id}`;

export const botOn = async (core: Core, channel: string): Promise<BotRow | undefined> =>
  channel.startsWith('bot:')
    ? bots(core)
        .where({ id: Number(channel.slice('bot:'.length)) })
        .first()
    : undefined;

/** What people call a channel, which may be an extra bot. */
export const channelName = async (core: Core, channel: string): Promise<Text> =>
  (await botOn(core, channel))?.name ?? core.channels.name(channel);

/** Stops a bot, and deletes its token and all that it sent or saw. */
export async function forget(core: Core, bot: BotRow): Promise<void> {
  const { db, vault, channels } = core;
  const channel = channelOf(bot);
  for (const table of ['chats', 'channel_notes', 'outages']) await db.knex(table).where({ channel }).delete();
  await vault.delete(channel);
  await bots(core).where({ id: bot.id }).delete();
  core.detach(() => channels.disconnect(channel));
}
