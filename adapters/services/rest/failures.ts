import {
  clip,
  type Failure,
  MINUTE,
  OutcomeUnknown,
  oneLine,
  type Phrase,
  parseJson,
  Refusal,
  RetryLater,
  SECOND,
  type Text,
  t,
} from '../../../domain/core/index.ts';
import { statusFailure } from '../fetch/failures.ts';
import type { Service } from './index.ts';

const LONGEST_REASON = 300;

/** The service understood the request and said no. */
export class ServiceRefusal extends Refusal {
  constructor(
    text: Phrase,
    readonly status: number,
  ) {
    super(text);
  }
}

export const expired = (service: Text): Refusal => new Refusal(t('service-expired', { service }));

/** For a read that travels as a POST: whatever became of it, it can be tried again. */
export const asRead = <T>(request: Promise<T>): Promise<T> =>
  request.catch((error: unknown) => {
    throw error instanceof OutcomeUnknown ? new RetryLater(error.text) : error;
  });

export const withoutSecrets = (text: string, secrets: (string | undefined)[]): string =>
  secrets.reduce<string>((rest, secret) => (secret ? rest.replaceAll(secret, '…') : rest), text);

/** The words of an error, wherever services put them. */
function reasonIn(body: unknown): string {
  const { message, error, errors } = Object(body);
  const details = [errors ?? []]
    .flat()
    .map((each) => each?.message ?? (each?.field ? `${each.field} ${each.code}` : each));
  return [message, error?.message ?? error?.detail ?? error, ...details]
    .filter((said) => typeof said === 'string')
    .join(': ');
}

export async function serviceFailure(
  { name: service, secret, failure }: Service,
  response: Response,
  method: string | undefined,
  now: number,
): Promise<Failure> {
  const { status, headers } = response;
  const body = parseJson(await response.text().catch(() => ''));
  const general = statusFailure(response, method, now);
  if (status >= 500 || status === 408) return general;
  const own = failure?.(status, body);
  if (own) return own;
  if (status === 401) return expired(service);

  const said = oneLine(withoutSecrets(reasonIn(body), [secret])).replace(/\.$/, '');
  const usedUp = headers.get('x-ratelimit-remaining') === '0';
  // GitHub says 403 for its limits as well.
  if (status === 429 || (status === 403 && (usedUp || /rate limit/i.test(said)))) {
    const reset = usedUp ? Number(headers.get('x-ratelimit-reset')) * SECOND - now : 0;
    const wait = Number(headers.get('retry-after')) * SECOND || (reset > 0 ? reset : MINUTE);
    return new RetryLater(t('service-limited', { service, wait: { duration: Math.max(wait, SECOND) } }), wait);
  }
  const key = status === 403 ? 'service-forbidden' : status === 404 ? 'service-not-found' : 'service-refused';
  return new ServiceRefusal(t(key, { service, reason: clip(said, LONGEST_REASON) || String(status) }), status);
}
