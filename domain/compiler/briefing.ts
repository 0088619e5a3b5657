import { fitted, parametersOf } from '../agent/index.ts';
import { type Action, asData, atLeast, clip, fold } from '../core/index.ts';
import { capabilityOf, countedAs, type Engine, isObject } from '../script/index.ts';
import { Recording } from './recording.ts';
import type { Trace } from './trace.ts';
import { distinct, leavesOf } from './values.ts';

/** What any routine may do, whatever its trace did. */
export const TO_ITS_PERSON = ['notify.send', 'ask.owner'];

/** The items kept of each list and the characters of each text, from generous to meagre. */
const TRIMS = [
  [Infinity, Infinity],
  [30, 4000],
  [10, 1000],
  [3, 200],
] as const;

/** A JSON Schema as a short TypeScript type. */
function shapeOf(schema: unknown): string {
  const { type, properties, required = [], items, anyOf, enum: options } = Object(schema);
  if (options) return options.map((option: unknown) => JSON.stringify(option)).join('|');
  if (anyOf) return anyOf.map(shapeOf).join('|');
  if (type === 'array') return `[${shapeOf(items)}]`;
  if (!isObject(properties)) return [type ?? 'any'].flat().join('|');
  const fields = Object.entries(properties).map(
    ([name, field]) => `${name}${required.includes(name) ? '' : '?'}: ${shapeOf(field)}`,
  );
  return `{${fields.join(', ')}}`;
}

const signatureOf = ({ name, input, output, summary, scoped }: Action): string =>
  `${name}(${shapeOf(parametersOf(input))}) gives ${shapeOf(parametersOf(output))}. ${summary}${scoped ? ' Scoped.' : ''}`;

/** The changes that a request may ask for beyond its trace: those of the services that it names or the trace used. */
export function changesAtHand(engine: Engine, { request, calls }: Trace): string[] {
  const words = fold(request).split(/[^\p{L}\p{N}]+/u);
  const used = calls.map(({ capability }) => capabilityOf(capability).name);
  return [...engine.packs()]
    .filter(({ name, actions }) => words.includes(name) || actions.some((action) => used.includes(action.name)))
    .flatMap(({ actions, audience }) => (audience === 'company' ? [] : actions))
    .filter(({ risk, scoped }) => atLeast(risk, 'reversible') && !scoped)
    .map(({ name }) => name);
}

/** The shapes of the capabilities that the trace used or had at hand, of `others`, and of telling the person. */
export function describeSignatures(engine: Engine, trace: Trace, others: string[]): string {
  const names = [...trace.calls.map(({ capability }) => capability), ...changesAtHand(engine, trace), ...others].map(
    (entry) => countedAs(capabilityOf(entry).name),
  );
  const actions = distinct([...names, ...TO_ITS_PERSON]).flatMap((name) => engine.action(name) ?? []);
  return `Capabilities:\n${actions.map(signatureOf).join('\n')}`;
}

/** The request, and the trace as data in about `room` characters. Trimming spares the items that the trace acted on. */
export function describeTrace(engine: Engine, trace: Trace, room: number): string {
  const { id, request, calls, event, ...rest } = trace;
  const copies = new Recording(engine, trace).copiedTexts();
  const mattered = (item: unknown): boolean =>
    isObject(item) && leavesOf(item).some(({ value }) => copies.has(String(value)));

  function trim(value: unknown, items: number, characters: number): unknown {
    if (typeof value === 'string') return clip(value, characters);
    if (isObject(value))
      return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, trim(inner, items, characters)]));
    if (!Array.isArray(value)) return value;
    const kept = value.filter((item, index) => index < items || mattered(item)).slice(0, 3 * items);
    const left = value.length - kept.length;
    return [...kept.map((item) => trim(item, items, characters)), ...(left > 0 ? [`[trimmed: ${left} more]`] : [])];
  }

  let json = '';
  for (const [items, characters] of TRIMS) {
    const shown = calls.map((call) => ({ ...call, result: trim(call.result, items, characters) }));
    const whole = { ...rest, event: trim(event, items, characters), calls: shown };
    json = fitted(whole, room);
    if (JSON.stringify(whole).length <= room) break;
  }
  return `Request:\n${request}\n\nTrace:\n${asData(json)}`;
}
