import { MINUTE, type Run } from '../core/index.ts';
import type { McpConnect, McpSession, McpTarget, McpTool } from './ports.ts';
import { fingerprint } from './server.ts';

const IDLE = 5 * MINUTE;

/** A server that was started, and the calls that are using it. */
interface Running {
  name: string;
  session: Promise<McpSession>;
  starting: AbortController;
  users: number;
  /** It has answered before, so it may simply have gone away since. */
  used?: boolean;
  cancelClosing?: () => void;
}

/** The servers that are running. Each starts on first use and stops when it has been idle. */
export class Sessions {
  /** By target, so that a server whose command or secrets changed starts anew. */
  readonly #current = new Map<string, Running>();
  readonly #open = new Set<Running>();

  constructor(private readonly connect: McpConnect) {}

  /** Lists the server's tools, and hands them to `work` with the session that listed them. */
  async use<T>(run: Run, target: McpTarget, work: (tools: McpTool[], session: McpSession) => Promise<T>): Promise<T> {
    const { core, signal } = run;
    const [key, person] = [fingerprint(target), await core.people.owner()];
    const starting = new AbortController();
    const server = this.#current.get(key) ?? {
      name: target.name,
      session: this.connect(target, { core, person, signal: starting.signal }),
      starting,
      users: 0,
    };
    this.#current.set(key, server);
    this.#open.add(server);
    server.cancelClosing?.();
    server.users++;
    const giveUp = (): void => void (server.users === 1 && server.starting.abort());
    signal.addEventListener('abort', giveUp);
    try {
      const { used } = server;
      const tools = await server.session
        .then((session) => session.tools(signal))
        .catch((error: unknown) => {
          if (this.#current.get(key) === server) this.#current.delete(key);
          if (!used || signal.aborted) throw error;
        });
      if (!tools) return await this.use(run, target, work);
      server.used = true;
      return await work(tools, await server.session);
    } finally {
      signal.removeEventListener('abort', giveUp);
      const close = (): void => core.detach(() => this.#close(server));
      if (--server.users === 0 && this.#current.get(key) !== server) close();
      else if (server.users === 0) server.cancelClosing = core.clock.at(core.clock.now() + IDLE, close);
    }
  }

  /** Stops one server, or all. */
  async stop(name?: string): Promise<void> {
    await Promise.all(
      [...this.#open].filter((server) => (name ?? server.name) === server.name).map((server) => this.#close(server)),
    );
  }

  async #close(server: Running): Promise<void> {
    for (const [key, current] of this.#current) if (current === server) this.#current.delete(key);
    server.cancelClosing?.();
    server.starting.abort();
    await (await server.session.catch(() => undefined))?.close();
    this.#open.delete(server);
  }
}
