import { z } from 'zod';
import {
  type Core,
  MINUTE,
  type OAuth,
  parseJson,
  Refusal,
  RetryLater,
  SECOND,
  t,
} from '../../../domain/core/index.ts';
import { statusFailure, unanswered } from '../fetch/failures.ts';
import { type Caller, type ClientOptions, GuardedClient } from '../fetch/index.ts';
import { asRead } from '../rest/index.ts';

/** An access token is replaced this long before it lapses. */
const MARGIN = 5 * MINUTE;

const tokens = z.object({
  access_token: z.string(),
  expires_in: z.number(),
  refresh_token: z.string().optional(),
  id_token: z.string().optional(),
  scope: z.string().default(''),
});
const complaint = z.object({ error: z.object({ message: z.string() }) });

/** What a sign-in leaves in an account. */
export interface SignedIn {
  address: string;
  refresh_token: string;
}

/** Leave to call Google: `secret` stands for it, and `form` is what the token endpoint is sent. */
export interface Grant {
  /** The kind of account, which an error tells the person to connect again. */
  kind: string;
  secret: string;
  form(): Record<string, string>;
}

const fresh = new WeakMap<Core, Map<string, { token: string; until: number }>>();

/** An address at one of Google's hosts. GOOGLE_API_ROOT stands in for them all. */
export const googleUrl = (core: Core, host: string, path: string): string =>
  (core.config.get('GOOGLE_API_ROOT')?.replace(/\/+$/, '') ?? `https://${host}`) + path;

/** The root is the house's setting, so it is the owner's choice whoever calls. */
async function googleClient({ core, run }: Caller, options?: ClientOptions): Promise<GuardedClient> {
  const server = core.config.get('GOOGLE_API_ROOT');
  return new GuardedClient({ core, run, person: await core.people.owner() }, { ...options, server });
}

function clientOf({ config }: Core): { client_id: string; client_secret: string } {
  const [id, secret] = [config.get('GOOGLE_CLIENT_ID'), config.get('GOOGLE_CLIENT_SECRET')];
  if (!id || !secret) throw new Refusal(t('google-no-client'));
  return { client_id: id, client_secret: secret };
}

async function exchange(
  caller: Caller,
  form: Record<string, string>,
  spent: Refusal,
): Promise<z.output<typeof tokens>> {
  const { core } = caller;
  const init = { method: 'POST', body: new URLSearchParams(form) };
  const client = await googleClient(caller);
  // Asking for a token changes nothing, so no answer is never an unknown outcome.
  const response = await asRead(client.fetch(googleUrl(core, 'oauth2.googleapis.com', '/token'), init));
  const answer: unknown = await response.json().catch(() => undefined);
  const { data } = tokens.safeParse(answer);
  if (data) return data;
  const { error } = Object(answer);
  if (error === 'invalid_grant' || error === 'unauthorized_client') throw spent;
  if (error === 'invalid_client' || error === 'deleted_client') throw new Refusal(t('google-bad-client'));
  throw statusFailure(response, 'GET', core.clock.now());
}

/** "Sign in with Google" for an account that needs these scopes. */
export const googleSignIn = (...scopes: string[]): OAuth<SignedIn> => ({
  settings: [{ name: 'GOOGLE_CLIENT_ID' }, { name: 'GOOGLE_CLIENT_SECRET', secret: true }],
  start({ core, redirectUri, state, challenge }) {
    const query = new URLSearchParams({
      client_id: clientOf(core).client_id,
      redirect_uri: redirectUri,
      response_type: 'code',
      scope: ['openid', 'email', ...scopes].join(' '),
      // Google gives a refresh token only with both of these.
      access_type: 'offline',
      prompt: 'consent',
      state,
      code_challenge: challenge,
      code_challenge_method: 'S256',
    });
    return googleUrl(core, 'accounts.google.com', `/o/oauth2/v2/auth?${query}`);
  },
  async finish({ core, redirectUri, code, verifier }) {
    const form = { grant_type: 'authorization_code', code, code_verifier: verifier, redirect_uri: redirectUri };
    const spent = new Refusal(t('google-sign-in-failed'));
    const { refresh_token, id_token, scope } = await exchange({ core }, { ...clientOf(core), ...form }, spent);
    if (!scopes.every((needed) => scope.split(' ').includes(needed))) throw new Refusal(t('google-not-granted'));
    if (!refresh_token || !id_token) throw spent;
    // It came straight from Google over TLS, so its signature needs no check.
    const { email } = JSON.parse(Buffer.from(id_token.split('.')[1] ?? '', 'base64url').toString());
    return { address: email, refresh_token };
  },
});

export const personalGrant = (core: Core, kind: string, refreshToken: string): Grant => ({
  kind,
  secret: refreshToken,
  form: () => ({ ...clientOf(core), grant_type: 'refresh_token', refresh_token: refreshToken }),
});

const expired = (core: Core, { kind }: Grant): Refusal =>
  new Refusal(t('google-expired', { account: core.accounts.name(kind) }));

/** An access token, kept in memory while it lasts. */
export async function accessToken(caller: Caller, grant: Grant): Promise<string> {
  const { core } = caller;
  const kept = fresh.get(core) ?? new Map();
  fresh.set(core, kept);
  const known = kept.get(grant.secret);
  if (known && known.until > core.clock.now()) return known.token;
  const { access_token: token, expires_in } = await exchange(caller, grant.form(), expired(core, grant));
  kept.set(grant.secret, { token, until: core.clock.now() + expires_in * SECOND - MARGIN });
  return token;
}

/** Drops a token that was turned down, so that the next call asks for another. */
export const forgetToken = (core: Core, secret: string): void => void fresh.get(core)?.delete(secret);

/** A request under the grant, whose token is renewed once if it is turned down. Every other status is returned. */
export async function fetchGoogle(
  caller: Caller,
  grant: Grant,
  url: string,
  init: RequestInit & { headers?: Record<string, string> },
  options?: ClientOptions,
): Promise<Response> {
  const { core } = caller;
  const client = await googleClient(caller, options);
  const send = async (): Promise<Response> => {
    const headers = { ...init.headers, authorization: `Bearer ${await accessToken(caller, grant)}` };
    const response = await client.fetch(url, { ...init, headers });
    if (response.status !== 401) return response;
    await response.body?.cancel();
    forgetToken(core, grant.secret);
    return response;
  };
  const first = await send();
  const response = first.status === 401 ? await send() : first;
  if (response.status === 401) throw expired(core, grant);
  return response;
}

/** The JSON of a success. Anything else is thrown as the Failure that it means. */
export async function googleAnswer(core: Core, response: Response, method: string): Promise<unknown> {
  const text = await response.text();
  const answer = /^\s*\{/.test(text) ? parseJson(text) : undefined;
  if (response.ok && answer) return answer;
  if (response.ok) throw unanswered(method, t('service-garbled', { service: 'Google' }));

  const reason = complaint.safeParse(answer).data?.error.message;
  if (!reason || ![400, 403, 404].includes(response.status)) throw statusFailure(response, method, core.clock.now());
  // Some of Google's APIs report a rate limit as 403.
  if (/"(user)?rateLimitExceeded"/i.test(text))
    throw new RetryLater(t('fetch-busy', { host: 'Google', status: '403' }));
  throw new Refusal(t('google-refused', { reason }));
}

interface GoogleRequest extends ClientOptions {
  json?: unknown;
  /** POST with `json`, and otherwise GET, unless given. */
  method?: string;
}

/** Calls one of Google's JSON APIs. */
export async function callGoogle(
  caller: Caller,
  grant: Grant,
  url: string,
  { json, method = json === undefined ? 'GET' : 'POST', ...options }: GoogleRequest = {},
): Promise<unknown> {
  const init = { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(json) };
  return googleAnswer(caller.core, await fetchGoogle(caller, grant, url, init, options), method);
}
