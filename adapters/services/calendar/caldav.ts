import { calendarQuery, createAccount, fetchCalendars } from 'tsdav';
import { DAY, Failure, Refusal, t } from '../../../domain/core/index.ts';
import { statusFailure } from '../fetch/failures.ts';
import { type Caller, GuardedClient } from '../fetch/index.ts';
import { isLocal } from '../fetch/local.ts';
import type { Source } from './ics.ts';
import type { Period } from './series.ts';

interface Login {
  server: string;
  user?: string;
  password?: string;
}

const stamp = (time: number): string => new Date(time).toISOString().replace(/[-:]|\.\d+/g, '');

/** A CalDAV account. */
export class Dav {
  readonly #host: string;
  readonly #client: GuardedClient;
  /** The library tries one address after another, and keeps none of the reasons. */
  #failure: Failure | undefined;

  constructor(
    private readonly caller: Caller,
    private readonly login: Login,
  ) {
    this.#host = new URL(login.server).host;
    this.#client = new GuardedClient(caller, { server: login.server });
  }

  /** Those that hold events. */
  calendars(): Promise<Source[]> {
    return this.#explained(async (fetch) => {
      const account = await createAccount({ account: { serverUrl: this.login.server, accountType: 'caldav' }, fetch });
      this.#failure = undefined;
      const calendars = (await fetchCalendars({ account, fetch })).filter(
        ({ components }) => !components?.length || components.includes('VEVENT'),
      );
      if (calendars.length === 0) throw this.#failure ?? new Refusal(t('calendar-none', { host: this.#host }));
      return calendars.map(({ url, displayName }) => ({
        url: url.replace(/\/?$/, '/'),
        name: displayName && typeof displayName !== 'object' ? String(displayName) : this.#host,
      }));
    });
  }

  /** The iCalendar texts that may matter. Servers read floating times in a zone of their own, hence the extra days. */
  objects({ url }: Source, { from, to }: Period): Promise<string[]> {
    const range = { _attributes: { start: stamp(from - DAY), end: stamp(to + DAY) } };
    const events = { _attributes: { name: 'VEVENT' }, 'time-range': range };
    const filters = [{ 'comp-filter': { _attributes: { name: 'VCALENDAR' }, 'comp-filter': events } }];
    return this.#explained(async (fetch) => {
      const answers = await calendarQuery({ url, props: { 'c:calendar-data': {} }, filters, depth: '1', fetch });
      if (answers.some(({ props }) => !props)) throw new Refusal(t('calendar-not-caldav', { host: this.#host }));
      return answers
        .map(({ props }) => props?.calendarData?._cdata ?? props?.calendarData)
        .filter((text) => typeof text === 'string');
    });
  }

  /** Never overwrites, so a second try finds the first one's event and leaves it. */
  async put(url: string, body: string): Promise<void> {
    const headers = { 'content-type': 'text/calendar; charset=utf-8', 'if-none-match': '*' };
    await this.#change(url, { method: 'PUT', headers, body }, 412);
  }

  async delete(url: string): Promise<void> {
    await this.#change(url, { method: 'DELETE' }, 404);
  }

  async #change(url: string, init: RequestInit, alreadySo: number): Promise<void> {
    const response = await this.#fetch(url, init);
    await response.body?.cancel();
    if (response.status === 403) throw new Refusal(t('calendar-read-only'));
    if (!response.ok && response.status !== alreadySo) throw this.#failureOf(response, init.method);
  }

  async #fetch(url: string, init: RequestInit = {}): Promise<Response> {
    const { protocol, hostname } = new URL(url);
    if (protocol !== 'https:' && !(await isLocal(hostname)))
      throw new Refusal(t('calendar-insecure', { host: hostname }));
    const { user = '', password = '' } = this.login;
    const headers = new Headers(init.headers);
    headers.set('authorization', `Basic ${Buffer.from(`${user}:${password}`).toString('base64')}`);
    return this.#client.fetch(url, { ...init, headers });
  }

  #failureOf(response: Response, method?: string): Failure {
    if (response.status === 401) return new Refusal(t('calendar-bad-password', { host: this.#host }));
    return statusFailure(response, method, this.caller.core.clock.now());
  }

  async #explained<T>(work: (fetch: typeof globalThis.fetch) => Promise<T>): Promise<T> {
    this.#failure = undefined;
    const fetch: typeof globalThis.fetch = async (url, init) => {
      const response = await this.#fetch(String(url), init).catch((error: unknown) => {
        if (error instanceof Failure) this.#failure ??= error;
        throw error;
      });
      if ([401, 429].includes(response.status) || response.status >= 500) this.#failure = this.#failureOf(response);
      return response;
    };
    return work(fetch).catch((cause: unknown) => {
      throw cause instanceof Failure
        ? cause
        : (this.#failure ?? new Refusal(t('calendar-not-caldav', { host: this.#host }), { cause }));
    });
  }
}
