import type { Outgoing, Span } from '../../../domain/core/index.ts';
import { escapeHtml } from '../entities.ts';
import { piecesAndBlocks } from '../pieces.ts';

const SOFT_HYPHEN = '\u00ad';
const ADDRESS = /(https?:\/\/[^\s<>|`]*[^\s<>|`.,;:!?)'"*_~])/;
/** mrkdwn has no escape, but an invisible character before a mark keeps it from opening a style. */
const OPENING_MARK = /`|(?<![\p{L}\p{N}])([*_~])(?=.*\1)/gu;

export const unescaped = (text: string): string =>
  text.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');

/** Nothing is linked in a verbatim block, so addresses are marked here. */
const prose = (text: string): string =>
  text
    .split(ADDRESS)
    .map((piece, index) =>
      index % 2 ? `<${escapeHtml(piece)}>` : escapeHtml(piece).replace(OPENING_MARK, `${SOFT_HYPHEN}$&`),
    )
    .join('');

export function formatMrkdwn(spans: Span[]): string {
  return piecesAndBlocks(spans)
    .map(({ text, bold, italic, strike, code }) => {
      if (code === 'inline' && !text.includes('`')) return `\`${escapeHtml(text)}\``;
      if (code) return `\`\`\`\n${escapeHtml(text).replace(/``(?=`)/g, `\`${SOFT_HYPHEN}\`${SOFT_HYPHEN}`)}\n\`\`\``;
      const marks = [bold && '*', italic && '_', strike && '~'].filter(Boolean);
      return [...marks, prose(text), ...marks.toReversed()].join('');
    })
    .join('');
}

const plain = (text: string): object => ({ type: 'plain_text', text, emoji: false });

function elementsOf({ style, title, options }: NonNullable<Outgoing['choices']>): object[] {
  const items = options.map(({ label, token }) => ({ text: plain(label), value: token }));
  return style === 'buttons'
    ? items.map((item) => ({ type: 'button', action_id: item.value, ...item }))
    : [{ type: 'static_select', action_id: 'choice', placeholder: plain(title), options: items }];
}

/** A message's blocks, and the `text` that notifications show. */
export const contentOf = ({ text, choices }: Outgoing) => ({
  text,
  parse: 'none',
  blocks: [
    { type: 'section', text: { type: 'mrkdwn', text, verbatim: true }, expand: true },
    ...(choices ? [{ type: 'actions', elements: elementsOf(choices) }] : []),
  ],
});

/** An edit cannot switch previews off, so its addresses are code and not links. */
export const editOf = (message: Outgoing) => ({
  ...contentOf({ ...message, text: message.text.replace(/<([^>]+)>/g, '`$1`') }),
  text: message.text.replace(/<[^>]+>|\S+:\/\/\S+/g, '…'),
  mrkdwn: false,
});
