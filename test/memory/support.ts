import { onTestFinished } from 'vitest';
import { call } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';

export const DAY = 86_400_000;

export const facts = (house, where = {}) => house.core.db.table('facts').where(where).orderBy('id').pluck('text');

/** What Retinue put before the request in the latest prompt. */
export const context = ({ model }) => /<context>.*<\/context>/s.exec(model.requests.at(-1).last)[0];

/** A turn in which the assistant reads a page and takes notes. */
export function noteFromPage({ owner, model, web }, ...notes) {
  web.pages['/page'] = new Response(`<p>${notes.join(' ')}</p>`, { headers: { 'content-type': 'text/html' } });
  model.script(
    call('web_read', { url: `${web.url}/page` }),
    notes.map((text) => call('memory_note', { text })),
    'Read.',
  );
  return owner.say(`Read ${web.url}/page for ${model.requests.length} minutes`);
}

/** What the assistant's own search returns. */
export async function agentSearch({ model }, person, query) {
  model.script(call('memory_search', { query }), 'Looked.');
  await person.say('Look it up');
  return model.requests.at(-1).last;
}

export async function manage(person, label) {
  await person.say('/memory');
  await person.tap('Manage memory');
  return person.tap(label);
}

/** A loopback JSON API that records its requests. Set `answer` to change what it says. */
export async function jsonServer(answer) {
  const api = { requests: [], answer };
  const server = await serve(async (request) => {
    const body = await request.json();
    api.requests.push({ path: new URL(request.url).pathname, key: request.headers.get('authorization'), body });
    return api.answer(body);
  });
  onTestFinished(server.close);
  return Object.assign(api, { url: server.url });
}

/** A System One server, as Jev and Laya are. `judge` gives the probability for a question about a state. */
export const systemOne = (judge) =>
  jsonServer(({ state, questions }) => ({
    model: 'jev-1.13.0',
    answers: Object.fromEntries(
      Object.entries(questions).map(([id, { instructions }]) => [
        id,
        { type: 'noul', noul: judge(instructions, state) },
      ]),
    ),
    usage: { input_tokens: 500, output_tokens: 0 },
  }));

export const spent = (house, model) => house.core.db.table('ledger').where({ model }).orderBy('id').pluck('amount');
