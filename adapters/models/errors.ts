import { clip, type Failure, OutcomeUnknown, Refusal, RetryLater, SECOND, t } from '../../domain/core/index.ts';

/** The fields that the errors of both makers' SDKs share. */
interface ApiError {
  status?: number;
  headers?: Headers;
  /** The body's `error` from OpenAI's SDK, and the whole body from Anthropic's. */
  error?: { error?: { message?: string } };
  message?: string;
  cause?: ApiError & { code?: string };
}

const NEVER_CONNECTED = new Set([
  'ECONNREFUSED',
  'ENOTFOUND',
  'EAI_AGAIN',
  'ENETUNREACH',
  'EHOSTUNREACH',
  'UND_ERR_CONNECT_TIMEOUT',
]);
const OUT_OF_CREDIT = /insufficient_quota|enforced_spend_limit_reached|credit balance|API usage limits/;

const neverConnected = ({ cause }: ApiError): boolean =>
  cause !== undefined && (NEVER_CONNECTED.has(cause.code ?? '') || neverConnected(cause));

/** What a failed call means for the caller. `key` is kept out of the words that a server sent back. */
export function modelFailure(thrown: unknown, model: string, key = ''): Failure {
  const error = thrown as ApiError;
  const { status } = error;
  if (status === undefined) {
    return new (neverConnected(error) ? RetryLater : OutcomeUnknown)(t('model-unreachable', { model }));
  }
  if (status === 401 || status === 403) return new Refusal(t('model-bad-key', { model }));
  if (status === 402 || OUT_OF_CREDIT.test(JSON.stringify(error.error ?? '')))
    return new Refusal(t('model-no-credit', { model }));
  if (status === 404) return new Refusal(t('model-not-found', { model }));
  if ([408, 409, 429].includes(status) || status >= 500) {
    return new RetryLater(t('model-busy', { model }), Number(error.headers?.get('retry-after')) * SECOND || undefined);
  }
  const said = error.error?.error?.message ?? error.message ?? '';
  return new Refusal(t('model-refused', { model, reason: clip(key ? said.replaceAll(key, '…') : said, 200) }));
}
