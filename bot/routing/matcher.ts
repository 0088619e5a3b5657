import { fold } from '../../domain/core/index.ts';

/** Without case, accents, or the punctuation and emoji that people put around an answer. A minus sign stays. */
const bare = (words: string): string =>
  fold(words).replace(/^(?:(?!-\d)[^\p{L}\p{N}])+|(?<=[\p{L}\p{N}])[^\p{L}\p{N}]+$/gu, '') || fold(words);

export interface Match {
  index: number;
  by: 'name' | 'number' | 'prefix';
}

/** The one label that an answer means. A name comes before a number, since options can be numbers themselves. */
export function match(answer: string, labels: string[]): Match | undefined {
  const only = (test: (label: string) => boolean, by: Match['by']): Match | undefined => {
    const hits = labels.flatMap((label, index) => (test(label) ? [index] : []));
    return hits.length === 1 ? { index: hits[0] as number, by } : undefined;
  };
  const said = bare(answer);
  if (!said) return undefined;
  const number = /^#?\(?\d+[.)]?$/.test(answer.trim()) ? Number(said) : 0;
  return (
    only((label) => fold(label) === fold(answer), 'name') ??
    only((label) => bare(label) === said, 'name') ??
    (number >= 1 && number <= labels.length ? { index: number - 1, by: 'number' } : undefined) ??
    only((label) => bare(label).startsWith(said), 'prefix')
  );
}
