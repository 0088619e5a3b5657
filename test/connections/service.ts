import { onTestFinished } from 'vitest';
import { serve } from '../fakes/server.ts';

export const TOKEN = 'secret-0123456789';

export const status = (code, body = {}, headers = {}) => Response.json(body, { status: code, headers });

/**
 * A loopback service. `routes` maps `METHOD /path` to an answer, or to a function of the request that gives one.
 * While `fault` is set, it answers every request instead.
 */
export async function fakeService(routes = {}) {
  const service = { routes, requests: [], fault: undefined };
  const server = await serve(async (http, hungUp) => {
    const url = new URL(http.url);
    const text = await http.text();
    const request = {
      route: `${http.method} ${url.pathname}`,
      query: Object.fromEntries(url.searchParams),
      headers: Object.fromEntries(http.headers),
      body: text ? JSON.parse(text) : undefined,
    };
    service.requests.push(request);
    const answer = service.fault ?? routes[request.route] ?? status(404, { message: 'Not Found' });
    return typeof answer === 'function' ? answer(request, hungUp) : answer;
  });
  onTestFinished(server.close);
  const sent = (route) => service.requests.filter((request) => request.route === route);
  return Object.assign(service, { url: server.url, host: server.host, sent });
}

/** An account of every kind that is reached over HTTP, at `url`. */
export const accountsAt = (url) => ({
  github: { token: TOKEN, api_root: url },
  search: { key: TOKEN, api_root: url },
  todoist: { token: TOKEN, api_root: url },
  notion: { token: TOKEN, api_root: url },
  ha: { token: TOKEN, url },
  slack: { token: TOKEN, channel: '#support', api_root: url },
  discord: { webhook: `${url}/api/webhooks/1/${TOKEN}` },
  stripe: { key: `rk_${TOKEN}`, api_root: url },
});
