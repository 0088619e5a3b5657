/** Longer words are also indexed under this many letters, so that "allergy" finds "allergic". */
const ROOT_LENGTH = 6;
const LONGEST_WORD = 40;
/** Chinese and Japanese have no spaces, so each of their characters stands for a word. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

/** The words of a text, in their own case and without accents. An apostrophe ends a word. */
export const wordsOf = (text: string): string[] =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(UNSPACED, ' $& ')
    .match(/[\p{L}\p{N}]+/gu) ?? [];

export const lowerWords = (text: string): string[] => wordsOf(text).map((word) => word.toLowerCase());

/** A lower-case word without a common ending. */
const stemOf = (word: string): string =>
  word.slice(0, LONGEST_WORD).replace(/(?<=\p{L}{3})(ing|ies|ed|es|ss|s|e|y)$/u, (end) => (end === 'ss' ? end : ''));

export const rootOf = (word: string): string => (/\d/.test(word) ? word : stemOf(word).slice(0, ROOT_LENGTH));

/** What lower-case words are indexed and looked up by. A term is only letters and digits, so it is never syntax. */
export const termsOf = (words: string[]): string[] => [
  ...new Set(words.flatMap((word) => [stemOf(word), rootOf(word)])),
];

/** Each term carries whose it is, so a search never reads, or is ranked by, what is on another shelf. */
export const shelved = (shelf: string, term: string): string => `${shelf}x${term}`;

/** The SQL function `shelved_terms`, which fills the full-text indexes. */
export const shelvedTerms = (shelf: string, text: string): string =>
  termsOf(lowerWords(text))
    .map((term) => shelved(shelf, term))
    .join(' ');
