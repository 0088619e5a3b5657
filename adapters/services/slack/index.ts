import { z } from 'zod';
import { slack } from '../../../domain/catalogue/index.ts';
import { accountKind, type Feature, handler, Refusal, SECOND, t } from '../../../domain/core/index.ts';
import { formatMrkdwn, unescaped } from '../../channels/slack/format.ts';
import { bearer, type Client, expired, firstItems, type Page, Rest, serverAddress, token } from '../rest/index.ts';

/** Slack cuts a message off at 40,000 characters. */
const LONGEST_TEXT = 39_000;
const MOST_CHANNELS = 5000;
/** How far back mentions are looked for. */
const MOST_MESSAGES = 200;
const BAD_TOKEN = /^(invalid_auth|not_authed|token_revoked|token_expired|account_inactive)$/;
const PASSING = /^(internal_error|fatal_error|service_unavailable|request_timeout)$/;
/** The rest are the channel's own notes, such as who joined. */
const WRITTEN = [undefined, 'bot_message', 'file_share', 'me_message', 'thread_broadcast'];

const schema = z.object({
  token,
  channel: z.string().trim().min(1),
  api_root: serverAddress.default('https://slack.com/api'),
});

const envelope = z.looseObject({ ok: z.boolean(), error: z.string().default(''), needed: z.string().optional() });
const paging = z.object({ response_metadata: z.object({ next_cursor: z.string().optional() }).optional() });
const identity = z.object({ user_id: z.string(), bot_id: z.string().optional() });
const room = z.object({ id: z.string(), name: z.string() });
const member = z.object({ user: z.object({ name: z.string(), real_name: z.string().optional() }) });
const message = z.object({
  ts: z.string(),
  text: z.string().default(''),
  user: z.string().optional(),
  username: z.string().optional(),
  subtype: z.string().optional(),
  bot_id: z.string().optional(),
});

type Asking = Parameters<Rest['send']>[1];

/** Slack as one account's own token sees it. The house's chat app is never used, since it sees everyone's channels. */
class Workspace {
  readonly #rest: Rest;
  readonly #usual: string;
  readonly #names = new Map<string, string>();

  constructor(client: Client) {
    const { token, channel, api_root: root } = schema.parse(client.account);
    this.#rest = new Rest(client, { name: t('account-slack'), root, ...bearer(token) });
    this.#usual = channel;
  }

  /** Slack's errors come in a 200. */
  async ask<Schema extends z.ZodType>(method: string, schema: Schema, asking: Asking = {}): Promise<z.output<Schema>> {
    const service = t('account-slack');
    const answer = await this.#rest.ask(`/${method}`, envelope, asking);
    const { ok, error: reason, needed } = answer;
    const result = schema.safeParse(answer);
    if (ok && result.success) return result.data;
    if (ok || PASSING.test(reason)) throw this.#rest.garbled(asking.json ? 'POST' : 'GET');
    if (BAD_TOKEN.test(reason)) throw expired(service);
    if (reason === 'missing_scope') throw new Refusal(t('service-forbidden', { service, reason: needed ?? reason }));
    throw new Refusal(
      /^(not_in_channel|channel_not_found)$/.test(reason)
        ? t('slack-out-of-reach')
        : t('service-refused', { service, reason }),
    );
  }

  async #page<Item>(method: string, list: string, item: z.ZodType<Item>, query: Asking['query']): Promise<Page<Item>> {
    const answer = await this.ask(method, paging.loose(), { query });
    return { items: z.array(item).parse(answer[list]), next: answer.response_metadata?.next_cursor };
  }

  /** A channel by its id or name, or else the account's own. */
  async channel(written?: string): Promise<z.output<typeof room>> {
    const name = (written?.trim() || this.#usual).replace(/^#/, '');
    if (/^[CG](?=.*\d)[A-Z\d]{6,}$/.test(name)) return { id: name, name };
    const query = { types: 'public_channel,private_channel', exclude_archived: true, limit: 999 };
    const rooms = await firstItems(MOST_CHANNELS, (cursor) =>
      this.#page('users.conversations', 'channels', room, { ...query, cursor }),
    );
    const match = rooms.find((each) => each.name === name.toLowerCase());
    if (!match) throw new Refusal(t('slack-out-of-reach'));
    return match;
  }

  history(channel: string): Promise<z.output<typeof message>[]> {
    return firstItems(MOST_MESSAGES, (cursor) =>
      this.#page('conversations.history', 'messages', message, { channel, cursor, limit: MOST_MESSAGES }),
    );
  }

  async nameOf(id: string): Promise<string> {
    if (!this.#names.has(id)) {
      const { user } = await this.ask('users.info', member, { query: { user: id } });
      this.#names.set(id, user.real_name || user.name);
    }
    return this.#names.get(id) ?? id;
  }
}

const messages = handler(slack.messages, {
  async perform({ channel: written, mentions, max }, call) {
    const workspace = new Workspace(call);
    const [me, channel] = [await workspace.ask('auth.test', identity), await workspace.channel(written)];
    const mentionsMe = (text: string): boolean =>
      text.includes(`<@${me.user_id}>`) || text.includes(`<@${me.user_id}|`);
    // What this app posted is left out, so that a routine is never woken by its own message.
    const isOwn = ({ bot_id, user }: z.output<typeof message>): boolean =>
      bot_id !== undefined && (bot_id === me.bot_id || user === me.user_id);
    const wanted = (await workspace.history(channel.id)).filter(
      (each) => WRITTEN.includes(each.subtype) && !isOwn(each) && (!mentions || mentionsMe(each.text)),
    );
    const results = [];
    for (const { ts, text, user, username = '' } of wanted.slice(0, max)) {
      results.push({
        id: `${channel.id}:${ts}`,
        channel: channel.name,
        user: user ? await workspace.nameOf(user) : username,
        text: unescaped(text),
        time: new Date(Number(ts) * SECOND).toISOString(),
        mention: mentionsMe(text),
      });
    }
    return results;
  },
});

const send = handler(slack.send, {
  async perform(args, call) {
    const text = formatMrkdwn([args]);
    if (text.length > LONGEST_TEXT) throw new Refusal(t('service-too-long', { most: LONGEST_TEXT }));
    const workspace = new Workspace(call);
    const quiet = { parse: 'none', link_names: false, unfurl_links: false, unfurl_media: false };
    await workspace.ask('chat.postMessage', z.unknown(), {
      json: { channel: (await workspace.channel()).id, text, ...quiet },
    });
    return { ok: true };
  },
});

export const slackServices: Feature = {
  accounts: [
    accountKind({
      kind: 'slack',
      schema,
      secrets: ['token'],
      async check(account, caller) {
        const workspace = new Workspace({ ...caller, account });
        await workspace.ask('auth.test', identity);
        await workspace.channel();
      },
    }),
  ],
  handlers: [send, messages],
};
