import { Info } from 'luxon';
import { lowerWords, rootOf, wordsOf } from '../../db/terms.ts';
import { type Core, type Key, MACHINE, t } from '../core/index.ts';

/** The share of their words that two texts have in common when one is the other worded a little differently. */
const ALIKE = 0.6;

const singular = (word: string): string => word.replace(/(?<=\p{L}{3})s$/u, '');
const isCapitalised = (word: string): boolean => word.length > 1 && /^\p{Lu}/u.test(word);

/** Compares what people write, with no model, in English and one more language. Its word lists are in the locales. */
export class Wording {
  static readonly #known = new Map<string, Wording>();
  readonly #common: Set<string>;
  readonly #negations: Set<string>;
  /** What follows one of these may be a place or a name, even in lower case. */
  readonly #pointers: Set<string>;
  readonly #timesAndNumbers: Set<string>;

  static of(core: Core, language: string): Wording {
    const wording = Wording.#known.get(language) ?? new Wording(core, [...new Set([MACHINE.language, language])]);
    Wording.#known.set(language, wording);
    return wording;
  }

  private constructor({ translator }: Core, languages: string[]) {
    const listed = (key: Key): string[] =>
      languages.flatMap((language) => lowerWords(translator.translate(t(key), { ...MACHINE, language })));
    const calendar = languages.flatMap((locale) =>
      (['long', 'short'] as const).flatMap((length) => [
        ...Info.months(length, { locale }),
        ...Info.weekdays(length, { locale }),
      ]),
    );
    this.#negations = new Set(listed('lesson-words-negation'));
    this.#pointers = new Set(listed('lesson-words-pointer'));
    this.#common = new Set([...listed('lesson-words-common'), ...this.#pointers]);
    this.#timesAndNumbers = new Set([...listed('lesson-words-time'), ...lowerWords(calendar.join(' '))].map(singular));
  }

  /** The words that say something, in lower case and in order. */
  telling(text: string): string[] {
    return lowerWords(text).filter((word) => !this.#common.has(word) && !this.#negations.has(word));
  }

  negations(text: string): number {
    return lowerWords(text).filter((word) => this.#negations.has(word)).length;
  }

  /** From 0, with no telling word in common, to 1. */
  overlap(a: string, b: string): number {
    const [first, second] = [this.#roots(a), this.#roots(b)];
    return (2 * [...first].filter((root) => second.has(root)).length) / (first.size + second.size || 1);
  }

  /** Whether one is the other worded a little differently. Another name, number or day makes it something else. */
  alike(a: string, b: string): boolean {
    if (a === b) return true;
    if (this.overlap(a, b) < ALIKE || !this.negations(a) !== !this.negations(b)) return false;
    const hasOwn = (text: string, other: string): boolean => {
      const words = lowerWords(other).map(singular);
      return this.#particulars(text, false).some((word) => !words.includes(word));
    };
    return !(hasOwn(a, b) && hasOwn(b, a));
  }

  /** Whether they have the same dates, numbers, places and names, in the same order. When in doubt, they do not. */
  sameParticulars(a: string, b: string): boolean {
    const particulars = new Set([a, b].flatMap((text) => this.#particulars(text, true)));
    const inOrder = (text: string): string =>
      lowerWords(text)
        .map(singular)
        .filter((word) => particulars.has(word))
        .join(' ');
    if (inOrder(a) !== inOrder(b) || this.negations(a) !== this.negations(b)) return false;
    // Where nothing shows that the writer gives names a capital, a word put in place of another may be a name.
    const [first, second] = [a, b].map((text) => this.telling(text)) as [string[], string[]];
    const adds = (words: string[], to: string[]): boolean =>
      words.some((word) => !to.some((other) => rootOf(other) === rootOf(word)));
    return !(adds(first, second) && adds(second, first)) || [a, b].some((text) => this.#namesInside(text).length > 0);
  }

  #roots(text: string): Set<string> {
    return new Set(this.telling(text).map(rootOf));
  }

  #namesInside(text: string): string[] {
    return text.split(/[.!?:]\s/).flatMap((sentence) => wordsOf(sentence).slice(1).filter(isCapitalised));
  }

  /** With `doubtful`, also the words that only might be a name or a place. */
  #particulars(text: string, doubtful: boolean): string[] {
    const words = lowerWords(text);
    const sure = [
      ...this.#namesInside(text).map((name) => name.toLowerCase()),
      ...words.filter((word) => /\p{N}/u.test(word) || this.#timesAndNumbers.has(singular(word))),
    ];
    if (!doubtful) return sure.map(singular);
    const pointedAt = words.flatMap((word, index) =>
      this.#pointers.has(word) ? this.telling(words.slice(index + 1).join(' ')).slice(0, 1) : [],
    );
    const opening = text.split(/[.!?:]\s/).flatMap((sentence) => this.telling(wordsOf(sentence)[0] ?? ''));
    return [...sure, ...pointedAt, ...opening].map(singular);
  }
}
