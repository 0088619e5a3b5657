import { onTestFinished } from 'vitest';
import { serve } from '../fakes/server.ts';
import { watcher } from '../support/until.ts';

const stream = (events) =>
  new Response(events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join(''), {
    headers: { 'content-type': 'text/event-stream' },
  });

function messages({ model }, parts, id, { usage: { input, output }, cut }) {
  const blocks = parts.flatMap((part, index) => [
    {
      type: 'content_block_start',
      index,
      content_block: part.tool
        ? { type: 'tool_use', id: `toolu_${id}_${index}`, name: part.tool, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index,
      delta: part.tool
        ? { type: 'input_json_delta', partial_json: JSON.stringify(part.args) }
        : { type: 'text_delta', text: part },
    },
    { type: 'content_block_stop', index },
  ]);
  const usage = { input_tokens: input, output_tokens: 1 };
  const stop_reason = cut ? 'max_tokens' : parts.some(({ tool }) => tool) ? 'tool_use' : 'end_turn';
  return stream([
    {
      type: 'message_start',
      message: { id: `msg_${id}`, type: 'message', role: 'assistant', model, content: [], usage },
    },
    ...blocks,
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: output } },
    { type: 'message_stop' },
  ]);
}

function responses(parts, id, { input, output }) {
  const items = parts.map((part, index) =>
    part.tool
      ? {
          type: 'function_call',
          call_id: `call_${id}_${index}`,
          name: part.tool,
          namespace: part.namespace,
          arguments: JSON.stringify(part.args),
        }
      : {
          type: 'message',
          role: 'assistant',
          id: `msg_${id}_${index}`,
          content: [{ type: 'output_text', text: part }],
        },
  );
  const usage = { input_tokens: input, output_tokens: output, total_tokens: input + output };
  return stream([
    { type: 'response.created', response: { id: `resp_${id}` } },
    ...items.map((item) => ({ type: 'response.output_item.done', item })),
    { type: 'response.completed', response: { id: `resp_${id}`, usage } },
  ]);
}

/**
 * A scripted server that streams Anthropic's Messages and OpenAI's Responses, as the coding programs need. An answer is
 * text, `{ tool, args }`, an array of these, a Response, or a function of the request that returns one.
 */
export async function fakeMaker() {
  const { changed, until } = watcher();
  const queue = [];
  const maker = {
    requests: [],
    script: (...answers) => queue.push(...answers),
    otherwise: 'Done.',
    usage: { input: 1000, output: 100 },
    /** Messages end at the output cap. */
    cut: false,
    until,
  };
  const server = await serve(async (http, hungUp) => {
    const { pathname } = new URL(http.url);
    if (http.method !== 'POST' || !/\/(messages|responses)$/.test(pathname)) return new Response('', { status: 404 });
    const text = await http.text();
    const request = { ...JSON.parse(text), text, headers: Object.fromEntries(http.headers) };
    const id = maker.requests.push(request);
    const next = queue.length > 0 ? queue.shift() : maker.otherwise;
    changed();
    const answer = await (typeof next === 'function' ? next(request, hungUp) : next);
    if (answer instanceof Response) return answer;
    const parts = [answer].flat();
    return request.messages ? messages(request, parts, id, maker) : responses(parts, id, maker.usage);
  });
  onTestFinished(server.close);
  return Object.assign(maker, { url: server.url });
}
