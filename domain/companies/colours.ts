import type { Department } from './format.ts';

/** What `chart-1` to `chart-8` mean. White text can be read on each. */
export const PALETTE = ['#2f6fb5', '#b4541b', '#2b7a4b', '#8347ad', '#b5366b', '#1a7682', '#85690d', '#b03a30'];
const NEUTRAL = '#5b625d';

/** A department that names no colour known here gets one by its place. */
export function colourOf(department: Department | undefined, all: Department[]): string {
  if (!department) return NEUTRAL;
  const { color = '' } = department;
  if (/^#([\da-f]{3}){1,2}$/i.test(color)) return color;
  const place = Number(/^chart-([1-9]\d?)$/.exec(color)?.[1] ?? all.indexOf(department) + 1);
  return PALETTE[(place - 1) % PALETTE.length] ?? NEUTRAL;
}
