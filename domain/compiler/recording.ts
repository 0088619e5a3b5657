import { unescape as percentDecoded } from 'node:querystring';
import { fold } from '../core/index.ts';
import { capabilityOf, type Engine, flatten, isObject } from '../script/index.ts';
import { type Figure, figuresIn } from './figures.ts';
import type { Trace } from './trace.ts';
import { isMoment, isToken, type Leaf, leavesOf, mentions, shows } from './values.ts';

/** Numbers as a request spells them, from two up. The Spanish "dos" is left out, since in Portuguese it is "of the". */
const SPELLED =
  'two dois duas,three tres,four quatro cuatro,five cinco,six seis,seven sete siete,eight oito ocho,nine nove nueve,ten dez diez'.split(
    ',',
  );

/** What an event brings from outside. An answer only repeats the routine's own words. */
export const payloadOf = (event: Trace['event']): unknown[] =>
  isObject(event?.webhook) ? [event.webhook.body, event.webhook.query] : [event?.items];

/** A trace, sorted into what was given, what was read and what was written. */
export class Recording {
  readonly reads: Trace['calls'];
  readonly writes: Trace['calls'];
  /** Everything that came from outside, and so may be different next time. */
  readonly data: Leaf[];
  readonly written: string;
  /** The request and the reads' arguments, folded: what a routine may know beforehand. */
  readonly #given: string;
  readonly #givenNumbers: Set<number>;

  constructor(engine: Pick<Engine, 'action'>, trace: Pick<Trace, 'request' | 'calls' | 'event'>) {
    const calls = trace.calls.filter(({ error }) => !error);
    this.reads = calls.filter(({ capability }) => engine.action(capabilityOf(capability).name)?.risk === 'read');
    this.writes = calls.filter((call) => !this.reads.includes(call));
    this.data = leavesOf([this.reads.map(({ result }) => result), payloadOf(trace.event)]);
    this.written = flatten(this.writes.map(({ args }) => args));
    const args = flatten(this.reads.map((read) => read.args));
    this.#given = fold([trace.request, args, percentDecoded(args.replaceAll('+', ' '))].join('\n'));
    const figures = figuresIn(this.#given.replace(/[a-z]/g, ' '));
    this.#givenNumbers = new Set([
      ...figures.flatMap(({ readings }) => readings.map(({ value }) => value)),
      ...SPELLED.flatMap((words, index) => (words.split(' ').some((word) => this.gives(word)) ? index + 2 : [])),
    ]);
  }

  /** Whether the request or a read's arguments hold this. */
  gives(value: string | number | Figure): boolean {
    if (typeof value === 'object') return value.readings.some((reading) => this.#givenNumbers.has(reading.value));
    return mentions(this.#given, String(value));
  }

  /** Text that is someone's own, rather than a date, a bare number, a service's vocabulary or something given. */
  isContent(text: string): boolean {
    const telling = /\p{L}/u.test(text) && /([\p{L}\p{N}].*){3}/su.test(text.slice(0, 200));
    return telling && !isToken(text) && !isMoment(text) && !this.gives(text);
  }

  /** The strings that were read and then written whole, each with the fields that held it. */
  copiedTexts(): Map<string, Leaf[]> {
    const copies = new Map<string, Leaf[]>();
    for (const leaf of this.data) {
      const text = typeof leaf.value === 'string' ? leaf.value.trim() : '';
      if (copies.has(text)) copies.get(text)?.push(leaf);
      else if (shows(this.written, text) && this.isContent(text)) copies.set(text, [leaf]);
    }
    return copies;
  }

  /** The numbers that were read, on their own or inside text. */
  figures(): (Figure & Leaf)[] {
    return this.data.flatMap((leaf) => figuresIn(String(leaf.value)).map((figure) => ({ ...figure, ...leaf })));
  }
}
