import { Constants, InteractionResponseType, MessageFlags, MessageType, SnowflakeUtil } from 'discord.js';
import { z } from 'zod';
import type { ChannelEvent } from '../../../domain/core/index.ts';
import { type Arrival, orNothing } from '../inbox.ts';
import type { Bot, DiscordApi, Room } from './api.ts';

const PAGE = 100;

const user = z.object({ id: z.string(), bot: z.boolean().optional() });

const message = z.object({
  id: z.string(),
  channel_id: z.string(),
  type: z.literal([MessageType.Default, MessageType.Reply]).optional(),
  author: user,
  content: z.string().default(''),
  flags: z.number().default(0),
  referenced_message: z.object({ id: z.string(), author: user, application_id: z.string().nullish() }).nullish(),
  attachments: z
    .array(z.object({ url: z.string(), filename: z.string(), size: z.number(), content_type: z.string().optional() }))
    .default([]),
});

const interaction = z.object({
  id: z.string(),
  token: z.string(),
  channel_id: z.string(),
  user: user.optional(),
  member: z.object({ user }).optional(),
  data: z.object({ custom_id: z.string(), values: z.array(z.string()).optional() }),
});

/** Reads what people do on Discord, as it happens or afterwards. A thread is placed under its channel. */
export class DiscordEvents {
  botRole = (_guildId: string): string | undefined => undefined;

  constructor(
    private readonly api: DiscordApi,
    private readonly bot: Bot,
  ) {}

  async said(raw: unknown): Promise<Arrival | undefined> {
    const { data } = message.safeParse(raw);
    if (!data || data.author.bot) return undefined;
    const { id, content, referenced_message: quoted } = data;
    const room = await this.#room(data.channel_id);
    if (!room) return undefined;
    const role = room.guild_id && this.botRole(room.guild_id);
    const text = content.replace(new RegExp(`<@!?${this.bot.id}>|<@&${role}>`, 'g'), '');
    // What an agent said came through the bot's webhook, and names the bot as its application.
    const replyTo = [quoted?.author.id, quoted?.application_id].includes(this.bot.id) ? quoted?.id : undefined;
    const files = data.attachments.map(({ url, filename, size, content_type }) => ({
      ref: url,
      name: filename,
      mime: content_type?.split(';')[0] ?? 'application/octet-stream',
      bytes: size,
      spoken: (data.flags & MessageFlags.IsVoiceMessage) !== 0,
    }));
    if (!content && files.length === 0) return undefined;
    const addressed = text !== content || replyTo !== undefined || room.owner_id === this.bot.id;
    const event = { key: id, userId: data.author.id, text: text.trim(), replyTo, ...(files.length > 0 && { files }) };
    return { event: { ...event, ...(await this.#place(room, addressed)) }, at: SnowflakeUtil.timestampFrom(id) };
  }

  async tapped(raw: unknown): Promise<Arrival | undefined> {
    const { data } = interaction.safeParse(raw);
    const userId = (data?.member?.user ?? data?.user)?.id;
    const room = data && (await this.#room(data.channel_id));
    if (!room || !userId) return undefined;
    const tap = data.data.values?.[0] ?? data.data.custom_id;
    return { event: { key: data.id, userId, tap, ...(await this.#place(room, true)) } };
  }

  /** This only stops the button's spinner, and fails after three seconds. */
  acknowledge(raw: unknown): void {
    const { data } = interaction.safeParse(raw);
    const request = { auth: false, body: { type: InteractionResponseType.DeferredMessageUpdate } };
    if (data) this.api.call('post', `/interactions/${data.id}/${data.token}/callback`, request).catch(() => {});
  }

  async history(address: string, known: string[], since: number): Promise<Arrival[]> {
    const { guild_id } = await this.api.room(address);
    const active = guild_id
      ? await orNothing(
          this.api
            .call<{ threads: Room[] }>('get', `/guilds/${guild_id}/threads/active`)
            .then(({ threads }) => threads),
        )
      : [];
    const fresh = active.filter(
      ({ parent_id, last_message_id: last }) =>
        parent_id === address && last && SnowflakeUtil.timestampFrom(last) > since,
    );
    const archived = known.filter((thread) => !active.some(({ id }) => id === thread));
    const arrivals: Arrival[] = [];
    for (const id of [address, ...fresh.map(({ id }) => id), ...archived])
      arrivals.push(...(await orNothing(this.#since(id, since))));
    return arrivals;
  }

  async #since(roomId: string, since: number): Promise<Arrival[]> {
    const arrivals: Arrival[] = [];
    let after = (BigInt(Math.floor(since)) - SnowflakeUtil.epoch) << 22n;
    for (;;) {
      const query = new URLSearchParams({ after: String(after), limit: String(PAGE) });
      const page = await this.api.call<{ id: string }[]>('get', `/channels/${roomId}/messages`, { query });
      for (const raw of page.toReversed()) {
        const arrival = await this.said(raw);
        if (arrival) arrivals.push(arrival);
        if (BigInt(raw.id) > after) after = BigInt(raw.id);
      }
      if (page.length < PAGE) return arrivals;
    }
  }

  async #room(id: string): Promise<Room | undefined> {
    return (await orNothing(this.api.room(id).then((room) => [room])))[0];
  }

  async #place(room: Room, addressed: boolean): Promise<Pick<ChannelEvent, 'address' | 'thread' | 'group'>> {
    if (!room.guild_id) return { address: room.id };
    const parentId = Constants.ThreadChannelTypes.includes(room.type) ? room.parent_id : undefined;
    const name = (parentId ? await this.#room(parentId) : room)?.name;
    const group = { addressed, title: name ? `#${name}` : undefined };
    return parentId ? { address: parentId, thread: room.id, group } : { address: room.id, group };
  }
}
