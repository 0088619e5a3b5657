import { MINUTE, type Run } from '../core/index.ts';
import type { McpConnect, McpSession, McpTarget, McpTool } from './ports.ts';
import { fingerprint } from './server.ts';

const IDLE = 5 * MINUTE;

interface Line {
  name: string;
  session: Promise<McpSession>;
  starting: AbortController;
  users: number;
  /** It has answered before, so it may simply have gone away since. */
  used?: boolean;
  keepOpen?: () => void;
}

/** The servers that are running. Each starts on first use and stops when it has been idle. */
export class Sessions {
  /** By target, so that a server whose command or secrets changed starts anew. */
  readonly #current = new Map<string, Line>();
  readonly #open = new Set<Line>();

  constructor(private readonly connect: McpConnect) {}

  /** Lists the server's tools, and hands them to `work` with the session that listed them. */
  async use<T>(run: Run, target: McpTarget, work: (tools: McpTool[], session: McpSession) => Promise<T>): Promise<T> {
    const { core, signal } = run;
    const [key, person] = [fingerprint(target), await core.people.owner()];
    const starting = new AbortController();
    const line = this.#current.get(key) ?? {
      name: target.name,
      session: this.connect(target, { core, person, signal: starting.signal }),
      starting,
      users: 0,
    };
    this.#current.set(key, line);
    this.#open.add(line);
    line.keepOpen?.();
    line.users++;
    const giveUp = (): void => void (line.users === 1 && line.starting.abort());
    signal.addEventListener('abort', giveUp);
    try {
      const { used } = line;
      const tools = await line.session
        .then((session) => session.tools(signal))
        .catch((error: unknown) => {
          if (this.#current.get(key) === line) this.#current.delete(key);
          if (!used || signal.aborted) throw error;
        });
      if (!tools) return await this.use(run, target, work);
      line.used = true;
      return await work(tools, await line.session);
    } finally {
      signal.removeEventListener('abort', giveUp);
      const close = (): void => core.detach(() => this.#close(line));
      if (--line.users === 0 && this.#current.get(key) !== line) close();
      else if (line.users === 0) line.keepOpen = core.clock.at(core.clock.now() + IDLE, close);
    }
  }

  /** Stops one server, or all. */
  async stop(name?: string): Promise<void> {
    await Promise.all(
      [...this.#open].filter((line) => (name ?? line.name) === line.name).map((line) => this.#close(line)),
    );
  }

  async #close(line: Line): Promise<void> {
    for (const [key, current] of this.#current) if (current === line) this.#current.delete(key);
    line.keepOpen?.();
    line.starting.abort();
    await (await line.session.catch(() => undefined))?.close();
    this.#open.delete(line);
  }
}
