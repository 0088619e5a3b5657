/** What Codex prints, logs and saves. */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { parseJson } from '../../domain/core/index.ts';
import type { Reader, Report } from './program.ts';

export const LOG = 'codex_otel.trace_safe';

const event = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('item.completed'),
    item: z.object({ type: z.literal('agent_message'), text: z.string() }),
  }),
  z.object({
    type: z.literal('turn.completed'),
    usage: z.object({ input_tokens: z.number(), cached_input_tokens: z.number(), output_tokens: z.number() }),
  }),
  z.object({ type: z.literal('turn.failed'), error: z.object({ message: z.string() }) }),
]);

const savedCall = z.object({
  payload: z.object({ type: z.literal('function_call'), call_id: z.string(), name: z.string(), arguments: z.string() }),
});

/** Out of allowance, it stops before it reports its model's tool calls, so these are read from the session that it saved. */
async function savedCalls(own: string): Promise<Report[]> {
  const sessions = join(own, 'sessions');
  const file = (await readdir(sessions, { recursive: true }).catch(() => [])).find((name) => name.endsWith('.jsonl'));
  const lines = file ? (await readFile(join(sessions, file), 'utf8')).split('\n') : [];
  return lines
    .flatMap((line) => savedCall.safeParse(parseJson(line)).data?.payload ?? [])
    .map(({ call_id: id, name, arguments: args }) => ({ call: { id, name, args } }));
}

/** Its events give usage only when a whole turn is over, so each call's is read from its log. The total is the stand-in. */
export function reader(): Reader {
  let total: Report[] = [];
  let logged = false;
  return {
    event(json) {
      const { data } = event.safeParse(json);
      if (data?.type === 'item.completed') return [{ text: data.item.text }];
      if (data?.type === 'turn.failed')
        return [{ fault: data.error.message, allowed: /budget (reached|exhausted)/i.test(data.error.message) }];
      if (data) {
        const { input_tokens: input, output_tokens: output, cached_input_tokens: cacheRead } = data.usage;
        total = [{ usage: { input, output, cacheRead } }];
      }
      return [];
    },
    log(line) {
      if (!line.includes(LOG)) return undefined;
      const count = (kind: string): number => Number(new RegExp(` ${kind}_token_count=(\\d+)`).exec(line)?.[1] ?? 0);
      // A connection's warm-up is logged as a call too, with no output.
      if (!line.includes('event.name="codex.sse_event" event.kind=response.completed') || !count('output')) return [];
      logged = true;
      const cached = { cacheRead: count('cached'), cacheWrite: count('cache_write') };
      return [{ usage: { input: count('input'), output: count('output'), ...cached } }];
    },
    end: async (own) => [...(logged ? [] : total), ...(await savedCalls(own))],
  };
}
