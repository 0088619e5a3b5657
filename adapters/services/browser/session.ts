import type { BrowserContext, Page, Request } from 'playwright-core';
import { type Core, Failure, Refusal, SECOND, t } from '../../../domain/core/index.ts';
import { statusFailure } from '../fetch/failures.ts';
import { GuardedClient } from '../fetch/index.ts';
import { mayReach, type Visit } from './hosts.ts';
import { launch } from './launch.ts';
import { Gateway } from './proxy.ts';

const MOST_BLOCKED = 20;
const SETTLING = 3 * SECOND;

const notAllowed = ({ host }: URL): Refusal => new Refusal(t('browser-not-allowed', { host }));

/** Gives a page a moment to fetch what it shows. One that never falls quiet is taken as it is. */
export const settle = (page: Page): Promise<unknown> =>
  page.waitForLoadState('networkidle', { timeout: SETTLING }).catch(() => undefined);

/** One agent's running browser. */
export class Session {
  /** By host: why the gateway turned it away. */
  readonly #refused = new Map<string, Failure>();
  #failed: URL[] = [];
  #context: BrowserContext | undefined;
  #visit: Visit | undefined;
  readonly #gateway = new Gateway((url, port) =>
    this.#admit(url, port).catch((error: unknown) => {
      if (error instanceof Failure && this.#refused.size < 1000) this.#refused.set(url.host, error);
      throw error;
    }),
  );

  constructor(private readonly profile: string) {}

  /** The newest window, which is a popup if a click opened one. Undefined when no site is open. */
  get page(): Page | undefined {
    return this.#context?.pages().findLast((page) => /^https?:/.test(page.url()));
  }

  get running(): boolean {
    return this.#context !== undefined;
  }

  get visit(): Visit {
    if (!this.#visit) throw new Refusal(t('browser-no-page'));
    return this.#visit;
  }

  /** The hosts that the page wanted since it was opened, and may not reach. */
  get blocked(): string[] {
    const hosts = this.#failed.map(({ host }) => host).filter((host) => this.#refused.get(host) instanceof Refusal);
    return [...new Set(hosts)].slice(0, MOST_BLOCKED);
  }

  /** Closes what was open, and opens an empty window on new terms. */
  async begin(visit: Visit): Promise<Page> {
    this.#context ??= await this.#launch(visit.core);
    const old = this.#context.pages();
    const page = await this.#context.newPage();
    await Promise.all(old.map((each) => each.close()));
    this.#visit = visit;
    await this.review();
    return page;
  }

  /** Rules and permits may have changed since the open connections were let through. */
  review(): Promise<void> {
    return this.#gateway.review((url) => mayReach(this.visit, url));
  }

  async load(page: Page, url: URL): Promise<void> {
    const { visit } = this;
    if (!/^https?:$/.test(url.protocol) || url.username || url.password) throw new Refusal(t('fetch-bad-address'));
    if (!(await mayReach(visit, url))) throw notAllowed(url);
    this.#failed = [];
    this.#refused.clear();
    const response = await page.goto(url.href, { waitUntil: 'domcontentloaded' }).catch((error: Error) => {
      if (error.message.includes('Download is starting')) throw new Refusal(t('browser-download'));
      const { host } = this.#failed.at(-1) ?? url;
      throw this.#refused.get(host) ?? new Refusal(t('fetch-unreachable', { host }));
    });
    if (response && response.status() >= 400) {
      const answer = { url: response.url(), status: response.status(), headers: new Headers() };
      throw statusFailure(answer as Response, 'GET', visit.core.clock.now());
    }
    await settle(page);
  }

  async close(): Promise<void> {
    await this.#context?.close();
  }

  async #launch(core: Core): Promise<BrowserContext> {
    const context = await launch(core, this.profile, await this.#gateway.listen()).catch((error: unknown) => {
      this.#gateway.close();
      throw error;
    });
    const note = (request: Request): void => {
      if (this.#failed.length < 1000 && URL.canParse(request.url())) this.#failed.push(new URL(request.url()));
    };
    return context.on('requestfailed', note).on('close', () => {
      this.#context = undefined;
      this.#gateway.close();
    });
  }

  async #admit(url: URL, port: number): Promise<string> {
    if (!(await mayReach(this.visit, url))) throw notAllowed(url);
    return new GuardedClient({ core: this.visit.core }).address(url.hostname, port);
  }
}
