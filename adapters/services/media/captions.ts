import { oneLine } from '../../../domain/core/index.ts';
import type { Scene } from '../../../domain/media/ports.ts';
import { piecesOf } from '../pieces.ts';

/** Two lines of 42 characters, as broadcasters have it. */
const LONGEST_CUE = 84;

const HEADER = `[Script Info]
ScriptType: v4.00+

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, Alignment
Style: Default,Arial,16,&H00FFFFFF,2

[Events]
Format: Layer, Start, End, Style, Name, MarginL, MarginR, MarginV, Effect, Text
`;

const timeOf = (seconds: number): string => new Date(Math.round(seconds * 1000)).toISOString().slice(12, 22);

/** Players read braces and `\n` as markup and know no escape, so look-alikes and an unseen word joiner stand in. */
const literal = (text: string): string => text.replaceAll('{', '｛').replaceAll('}', '｝').replaceAll('\\', '\\\u2060');

/**
 * The scenes' captions as an ASS file, or undefined if there are none. A long one is shared out over its scene.
 * SubRip would not do, since ffmpeg takes its angle brackets for tags.
 */
export function captionsOf(scenes: Scene[]): string | undefined {
  const cues: string[] = [];
  let now = 0;
  for (const { caption, seconds } of scenes) {
    const text = oneLine(caption);
    let start = now;
    for (const piece of piecesOf(text, LONGEST_CUE)) {
      const end = start + (seconds * piece.length) / text.length;
      cues.push(`Dialogue: 0,${timeOf(start)},${timeOf(end)},Default,,0,0,0,,${literal(piece.trim())}\n`);
      start = end;
    }
    now += seconds;
  }
  return cues.length > 0 ? HEADER + cues.join('') : undefined;
}
