import { z } from 'zod';
import type { OutageRow } from '../../db/schema/people.ts';
import { type Core, type Events, MINUTE, type Person, runKind, say, systemScope, t } from '../core/index.ts';
import { ownChats } from '../people/index.ts';
import { botOn, channelName } from './bot.ts';
import { isUp } from './failover.ts';

/** Anything shorter is a blip. */
const WORTH_TELLING = 5 * MINUTE;

const outages = ({ db }: Core) => db.table<OutageRow>('outages');

/** The house's channels are the owner's concern, and an extra bot only its own person's. */
async function concerned(core: Core, channel: string): Promise<Person> {
  const bot = await botOn(core, channel);
  return bot ? core.people.get(bot.personId) : core.people.owner();
}

/** Tells of each outage that there is now a working chat to tell of in. */
async function tellUntold(core: Core): Promise<void> {
  for (const { channel, since } of await outages(core).where({ state: 'untold' })) {
    const status = core.channels.status(channel);
    if (status?.state !== 'down' && status?.state !== 'up') continue;
    const [person, name] = [await concerned(core, channel), await channelName(core, channel)];
    const chat = (await ownChats(core, person)).find((own) => isUp(core, own));
    if (!chat) continue;
    const news =
      status.state === 'down'
        ? t('outage-down', { name, reason: status.reason })
        : t('outage-over', { name, since: { time: since } });
    await core.conversation.notify({ personId: person.id, chatId: chat.id }, say(news));
    await outages(core).where({ channel }).update({ state: 'told' });
  }
}

export const checkOutage = runKind({
  kind: 'channel.outage',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ channel: z.string() }),
  async perform({ channel }, { core }) {
    const suspected = outages(core).where({ channel, state: 'suspected' });
    await (core.channels.status(channel)?.state === 'down'
      ? suspected.update({ state: 'untold' })
      : suspected.delete());
    await tellUntold(core);
  },
});

/** An outage is remembered until its channel is up again, so a restart does not tell of it twice. */
export async function channelChanged({ channel, status }: Events['channel.status'], core: Core): Promise<void> {
  const { runs, clock, people } = core;
  const subject = `outage:${channel}`;
  const known = await outages(core).where({ channel }).first();
  if (status.state === 'down' && (!known || (status.lasting && !known.lasting))) {
    const { lasting } = status;
    const outage = { channel, lasting, since: known?.since ?? clock.now(), state: 'suspected' } as const;
    await outages(core).insert(outage).onConflict('channel').merge();
    const scope = systemScope((await people.owner()).id);
    await runs.enqueue(checkOutage, {
      scope,
      subject,
      input: { channel },
      dueAt: clock.now() + (lasting ? 0 : WORTH_TELLING),
    });
  }
  await tellUntold(core);
  if (status.state !== 'up' || !known) return;
  await outages(core).where({ channel }).delete();
  await runs.query().where({ subject, state: 'queued' }).delete();
}

/** Tells the owner once for as long as letters wait for that reason, on another channel if they have one. */
export async function lettersStuck({ channel, reason }: Events['letters.stuck'], core: Core): Promise<void> {
  const { conversation, people } = core;
  const held = await conversation
    .letters()
    .where({ state: 'pending' })
    .whereIn('chatId', conversation.chats().where({ channel }).select('id'));
  if (held.some(({ error }) => error?.key === reason.key)) return;
  const owner = await people.owner();
  const chat = (await ownChats(core, owner)).find((own) => own.channel !== channel && isUp(core, own));
  await conversation.notify({ personId: owner.id, chatId: chat?.id }, say(reason));
}
