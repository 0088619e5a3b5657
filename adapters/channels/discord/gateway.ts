import type { EventEmitter } from 'node:events';
import {
  Client,
  Events,
  GatewayCloseCodes,
  GatewayIntentBits,
  Options,
  SimpleShardingStrategy,
  type WebSocketOptions,
} from 'discord.js';
import { type ChannelLink, MINUTE, Refusal, RetryLater, t } from '../../../domain/core/index.ts';
import type { DiscordApi } from './api.ts';

/** Discord resets a token that identifies 1,000 times in a day. At this pace the most is 500. */
const IDENTIFY_EVERY = 3 * MINUTE;
const IDENTIFY_BURST = 20;

const { Guilds, GuildMessages, DirectMessages, MessageContent } = GatewayIntentBits;

type Manager = Parameters<NonNullable<WebSocketOptions['buildStrategy']>>[0];

interface Listener {
  ready(): Promise<void>;
  /** `botRole` gives the role that stands for the bot in a server, which people often mention in its place. */
  dispatch(type: string, data: unknown, botRole: (guildId: string) => string | undefined): Promise<void>;
}

const forever = (): Promise<never> => new Promise(() => {});

const refusalOf = (code: number): Refusal =>
  new Refusal(
    code === GatewayCloseCodes.DisallowedIntents
      ? t('discord-needs-intent')
      : code === GatewayCloseCodes.AuthenticationFailed
        ? t('channel-bad-token')
        : t('channel-refused', { reason: GatewayCloseCodes[code] ?? String(code) }),
  );

/** Refuses while the allowance is used up, or returns how to spend one. It is stored, so a crash loop shares it. */
async function allowance(link: ChannelLink, botId: string): Promise<() => Promise<void>> {
  const name = `identified:${botId}`;
  const now = link.clock.now();
  const paidUntil = Math.max(Number((await link.note(name)) ?? 0), now);
  const wait = paidUntil - now - (IDENTIFY_BURST - 1) * IDENTIFY_EVERY;
  if (wait > 0) throw new RetryLater(t('discord-resting'), wait);
  return () => link.receive([], { [name]: String(paidUntil + IDENTIFY_EVERY) });
}

/**
 * One gateway session: it identifies once, and resumes after a drop if that works at the first try. Left alone, the SDK
 * would dial twice a second for ever, even once destroyed, so its hooks stop answering when the session is over.
 */
export async function gatewaySession(
  api: DiscordApi,
  { link, botId, stop }: { link: ChannelLink; botId: string; stop: AbortSignal },
  listener: Listener,
): Promise<void> {
  const spend = await allowance(link, botId);
  stop.throwIfAborted();
  let [over, identified, dialling, drops] = [false, false, true, 0];
  let manager: Manager | undefined;
  const hangUp = (): void => void Promise.resolve(manager?.destroy()).catch(() => {});
  let abort = (): void => {};

  await new Promise<void>((end, fail) => {
    abort = end;
    stop.addEventListener('abort', abort);
    const waitForIdentify = async (): Promise<void> => {
      if (identified) end();
      if (identified || over) return forever();
      identified = true;
      await spend().catch((error: unknown) => {
        fail(error);
        return forever();
      });
    };
    const buildStrategy = (built: Manager): SimpleShardingStrategy => {
      manager = built;
      const { retrieveSessionInfo } = built.options;
      built.options.retrieveSessionInfo = (shard) => (over ? forever() : retrieveSessionInfo(shard));
      (built as unknown as EventEmitter).on('hello', () => {
        dialling = false;
        if (over) hangUp();
      });
      return new SimpleShardingStrategy(built);
    };
    const client = new Client({
      intents: [Guilds, GuildMessages, DirectMessages, MessageContent],
      rest: api.options,
      ws: { buildStrategy, buildIdentifyThrottler: () => ({ waitForIdentify }) },
      sweepers: {},
      makeCache: Options.cacheWithLimits({
        ...{ MessageManager: 0, UserManager: 0, GuildMemberManager: 0, ThreadMemberManager: 0, PresenceManager: 0 },
        ...{ GuildEmojiManager: 0, GuildStickerManager: 0, GuildScheduledEventManager: 0, VoiceStateManager: 0 },
      }),
    });
    const botRole = (guildId: string): string | undefined =>
      client.guilds.cache.get(guildId)?.roles.cache.find(({ tags }) => tags?.botId === botId)?.id;

    client.on(Events.Raw, ({ t: type, d: data }: { t: string; d: unknown }) => {
      if (over) return;
      if (type === 'READY' || type === 'RESUMED') drops = 0;
      (type === 'READY' ? listener.ready() : listener.dispatch(type, data, botRole)).catch(fail);
    });
    client.on(Events.ShardReconnecting, () => {
      dialling = true;
      if (++drops > 1 || !identified) fail(new RetryLater(t('channel-unreachable')));
    });
    client.on(Events.ShardDisconnect, ({ code }) => fail(refusalOf(code)));
    client.on(Events.Error, fail);
    client.login(api.token).catch(() => fail(new RetryLater(t('channel-unreachable'))));
  }).finally(() => {
    over = true;
    stop.removeEventListener('abort', abort);
    // Destroying a socket that is still opening leaves its errors unhandled, so that one is closed when it opens.
    if (!dialling) hangUp();
  });
}
