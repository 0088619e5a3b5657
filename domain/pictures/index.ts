/** What the pictures sent to chats have in common. */
import { FONT } from './ports.ts';

export type { Painter } from './ports.ts';

export const INKS = { page: '#f6f5f1', ink: '#1f2421', quiet: '#5b625d', line: '#dfddd5', edge: '#a9aba3' };

interface Lettering {
  x: number;
  /** Its baseline. */
  y: number;
  size: number;
  bold?: boolean;
  fill?: string;
  anchor?: 'start' | 'middle' | 'end';
}

/** Emoji are left out, since the font has none, and so is whatever XML cannot hold. */
const UNDRAWN = /[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}\p{Variation_Selector}\p{C}]/gu;

/** Words in a picture. They stay text, whatever they contain. */
export function label(words: string, { x, y, size, bold, fill = INKS.ink, anchor = 'start' }: Lettering): string {
  const text = words
    .replace(/\s+/g, ' ')
    .replace(UNDRAWN, '')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y}" font-size="${size}" font-weight="${bold ? 600 : 400}" fill="${fill}" text-anchor="${anchor}">${text}</text>`;
}

export const canvas = (width: number, height: number, shapes: string[]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="${FONT}"><rect width="100%" height="100%" fill="${INKS.page}"/>${shapes.join('')}</svg>`;
