import { z } from 'zod';
import { clip, type Failure, HOUR, MINUTE, Refusal, RetryLater, t } from '../../../domain/core/index.ts';
import { download } from '../download.ts';

/** In its normal mode the server starts signal-cli afresh for each call, one at a time. */
const CALL_TIMEOUT = 5 * MINUTE;

/** The server answers 400 to whatever signal-cli fails at, so only its words tell a passing fault. */
const PASSING = /time.?out|timed out|connect|network|closed|resolve|temporar|in use|status ?(code)?:? 5\d\d/i;

const problem = z.object({ error: z.string(), challenge_tokens: z.array(z.string()).nullish() });
const receipt = z.object({
  timestamp: z.coerce.string(),
  errors: z.object({ recipients: z.array(z.object({ reason: z.string() })).nullish() }).nullish(),
});
/** Newer servers answer with a list. */
const receipts = z.union([z.tuple([receipt], z.unknown()).transform(([first]) => first), receipt]);

interface Message {
  message: string;
  base64_attachments?: string[];
  edit_timestamp?: number;
}

function failureOf(words: string, status?: number): Failure {
  if (status === 429 || /rate.?limit/i.test(words)) return new RetryLater(t('channel-busy'), MINUTE);
  if (PASSING.test(words) || (status ?? 0) >= 500) return new RetryLater(t('channel-unreachable'));
  return new Refusal(t('channel-refused', { reason: clip(words.trim(), 200) }));
}

/** The part of signal-cli-rest-api that Retinue uses, for one account. It throws only Failures. */
export class SignalClient {
  readonly #root: string;
  readonly #account: string;

  constructor(
    root: string,
    private readonly number: string,
  ) {
    this.#root = root.replace(/\/+$/, '');
    this.#account = encodeURIComponent(number);
  }

  get socketUrl(): string {
    return `${this.#root.replace(/^http/i, 'ws')}/v1/receive/${this.#account}`;
  }

  /** Whether the server pushes messages over a websocket, rather than keep them for a poll. */
  async pushes(): Promise<boolean> {
    return (await this.#call('GET', 'v1/about', z.object({ mode: z.string() }))).mode.startsWith('json-rpc');
  }

  async linked(stop: AbortSignal): Promise<boolean> {
    const accounts = await this.#call('GET', 'v1/accounts', z.array(z.string()).nullable(), undefined, stop);
    return accounts?.includes(this.number) ?? false;
  }

  async linkUri(stop: AbortSignal): Promise<string> {
    const link = z.object({ device_link_uri: z.string() });
    return (await this.#call('GET', 'v1/qrcodelink/raw?device_name=Retinue', link, undefined, stop)).device_link_uri;
  }

  /** The server forgets what it returns, so this call is never cut short. */
  async receive(): Promise<unknown[]> {
    const path = `v1/receive/${this.#account}?timeout=1&ignore_stories=true`;
    return (await this.#call('GET', path, z.array(z.unknown()).nullable())) ?? [];
  }

  /** Returns the message's timestamp, which is its id. */
  async send(recipient: string, message: Message): Promise<string> {
    const request = { number: this.number, recipients: [recipient], text_mode: 'styled', ...message };
    const { timestamp, errors } = await this.#call('POST', 'v2/send', receipts, request);
    const [failed] = errors?.recipients ?? [];
    // One member who cannot be reached is no reason to send to a whole group again.
    if (failed && !recipient.startsWith('group.')) throw failureOf(failed.reason);
    return timestamp;
  }

  async typing(recipient: string): Promise<void> {
    await this.#call('PUT', `v1/typing-indicator/${this.#account}`, z.unknown(), { recipient });
  }

  attachment(id: string, maxBytes: number): Promise<Buffer> {
    return download(`${this.#root}/v1/attachments/${encodeURIComponent(id)}`, maxBytes);
  }

  async deleteAttachment(id: string): Promise<void> {
    await this.#call('DELETE', `v1/attachments/${encodeURIComponent(id)}`, z.unknown());
  }

  async #call<Schema extends z.ZodType>(
    method: string,
    path: string,
    schema: Schema,
    body?: object,
    stop?: AbortSignal,
  ): Promise<z.output<Schema>> {
    const response = await fetch(`${this.#root}/${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.any([AbortSignal.timeout(CALL_TIMEOUT), ...(stop ? [stop] : [])]),
    }).catch(() => undefined);
    if (!response) throw new RetryLater(t('channel-unreachable'));
    const answer: unknown = await response.json().catch(() => undefined);
    const result = schema.safeParse(answer);
    if (response.ok && result.success) return result.data;

    const { data } = problem.safeParse(answer);
    if (data?.challenge_tokens?.length) throw new RetryLater(t('signal-captcha'), HOUR);
    if (data || response.status === 429 || response.status >= 500) throw failureOf(data?.error ?? '', response.status);
    throw new RetryLater(t('signal-wrong-server'));
  }
}
