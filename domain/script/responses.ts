import { capabilityOf, isObject, type Scenario } from './format.ts';
import { type Circumstances, searchMail } from './mailbox.ts';
import type { Values } from './ports.ts';
import { readTime } from './time.ts';

const SHORTEST_PART = 3;

/** A value's strings, numbers and booleans, a line each. Keys give the order and are left out. */
export const flatten = (value: unknown): string => leaves(value).join('\n');

function leaves(value: unknown): string[] {
  if (Array.isArray(value)) return value.flatMap(leaves);
  if (!isObject(value)) return value === null || value === undefined ? [] : [String(value)];
  return Object.keys(value)
    .sort()
    .flatMap((key) => leaves(value[key]));
}

/** The answer whose key best matches the item, if any does. */
export function answerFor<Answer>(
  answers: Record<string, Answer> | null | undefined,
  item: unknown,
): Answer | undefined {
  const text = flatten(item);
  const scoreOf = (key: string): number =>
    text.includes(key)
      ? 2 * Buffer.byteLength(key)
      : key
          .split(/ [-–—|:] /)
          .map((part) => (text.includes(part.trim()) ? Buffer.byteLength(part.trim()) : 0))
          .reduce((sum, bytes) => sum + (bytes >= SHORTEST_PART ? bytes : 0), 0);
  const scored = Object.entries(answers ?? {}).map(([key, answer]) => ({ score: scoreOf(key), answer }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.answer;
}

function searchCalendar(pool: Values[], args: Values, { zone }: Circumstances): Values[] {
  const [from, to] = [readTime(args.from, zone), readTime(args.to, zone)];
  if (!from || !to) return pool;
  return pool.filter((event) => {
    const start = readTime(event.start, zone);
    return !start || +start === +from || ((readTime(event.end, zone) ?? start) > from && start < to);
  });
}

const POOLS = new Map([
  ['gmail.search', searchMail],
  ['calendar.events', searchCalendar],
]);

/** Answers a scenario's reads: from a pool that each call filters, or else in order, repeating the last. */
export class Responses {
  readonly #served = new Map<string, number>();

  constructor(
    private readonly responses: Scenario['responses'],
    private readonly circumstances: Circumstances,
  ) {}

  next(name: string, args: unknown): unknown {
    if (POOLS.has(name)) return this.items(name, args);
    const results = this.#results(name);
    const served = this.#served.get(name) ?? 0;
    this.#served.set(name, served + 1);
    return results.length === 0 ? [] : results[Math.min(served, results.length - 1)];
  }

  /** The items of all of a capability's responses that these arguments find. */
  items(name: string, args: unknown): Values[] {
    const items = this.#results(name).flat().filter(isObject);
    const search = POOLS.get(name);
    if (!search) return items;
    const seen = new Set<unknown>();
    const distinct = items.filter(({ id }) => !id || (!seen.has(id) && seen.add(id)));
    return search(distinct, isObject(args) ? args : {}, this.circumstances);
  }

  #results(name: string): unknown[] {
    return this.responses
      .filter(({ capability }) => capabilityOf(capability).name === name)
      .map(({ result }) => result);
  }
}
