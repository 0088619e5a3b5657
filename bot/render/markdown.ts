import { Lexer, type MarkedToken, type Token, Tokenizer, type TokensList } from 'marked';
import type { Span } from '../../domain/core/index.ts';

type Style = Omit<Span, 'text'>;

const plain = (text: string): Span => ({ text });

const DEEPEST_NESTING = 10;
/** In the units of `effortOf`: about a fifth of a second, and several times what the longest answer takes. */
const MOST_EFFORT = 3e8;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/** At worst, marked scans the rest of a paragraph from each character and each mark, and again from each link. */
const effortOf = (text: string): number =>
  text.length * (2 * text.length + count(text, /[*_~`[<]/g) * (10 + count(text, /\]\(/g)));

/** A line such as "[Note]: important" is text, where marked would drop it as the definition of a link. */
class WithoutDefinitions extends Tokenizer {
  override def(): undefined {
    return undefined;
  }
}

/** Leaves as plain text whatever would take too long or nest too deep. */
class BoundedLexer extends Lexer {
  #depth = 0;
  #effortLeft = MOST_EFFORT;

  constructor() {
    super({ gfm: true, tokenizer: new WithoutDefinitions() });
  }

  override blockTokens(raw: string, tokens: Token[] = [], clipped?: boolean): TokensList {
    this.#depth++;
    if (this.#depth > DEEPEST_NESTING) tokens.push({ type: 'text', raw, text: raw });
    else super.blockTokens(raw, tokens, clipped);
    this.#depth--;
    return tokens as TokensList;
  }

  override inlineTokens(raw: string, tokens: Token[] = []): Token[] {
    const effort = effortOf(raw);
    if (effort > this.#effortLeft) {
      tokens.push({ type: 'text', raw, text: raw });
      return tokens;
    }
    this.#effortLeft -= effort;
    return super.inlineTokens(raw, tokens);
  }
}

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
        const bare = !token.raw.includes('[') || (token.text === token.href && !token.title);
        if (bare) return [{ ...style, text: token.text }];
        return [
          ...(token.type === 'link' ? inline(token.tokens, style) : [plain(token.text)]),
          plain(` (${[token.href, token.title].filter(Boolean).join(' ')})`),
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
      // One word after the fence names the language. More than one is part of the text.
      return [
        {
          text: /\W/.test(token.lang?.replace(/[+#-]/g, '') ?? '') ? `${token.lang}\n${token.text}` : token.text,
          code: 'block',
        },
      ];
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
      // Cells beyond the header's count are dropped by marked.
      const cells = [token.header, ...token.rows].flat().map(({ text }) => text);
      const content = /[^\s|:\\-]/g;
      if (count(cells.join(''), content) < count(token.raw, content)) return [plain(token.raw.trimEnd())];
      const header = token.header.map((cell) => inline(cell.tokens, { bold: true }));
      const rows = [header, ...token.rows.map((row) => row.map((cell) => inline(cell.tokens)))];
      return joinSpans(
        rows.map((row) => joinSpans(row, ' | ')),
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
export const markdownSpans = (markdown: string): Span[] => blocks(new BoundedLexer().lex(markdown), '\n\n');
