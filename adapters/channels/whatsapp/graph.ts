import { z } from 'zod';
import { clip, type Failure, type Key, MINUTE, Refusal, RetryLater, SECOND, t } from '../../../domain/core/index.ts';

const VERSION = 'v24.0';
const CALL_TIMEOUT = MINUTE;
/** Meta names no delay. It allows about one message in six seconds to a person it has throttled. */
const THROTTLE_WAIT = 6 * SECOND;

const THROTTLED = [4, 80007, 130429, 131048, 131056];
const PASSING = [1, 2, 131000, 131016, 131057, 133004];
const OUTSIDE_WINDOW = 131047;
const ACCOUNT_FAULTS: Record<number, Key> = {
  0: 'channel-bad-token',
  190: 'channel-bad-token',
  368: 'whatsapp-blocked',
  131031: 'whatsapp-blocked',
  131042: 'whatsapp-payment',
};

/** Meta may accept a message and drop it later. One that an action sent carries its step's id after this. */
export const STEP_TAG = 'step:';

export const identified = z.object({ id: z.string() });
export const accepted = z.object({ messages: z.tuple([identified], z.unknown()) });

/** What every message begins with. An address is a phone number, or the id of someone who hides theirs. */
export const addressed = (address: string): object => ({
  messaging_product: 'whatsapp',
  recipient_type: 'individual',
  ...(/^\+?\d+$/.test(address) ? { to: address } : { recipient: address }),
});

export const graphError = z.object({ code: z.number(), message: z.string().optional(), title: z.string().optional() });

/** The person has not written for 24 hours. */
export class OutsideWindow extends RetryLater {}
/** Nothing can be sent until the owner mends the account. The message itself is fine, and is kept. */
export class AccountFault extends RetryLater {}

/** What an error means, whether it answers a call or comes later by webhook. */
export function failureOf({ code, message, title }: z.infer<typeof graphError>): Failure {
  const fault = ACCOUNT_FAULTS[code];
  if (fault) return new AccountFault(t(fault));
  if (code === OUTSIDE_WINDOW) return new OutsideWindow(t('whatsapp-window-closed'));
  if (THROTTLED.includes(code)) return new RetryLater(t('channel-busy'), THROTTLE_WAIT);
  if (PASSING.includes(code)) return new RetryLater(t('channel-unreachable'));
  return new Refusal(t('channel-refused', { reason: clip(title ?? message ?? String(code), 200) }));
}

export function graphRoot(root = 'https://graph.facebook.com'): string {
  const base = root.replace(/\/+$/, '');
  return /\/v\d+\.\d+$/.test(base) ? base : `${base}/${VERSION}`;
}

/** Meta's Graph API. It throws only Failures. */
export class Graph {
  readonly headers: Record<string, string>;
  readonly #base: string;

  constructor(token: string, root?: string) {
    this.#base = graphRoot(root);
    this.headers = { authorization: `Bearer ${token}` };
  }

  async call<Schema extends z.ZodType>(path: string, schema: Schema, body?: object): Promise<z.output<Schema>> {
    const isForm = body instanceof FormData;
    const response = await fetch(`${this.#base}/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: { ...this.headers, ...(body && !isForm && { 'content-type': 'application/json' }) },
      body: isForm ? body : JSON.stringify(body),
      signal: AbortSignal.timeout(CALL_TIMEOUT),
    }).catch(() => undefined);
    const answer: unknown = await response?.json().catch(() => undefined);
    const result = schema.safeParse(answer);
    if (response?.ok && result.success) return result.data;

    const error = graphError.safeParse(Object(answer).error).data;
    const status = response?.status ?? 500;
    if (status === 429) throw new RetryLater(t('channel-busy'), THROTTLE_WAIT);
    if (status === 401) throw new AccountFault(t('channel-bad-token'));
    throw error && status < 500 ? failureOf(error) : new RetryLater(t('channel-unreachable'));
  }
}
