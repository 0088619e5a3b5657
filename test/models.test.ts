import { calcPrice, findProvider } from '@pydantic/genai-prices';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { anthropic } from '../adapters/models/anthropic.ts';
import { openai } from '../adapters/models/openai.ts';
import { costOf, OutcomeUnknown, Refusal, RetryLater } from '../domain/core/index.ts';
import { fakeMaker } from './fakes/makers.ts';
import { startHouse } from './support/house.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.unstubAllGlobals();
});

const KEY = 'sk-ours-0123456789';
const CACHED = { cache_control: { type: 'ephemeral' } };
const picture = { role: 'user', text: 'What is this?', images: [{ mime: 'image/png', base64: 'AAAA' }] };

const ask = (provider, settings, prompt = {}, model = 'some-model') =>
  provider.complete(
    model,
    { system: 'Be brief.', messages: [{ role: 'user', text: 'hi' }], maxTokens: 300, ...prompt },
    new Map(Object.entries(settings)),
    new AbortController().signal,
  );

/** Sends what is meant for a maker's own address to the fake instead. Returns the origins that were meant. */
function divert(maker) {
  const [real, meant] = [fetch, []];
  vi.stubGlobal('fetch', (url, init) => {
    const { origin, pathname, hostname } = new URL(url);
    if (hostname === '127.0.0.1') return real(url, init);
    meant.push(origin);
    return real(maker.url + pathname, init);
  });
  return meant;
}

describe('Anthropic', () => {
  const usage = {
    input_tokens: 10,
    output_tokens: 20,
    cache_creation_input_tokens: 100,
    cache_read_input_tokens: 1000,
  };
  const message = (content, stop_reason = 'end_turn') => ({ type: 'message', content, stop_reason, usage });
  const text = (text) => ({ type: 'text', text });
  const use = (input) => ({ type: 'tool_use', id: 'toolu_1', name: 'http_getJSON', input });
  const at = ({ url }) => ({ ANTHROPIC_API_KEY: KEY, ANTHROPIC_BASE_URL: url });

  test('a chat turn calls a tool, sends the thinking back and books cached tokens at their own rates', async () => {
    const first = message([{ type: 'thinking', thinking: '', signature: 'sealed' }], 'tool_use');
    const maker = await fakeMaker(first, message([text('It is 11 °C.')]));
    const { owner, web, core } = await startHouse({
      env: { RETINUE_MODEL: 'anthropic/claude-haiku-4-5', ...at(maker) },
    });
    first.content.push(use({ url: `${web.url}/now` }));
    web.pages['/now'] = { celsius: 11 };
    expect(await owner.say(`How warm is it, by ${web.url}?`)).toBe('It is 11 °C.');

    const { path, headers, body } = maker.requests[1];
    expect([path, headers.authorization]).toEqual(['/v1/messages', `Bearer ${KEY}`]);
    expect(body.system).toEqual([{ ...text(expect.any(String)), ...CACHED }]);
    expect(body.tools).toContainEqual(
      expect.objectContaining({ name: 'http_getJSON', input_schema: expect.any(Object) }),
    );
    expect(body.messages.slice(1)).toEqual([
      { role: 'assistant', content: first.content },
      {
        role: 'user',
        content: [{ type: 'tool_result', tool_use_id: 'toolu_1', content: '<data>{"celsius":11}</data>', ...CACHED }],
      },
    ]);
    expect(JSON.stringify(body).match(/cache_control/g)).toHaveLength(2);
    // 10 × $1 + 20 × $5 + 100 × $1.25 + 1,000 × $0.10, a million tokens.
    expect(await core.db.table('ledger').pluck('amount')).toEqual([335, 335]);
  });

  test('any history becomes alternating turns that start with the user and have no empty block', async () => {
    const maker = await fakeMaker(message([text('A cat.')]));
    const foreign = { model: 'gpt-5', items: [{ type: 'reasoning' }] };
    const messages = [
      { role: 'assistant', text: 'Reminder: call Ana' },
      { role: 'user', text: 'ok' },
      { role: 'assistant', text: ' ' },
      picture,
      { role: 'assistant', text: '', calls: [{ id: 'fn.look:0', name: 'look', args: '' }], native: foreign },
      { role: 'tool', callId: 'fn.look:0', text: '' },
    ];
    await ask(anthropic, at(maker), { system: '', messages });
    const image = { type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'AAAA' } };
    expect(maker.requests[0].body).toEqual({
      model: 'some-model',
      max_tokens: 300,
      messages: [
        { role: 'user', content: [text('…')] },
        { role: 'assistant', content: [text('Reminder: call Ana')] },
        { role: 'user', content: [text('ok'), image, text('What is this?')] },
        { role: 'assistant', content: [{ type: 'tool_use', id: 'fn_look_0', name: 'look', input: {} }] },
        { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'fn_look_0', ...CACHED }] },
      ],
    });
  });

  test.each([
    ['tool_use', 1, false],
    ['max_tokens', 0, true],
    ['model_context_window_exceeded', 0, true],
    ['refusal', 0, false],
  ])('an answer that stops with %s makes %i calls', async (reason, count, cut) => {
    const reply = await ask(anthropic, at(await fakeMaker(message([text('So'), use({})], reason))));
    expect([reply.text, reply.calls.length, reply.cut]).toEqual(['So', count, cut]);
  });

  const error = (status, error, headers = {}) => Response.json({ type: 'error', error }, { status, headers });
  test.each([
    ['a rate limit', error(429, {}, { 'retry-after': '7' }), RetryLater, { afterMs: 7000 }],
    ['an overload', error(529, { type: 'overloaded_error' }), RetryLater, { message: 'model-busy' }],
    [
      'the monthly cap',
      error(429, { details: { error_code: 'enforced_spend_limit_reached' } }),
      Refusal,
      { message: 'model-no-credit' },
    ],
    ['a bad key', error(401, {}), Refusal, { message: 'model-bad-key' }],
    [
      'a bad request',
      error(400, { message: `too long for ${KEY}` }),
      Refusal,
      { text: { args: { reason: 'too long for …' } } },
    ],
    ['a dropped connection', 'drop', OutcomeUnknown, { message: 'model-unreachable' }],
    ['an error inside a 200', { type: 'error' }, OutcomeUnknown, { message: 'model-busy' }],
  ])('%s is told apart, after one attempt', async (_name, answer, kind, details) => {
    const maker = await fakeMaker(answer);
    const failure = await ask(anthropic, at(maker)).catch((thrown) => thrown);
    expect(failure).toBeInstanceOf(kind);
    expect(failure).toMatchObject(details);
    expect(maker.requests).toHaveLength(1);
  });
});

describe('OpenAI', () => {
  const usage = { input_tokens: 1000, output_tokens: 50, input_tokens_details: { cached_tokens: 800 } };
  const response = (output, status = 'completed') => ({ object: 'response', status, output, usage });
  const said = (text) => ({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] });
  const called = (args) => ({
    type: 'function_call',
    id: 'fc_1',
    call_id: 'call_1',
    name: 'http_getJSON',
    arguments: args,
  });

  test('with no base URL a chat turn speaks Responses, stores nothing and sends the reasoning back', async () => {
    const first = response([{ type: 'reasoning', id: 'rs_1', summary: [], encrypted_content: 'sealed' }]);
    const maker = await fakeMaker(first, response([said('It is 11 °C.')]));
    divert(maker);
    const { owner, web, core } = await startHouse({ env: { RETINUE_MODEL: 'openai/gpt-5-mini', OPENAI_BASE_URL: '' } });
    first.output.push(called(JSON.stringify({ url: `${web.url}/now` })));
    web.pages['/now'] = { celsius: 11 };
    expect(await owner.say(`How warm is it, by ${web.url}?`)).toBe('It is 11 °C.');

    const { path, body } = maker.requests[1];
    expect([path, body.store, body.max_output_tokens]).toEqual(['/v1/responses', false, 4096]);
    expect(body.tools).toContainEqual(expect.objectContaining({ type: 'function', name: 'rss_read', strict: false }));
    expect(body.input.slice(1)).toEqual([
      ...first.output,
      { type: 'function_call_output', call_id: 'call_1', output: '<data>{"celsius":11}</data>' },
    ]);
    // 200 × $0.25 + 800 × $0.025 + 50 × $2, a million tokens.
    expect(await core.db.table('ledger').pluck('amount')).toEqual([170, 170]);
  });

  test('Responses takes pictures, and an unfinished answer makes no call', async () => {
    const maker = await fakeMaker(response([said('So'), called('{"a": {}')], 'incomplete'));
    divert(maker);
    const reply = await ask(openai, { OPENAI_API_KEY: KEY }, { messages: [picture] });
    expect(reply).toMatchObject({ text: 'So', calls: [], cut: true });
    expect(maker.requests[0].body.input[0].content[1].image_url).toBe('data:image/png;base64,AAAA');
  });

  test('a compatible server’s answer is read in parts too, and without the model’s thoughts', async () => {
    const { owner, model } = await startHouse();
    const thinking = { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] };
    for (const content of ['<think>\nMaybe {"a": 1}.\n</think>\n\nYes.', [thinking, { type: 'text', text: 'Yes.' }]]) {
      model.script(Response.json({ choices: [{ message: { content } }] }));
      expect(await owner.say('Well?')).toBe('Yes.');
    }
  });

  test.each([0, -1])('a server that counts %i tokens does not make a call free', async (count) => {
    const { owner, model, core } = await startHouse();
    const usage = { prompt_tokens: count, completion_tokens: count };
    model.script(Response.json({ choices: [{ message: { content: 'Hello.' } }], usage }));
    await owner.say('hi');
    expect((await core.db.table('ledger').first()).amount).toBeGreaterThan(0);
  });

  test('a compatible server gets the cap as max_tokens, unless it refuses that name', async () => {
    const hello = { choices: [{ message: { content: 'Hello.' } }] };
    const message = "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.";
    const maker = await fakeMaker(hello, Response.json({ error: { message } }, { status: 400 }), hello, hello);
    for (const model of ['llama3', 'o3', 'o3'])
      expect((await ask(openai, { OPENAI_BASE_URL: maker.url }, {}, model)).text).toBe('Hello.');
    expect(maker.requests.map(({ body }) => [body.max_tokens, body.max_completion_tokens])).toEqual([
      [300, undefined],
      [300, undefined],
      [undefined, 300],
      [undefined, 300],
    ]);
  });
});

test.each([
  ['ANTHROPIC', anthropic, 'https://api.anthropic.com'],
  ['OPENAI', openai, 'https://api.openai.com'],
])('the %s SDK takes no key, address or header from the process', async (prefix, provider, origin) => {
  const maker = await fakeMaker({ content: [], output: [] });
  const meant = divert(maker);
  for (const name of ['API_KEY', 'AUTH_TOKEN', 'ADMIN_KEY', 'ORG_ID', 'PROJECT_ID'])
    vi.stubEnv(`${prefix}_${name}`, 'stray');
  vi.stubEnv(`${prefix}_BASE_URL`, `${maker.url}/stray`);
  vi.stubEnv(`${prefix}_CUSTOM_HEADERS`, 'x-gateway-key: stray');
  await expect(ask(provider, {})).rejects.toThrow('model-needs-setting');
  await ask(provider, { [`${prefix}_API_KEY`]: KEY });
  expect(meant).toEqual([origin]);
  expect(JSON.stringify(maker.requests)).toContain(KEY);
  expect(JSON.stringify(maker.requests)).not.toContain('stray');
});

test.each([openai, anthropic])('the bundled prices of $name are those of their source', async (provider) => {
  const providerId = provider.name;
  const names = findProvider({ providerId }).models.flatMap(({ id }) => [id, `${id}-2025-08-07`]);
  const unknown = await provider.price('not-yet-released', 1000);
  let compared = 0;
  for (const name of names) {
    for (const input of [1000, 300_000]) {
      const source = calcPrice({ input_tokens: input, cache_read_tokens: 500, output_tokens: 100 }, name, {
        providerId,
      });
      if (!source?.model_price.input_mtok || !source.model_price.output_mtok) continue;
      const cost = costOf({ input, cacheRead: 500, output: 100 }, await provider.price(name, input));
      expect(Math.abs(cost - source.total_price * 1e6), name).toBeLessThan(1.001);
      compared++;
    }
    expect((await provider.price(name, 1000)).output).toBeLessThanOrEqual(unknown.output);
  }
  expect(compared).toBeGreaterThan(40);
  expect(unknown.input).toBeGreaterThan(0);
});
