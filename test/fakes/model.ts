import { watcher } from '../support/until.ts';
import { serve } from './server.ts';

/** An answer that calls one tool. Pass an array of these for several at once. */
export const call = (name, args = {}) => ({ tool: name, args });

/**
 * A scripted Chat Completions server. An answer is text, `call(…)`, an array of calls, any other object (sent as JSON
 * text), a Response, or a function of the request that returns one of these.
 */
export async function fakeModel() {
  const { changed, until } = watcher();
  const queue = [];
  const model = {
    /** Each with the request's fields, `text` (all of it as JSON), `last` (the last message) and `bytes`. */
    requests: [],
    /** Queues the next answers, in order. */
    script: (...answers) => queue.push(...answers),
    /** What is answered once the script has run out. */
    otherwise: 'Hello.',
    until,
  };
  const server = await serve(async (http, hungUp) => {
    const text = await http.text();
    const body = JSON.parse(text);
    const request = { ...body, text, last: body.messages.at(-1).content, bytes: Buffer.byteLength(text) };
    const next = queue.length > 0 ? queue.shift() : model.otherwise;
    model.requests.push(request);
    changed();
    const answer = await (typeof next === 'function' ? next(request, hungUp) : next);
    if (answer instanceof Response || answer === 'drop') return answer;

    const calls = [answer].flat().filter((part) => part?.tool);
    const tool_calls = calls.map(({ tool, args }, index) => ({
      id: `call_${model.requests.length}_${index}`,
      type: 'function',
      function: { name: tool, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
    }));
    const message =
      calls.length > 0
        ? { content: null, tool_calls }
        : { content: typeof answer === 'string' ? answer : JSON.stringify(answer) };
    const usage = {
      prompt_tokens: Math.ceil(request.bytes / 4),
      completion_tokens: Math.ceil(JSON.stringify(message).length / 4),
    };
    return { choices: [{ message: { role: 'assistant', ...message }, finish_reason: 'stop' }], usage };
  });
  return Object.assign(model, { url: `${server.url}/v1`, close: server.close });
}
