import { clip, type Phrase, t } from '../core/index.ts';
import type { Recording } from './recording.ts';
import { distinct, isToken } from './values.ts';

const SHORTEST = 10;
/** A piece of a longer string is only suspect from this many bytes. */
const SHORTEST_PIECE = 32;

async function literalsOf(code: string): Promise<string[]> {
  const [{ parse }, { simple }] = await Promise.all([import('acorn'), import('acorn-walk')]);
  const literals: string[] = [];
  simple(parse(code, { ecmaVersion: 'latest' }), {
    Literal: ({ value }) => void (typeof value === 'string' && literals.push(value)),
    TemplateLiteral: ({ quasis }) => void literals.push(...quasis.map(({ value }) => value.cooked ?? value.raw)),
  });
  return distinct(literals).filter((literal) => [...literal].length >= SHORTEST);
}

/** The strings in the code that were taken from what the trace read. The code must parse. */
export async function memorised(code: string, recording: Recording): Promise<Phrase[]> {
  const read = distinct(recording.data.map(({ value }) => value))
    .filter((value) => typeof value === 'string')
    .filter((text) => Buffer.byteLength(text.trim()) >= SHORTEST && !isToken(text))
    .map((text) => text.toLowerCase());
  return (await literalsOf(code)).flatMap((literal) => {
    const own = literal.toLowerCase();
    const isPiece = Buffer.byteLength(own) >= SHORTEST_PIECE && !isToken(literal) && !recording.gives(own);
    const source = read.find(
      (text) => (own.includes(text) || (isPiece && text.includes(own))) && !recording.gives(text),
    );
    return source ? [t('compiler-memorised', { text: clip(literal, 120) })] : [];
  });
}
