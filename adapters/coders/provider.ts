/** A program as a model: one process and one call for each answer, with its own tools off and ours listed over MCP. */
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

const TRANSCRIPT = `The conversation so far comes as one message, in <user>, <assistant>, <tool_call> and <tool_result> tags.
Go on from its end as the assistant. Write no such tags: answer in plain words, or really call a tool.`;

interface Turn {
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

/** The program is started with an allowance of one call. Should it make another all the same, it is ended. */
async function replyOf(program: Program, how: Start, place: Place): Promise<Reply> {
  const [enough, late] = [new AbortController(), AbortSignal.timeout(LONGEST_TURN)];
  const reply: Reply = { text: '', calls: [], cut: false };
  try {
    const signal = AbortSignal.any([place.signal, enough.signal, late]);
    for await (const report of reportsOf(program, how, { ...place, signal })) {
      if ('text' in report) reply.text = [reply.text, report.text].filter(Boolean).join('\n\n');
      else if ('call' in report) reply.calls.push(report.call);
      else {
        reply.cut ||= report.cut === true || reply.usage !== undefined;
        reply.usage = sum(reply.usage, report.usage);
      }
      if (reply.cut) enough.abort();
    }
  } catch (error) {
    throw reply.usage && error instanceof Failure ? new OutcomeUnknown(error.text) : error;
  }
  place.signal.throwIfAborted();
  if (late.aborted)
    throw new OutcomeUnknown(t('coder-timed-out', { title: program.title, minutes: LONGEST_TURN / MINUTE }));
  return reply.cut ? { ...reply, calls: [] } : reply;
}

/** `prepare` may leave files in the place, which is an empty folder. */
export const completing =
  (program: Program, prepare: (turn: Turn, place: Place) => Promise<Start>): ModelProvider['complete'] =>
  async (model, { system, messages, tools, maxTokens }, settings, signal) => {
    const server = tools?.length ? await offerTools(tools) : undefined;
    const cwd = await mkdtemp(join(tmpdir(), 'retinue-'));
    const place = { cwd, own: join(cwd, 'program'), settings, signal };
    try {
      const turn = {
        model,
        maxTokens,
        system: join(cwd, 'system.txt'),
        parts: messages.flatMap(written),
        images: messages.flatMap((message) => (message.role === 'user' && message.images) || []),
        tools: server?.url,
      };
      await writeFile(turn.system, `${system}\n\n${TRANSCRIPT}`);
      return await replyOf(program, await prepare(turn, place), place);
    } finally {
      await server?.close();
      await rm(cwd, { recursive: true, force: true });
    }
  };
