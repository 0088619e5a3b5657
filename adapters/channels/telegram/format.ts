import type { Span } from '../../../domain/core/index.ts';
import { escapeHtml } from '../entities.ts';

/** Telegram turns a bare @name into a mention, but not inside code. The @ of a mail address or a URL is neither. */
const MENTION = /(?<![\w@./-])@[a-z]\w{3,31}/gi;

export function formatHtml(spans: Span[]): string {
  return spans
    .map(({ text, bold, italic, strike, code }) => {
      if (code) return code === 'block' ? `<pre>${escapeHtml(text)}</pre>` : `<code>${escapeHtml(text)}</code>`;
      const tags = [bold && 'b', italic && 'i', strike && 's'].filter(Boolean);
      return tags.reduce<string>(
        (html, tag) => `<${tag}>${html}</${tag}>`,
        escapeHtml(text).replace(MENTION, '<code>$&</code>'),
      );
    })
    .join('');
}
