/** The chat, model and web servers around the program. They fail on a seeded schedule, and keep the record. */
import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { call, fakeModel } from '../fakes/model.ts';
import { serve } from '../fakes/server.ts';
import { startChats } from './chats.ts';
import { CHANNELS, refsIn } from './tally.ts';

/** In micro-dollars a token. Output is billed at its cap, so that a bill is close to the call's worst case. */
export const PRICE = { input: 0.01, output: 1 };
const HANG_MS = 1500;
const ACK_LOST_EVERY = 4;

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

const all = Object.keys(FAULTS);

async function forward(url, request, body, signal) {
  const headers = { 'content-type': 'application/json', authorization: request.headers.get('authorization') ?? '' };
  const response = await fetch(url, { method: 'POST', headers, body, signal });
  return Response.json(await response.json(), { status: response.status });
}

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
  const [{ telegram, whatsapp }, model] = [await startChats(), await fakeModel()];
  const record = { errands: [], messages: [], answers: [], effects: [], bills: [], faults: {} };
  const world = {
    record,
    telegram,
    whatsapp,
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

  const noteFault = (name) => (record.faults[name] = (record.faults[name] ?? 0) + 1);

  /** One request in about `every` fails. A model or service fails an errand once, as its next retry is minutes away. */
  async function unreliable(name, every, faults, handle) {
    const roll = dice(seed, name);
    const failed = new Set();
    let [countdown, turn] = [0, roll(faults.length)];
    return serve(async (request, hungUp) => {
      const body = await request.text();
      const work = (faulty) => handle(request, body, hungUp, faulty);
      const ref = !CHANNELS.includes(name) && refsIn(body || request.url).at(-1);
      const menu = /getMe|deleteWebhook|setMyCommands/.test(request.url);
      if (!menu) world.traffic.emit('request', request.url);
      if (!world.stormy || menu || failed.has(ref) || countdown-- > 0) return work(false);
      countdown = roll(2 * every - 1);
      if (ref) failed.add(ref);
      noteFault(name);
      const fault = faults[turn++ % faults.length];
      if (name === 'service' && fault === '429') world.throttled.add(ref);
      return FAULTS[fault](() => work(true));
    });
  }

  /** Records each message that the platform takes. An address starts with the number of the life that calls it. */
  function platform(name, chat, origin, every) {
    return unreliable(name, every, all, async (request, body, hungUp, unconfirmed) => {
      const [, life, path] = /^\/(\d+)(.*)/.exec(new URL(request.url).pathname);
      const response = await forward(origin + path, request, body, path.endsWith('getUpdates') ? hungUp : undefined);
      const message = chat.written(await response.clone().json());
      const isEdit = path.endsWith('editMessageText');
      if (message) record.messages.push({ ...chat.read(message), life: Number(life), unconfirmed, isEdit });
      return response;
    });
  }

  const errandOf = (request) => world.sent.get(refOf(request)) ?? {};
  const service = await unreliable('service', 3, all, async ({ method }, body) => {
    if (method === 'POST') record.effects.push({ ref: JSON.parse(body).ref, at: performance.now() });
    return {};
  });
  const botApi = await platform('Telegram', telegram, telegram.url, 25);
  const cloudApi = await platform('WhatsApp', whatsapp, whatsapp.environment.WHATSAPP_API_ROOT, 8);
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
    return { ...(await (await forward(`${model.url}/chat/completions`, http, body)).json()), usage };
  });

  // Some of the program's answers to a webhook are lost, so WhatsApp delivers again what was already taken.
  const { post } = whatsapp;
  let taken = 0;
  whatsapp.post = async (body) => {
    const response = await post(body);
    if (!response.ok || !world.stormy || taken++ % ACK_LOST_EVERY > 0) return response;
    noteFault('webhook');
  };
  model.otherwise = (request) => think(request, errandOf(request), `${service.url}/effect`);

  return Object.assign(world, {
    web: service,
    environmentOf: (life) => ({
      ...whatsapp.environment,
      WHATSAPP_API_ROOT: `${cloudApi.url}/${life}`,
      TELEGRAM_API_ROOT: `${botApi.url}/${life}`,
      OPENAI_BASE_URL: `${provider.url}/v1`,
    }),
    close() {
      for (const server of [service, botApi, cloudApi, provider, telegram, whatsapp, model]) server.close();
    },
  });
}
