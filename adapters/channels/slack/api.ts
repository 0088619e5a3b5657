import { setTimeout } from 'node:timers/promises';
import { LogLevel, SocketModeReceiver, webApi } from '@slack/bolt';
import { type Failure, MINUTE, type Phrase, Refusal, RetryLater, SECOND, t } from '../../../domain/core/index.ts';

export interface Credentials {
  botToken: string;
  appToken: string;
  root: string;
}

export interface Bot {
  user: string;
  user_id: string;
  bot_id: string;
}

const BAD_TOKEN = /^(invalid_auth|not_authed|token_revoked|token_expired|account_inactive|not_allowed_token_type)$/;
const PASSING = /^(internal_error|fatal_error|service_unavailable|request_timeout|rate_?limited)$/;

const ignore = (): void => {};
/** Faults reach the owner as the channel's status. The SDK would print them into the terminal's chat. */
const logger = {
  ...{ debug: ignore, info: ignore, warn: ignore, error: ignore, setLevel: ignore, setName: ignore },
  getLevel: () => LogLevel.ERROR,
};

/** With `badToken`, a rejected token is final. Without it, the caller waits for the owner to enter a new one. */
export function failureOf(error: unknown, badToken?: Phrase): Failure {
  if (error instanceof webApi.WebAPIRateLimitedError)
    return new RetryLater(t('channel-busy'), error.retryAfter * SECOND);
  const code = error instanceof webApi.WebAPIPlatformError ? error.data.error : '';
  // The SDK gives a proxy's error page as the code.
  if (!/^\w+$/.test(code) || PASSING.test(code)) return new RetryLater(t('channel-unreachable'));
  if (BAD_TOKEN.test(code)) return badToken ? new Refusal(badToken) : new RetryLater(t('channel-bad-token'));
  if (code === 'missing_scope') return new Refusal(t('slack-missing-scope'));
  if (code === 'not_in_channel') return new Refusal(t('slack-not-in-channel'));
  return new Refusal(t('channel-refused', { reason: code }));
}

/** Slack's Web API and socket, with the SDK's retries off: it would post a message again after a 500. */
export class SlackApi {
  readonly #web: webApi.WebClient;

  constructor(private readonly credentials: Credentials) {
    this.#web = new webApi.WebClient(credentials.botToken, this.#options());
  }

  async call<Result>(method: string, args: Record<string, unknown>, badToken?: Phrase): Promise<Result> {
    try {
      return (await this.#web.apiCall(method, args)) as Result;
    } catch (error) {
      throw failureOf(error, badToken);
    }
  }

  /** Waits out a rate limit, since a backfill that started over at each one might never end. */
  read<Result>(method: string, args: Record<string, unknown>): Promise<Result> {
    return this.call<Result>(method, args).catch(async (error: unknown) => {
      if (!(error instanceof RetryLater && error.afterMs)) throw error;
      await setTimeout(error.afterMs, undefined, { ref: false });
      return this.read<Result>(method, args);
    });
  }

  bot(): Promise<Bot> {
    return this.call('auth.test', {}, t('slack-bad-bot-token'));
  }

  /** One connection, which neither acknowledges nor reconnects by itself. */
  socket(): SocketModeReceiver['client'] {
    const { appToken } = this.credentials;
    const installerOptions = { clientOptions: this.#options() };
    return new SocketModeReceiver({ appToken, logger, autoReconnectEnabled: false, installerOptions }).client;
  }

  #options(): webApi.WebClientOptions {
    const slackApiUrl = this.credentials.root;
    return { slackApiUrl, logger, retryConfig: { retries: 0 }, rejectRateLimitedCalls: true, timeout: MINUTE };
  }
}
