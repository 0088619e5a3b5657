/** Keeping names off the public page. */
import { fold } from '../core/index.ts';

const WORD = /[\p{L}\p{M}\p{N}\p{Cf}]+/gu;
/** Scripts in which nothing marks where a name ends. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;
const GAP = '[…]';

const plain = (word: string): string => fold(word).replace(/\p{Cf}/gu, '');

/** The name run together, and each word of it but for initials, numbers and particles such as "da" or "van". */
function formsOf(name: string): string[] {
  const words = name.match(WORD) ?? [];
  const isParticle = (word: string): boolean => /^\p{Ll}{2,3}$/u.test(word) && /\p{Lu}/u.test(name);
  const own = words.filter((word) => UNSPACED.test(word) || !(/^(.|\d+)$/u.test(word) || isParticle(word)));
  return [words.join(''), ...own].map(plain).filter(Boolean);
}

/** Returns what leaves a gap in a text for each of `names`, whatever its case and accents. */
export function withoutNames(names: string[]): (text: string) => string {
  const forms = new Set(names.flatMap(formsOf));
  const unspaced = [...forms].filter((form) => UNSPACED.test(form));
  const isName = (word: string): boolean =>
    [word, ...word.split(/\p{N}+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{sc=Latin})(?=\p{Lo})|(?<=\p{Lo})(?=\p{sc=Latin})/u)].some(
      (piece) => forms.has(plain(piece)),
    );
  return (text) =>
    unspaced
      .reduce((rest, form) => rest.replaceAll(form.normalize(), GAP), text.normalize())
      .replace(WORD, (word) => (isName(word) ? GAP : word))
      .replace(/\[…\]([ -]\[…\])+/g, GAP);
}
