/** `text` in pieces of at most `most` code points, cut at a line, a sentence or a word where there is one. */
export function piecesOf(text: string, most: number): string[] {
  const upTo = (end: string): string => `.{${Math.floor(most / 2)},${most - 2}}${end}`;
  return (
    text.match(new RegExp(`.{1,${most}}$|${upTo('\\n')}|${upTo('[.!?]\\s')}|${upTo('\\s')}|.{1,${most}}`, 'gsu')) ?? []
  );
}
