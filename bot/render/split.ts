import type { Span } from '../../domain/core/index.ts';

const graphemes = new Intl.Segmenter();

/** The first `count` UTF-16 units of `spans`, and the rest. */
function cut(spans: Span[], count: number): [Span[], Span[]] {
  let left = count;
  for (const [index, span] of spans.entries()) {
    if (span.text.length > left) {
      const head = left > 0 ? [{ ...span, text: span.text.slice(0, left) }] : [];
      return [
        [...spans.slice(0, index), ...head],
        [{ ...span, text: span.text.slice(left) }, ...spans.slice(index + 1)],
      ];
    }
    left -= span.text.length;
  }
  return [spans, []];
}

export const textOf = (spans: Span[]): string => spans.map(({ text }) => text).join('');

/** The best place to end a message at or before `most`: a paragraph, a line, a word, or at least a whole character. */
function boundary(text: string, most: number): number {
  for (const gap of ['\n\n', '\n', ' ']) {
    const at = text.lastIndexOf(gap, most - gap.length);
    if (at > most / 2) return at + gap.length;
  }
  return graphemes.segment(text).containing(most)?.index || most - Number(/[\uDC00-\uDFFF]/.test(text.charAt(most)));
}

/** Splits `spans` into parts that each measure at most `limit`. Together they hold all of the text. */
export function split(spans: Span[], limit: number, measure: (spans: Span[]) => number): Span[][] {
  const parts: Span[][] = [];
  for (let rest = spans; rest.length > 0; ) {
    const [window, beyond] = cut(rest, limit + 1);
    if (beyond.length === 0 && measure(window) <= limit) return [...parts, window];
    let [low, high] = [2, limit];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (measure(cut(window, middle)[0]) <= limit) low = middle;
      else high = middle - 1;
    }
    const [part, after] = cut(rest, boundary(textOf(window), low));
    parts.push(part);
    rest = after;
  }
  return parts;
}
