import {
  type Core,
  OutcomeUnknown,
  type Person,
  personHolder,
  Refusal,
  SECOND,
  t,
} from '../../../domain/core/index.ts';
import { onlyReads, statusFailure } from './failures.ts';

const MOST_BYTES = 10e6;
const TIMEOUT = 30 * SECOND;

/** Who is fetching. A handler's `call` fits, and so does the context of an account's `check`. */
export interface Caller {
  core: Core;
  person?: Person;
  holder?: string;
  run?: { signal: AbortSignal };
}

export interface ClientOptions {
  /** The server in the caller's account, as a URL or `host:port`. Only in the owner's own may it be private. */
  server?: string;
  /** Reads may be redirected to any public host. Never for an address that a model or a routine chose. */
  anyHost?: boolean;
  /** Of the body, once decompressed. */
  mostBytes?: number;
  /** For all of a request: redirects and the body too. */
  timeout?: number;
}

/**
 * The one way out to the network for models, routines and accounts. It throws Refusal or RetryLater when the request
 * cannot have changed anything, and OutcomeUnknown when it may have.
 */
export class GuardedClient {
  constructor(
    private readonly caller: Caller,
    private readonly options: ClientOptions = {},
  ) {}

  /** Stands in for the global fetch, as for an SDK: every status is returned, and the body streams. */
  readonly fetch = async (input: string | URL | Request, init: RequestInit = {}): Promise<Response> => {
    const { exchange } = await import('./transport.ts');
    const { mostBytes = MOST_BYTES, timeout = TIMEOUT, anyHost = false } = this.options;
    const signals = [this.caller.run?.signal, init.signal, input instanceof Request && input.signal].filter(
      (signal) => signal instanceof AbortSignal,
    );
    return exchange(input, init, { listed: this.#listed(), mostBytes, timeout, anyHost, signals });
  };

  /** As `fetch`, but a status of 400 or more is thrown as the Failure that it means. */
  async request(url: string | URL, init: RequestInit = {}): Promise<Response> {
    const response = await this.fetch(url, init);
    if (response.status < 400) return response;
    await response.body?.cancel();
    throw statusFailure(response, init.method, this.caller.core.clock.now());
  }

  /** As `request`, for JSON both ways. With `json` the method is POST unless given. An empty answer is null. */
  async json(url: string | URL, { json, ...init }: RequestInit & { json?: unknown } = {}): Promise<unknown> {
    const headers = new Headers(init.headers);
    if (!headers.has('accept')) headers.set('accept', 'application/json, */*;q=0.5');
    if (json !== undefined) headers.set('content-type', 'application/json');
    const sent = { ...(json !== undefined && { method: 'POST', body: JSON.stringify(json) }), ...init, headers };
    const text = await (await this.request(url, sent)).text();
    try {
      return JSON.parse(text.trim() || 'null');
    } catch {
      const reason = t('fetch-not-json', { host: new URL(url).host });
      throw onlyReads(sent.method) ? new Refusal(reason) : new OutcomeUnknown(reason);
    }
  }

  /** For other protocols, such as IMAP: the checked IP address to connect to. Give TLS the name as `servername`. */
  async address(hostname: string, port: number): Promise<string> {
    const { addressesOf } = await import('./address.ts');
    const addresses = await addressesOf(hostname, port, this.#listed());
    // With a single try, IPv4 is the likelier to be served.
    return (addresses.find(({ family }) => family === 4) ?? addresses[0]).address;
  }

  #listed(): string[] {
    const { core, person, holder } = this.caller;
    const { server } = this.options;
    const listed = core.config.list('RETINUE_ALLOW_HOSTS');
    const ownersOwn = person?.role === 'owner' && (holder === undefined || holder === personHolder(person.id));
    return server && ownersOwn ? [...listed, server] : listed;
  }
}
