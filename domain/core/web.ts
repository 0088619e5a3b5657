import { networkInterfaces } from 'node:os';
import { z } from 'zod';
import type { Core } from './core.ts';
import type { Phrase } from './text.ts';

const DEFAULT_PORT = 7420;

/** An address that anyone may ask for, without signing in and by any method. It checks its own signature or token. */
export interface Route {
  /** Such as `/hook/:id/:token`. */
  path: string;
  /** A larger body is refused with 413. The default is 1 MiB. */
  maxBytes?: number;
  /** Undefined answers 404. */
  handle(request: Request, context: { core: Core; params: Record<string, string> }): Promise<Response | undefined>;
}

export const portNumber = z.coerce
  .number('expected a port, such as 7420')
  .int()
  .min(0)
  .max(65535)
  .default(DEFAULT_PORT);

/** The origin of an address that has nothing after its host. */
export const publicUrl = z
  .string()
  .trim()
  .regex(/^https?:\/\/[^\s/?#@]+\/?$/i, 'expected an address with no path, such as https://retinue.example.com')
  .pipe(z.url())
  .transform((url) => new URL(url).origin);

/** This machine's address on the home network, if it is on one. */
const lanAddress = (): string | undefined =>
  Object.values(networkInterfaces())
    .flat()
    .find((each) => each?.family === 'IPv4' && !each.internal)?.address;

/** Where the admin page and the public routes are, for every feature that gives out a link. */
export class Web {
  /** Set by the server: the port that it got, or why it has none. Undefined when the service is not running. */
  status: { port: number } | { problem: Phrase } | undefined;

  constructor(private readonly core: Core) {}

  /** Where the settings say to listen. */
  get binding(): { host: string; port: number } {
    const { config } = this.core;
    return { host: config.get('RETINUE_HOST') ?? '127.0.0.1', port: config.read('RETINUE_PORT', portNumber) };
  }

  /** The port in use, or else the one that will be asked for. */
  get port(): number {
    return (this.status && 'port' in this.status ? this.status : this.binding).port;
  }

  /** The whole address of `path`, as links carry it. By default it names localhost, where passkeys work. */
  address(path = ''): string {
    const { config } = this.core;
    const origin = config.read('RETINUE_PUBLIC_URL', publicUrl.optional());
    if (origin) return origin + path;
    const bound = config.get('RETINUE_HOST');
    const host = (bound === '0.0.0.0' || bound === '::' ? lanAddress() : bound) ?? 'localhost';
    return new URL(`http://${host.includes(':') ? `[${host}]` : host}:${this.port}`).origin + path;
  }

  /** True when links only work on this machine. */
  get local(): boolean {
    return /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(this.address()).hostname);
  }
}
