import type { Span } from '../../../domain/core/index.ts';
import { pieces } from '../pieces.ts';

/** WhatsApp has no escapes, but a mark opens nothing when a space follows it. This is the thinnest. */
const HAIR_SPACE = '\u200A';
const WORD_JOINER = '\u2060';
const FENCE = '```';
const MARKS = { bold: '*', italic: '_', strike: '~', code: '`' } as const;
const STYLES = ['code', 'strike', 'italic', 'bold'] as const;
/** An address, which must stay as it is, or a mark where it could open a style. */
const OPENER = /https?:\/\/[^\s`]+|(?<![\p{L}\p{N}])[*_~](?!\s)|`(?!\s)/gu;

const isLetter = (character = ''): boolean => /[\p{L}\p{N}]/u.test(character);

function formatProse(spans: Span[], disarm: (text: string) => string): string {
  const cut = pieces(spans);
  const formatted = cut.map((piece, index) => {
    // Inside a word, marks are shown and not obeyed.
    const inWord = isLetter(cut[index - 1]?.text.at(-1)) || isLetter(cut[index + 1]?.text[0]);
    const usable = STYLES.filter((style) => piece[style] && !inWord && !piece.text.includes(MARKS[style]));
    const inner = usable.includes('code') ? piece.text : disarm(piece.text);
    return inner.endsWith(HAIR_SPACE)
      ? inner
      : usable.reduce((text, style) => MARKS[style] + text + MARKS[style], inner);
  });
  return formatted.join('').replace(/^>/gm, `${WORD_JOINER}>`);
}

/** The markup of both WhatsApp transports. A mark is left alone where no other could pair with it. */
export function formatWhatsApp(spans: Span[]): string {
  const whole = spans.map(({ text }) => text).join('');
  const paired = STYLES.filter(
    (style) => spans.some((span) => span[style]) || whole.indexOf(MARKS[style]) < whole.lastIndexOf(MARKS[style]),
  ).map((style): string => MARKS[style]);
  const disarm = (text: string): string =>
    text.replace(OPENER, (found) => (paired.includes(found) ? found + HAIR_SPACE : found));

  let [formatted, from] = ['', 0];
  for (const [index, { text, code }] of spans.entries()) {
    if (code !== 'block') continue;
    const block = text.replace(/^`|`(?=``)|`$/g, `${HAIR_SPACE}\`${HAIR_SPACE}`);
    formatted += formatProse(spans.slice(from, index), disarm) + FENCE + block + FENCE;
    from = index + 1;
  }
  return formatted + formatProse(spans.slice(from), disarm);
}
