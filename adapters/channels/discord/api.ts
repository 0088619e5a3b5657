import { DiscordAPIError, RateLimitError, REST, type RESTOptions, type RequestData, type RouteLike } from 'discord.js';
import { type Failure, MINUTE, Refusal, RetryLater, SECOND, t } from '../../../domain/core/index.ts';

export const CODES = {
  unknownWebhook: 10015,
  tooLarge: 40005,
  noAccess: 50001,
  notAuthor: 50005,
  closedDms: 50007,
  noPermission: 50013,
  noSharedServer: 50278,
  threadExists: 160004,
};

export interface Bot {
  id: string;
  username: string;
}

/** A channel, a thread or a direct chat. */
export interface Room {
  id: string;
  type: number;
  name?: string | null;
  guild_id?: string;
  parent_id?: string | null;
  owner_id?: string;
  last_message_id?: string | null;
}

export const codeOf = (failure: unknown): unknown =>
  failure instanceof Error && failure.cause instanceof Object && 'code' in failure.cause && failure.cause.code;

/** Only the code is kept, since the SDK's error holds the address, which for a webhook is its secret. */
function failureOf(error: unknown, route: RouteLike): Failure {
  if (error instanceof RateLimitError) return new RetryLater(t('channel-busy'), Math.ceil(error.retryAfter));
  if (!(error instanceof DiscordAPIError)) return new RetryLater(t('channel-unreachable'));
  // A message waits for the owner to enter a new token.
  if (error.status === 401) return new (route === '/users/@me' ? Refusal : RetryLater)(t('channel-bad-token'));
  const reasons = {
    [CODES.tooLarge]: t('discord-too-large'),
    [CODES.noAccess]: t('discord-no-permission'),
    [CODES.noPermission]: t('discord-no-permission'),
    [CODES.closedDms]: t('discord-closed-dms'),
    [CODES.noSharedServer]: t('discord-closed-dms'),
  };
  const { code, message: reason } = error;
  return new Refusal(reasons[Number(code)] ?? t('channel-refused', { reason }), { cause: { code } });
}

/** Discord's REST API. The outbox does the retrying and the waiting; only a read waits out a short limit here. */
export class DiscordApi {
  readonly options: Partial<RESTOptions>;
  readonly #rest: REST;
  readonly #rooms = new Map<string, Room>();

  constructor(
    readonly token: string,
    root?: string,
  ) {
    this.options = {
      ...(root && { api: root.replace(/(\/v10)?\/?$/, '') }),
      retries: 0,
      timeout: MINUTE,
      rejectOnRateLimit: ({ method, retryAfter }) => method !== 'GET' || retryAfter > 5 * SECOND,
      hashSweepInterval: 0,
      handlerSweepInterval: 0,
    };
    this.#rest = new REST(this.options);
  }

  async call<Result>(method: 'get' | 'post' | 'patch', route: RouteLike, data?: RequestData): Promise<Result> {
    try {
      // The SDK forgets its token after a 401.
      return (await this.#rest.setToken(this.token)[method](route, data)) as Result;
    } catch (error) {
      throw failureOf(error, route);
    }
  }

  bot(): Promise<Bot> {
    return this.call('get', '/users/@me');
  }

  async room(id: string): Promise<Room> {
    const known = this.#rooms.get(id);
    if (known) return known;
    const { type, name, guild_id, parent_id, owner_id } = await this.call<Room>('get', `/channels/${id}`);
    const room = { id, type, name, guild_id, parent_id, owner_id };
    this.#rooms.set(id, room);
    return room;
  }
}
