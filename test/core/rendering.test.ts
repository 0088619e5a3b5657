import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatHtml } from '../../adapters/channels/telegram/format.ts';
import { markdownSpans } from '../../bot/render/markdown.ts';
import { renderer } from '../../bot/render/renderer.ts';
import { Catalogues } from '../../bot/render/translator.ts';

const render = renderer(new Catalogues({ now: () => 0 }));
const show = (view, limits) => render(view, { language: 'en', zone: 'UTC' }, { limits, format: formatHtml }, String);

const BITS = [
  'word',
  ' ',
  '\n',
  '\n\n',
  '😀',
  '👨‍👩‍👧',
  'é',
  '<b>',
  '</i>',
  '&amp;',
  '**',
  '_',
  '`',
  '```',
  '@everyone',
  '[a](b)',
];
const words = (maxLength) => fc.string({ unit: fc.constantFrom(...BITS), maxLength, size: 'max' });
const prose = fc.string({
  unit: fc.constantFrom(...BITS, '> ', '- ', '1. ', '|', '# ', '~~'),
  maxLength: 60,
  size: 'max',
});
const text = words(60);
const literal = fc.oneof(text, ...['title', 'bullet', 'code'].map((kind) => fc.record({ [kind]: text })));
const choices = fc.array(fc.record({ label: words(8), control: fc.constant('x') }), { maxLength: 14, size: 'max' });
const between = (min, max) => fc.integer({ min, max });
const limits = fc.record(
  {
    text: between(60, 400),
    textWithChoices: between(40, 60),
    buttons: fc.record({ count: between(1, 12), label: between(8, 40) }),
    list: fc.record({ count: between(1, 12), label: between(8, 40), title: between(4, 20) }),
  },
  { requiredKeys: ['text'] },
);

const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 200 });
const squeeze = (words) => words.replace(/\s/g, '');

/** What Telegram shows for HTML, which must be well formed. */
function shown(html) {
  const open = [];
  const bare = html.replace(/<(\/?)(b|i|s|code|pre)>/g, (_tag, closes, name) => {
    if (closes) expect(open.pop()).toBe(name);
    else open.push(name);
    return '';
  });
  expect(open).toEqual([]);
  expect(bare).not.toMatch(/[<>]|&(?!lt;|gt;|amp;)/);
  return bare.replaceAll('&lt;', '<').replaceAll('&gt;', '>').replaceAll('&amp;', '&');
}

test('every part fits, is well formed and holds whole characters', () => {
  const lines = fc.array(fc.oneof(literal, fc.record({ markdown: prose })), { maxLength: 4 });
  holds(lines, choices, limits, (lines, choices, limits) => {
    const parts = show({ lines, choices }, limits);
    for (const [index, { text, choices: widget }] of parts.entries()) {
      expect(text.length).toBeLessThanOrEqual((widget && limits.textWithChoices) || limits.text);
      expect(shown(text).trim()).not.toBe('');
      expect(text.isWellFormed()).toBe(true);
      if (!widget) continue;
      expect(index).toBe(parts.length - 1);
      expect(widget.options.length).toBeLessThanOrEqual(limits[widget.style].count);
      for (const { label } of widget.options)
        expect(label.isWellFormed() && label.length <= limits[widget.style].label).toBe(true);
    }
  });
});

test('people’s words arrive whole and as text, and ping nobody', () => {
  holds(fc.array(literal, { maxLength: 4 }), limits, (lines, limits) => {
    const parts = show({ lines }, limits).map(({ text }) => text);
    const written = lines.map((line) =>
      line.bullet === undefined ? (line.title ?? line.code ?? line) : `•${line.bullet}`,
    );
    expect(squeeze(parts.map(shown).join(''))).toBe(squeeze(written.join('')));
    for (const html of parts) expect(html.replace(/<(code|pre)>.*?<\/\1>/gs, 'x')).not.toMatch(/(^|\s)@everyone/);
  });
});

test('every choice can be read in full and taken', () => {
  holds(text, choices, limits, (line, choices, limits) => {
    const parts = show({ lines: [line], choices }, limits);
    const body = squeeze(parts.map(({ text }) => shown(text)).join(''));
    const options = parts.at(-1)?.choices?.options;
    if (options) expect(options.map(({ token }) => token)).toEqual(choices.map((_choice, index) => String(index)));
    if (options) expect(new Set(options.map(({ label }) => label)).size).toBe(choices.length);
    for (const [index, { label }] of choices.entries()) {
      const onButton = options && squeeze(options[index].label) === (squeeze(label) || '…');
      if (!onButton) expect(body).toContain(`${index + 1}.${squeeze(label)}`);
    }
  });
});

test('Markdown loses no word', () => {
  const bit = fc.constantFrom(
    'W',
    'W',
    ' ',
    '\n',
    '\n\n',
    '**',
    '`',
    '> ',
    '- ',
    '|',
    '\n|-|\n',
    '[',
    ']',
    '(',
    ')',
    ': ',
    '<',
    '>',
  );
  const count = (text) => text.split('W').length;
  const examples = [['[W]: W'], ['|W|\n|-|\n|W|W|'], ['[W](x "W")'], ['```W W\nW\n```']];
  const property = (markdown) => {
    const kept = markdownSpans(markdown).map(({ text }) => text);
    expect(count(kept.join(''))).toBeGreaterThanOrEqual(
      count(markdown.replace(/\[(W+)\]\( *<?\1>? *\)/g, '$1').replace(/`{3}.*\n/, '')),
    );
  };
  fc.assert(fc.property(fc.string({ unit: bit, maxLength: 30, size: 'max' }), property), {
    seed: 1,
    numRuns: 1000,
    examples,
  });
});

test.each([
  '*',
  '*a ',
  '**a _',
  '[',
  '[a](',
  '![',
  '> ',
  '- ',
  '`a``',
  '<a ',
  '~~a ',
  '_a ',
  '\\',
  'a@',
  ' ',
  '\u0301',
])('Markdown made of %j over and over is still sent', (bit) => {
  const parts = show({ lines: [{ markdown: `${bit.repeat(60_000 / bit.length)}end` }] }, { text: 4096 });
  expect(shown(parts.at(-1).text)).toMatch(/d$/);
});
