/** The chat, model and web servers around the program. They fail on a seeded schedule, and keep the record. */
import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, fakeModel } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { fakeTelegram } from '../fakes/telegram.ts';
import { refsIn } from './tally.ts';

/** In micro-dollars a token. Output is billed at its cap, so that a bill is close to the call's worst case. */
export const PRICE = { input: 0.01, output: 1 };
const HANG_MS = 1500;

/** Whole numbers below a bound. Each name has its own sequence, so timing changes none of them. */
export function dice(seed, name) {
  let throws = 0;
  return (bound) => createHash('sha256').update(`${seed} ${name} ${throws++}`).digest().readUInt32BE() % bound;
}

const failing = (status) =>
  Response.json(
    { ok: false, error_code: status, description: 'Trouble', parameters: { retry_after: 1 } },
    { status, headers: status === 429 ? { 'retry-after': '1' } : {} },
  );

/** Each takes the server's real work, which some do before they fail. */
const FAULTS = {
  500: () => failing(500),
  429: () => failing(429),
  cut: () => 'drop',
  unanswered: (work) => work().then(() => 'drop'),
  hang: (work) => work().then(() => sleep(HANG_MS, 'drop')),
  502: (work) => work().then(() => failing(502)),
};

/** The errand that a model request is about: the last that its latest user message names. */
const refOf = ({ messages }) => refsIn(messages.findLast(({ role }) => role === 'user').content).at(-1);

function think(request, { ref, kind }, effectUrl) {
  const system = request.messages[0].content;
  const result = request.messages.at(-1).role === 'tool' && request.last;
  if (system.startsWith('Summarise')) return 'They chatted.';
  if (system.includes('yes-or-no')) return { p: 0.5 };
  if (system.startsWith('You plan'))
    return {
      title: `Survey ${ref}`,
      parts: ['North', 'South'].map((title) => ({ title, task: `${title} of ${ref}` })),
    };
  if (kind === 'job') return system.startsWith('You write the report') ? `Report ${ref}` : 'Found.';
  if (kind === 'task') return result ? `Ready ${ref}` : call('http_postJSON', { url: effectUrl, body: { ref } });
  if (kind !== 'company') return `Heard ${ref}`;
  if (result) return `Painted ${ref} ${result.includes('Blue') ? 'blue' : 'wrongly'}`;
  return call('company_ask', { question: `Which colour for ${ref}?`, options: ['Red', 'Blue'] });
}

export async function startWorld(seed) {
  const [telegram, model] = [await fakeTelegram(), await fakeModel()];
  const record = { errands: [], messages: [], answers: [], effects: [], bills: [], faults: {} };
  const world = {
    record,
    telegram,
    /** Says 'request', with its address, whenever the program reaches a server. */
    traffic: new EventEmitter(),
    stormy: false,
    /** In micro-dollars, by purse. */
    limits: {},
    /** By ref, whether or not the program accepted them. */
    sent: new Map(),
    /** The refs that the web service answered with 429. */
    throttled: new Set(),
  };

  /** One request in about `every` fails. A model or service fails an errand once, as its next retry is minutes away. */
  async function unreliable(name, every, faults, handle) {
    const roll = dice(seed, name);
    const failed = new Set();
    let [countdown, turn] = [0, roll(faults.length)];
    return serve(async (request, hungUp) => {
      const body = await request.text();
      const work = () => handle(request, body, hungUp);
      const ref = name !== 'channel' && refsIn(body || request.url).at(-1);
      const menu = /getMe|deleteWebhook|setMyCommands/.test(request.url);
      if (!menu) world.traffic.emit('request', request.url);
      if (!world.stormy || menu || failed.has(ref) || countdown-- > 0) return work();
      countdown = roll(2 * every - 1);
      if (ref) failed.add(ref);
      record.faults[name] = (record.faults[name] ?? 0) + 1;
      const fault = faults[turn++ % faults.length];
      if (name === 'service' && fault === '429') world.throttled.add(ref);
      return FAULTS[fault](work);
    });
  }

  const forward = (origin) => async (request, body, hungUp) => {
    const signal = request.url.endsWith('getUpdates') ? hungUp : undefined;
    const response = await fetch(new URL(new URL(request.url).pathname, origin), { method: 'POST', body, signal });
    const headers = { 'content-type': 'application/json' };
    return new Response(await response.arrayBuffer(), { status: response.status, headers });
  };

  const errandOf = (request) => world.sent.get(refOf(request)) ?? {};
  const all = Object.keys(FAULTS);
  const service = await unreliable('service', 3, all, async ({ method }, body) => {
    if (method === 'POST') record.effects.push({ ref: JSON.parse(body).ref, at: performance.now() });
    return {};
  });
  const channel = await unreliable('channel', 25, all, forward(telegram.url));
  // Providers do not bill a call that they answer with an error, so none follows the work here.
  const unbilled = all.filter((fault) => fault !== '502');
  const provider = await unreliable('model', 8, unbilled, async (http, body) => {
    const request = JSON.parse(body);
    const usage = { prompt_tokens: Math.ceil(body.length / 2), completion_tokens: request.max_tokens };
    const purses = ['house', errandOf(request).purse ?? []].flat();
    record.bills.push({
      amount: usage.prompt_tokens * PRICE.input + usage.completion_tokens * PRICE.output,
      limits: Object.fromEntries(purses.map((purse) => [purse, world.limits[purse]])),
    });
    return { ...(await (await forward(model.url)(http, body)).json()), usage };
  });

  telegram.fault = ({ method, params }) => {
    if (method !== 'sendMessage') return;
    const choices = params.reply_markup?.inline_keyboard.flat().map(({ callback_data }) => callback_data);
    record.messages.push({ chatId: params.chat_id, text: params.text, choices });
  };
  model.otherwise = (request) => think(request, errandOf(request), `${service.url}/effect`);

  return Object.assign(world, {
    web: service,
    environment: { TELEGRAM_API_ROOT: channel.url, OPENAI_BASE_URL: `${provider.url}/v1` },
    close() {
      for (const server of [service, channel, provider, telegram, model]) server.close();
    },
  });
}
