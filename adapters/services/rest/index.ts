/** What every connection over HTTP shares: the account's server and credentials, paging, and what errors mean. */
import { z } from 'zod';
import { type Failure, Refusal, type Text, t } from '../../../domain/core/index.ts';
import { unanswered } from '../fetch/failures.ts';
import { type Caller, type ClientOptions, GuardedClient } from '../fetch/index.ts';
import { isLocal } from '../fetch/local.ts';
import { serviceFailure } from './failures.ts';

export { asRead, expired, ServiceRefusal, withoutSecrets } from './failures.ts';
export { findMade, forUndo, noteStart } from './memos.ts';
export { allItems, firstItems, type Page } from './pages.ts';

/** A handler's or an undo's call, or the context of an account's `check`. */
export type Client = Caller & { account: unknown };

export const token = z
  .string()
  .trim()
  .regex(/^[!-~]+$/, 'expected a key or token, with no spaces');

export const serverAddress = z
  .string()
  .trim()
  .regex(/^https?:\/\/[^\s/?#@]+[^\s?#]*$/i, 'expected an address that starts with https://')
  .refine(URL.canParse, 'expected an address that starts with https://');

export interface Service extends Pick<ClientOptions, 'timeout' | 'mostBytes'> {
  name: Text;
  root: string;
  /** Sent with every request, to the root's origin alone. */
  headers?: Record<string, string>;
  /** Never sent in the clear beyond the home network, and kept out of whatever the service says back. */
  secret?: string | undefined;
  /** What an error means, where the service has its own way to say it. */
  failure?(status: number, body: unknown): Failure | undefined;
}

interface Asking {
  method?: string;
  query?: Record<string, string | number | boolean | undefined>;
  /** With it, the method is POST unless given. */
  json?: unknown;
}

export const bearer = (secret: string, headers?: Service['headers']): Pick<Service, 'headers' | 'secret'> => ({
  secret,
  headers: { authorization: `Bearer ${secret}`, ...headers },
});

/** Refuses to send a secret over plain HTTP, except on the home network. */
export async function requireTls({ protocol, hostname }: URL): Promise<void> {
  if (protocol === 'http:' && !(await isLocal(hostname)))
    throw new Refusal(t('service-plain-http', { host: hostname }));
}

export class Rest {
  readonly #client: GuardedClient;

  constructor(
    private readonly caller: Caller,
    private readonly service: Service,
  ) {
    const { root: server, timeout, mostBytes } = service;
    this.#client = new GuardedClient(caller, { server, timeout, mostBytes });
  }

  /** A request to the service's own origin. Anything but a success is thrown as the Failure that it means. */
  async fetch(address: string, init: RequestInit = {}): Promise<Response> {
    const { service, caller } = this;
    const url = new URL(address);
    if (url.origin !== new URL(service.root).origin) throw this.garbled(init.method);
    if (service.secret) await requireTls(url);
    const headers = { ...service.headers, ...Object.fromEntries(new Headers(init.headers)) };
    const response = await this.#client.fetch(url, { ...init, headers });
    if (response.ok) return response;
    throw await serviceFailure(service, response, init.method, caller.core.clock.now());
  }

  /** As `fetch`, for a path under the root. */
  send(path: string, { json, query = {}, method = json === undefined ? 'GET' : 'POST' }: Asking): Promise<Response> {
    const url = new URL(this.service.root.replace(/\/+$/, '') + path);
    for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, `${value}`);
    const type = json !== undefined && { 'content-type': 'application/json; charset=utf-8' };
    const headers = { accept: 'application/json, */*;q=0.5', ...type };
    return this.fetch(url.href, { method, headers, body: JSON.stringify(json) });
  }

  /** As `send`, with the answer read through `schema`. An empty answer is null. */
  async ask<Schema extends z.ZodType>(path: string, schema: Schema, asking: Asking = {}): Promise<z.output<Schema>> {
    const method = asking.method ?? (asking.json === undefined ? 'GET' : 'POST');
    const text = await (await this.send(path, asking)).text();
    const answer = schema.safeParse(this.parse(text, method));
    if (!answer.success) throw this.garbled(method);
    return answer.data;
  }

  parse(text: string, method: string | undefined): unknown {
    try {
      return JSON.parse(text || 'null');
    } catch {
      throw this.garbled(method);
    }
  }

  garbled(method: string | undefined): Failure {
    return unanswered(method, t('service-garbled', { service: this.service.name }));
  }
}

/** A name that someone else chose, which must stay one part of a path. Escaping does not stop dots from climbing. */
export function onePart(name: string): string {
  if (/^\.*$/.test(name.trim())) throw new Refusal(t('service-bad-name', { name }));
  return name.trim();
}
