import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatStyled } from '../../adapters/channels/signal/format.ts';
import { formatWhatsApp } from '../../adapters/channels/whatsapp/format.ts';
import { shownOnSignal } from '../fakes/signal.ts';
import { shownOnWhatsApp } from '../fakes/whatsapp.ts';

const text = fc.string({ unit: fc.constantFrom(...'ab *_~`|\\\n>'), minLength: 1, maxLength: 8 });
const style = fc.constantFrom(
  {},
  {},
  { bold: true },
  { italic: true },
  { strike: true, bold: true },
  { code: 'inline' },
);
const spans = fc.array(
  fc.tuple(text, style).map(([text, style]) => ({ text, ...style })),
  { maxLength: 4 },
);

test.each([
  ['WhatsApp', formatWhatsApp, shownOnWhatsApp],
  ['Signal', formatStyled, shownOnSignal],
])('on %s, text reads as it was written whatever marks it holds', (_name, format, shown) => {
  const holds = (spans) => expect(shown(format(spans))).toBe(spans.map(({ text }) => text).join(''));
  fc.assert(
    fc.property(spans, (value) => void holds(value)),
    { seed: 5, numRuns: 3000 },
  );
});

test('styles hug their words, line by line', () => {
  const spans = [
    { text: 'Big \nnews ', bold: true },
    { text: 'a_b', code: 'inline' },
  ];
  expect(formatWhatsApp(spans)).toBe('*Big* \n*news* `a_b`');
  expect(formatStyled(spans)).toBe('**Big** \n**news** `a_b`');
});

test('on WhatsApp, addresses, names and lone marks keep their exact characters', () => {
  const text = 'https://example.com/_a_/ snake_case_name ~5 min 2*3*4';
  expect(formatWhatsApp([{ text }])).toBe(text);
  expect(shownOnWhatsApp(formatWhatsApp([{ text: 'a ``` *b*', code: 'block' }]))).toBe('a ``` *b*');
});
