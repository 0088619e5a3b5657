import { Info } from 'luxon';
import { type Key, type Translator, t } from '../core/index.ts';

/** Longest first, which is the order in which a delay names them. */
export const UNITS = ['years', 'months', 'weeks', 'days', 'hours', 'minutes', 'seconds'] as const;
export type Unit = (typeof UNITS)[number];

/** Where a word may begin and end. "Friday's" and "to-do" hold no "Friday" or "to". */
export const BEFORE = String.raw`(?<![\p{L}\p{N}/$€£#@_]|[\p{L}\p{N}][.'’-]|\d[:,])`;
export const AFTER = String.raw`(?![\p{L}\p{N}/%@_]|[.'’-][\p{L}\p{N}]|[:,]\d)`;

/** Lower case without accents, letter for letter, so that a place in it is the same place in `text`. */
export const flatten = (text: string): string =>
  text.replace(/[\s\S]/g, (unit) => (/\s/.test(unit) ? ' ' : unit.normalize('NFD').toLowerCase().charAt(0)));

/** A pattern for any of `words`, however they are spaced. */
const anyOf = (words: string[]): string =>
  `(?:${words
    .toSorted((a, b) => b.length - a.length)
    .map((word) => word.replaceAll('.', '\\.').replaceAll(' ', ' +'))
    .join('|')})`;

/** Words that each stand for a value. */
class Terms<Value> {
  readonly pattern: string;
  readonly #values: Map<string, Value>;

  constructor(groups: [Value, string[]][]) {
    this.#values = new Map(groups.flatMap(([value, words]) => words.map((word) => [word, value] as const)));
    this.pattern = anyOf([...this.#values.keys()]);
  }

  get(word = ''): Value | undefined {
    return this.#values.get(word.replace(/ +/g, ' '));
  }
}

/** One language's words for times: the catalogue's `when-…` lists, and the calendar's own names. */
export class Vocabulary {
  readonly units: Terms<Unit>;
  readonly numbers: Terms<number>;
  /** Days from today. */
  readonly days: Terms<number>;
  /** The hour that a part of the day stands for. */
  readonly parts: Terms<number>;
  readonly hours: Terms<number>;
  /** Minutes from the hour, as in "half past". */
  readonly shifts: Terms<number>;
  /** From 1, for Monday. */
  readonly weekdays: Terms<number>;
  /** The name as it is properly spelled. */
  readonly months: Terms<string>;
  /** From 1, for January. With the spellings that the calendar lacks. */
  readonly monthNumbers: Terms<number>;
  /** "At 3" may well mean the afternoon. */
  readonly twelveHour: boolean;
  /** "18h" is a time of day rather than a length of time. */
  readonly writesHours: boolean;

  constructor(
    private readonly translator: Translator,
    readonly language: string,
  ) {
    this.units = new Terms(UNITS.map((unit) => [unit, this.#list(`when-${unit}`)]));
    this.numbers = this.#numbered('when-numbers');
    this.days = this.#numbered('when-near-days');
    this.parts = this.#numbered('when-day-parts');
    this.hours = this.#numbered('when-named-hours');
    this.shifts = this.#numbered('when-around-the-hour');
    this.weekdays = this.#numbered('when-weekdays');
    const names = (['long', 'short'] as const).flatMap((length) => Info.months(length, { locale: language }));
    const spelled = names.map((name) => name.replace('.', ''));
    this.months = new Terms(spelled.map((name) => [name, [flatten(name)]]));
    this.monthNumbers = this.#numbered(
      'when-month-spellings',
      spelled.map((name, at) => [(at % 12) + 1, [flatten(name)]]),
    );
    this.twelveHour = this.#read('when-spoken-hours') === '12';
    this.writesHours = !new Intl.DateTimeFormat(language, { hour: 'numeric' }).resolvedOptions().hour12;
  }

  /** A pattern for any word of these lists. */
  any(...keys: Key[]): string {
    return anyOf(keys.flatMap((key) => this.#list(key)));
  }

  #read(key: Key): string {
    return flatten(this.translator.translate(t(key), { language: this.language, zone: 'UTC' }));
  }

  #list(key: Key): string[] {
    return commaSeparated(this.#read(key));
  }

  /** A list written as `1: a, one; 2: two`. */
  #numbered(key: Key, known: [number, string[]][] = []): Terms<number> {
    const groups = this.#read(key)
      .split(';')
      .map((group) => group.split(':'));
    return new Terms(known.concat(groups.map(([value, words = '']) => [Number(value), commaSeparated(words)])));
  }
}

const commaSeparated = (words: string): string[] => words.split(',').map((word) => word.trim());
