import { ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import type { Outgoing, Span } from '../../../domain/core/index.ts';
import { piecesAndBlocks } from '../pieces.ts';
import { escaped } from './escape.ts';

const ROW = 5;

export function formatMarkdown(spans: Span[]): string {
  return piecesAndBlocks(spans)
    .map(({ text, bold, italic, strike, code }) => {
      if (code === 'inline')
        return text.includes('`') ? `\`\` ${text.replace(/`(?=`)/g, '`\u200b')} \`\`` : `\`${text}\``;
      if (code) return `\`\`\`\n${text.replace(/``(?=`)/g, '`\u200b`\u200b')}\n\`\`\``;
      const marks = [strike && '~~', bold && '**', italic && '*'].filter(Boolean);
      return [...marks, escaped(text), ...marks.toReversed()].join('');
    })
    .join('');
}

function rowsOf({ style, title, options }: NonNullable<Outgoing['choices']>): object[][] {
  if (style === 'list') {
    const items = options.map(({ label, token }) => ({ label, value: token }));
    return [[{ type: ComponentType.StringSelect, custom_id: 'choice', placeholder: title, options: items }]];
  }
  const buttons = options.map(({ label, token }) => ({
    type: ComponentType.Button,
    style: ButtonStyle.Secondary,
    label,
    custom_id: token,
  }));
  return Array.from({ length: Math.ceil(buttons.length / ROW) }, (_, row) => buttons.slice(row * ROW, (row + 1) * ROW));
}

/** The same for a send and an edit, since an edit that leaves out `allowed_mentions` pings afresh. */
export const bodyOf = ({ text, choices }: Outgoing): object => ({
  content: text,
  components: (choices ? rowsOf(choices) : []).map((components) => ({ type: ComponentType.ActionRow, components })),
  allowed_mentions: { parse: [] },
  flags: MessageFlags.SuppressEmbeds,
});
