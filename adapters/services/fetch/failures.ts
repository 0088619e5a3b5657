import {
  type Failure,
  OutcomeUnknown,
  type Phrase,
  Refusal,
  RetryLater,
  SECOND,
  t,
} from '../../../domain/core/index.ts';

/** Methods that change nothing, WebDAV's included. */
export const onlyReads = (method = 'GET'): boolean => /^(GET|HEAD|OPTIONS|PROPFIND|REPORT)$/i.test(method);

/** A request that left and was not properly answered: a read can be tried again, but a change may have happened. */
export const unanswered = (method: string | undefined, text: Phrase): Failure =>
  onlyReads(method) ? new RetryLater(text) : new OutcomeUnknown(text);

/** Retry-After is seconds or a date. */
function retryAfter(header: string | null, now: number): number | undefined {
  const wait = Number(header) * SECOND || Date.parse(header ?? '') - now;
  return header && wait > 0 ? wait : undefined;
}

/** What an answer that is no success means for the caller. */
export function statusFailure({ url, status, headers }: Response, method: string | undefined, now: number): Failure {
  const about = { host: new URL(url).host, status: String(status) };
  const wait = retryAfter(headers.get('retry-after'), now);
  // A gateway also says 503 after passing a request on, so only a 503 that names a wait is taken as "not done".
  if ([408, 425, 429].includes(status) || (status === 503 && wait)) return new RetryLater(t('fetch-busy', about), wait);
  if (status >= 500) return unanswered(method, t('fetch-busy', about));
  if (status === 401 || status === 403) return new Refusal(t('fetch-forbidden', about));
  return new Refusal(t(status === 404 || status === 410 ? 'fetch-not-found' : 'fetch-refused', about));
}
