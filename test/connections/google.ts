import { createHash, generateKeyPairSync, verify } from 'node:crypto';
import { onTestFinished } from 'vitest';
import { serve } from '../fakes/server.ts';
import { watcher } from '../support/until.ts';

export const googleError = (code, message, headers) =>
  Response.json({ error: { code, message } }, { status: code, headers });

const encoded = (value) => Buffer.from(JSON.stringify(value)).toString('base64url');

/** Google's sign-in, as its docs describe it. `api` serves the calls that bring a good token. */
export async function fakeGoogle(api) {
  const keys = generateKeyPairSync('rsa', { modulusLength: 1024 });
  const google = { ...watcher(), grants: new Set(['refresh-1']), tokens: new Set(), issued: 0, withheld: false };
  let consent;

  function token(form) {
    const refused = (error) => Response.json({ error }, { status: 400 });
    const { grant_type, code, code_verifier = '', redirect_uri, refresh_token, assertion } = form;
    let more = {};
    if (assertion) {
      const [head, claims, signature] = assertion.split('.');
      const signed = Buffer.from(`${head}.${claims}`);
      if (!verify('sha256', signed, keys.publicKey, Buffer.from(signature, 'base64url')))
        return refused('invalid_grant');
    } else if (form.client_id !== 'client-1' || form.client_secret !== 'client-secret')
      return refused('invalid_client');
    else if (grant_type === 'authorization_code') {
      const challenge = createHash('sha256').update(code_verifier).digest('base64url');
      const fits = code === 'code-1' && challenge === consent?.code_challenge && redirect_uri === consent.redirect_uri;
      if (!fits) return refused('invalid_grant');
      const offline = consent.access_type === 'offline' && { refresh_token: 'refresh-1' };
      more = {
        ...offline,
        scope: google.withheld ? 'openid' : consent.scope,
        id_token: `x.${encoded({ email: 'ana@home.test' })}.x`,
      };
    } else if (!google.grants.has(refresh_token)) return refused('invalid_grant');
    const access_token = `access-${++google.issued}`;
    google.tokens.add(access_token);
    return { access_token, expires_in: 3599, token_type: 'Bearer', ...more };
  }

  const server = await serve(async (request, hungUp) => {
    const url = new URL(request.url);
    if (url.pathname === '/token') return token(Object.fromEntries(new URLSearchParams(await request.text())));
    if (url.pathname === '/o/oauth2/v2/auth') {
      consent = Object.fromEntries(url.searchParams);
      return Response.redirect(`${consent.redirect_uri}?code=code-1&state=${consent.state}`);
    }
    if (!google.tokens.has(request.headers.get('authorization')?.slice(7)))
      return googleError(401, 'Invalid credentials');
    return api(decodeURIComponent(url.pathname), url.searchParams, request.body && (await request.json()), hungUp);
  });
  onTestFinished(server.close);
  return Object.assign(google, {
    env: { GOOGLE_API_ROOT: server.url, GOOGLE_CLIENT_ID: 'client-1', GOOGLE_CLIENT_SECRET: 'client-secret' },
    serviceKey: JSON.stringify({
      client_email: 'reader@project.test',
      private_key: keys.privateKey.export({ type: 'pkcs8', format: 'pem' }),
    }),
  });
}
