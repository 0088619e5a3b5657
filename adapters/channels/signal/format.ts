import type { Span } from '../../../domain/core/index.ts';
import { pieces } from '../pieces.ts';

/** A backslash escapes a mark, and is itself only special on the way to one. A lone bar is no mark. */
const escaped = (text: string, beforeMark: boolean): string =>
  text.replace(/(\\+)([*~`|])?|[*~`]|\|(?=\|)|(?<=\|)\|/g, (found, slashes?: string, mark?: string, at = 0) => {
    if (!slashes) return `\\${found}`;
    if (mark) return `${slashes}${slashes}\\${mark}`;
    return beforeMark && at + found.length === text.length ? slashes + slashes : slashes;
  });

/** The markup of signal-cli-rest-api's "styled" mode. */
export function formatStyled(spans: Span[]): string {
  const cut = pieces(spans);
  return cut
    .map(({ text, bold, italic, strike, code }, index) => {
      const marks = code ? ['`'] : [strike && '~', bold && '**', italic && '*'].filter(Boolean);
      const inner = escaped(text, marks.length > 0 || index < cut.length - 1);
      return [...marks, inner, ...marks.toReversed()].join('');
    })
    .join('');
}
