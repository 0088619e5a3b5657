import { Lexer, type MarkedToken, type Token } from 'marked';
import type { Span } from '../../domain/core/index.ts';

type Style = Omit<Span, 'text'>;

const plain = (text: string): Span => ({ text });

export const joinSpans = (groups: Span[][], separator: string): Span[] =>
  groups.flatMap((spans, index) => (index === 0 ? spans : [plain(separator), ...spans]));

function inline(tokens: Token[], style: Style = {}): Span[] {
  return (tokens as MarkedToken[]).flatMap((token): Span[] => {
    switch (token.type) {
      case 'strong':
        return inline(token.tokens, { ...style, bold: true });
      case 'em':
        return inline(token.tokens, { ...style, italic: true });
      case 'del':
        // One tilde on each side is more often "about" twice than a deletion.
        return token.raw.startsWith('~~')
          ? inline(token.tokens, { ...style, strike: true })
          : [{ ...style, text: token.raw }];
      case 'codespan':
        return [{ text: token.text, code: 'inline' }];
      case 'br':
        return [plain('\n')];
      case 'escape':
        return [{ ...style, text: token.text }];
      case 'link':
      case 'image': {
        const bare = !token.raw.includes('[') || token.text === token.href;
        if (bare) return [{ ...style, text: token.text }];
        return [
          ...(token.type === 'link' ? inline(token.tokens, style) : [plain(token.text)]),
          plain(` (${token.href})`),
        ];
      }
      default:
        return 'tokens' in token && token.tokens ? inline(token.tokens, style) : [{ ...style, text: token.raw }];
    }
  });
}

function block(token: MarkedToken, indent: string): Span[] {
  switch (token.type) {
    case 'heading':
      return inline(token.tokens, { bold: true });
    case 'code':
      return [{ text: token.text, code: 'block' }];
    case 'hr':
      return [plain('⸻')];
    case 'blockquote':
      return [plain('▎ '), ...blocks(token.tokens, '\n▎ ', indent)];
    case 'list': {
      const items = token.items.map((item, index) => {
        const mark = item.task ? (item.checked ? '☑' : '☐') : token.ordered ? `${Number(token.start) + index}.` : '•';
        return [plain(`${indent}${mark} `), ...blocks(item.tokens, '\n', `${indent}  `)];
      });
      return joinSpans(items, '\n');
    }
    case 'table': {
      const header = token.header.map((cell) => inline(cell.tokens, { bold: true }));
      const rows = [header, ...token.rows.map((row) => row.map((cell) => inline(cell.tokens)))];
      return joinSpans(
        rows.map((cells) => joinSpans(cells, ' | ')),
        '\n',
      );
    }
    case 'html':
      return [plain(token.raw.trimEnd())];
    default:
      return inline([token]);
  }
}

function blocks(tokens: Token[], separator: string, indent = ''): Span[] {
  const visible = (tokens as MarkedToken[]).filter(({ type }) => type !== 'space');
  return joinSpans(
    visible.map((token) => block(token, indent)),
    separator,
  );
}

/** Markdown as styled runs of text. HTML stays text, and every link shows its address. */
export const markdownSpans = (markdown: string): Span[] => blocks(Lexer.lex(markdown), '\n\n');
