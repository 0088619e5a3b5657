import type { MessageRow, SummaryRow } from '../../db/schema/chat.ts';
import { memory } from '../catalogue/index.ts';
import { stepsOf, type Task } from '../chat/index.ts';
import { type Core, clip, found, HOUR, isoTime } from '../core/index.ts';
import { countedAs, type Engine, type Expectation, flatten } from '../script/index.ts';
import { figuresIn, isCopy, withoutSpans } from './figures.ts';
import { Recording } from './recording.ts';
import type { Trace } from './trace.ts';
import { distinct, shows, swap } from './values.ts';

export const MESSAGE = 'notify.send';
const MOST_EXPECTED = 40;
/** Among this many values, as in a page's links, a single word turns up by chance. */
const MANY_VALUES = 200;
const EARLIER_MESSAGES = 3;

/** How often each thing was done, with the values that came from a read. The assistant's own wording binds nobody. */
function expectationsOf(recording: Recording): Expectation[] {
  const isTelling = (text: string): boolean => recording.data.length < MANY_VALUES || !/^\p{L}+$/u.test(text);
  const copies = [...recording.copiedTexts().keys()].filter(isTelling).sort((a, b) => b.length - a.length);
  const sources = recording.figures().filter(({ value }) => !/\p{L}{3}/u.test(String(value)));
  return distinct([...recording.writes.map(({ capability }) => countedAs(capability)), MESSAGE]).map((capability) => {
    const calls = recording.writes.filter((call) => countedAs(call.capability) === capability);
    let rest = flatten(calls.map(({ args }) => args));
    const texts = copies.filter((text) => {
      const shown = shows(rest, text);
      rest = swap(rest, text, ' ');
      return shown;
    });
    const figures = figuresIn(withoutSpans(rest)).filter(
      (figure) => !recording.gives(figure) && isCopy(figure, sources),
    );
    const contains = distinct([...texts, ...figures.map(({ text }) => text)]).slice(0, MOST_EXPECTED);
    return { capability, count: calls.length, contains };
  });
}

/** What the assistant did in a run, which `event` may have set off. If it sent no message, its answer was the message. */
export async function traceOf(
  core: Core,
  engine: Engine,
  { runId, scope, request, outcome }: Task,
  event?: Trace['event'],
): Promise<Trace> {
  const { createdAt } = found(await core.runs.query().where({ id: runId }).first());
  const { zone } = await core.people.get(scope.personId);
  const calls: Trace['calls'] = (await stepsOf(core, runId))
    .filter(({ state }) => state === 'done' || state === 'simulated')
    // A note that the assistant took on the way is no part of the task.
    .filter(({ action }) => action !== memory.note.name)
    .map(({ action, record: { args, result } }) => ({ capability: action ?? '', args, result }));
  const spoke = calls.some(({ capability }) => engine.action(capability)?.risk === 'notify');
  if (!spoke && outcome) calls.push({ capability: MESSAGE, args: { text: outcome }, result: { ok: true } });
  return {
    id: 'chat',
    request,
    now: isoTime(createdAt, zone),
    calls,
    outcome,
    event,
    expect: expectationsOf(new Recording(engine, { request, calls, event })),
  };
}

/** What the person said just before, without which "make that 9 o'clock" means nothing. */
export async function saidBefore(
  { db, runs }: Core,
  { runId, scope: { personId, chatId = 0 } }: Task,
): Promise<string[]> {
  const { createdAt } = found(await runs.query().where({ id: runId }).first());
  const summary = await db.table<SummaryRow>('summaries').where({ chatId, text: '' }).first();
  const texts = await db
    .table<MessageRow>('messages')
    .where({ chatId, personId, role: 'user' })
    .where('id', '>', summary?.throughId ?? 0)
    .whereBetween('at', [createdAt - HOUR, createdAt - 1])
    .orderBy('id', 'desc')
    .limit(EARLIER_MESSAGES)
    .pluck('text');
  return texts.reverse().map((text) => clip(text, 1000));
}
