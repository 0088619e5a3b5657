import { onTestFinished } from 'vitest';
import { serve } from './server.ts';

/** A model maker's API that gives `answers` in order and keeps each request as `{ path, headers, body }`. */
export async function fakeMaker(...answers) {
  const requests = [];
  const server = await serve(async (request) => {
    const { pathname } = new URL(request.url);
    requests.push({ path: pathname, headers: Object.fromEntries(request.headers), body: await request.json() });
    return answers.shift();
  });
  onTestFinished(server.close);
  return { url: server.url, requests };
}
