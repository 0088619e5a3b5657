import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { TLSSocket } from 'node:tls';
import { onTestFinished } from 'vitest';
import { serve } from '../fakes/server.ts';
import { scratch } from '../support/setting.ts';

export const EMAIL = 'subscriber@example.org';

const jwt = (claims) => `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.x`;
const identity = jwt({ email: EMAIL, 'https://api.openai.com/auth': { chatgpt_plan_type: 'plus' } });

/** Made-up logins that have expired, as each program saves them. */
export const EXPIRED = {
  '.claude.json': { oauthAccount: { accountUuid: 'a', organizationUuid: 'o', emailAddress: EMAIL } },
  '.claude/.credentials.json': {
    claudeAiOauth: {
      accessToken: 'stale',
      refreshToken: 'first-refresh',
      expiresAt: 1,
      scopes: ['user:inference', 'user:profile'],
    },
  },
  '.codex/auth.json': {
    tokens: { id_token: identity, access_token: jwt({ exp: 1 }), refresh_token: 'first-refresh', account_id: 'a' },
    last_refresh: '2020-01-01T00:00:00Z',
  },
};

/** A proxy that forwards nothing: it answers as the makers' sign-in servers, which renew a login and say whose it is. */
export async function fakeSignIn() {
  const [key, cert] = ['key.pem', 'cert.pem'].map((name) => join(scratch(), name));
  const names = 'subjectAltName=DNS:*.anthropic.com,DNS:*.claude.com';
  const made = ['-newkey', 'rsa:2048', '-nodes', '-subj', '/CN=test', '-addext', names, '-keyout', key, '-out', cert];
  execFileSync('openssl', ['req', '-x509', ...made], { stdio: 'ignore' });
  const renewed = jwt({ exp: 4e9 });
  const account = {
    uuid: 'a',
    email: EMAIL,
    email_address: EMAIL,
    display_name: 'Subscriber',
    created_at: '2025-01-01',
  };
  const whose = { account, organization: { uuid: 'o', organization_type: 'claude_max', billing_type: 'stripe' } };
  const tokens = { access_token: renewed, refresh_token: 'second-refresh', id_token: identity, expires_in: 3600 };
  const { server, url, close } = await serve((request) => {
    if (request.url.endsWith('/oauth/token')) return { ...tokens, ...whose, scope: 'user:inference user:profile' };
    return request.url.endsWith('/oauth/profile') ? whose : new Response('', { status: 404 });
  });
  server.on('connect', (_request, socket) => {
    socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
    server.emit(
      'connection',
      new TLSSocket(socket, { isServer: true, key: readFileSync(key), cert: readFileSync(cert) }),
    );
  });
  onTestFinished(close);
  return { url, renewed, env: { HTTPS_PROXY: url, NO_PROXY: '127.0.0.1', NODE_EXTRA_CA_CERTS: cert } };
}
