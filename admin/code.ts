import { type Token, tokenizer, tokTypes } from 'acorn';
import { structuredPatch } from 'diff';
import { html } from 'hono/html';
import { clip, SECOND } from '../domain/core/index.ts';
import type { Html } from './layout.ts';

/** Of a step's arguments or result, in characters. */
const LONGEST_DATA = 20_000;
const SOFT_KEYWORDS = new Set(['async', 'await', 'let', 'of', 'static', 'undefined', 'yield']);

function styleOf({ type }: Token, text: string): string | undefined {
  if (type.keyword || (type === tokTypes.name && SOFT_KEYWORDS.has(text))) return 'keyword';
  if ([tokTypes.string, tokTypes.template, tokTypes.backQuote, tokTypes.regexp].includes(type)) return 'string';
  return type === tokTypes.num ? 'number' : undefined;
}

/** Characters that are invisible or reorder the text could make code read as something that it is not. */
const visible = (code: string): string =>
  code.replace(/[\u200b\u202a-\u202e\u2066-\u2069]/g, (mark) => `\\u${mark.charCodeAt(0).toString(16)}`);

const block = (inside: unknown): Html => html`<pre><code>${inside}</code></pre>`;

/** JavaScript in colour. From where it cannot be read as tokens, the rest is plain. */
export function highlighted(code: string): Html {
  const parts: (Html | string)[] = [];
  let done = 0;
  const mark = (style: string | undefined, start: number, end: number): void => {
    if (!style) return;
    parts.push(
      visible(code.slice(done, start)),
      html`<span class="${style}">${visible(code.slice(start, end))}</span>`,
    );
    done = end;
  };
  const onComment = (_block: boolean, _text: string, start: number, end: number): void => mark('comment', start, end);
  try {
    for (const token of tokenizer(code, { ecmaVersion: 'latest', onComment })) {
      mark(styleOf(token, code.slice(token.start, token.end)), token.start, token.end);
    }
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
  }
  return block([...parts, visible(code.slice(done))]);
}

export const json = (value: unknown): string => JSON.stringify(value, null, 2) ?? '';

export const data = (value: unknown): Html =>
  html`<pre>${clip(typeof value === 'string' ? value : json(value), LONGEST_DATA)}</pre>`;

/** The lines that changed, with three around each. Texts too unlike to compare quickly are shown one after the other. */
export function difference(before: string, after: string): Html {
  const whole = (sign: string, text: string): string[] => text.split('\n').map((line) => sign + line);
  const patch = structuredPatch('', '', before, after, '', '', { context: 3, timeout: SECOND / 4 });
  const lines = patch?.hunks.flatMap((hunk, index) => (index > 0 ? [' ⋯', ...hunk.lines] : hunk.lines));
  const line = (raw: string): Html => {
    const text = visible(`${raw[0]} ${raw.slice(1)}`);
    if (raw.startsWith('+')) return html`<ins class="good">${text}</ins>\n`;
    return raw.startsWith('-') ? html`<del class="bad">${text}</del>\n` : html`${text}\n`;
  };
  return block((lines ?? [...whole('-', before), ...whole('+', after)]).filter((raw) => raw[0] !== '\\').map(line));
}
