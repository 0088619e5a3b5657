import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Core, Failure, type Feature, type Phrase, type Route, t } from '../domain/core/index.ts';
import { exhibitAt } from '../domain/showcase/index.ts';

const channelHooks: Route = {
  path: '/hooks/:channel',
  maxBytes: 4 * 2 ** 20,
  handle: async (request, { core, params }) => core.channels.get(params.channel ?? '')?.webhook?.(request),
};

const showcase: Route = {
  path: '/showcase/:address',
  async handle({ method }, { core, params }) {
    const exhibit = ['GET', 'HEAD'].includes(method) ? await exhibitAt(core, params.address ?? '') : undefined;
    return exhibit && (await import('./showcase.ts')).showcasePage(core, exhibit);
  },
};

const settingsOf = ({ config }: Core): string => `${config.get('RETINUE_HOST')} ${config.get('RETINUE_PORT')}`;

function problemOf(error: unknown, { web }: Core): Phrase {
  if (error instanceof Failure) return error.text;
  const { host, port } = web.binding;
  return t('admin-cannot-listen', { code: String(Object(error).code), host, port: String(port) });
}

/**
 * The web server. It listens from the start, and loads hono and the pages for the first request.
 * If it cannot listen it says why, and the rest of the service goes on. `assets` is the folder of styles and scripts.
 */
export function admin(assets: string): Feature {
  let server: Server | undefined;
  let bound = '';
  let site: Promise<RequestListener> | undefined;

  async function listen(core: Core): Promise<void> {
    // Requests under way, such as the one that moved the server, still get their answer.
    server?.close();
    const next = createServer(async (request, response) => {
      site ??= import('./site.ts').then(({ siteOf }) => siteOf(core, assets));
      (await site)(request, response);
    });
    server = next;
    bound = settingsOf(core);
    try {
      await once(next.listen(core.web.binding), 'listening');
      core.web.status = { port: (next.address() as AddressInfo).port };
      core.log.info({ ...core.web.status, address: core.web.address() }, 'listening');
    } catch (error) {
      next.close();
      const problem = problemOf(error, core);
      core.web.status = { problem };
      core.log.warn({}, core.english(problem));
    }
  }

  return {
    routes: [showcase, channelHooks],
    start: listen,
    async stop() {
      server?.close();
      server?.closeAllConnections();
      server = undefined;
    },
    on: {
      'config.changed': async (_changed, core) =>
        core.detach(async () => {
          if (server && (!server.listening || bound !== settingsOf(core))) await listen(core);
        }),
    },
  };
}
