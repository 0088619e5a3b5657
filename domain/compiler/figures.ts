/** A number as it is written. `3.099` is three thousand in one country and three in another, so it has two readings. */
export interface Figure {
  text: string;
  readings: { value: number; decimals: number }[];
}

const NUMBER = /\d+(?:[.,]\d+)*/g;
/** Digits that are no quantity: links, dates, times of day, the numbers of a list's lines, and names such as Q4. */
const NO_QUANTITY =
  /(https?:\/\/\S+|\d{4}-\d\d-\d\d[\dTZ:.+-]*|\b\d\d?\/\d\d?(?:\/\d+)?\b|\b\d\d?[:h]\d\d(?::\d\d)?\b|^[ *#]*\d\d?[.)]\**(?= )|[A-Za-z]-?\d+(?:[.,]\d+)*)/gm;

function figure(text: string): Figure {
  const digits = text.replace(/\D/g, '');
  const decimals = /[.,](\d+)$/.exec(text)?.[1]?.length ?? 0;
  const grouped = /^[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(text);
  const places = grouped ? [0, decimals] : [decimals];
  return { text, readings: places.map((decimals) => ({ value: Number(digits) / 10 ** decimals, decimals })) };
}

/** `text` with each of its quantities rewritten. */
export const mapFigures = (text: string, change: (figure: Figure) => string): string =>
  text
    .split(NO_QUANTITY)
    .map((piece, index) => (index % 2 ? piece : piece.replace(NUMBER, (found) => change(figure(found)))))
    .join('');

export const figuresIn = (text: string): Figure[] => (text.replace(NO_QUANTITY, ' ').match(NUMBER) ?? []).map(figure);

/** Whether the figure is `number`, rounded or cut to the decimals that it shows. */
const spells = ({ readings }: Figure, number: number): boolean =>
  readings.some(({ value, decimals }) => {
    const [shown, exact] = [Math.round(value * 10 ** decimals), Math.abs(number) * 10 ** decimals];
    return exact - shown > -0.500001 && exact - shown < 0.999999;
  });

/** Whether two figures can be one number, however each is formatted and rounded. */
export const alike = (shown: Figure, source: Figure): boolean =>
  source.readings.some(({ value }) => spells(shown, value));

/** How many of its digits carry information: one for 300, three for 5.47. */
export const precisionOf = ({ text }: Figure): number => text.replace(/\D/g, '').replace(/^0+|0+$/g, '').length;

/** The figure moved by `percent`, and by at least one of its last digit, in its own format. */
export function nudged({ text }: Figure, percent: number): string {
  const digits = text.replace(/\D/g, '');
  const moved = BigInt(digits) + (BigInt(digits) * BigInt(Math.trunc(percent))) / 100n + BigInt(Math.sign(percent));
  if (moved < 0n) return text;
  const written = String(moved).padStart(digits.length, '0');
  let next = written.length - digits.length;
  return written.slice(0, next) + text.replace(/\d/g, () => written.charAt(next++));
}

/** Whether a figure is one of `sources` by more than chance: among many numbers, a short one is always found. */
export function isCopy(figure: Figure, sources: Figure[]): boolean {
  const candidates = new Set(sources.map(({ text }) => text)).size;
  return candidates <= 0.15 * 10 ** precisionOf(figure) && sources.some((source) => alike(figure, source));
}

/** Without the numbers that are part of fixed wording, as in "the last 24 hours" or "top 3". */
export const withoutSpans = (text: string): string =>
  text.replace(
    /\btop \d+|\b\d+[ -]?(h|min|[ap]m|(minut[eo]|hour|hora|day|d[ií]a|week|semana|month)s?|m[eê]s|meses)\b/gi,
    ' ',
  );
