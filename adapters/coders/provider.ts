/** A program as a model: one process for each answer, with its own tools off and ours listed over MCP. */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  Failure,
  MINUTE,
  type ModelMessage,
  type ModelProvider,
  OutcomeUnknown,
  t,
  type Usage,
} from '../../domain/core/index.ts';
import { type Place, type Program, reportsOf, type Start } from './program.ts';
import { offerTools } from './tools.ts';

const LONGEST_TURN = 10 * MINUTE;
/** After a tool call, how long to wait for the rest of the answer: before its usage has come, and after. */
const PATIENCE_MS = { open: MINUTE, ended: 100 };
/** Codex asks its model again on its own after a malformed call. */
const MOST_CALLS = 3;

const TRANSCRIPT = `The conversation so far comes as one message, in <user>, <assistant>, <tool_call> and <tool_result> tags.
Go on from its end as the assistant. Write no such tags: answer in plain words, or really call a tool.`;

export interface Turn {
  model: string;
  /** A file that holds the system prompt. */
  system: string;
  /** The conversation, a message each. */
  parts: string[];
  images: { mime: string; base64: string }[];
  maxTokens: number;
  /** The address of our MCP server, if there are tools. */
  tools: string | undefined;
}

type Reply = Awaited<ReturnType<ModelProvider['complete']>>;

/** No text can close its own tag or open another. */
const tagged = (tag: string, text: string): string =>
  `<${tag}>\n${text.replace(/<(?=\/?(user|assistant|tool_call|tool_result)>)/gi, '&lt;')}\n</${tag}>`;

/** The programs take no earlier turns, so these are written out. */
function written(message: ModelMessage): string[] {
  if (message.role !== 'assistant') return [tagged(message.role === 'tool' ? 'tool_result' : 'user', message.text)];
  const calls = (message.calls ?? []).map(({ name, args }) => tagged('tool_call', `${name} ${args}`));
  return message.text ? [tagged('assistant', message.text), ...calls] : calls;
}

const sum = (a: Usage | undefined, b: Usage): Usage => ({
  input: (a?.input ?? 0) + b.input,
  output: (a?.output ?? 0) + b.output,
  cacheRead: (a?.cacheRead ?? 0) + (b.cacheRead ?? 0),
  cacheWrite: (a?.cacheWrite ?? 0) + (b.cacheWrite ?? 0),
});

/** Ends the program as soon as its model has answered. */
async function replyOf(program: Program, how: Start, place: Place): Promise<Reply> {
  const enough = new AbortController();
  const reply: Reply = { text: '', calls: [], cut: false };
  let [answers, timer] = [0, setTimeout(() => enough.abort(), LONGEST_TURN)];
  try {
    const signal = AbortSignal.any([place.signal, enough.signal]);
    for await (const report of reportsOf(program, how, { ...place, signal })) {
      if ('text' in report) reply.text = [reply.text, report.text].filter(Boolean).join('\n\n');
      else if ('call' in report) reply.calls.push(report.call);
      else {
        reply.usage = sum(reply.usage, report.usage);
        reply.cut ||= report.cut === true || ++answers === MOST_CALLS;
      }
      if (reply.cut) enough.abort();
      if (reply.calls.length === 0) continue;
      clearTimeout(timer);
      timer = setTimeout(() => enough.abort(), PATIENCE_MS[reply.usage ? 'ended' : 'open']);
    }
  } catch (error) {
    // A call to a tool that is not listed makes the program fail, and is the agent's to answer.
    if (reply.calls.length === 0)
      throw reply.usage && error instanceof Failure ? new OutcomeUnknown(error.text) : error;
  } finally {
    clearTimeout(timer);
  }
  place.signal.throwIfAborted();
  if (reply.cut) return { ...reply, calls: [] };
  if (enough.signal.aborted && reply.calls.length === 0)
    throw new OutcomeUnknown(t('coder-timed-out', { title: program.title, minutes: LONGEST_TURN / MINUTE }));
  return reply;
}

/** `prepare` may leave files in the place, which is an empty folder. */
export const completing =
  (program: Program, prepare: (turn: Turn, place: Place) => Promise<Start>): ModelProvider['complete'] =>
  async (model, { system, messages, tools, maxTokens }, settings, signal) => {
    const server = tools?.length ? await offerTools(tools) : undefined;
    const place = { cwd: await mkdtemp(join(tmpdir(), 'retinue-')), settings, signal };
    try {
      const turn = {
        model,
        maxTokens,
        system: join(place.cwd, 'system.txt'),
        parts: messages.flatMap(written),
        images: messages.flatMap((message) => (message.role === 'user' && message.images) || []),
        tools: server?.url,
      };
      await writeFile(turn.system, `${system}\n\n${TRANSCRIPT}`);
      return await replyOf(program, await prepare(turn, place), place);
    } finally {
      await server?.close();
      await rm(place.cwd, { recursive: true, force: true });
    }
  };
