import type { Span } from '../../domain/core/index.ts';

const styleOf = ({ bold, italic, strike, code }: Span): string => [!!bold, !!italic, !!strike, code].join();
const PLAIN = styleOf({ text: '' });

function merged(spans: Span[]): Span[] {
  const runs: Span[] = [];
  for (const span of spans) {
    const last = runs.at(-1);
    if (last && styleOf(last) === styleOf(span)) last.text += span.text;
    else if (span.text) runs.push({ ...span });
  }
  return runs;
}

/**
 * For markup whose marks must hug their text: cuts `spans` so that no styled piece holds a line break, starts or ends
 * in a space, or touches another. What cannot be styled that way is plain.
 */
export function pieces(spans: Span[]): Span[] {
  const cut: Span[] = [];
  for (const span of merged(spans)) {
    for (const [index, text] of span.text.split(/(\S(?:.*\S)?)/).entries()) {
      const touches = styleOf(cut.at(-1) ?? { text }) !== PLAIN;
      if (text) cut.push(index % 2 === 1 && !touches ? { ...span, text } : { text });
    }
  }
  return merged(cut);
}

/** The same, with code blocks kept whole. */
export function piecesAndBlocks(spans: Span[]): Span[] {
  const at = spans.findIndex(({ code }) => code === 'block');
  if (at < 0) return pieces(spans);
  return [...pieces(spans.slice(0, at)), ...spans.slice(at, at + 1), ...piecesAndBlocks(spans.slice(at + 1))];
}
