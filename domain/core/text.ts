import type { Key } from '../../locales/keys.ts';

export type { Key };

export interface Phrase {
  key: Key;
  args?: Record<string, Text | number>;
}

/** Something to say, in no language yet. A bare string is someone's own words and is shown as it is. */
export type Text =
  | string
  | Phrase
  | { time: number }
  | { day: number }
  | { duration: number }
  /** Micro-dollars. */
  | { usd: number }
  /** "a, b and c". */
  | { list: Text[] }
  | { join: Text[]; with: string };

export interface Reader {
  language: string;
  zone: string;
}

/** Port: turns Text into plain words. */
export interface Translator {
  languages: string[];
  has(key: string): key is Key;
  translate(text: Text, reader: Reader): string;
}

/** Models, scripts and logs read English. */
export const MACHINE: Reader = { language: 'en', zone: 'UTC' };

export const t = (key: Key, args?: Phrase['args']): Phrase => (args ? { key, args } : { key });

/** Joins the parts that are present with a middle dot. */
export const dotted = (...parts: (Text | false | null | undefined)[]): Text => ({
  join: parts.filter((part): part is Text => Boolean(part)),
  with: ' · ',
});

/** With every run of spaces, line ends and control characters as one space, and none at the ends. */
export const oneLine = (words: string): string => words.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** Lower case, without accents or extra spaces: the form in which people's words are compared. */
export const fold = (words: string): string => oneLine(words.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase());

/** At most `max` UTF-16 units, ending in an ellipsis if cut, and never in half a surrogate pair. */
export const clip = (words: string, max: number): string =>
  words.length <= max ? words : `${words.slice(0, max - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;

export const toMicro = (usd: number): number => Math.round(usd * 1e6);
export const toUsd = (micro: number): number => micro / 1e6;
