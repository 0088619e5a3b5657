import type { Octokit } from '@octokit/rest';
import { z } from 'zod';
import { accountKind, t } from '../../../domain/core/index.ts';
import { bearer, type Client, Rest, serverAddress, token } from '../rest/index.ts';

const schema = z.object({ token, api_root: serverAddress.default('https://api.github.com') });

const ignore = (): void => {};

/** Octokit on the guarded client. A request that fails throws the Failure that it means. */
export async function octokitFor(client: Client): Promise<Octokit> {
  const { token, api_root: root } = schema.parse(client.account);
  const rest = new Rest(client, { name: t('account-github'), root, ...bearer(token) });
  // Octokit takes a body that broke off, or is not JSON, for a string.
  const fetch = async (url: string, init: RequestInit): Promise<Response> => {
    const response = await rest.fetch(url, init);
    const text = await response.text();
    if (rest.parse(text, init.method) === null) throw rest.garbled(init.method);
    const whole = new Response(text, response);
    whole.headers.set('content-type', 'application/json');
    return Object.defineProperty(whole, 'url', { value: response.url });
  };
  const log = { debug: ignore, info: ignore, warn: ignore, error: ignore };
  const { Octokit } = await import('@octokit/rest');
  const octokit = new Octokit({
    baseUrl: root.replace(/\/+$/, ''),
    userAgent: 'Retinue',
    log,
    request: { fetch, log },
  });
  octokit.hook.error('request', (error) => {
    throw error.cause ?? error;
  });
  return octokit;
}

export interface Repository {
  api: Octokit;
  at: { owner: string; repo: string };
}

/** `name` has passed the catalogue's pattern, so neither half can leave its place in a path. */
export async function repository(client: Client, name: string): Promise<Repository> {
  const [owner = '', repo = ''] = name.split('/');
  return { api: await octokitFor(client), at: { owner, repo } };
}

/** Where git finds a repository: on the API's own host, less the `api.` that github.com's has. */
export function cloneAddress(account: unknown, name: string): string {
  const { protocol, host } = new URL(schema.parse(account).api_root);
  return `${protocol}//${host.replace(/^api\./, '')}/${name}.git`;
}

export const account = accountKind({
  kind: 'github',
  schema,
  secrets: ['token'],
  check: async (account, caller) => void (await (await octokitFor({ ...caller, account })).users.getAuthenticated()),
});

export const labelNames = (labels: (string | { name?: string })[] = []): string[] =>
  labels.map((label) => (typeof label === 'string' ? label : (label.name ?? '')));

export const numbered = (item: { number: number; html_url: string }): { number: number; url: string } => ({
  number: item.number,
  url: item.html_url,
});

/** GitHub trims what it is given. */
export const sameText = (a: string | null | undefined, b: string | undefined): boolean =>
  (a ?? '').trim() === (b ?? '').trim();

/** A filter for what this account wrote. */
export async function isOwn(api: Octokit): Promise<(item: { user: { login: string } | null }) => boolean> {
  const { login } = (await api.users.getAuthenticated()).data;
  return ({ user }) => user?.login === login;
}
