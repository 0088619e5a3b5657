import { z } from 'zod';
import type { Place } from '../../../domain/core/index.ts';
import { type Arrival, orNothing } from '../inbox.ts';
import type { Bot, SlackApi } from './api.ts';
import { unescaped } from './format.ts';

const file = z.object({
  name: z.string().nullish(),
  mimetype: z.string().optional(),
  size: z.number().optional(),
  subtype: z.string().optional(),
  user: z.string().optional(),
  url_private: z.string().optional(),
});

const message = z.object({
  ts: z.string(),
  subtype: z.string().optional(),
  user: z.string().optional(),
  bot_id: z.string().optional(),
  text: z.string().default(''),
  thread_ts: z.string().optional(),
  parent_user_id: z.string().optional(),
  latest_reply: z.string().optional(),
  files: z.array(file).default([]),
  metadata: z.object({ event_payload: z.object({ nonce: z.unknown().optional() }).optional() }).optional(),
});
type Message = z.infer<typeof message>;

const said = z.object({ event: message.extend({ type: z.literal('message'), channel: z.string() }) });

const tapped = z.object({
  type: z.literal('block_actions'),
  user: z.object({ id: z.string() }),
  channel: z.object({ id: z.string() }),
  message,
  actions: z.array(
    z.object({
      action_ts: z.string(),
      value: z.string().optional(),
      selected_option: z.object({ value: z.string() }).optional(),
    }),
  ),
});

/** Other subtypes are edits, joins and the like. */
const WRITTEN = [undefined, 'file_share', 'thread_broadcast'];

const timeOf = (ts: string): number => Number(ts) * 1000;
const isDirect = (address: string): boolean => address.startsWith('D');
const threadOf = ({ ts, thread_ts }: Message): string | undefined => (thread_ts === ts ? undefined : thread_ts);

/** What the person typed, before Slack marked its links. */
const typed = (text: string): string =>
  unescaped(
    text.replace(/<(?![@#!])([^|>]+)(?:\|([^>]*))?>/g, (_link, address: string, label?: string) =>
      !label ? address : address.endsWith(label) ? label : `${label} (${address})`,
    ),
  ).trim();

/** The messages of a chat, newest first, or of a thread, a page at a time. */
export async function* pagesOf(api: SlackApi, { address, thread }: Place, since?: number): AsyncGenerator<Message[]> {
  const oldest = since && (since / 1000).toFixed(6);
  const request = { channel: address, ts: thread, oldest, limit: 200, include_all_metadata: true };
  let cursor: string | undefined;
  do {
    const page = await api.read<{ messages?: unknown[]; response_metadata?: { next_cursor?: string } }>(
      thread ? 'conversations.replies' : 'conversations.history',
      { ...request, cursor },
    );
    yield (page.messages ?? []).flatMap((raw) => message.safeParse(raw).data ?? []);
    cursor = page.response_metadata?.next_cursor;
  } while (cursor);
}

/** Reads what people do on Slack, as it happens or afterwards. */
export class SlackEvents {
  readonly #titles = new Map<string, string | undefined>();

  constructor(
    private readonly api: SlackApi,
    private readonly bot: Bot,
  ) {}

  async read(body: unknown): Promise<Arrival | undefined> {
    const { event } = said.safeParse(body).data ?? {};
    if (event) return this.#arrival(event.channel, event);
    const tap = tapped.safeParse(body).data;
    const action = tap?.actions[0];
    const token = action?.value ?? action?.selected_option?.value;
    if (!tap || !token) return undefined;
    const [address, userId] = [tap.channel.id, tap.user.id];
    const place = { address, thread: threadOf(tap.message), group: await this.#group(address, true) };
    return { event: { key: `${address}:${userId}:${action?.action_ts}`, userId, tap: token, ...place } };
  }

  /** History leaves replies out, but each message in it says when it last had one. */
  async history(address: string, known: string[], since: number): Promise<Arrival[]> {
    const messages: Message[] = [];
    for await (const page of pagesOf(this.api, { address })) {
      messages.push(...page);
      if (page.some(({ ts }) => timeOf(ts) <= since)) break;
    }
    const threads = [
      ...messages.filter(({ latest_reply = '0' }) => timeOf(latest_reply) > since).map(({ ts }) => ts),
      ...known.filter((thread) => !messages.some(({ ts }) => ts === thread)),
    ];
    for (const thread of threads) messages.push(...(await orNothing(this.#replies({ address, thread }, since))));
    const arrivals: Arrival[] = [];
    for (const missed of messages) {
      const arrival = timeOf(missed.ts) > since && (await this.#arrival(address, missed));
      if (arrival) arrivals.push(arrival);
    }
    return arrivals;
  }

  async #replies(place: Place, since: number): Promise<Message[]> {
    const replies: Message[] = [];
    for await (const page of pagesOf(this.api, place, since)) replies.push(...page);
    return replies;
  }

  async #arrival(address: string, message: Message): Promise<Arrival | undefined> {
    const { ts, user: userId, bot_id, subtype, text } = message;
    if (!userId || bot_id || !WRITTEN.includes(subtype)) return undefined;
    const bare = text.replace(new RegExp(`<@${this.bot.user_id}(\\|[^>]*)?>`, 'g'), '');
    const thread = threadOf(message);
    const replyTo = thread && (await this.#underOurs(address, message)) ? thread : undefined;
    const files = message.files.flatMap(({ url_private: ref, name, mimetype, size, subtype, user }) => {
      const spoken = subtype === 'slack_audio' && user === userId;
      return ref
        ? { ref, name: name ?? 'file', mime: mimetype || 'application/octet-stream', bytes: size, spoken }
        : [];
    });
    const event = {
      key: `${address}:${ts}`,
      userId,
      address,
      // A thread is Slack's only way to reply. In private, a reply to the bot stays in the one conversation.
      thread: replyTo && isDirect(address) ? undefined : thread,
      replyTo,
      group: await this.#group(address, bare !== text || replyTo !== undefined),
      text: typed(bare),
      ...(files.length > 0 && { files }),
    };
    return { event, at: timeOf(ts) };
  }

  /** A message posted under an agent's name has no user, so its replies name none. */
  async #underOurs(channel: string, { parent_user_id, thread_ts: ts }: Message): Promise<boolean> {
    if (parent_user_id) return parent_user_id === this.bot.user_id;
    const asking = this.api.call<{ messages?: Message[] }>('conversations.replies', { channel, ts, limit: 1 });
    const [parent] = await orNothing(asking.then(({ messages }) => messages ?? []));
    return parent?.bot_id === this.bot.bot_id;
  }

  async #group(address: string, addressed: boolean): Promise<Arrival['event']['group']> {
    if (isDirect(address)) return undefined;
    if (addressed && !this.#titles.has(address)) {
      // The name only labels the group, so a failure to get it holds nothing up.
      const info = await this.api
        .call<{ channel?: { name?: string } }>('conversations.info', { channel: address })
        .catch(() => undefined);
      this.#titles.set(address, info?.channel?.name && `#${info.channel.name}`);
    }
    return { addressed, title: this.#titles.get(address) };
  }
}
