import { z } from 'zod';
import type { MessageRow, SummaryRow } from '../../db/schema/chat.ts';
import { wordsOf } from '../../db/terms.ts';
import { memory } from '../catalogue/index.ts';
import type { Enclosed } from '../chat/index.ts';
import type { Core, Run, RunRecord, Step } from '../core/index.ts';
import type { Wording } from '../lessons/index.ts';

const LONGEST_OWN_MESSAGE = 500;
/** A blank line, a quotation or a mail header: the marks of something pasted. */
const PASTED = /\n\s*\n|["“”«»`]|^\s*(>|(from|subject|de|ass?unto|fwd?):)/im;

export const FROM_PERSON = 'person';

/** What the person asked in a chat turn. */
export const requestOf = ({ kind, input }: Pick<RunRecord, 'kind' | 'input'>): string | undefined =>
  kind === 'chat.turn' ? z.object({ text: z.string() }).parse(input).text : undefined;

/** Whether a message reads as typed by the person, rather than pasted from somewhere. */
export const isTyped = (message: string): boolean => message.length <= LONGEST_OWN_MESSAGE && !PASTED.test(message);

/** Whether the note's words stand in a statement of the request, together, in order and with its every "not". */
function isOwnWords(wording: Wording, request: string, note: string): boolean {
  const words = wording.telling(note).join(' ');
  if (!words || !isTyped(request) || wordsOf(note).length > 2 * wordsOf(request).length) return false;
  return [request, ...request.split(/(?<=[.!?;])\s+|\n/)].some(
    (sentence) =>
      !sentence.includes('?') &&
      ` ${wording.telling(sentence).join(' ')} `.includes(` ${words} `) &&
      wording.negations(sentence) === wording.negations(note),
  );
}

/** A search of memory brings in nothing from outside, unless it found what an assistant or a routine once wrote. */
const broughtText = ({ action, record }: Step): boolean =>
  action !== memory.search.name ||
  (memory.search.output.safeParse(record.result).data?.messages.some(({ from }) => from !== FROM_PERSON) ?? false);

/** Whether anything that was read can be in the turn's prompt: read now, or since the conversation began. */
async function hasRead(core: Core, { id, row, scope: { chatId } }: Run): Promise<boolean> {
  const { db, runs } = core;
  const { files = [], images = [] } = row.input as Enclosed;
  if (files.length + images.length > 0) return true;
  const summary = chatId ? await db.table<SummaryRow>('summaries').where({ chatId }).first() : undefined;
  // A summary may carry something from any earlier message, while a fresh start leaves an empty one.
  const live = () =>
    db
      .table<MessageRow>('messages')
      .where({ chatId: chatId ?? 0 })
      .where('id', '>', summary && !summary.text ? summary.throughId : 0);
  if (await live().whereNotIn('role', ['user', 'assistant']).first('id')) return true;
  const since = (await live().orderBy('id').first('at'))?.at ?? Number.MAX_SAFE_INTEGER;
  const earlier = runs
    .query()
    .where({ subject: `chat:${chatId}`, kind: 'chat.turn' })
    .where('endedAt', '>=', since);
  const reads = () =>
    db
      .table<Step>('steps')
      .where((turns) => turns.where({ runId: id }).orWhereIn('runId', earlier.clone().select('id')))
      .where({ risk: 'read' });
  if (await reads().whereNot({ action: memory.search.name }).first('id')) return true;
  return (await reads()).some(broughtText);
}

/** The one case in which an assistant's note is confirmed: the person has just said it, and nothing was read. */
export async function isTrusted(run: Run, wording: Wording, note: string): Promise<boolean> {
  const request = requestOf(run.row);
  return request !== undefined && isOwnWords(wording, request, note) && !(await hasRead(run.core, run));
}
