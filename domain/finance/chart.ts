/** A month's spending by day, drawn for a phone. */
import { dotted, type Text, t } from '../core/index.ts';
import { canvas, INKS, label } from '../pictures/index.ts';
import type { Statement } from './statement.ts';

const [WIDTH, HEIGHT] = [560, 360];
const PLOT = { left: 76, right: WIDTH - 24, top: 104, bottom: HEIGHT - 40 };
const COLOURS = { past: '#7fae9b', today: '#1f6f54', limit: '#b4472f' };
const LEAST_SCALE = 10_000;

interface Heading {
  name: string;
  today: string;
  /** The daily limit. */
  limit: number | undefined;
}

/** 1, 2 or 5 times a power of ten, so that at most four of them reach `most`. */
function gridStep(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most / 4));
  return power * ([1, 2, 5].find((times) => times * power * 4 >= most) ?? 10);
}

export function drawSpending(
  { days, total, forecast }: Statement,
  { name, today, limit }: Heading,
  words: (text: Text) => string,
): string {
  const dearest = Math.max(LEAST_SCALE, ...days.map(([, spent]) => spent));
  // A limit far above the spending would flatten the bars, so it is left out.
  const shown = limit !== undefined && limit <= 3 * dearest ? limit : undefined;
  const most = Math.max(dearest, shown ?? 0);
  const step = gridStep(most);
  const lines = Math.ceil(most / step);
  const heightOf = (amount: number): number => (amount / (lines * step)) * (PLOT.bottom - PLOT.top);
  const rule = (amount: number, style: string): string =>
    `<path d="M${PLOT.left} ${PLOT.bottom - heightOf(amount)}H${PLOT.right}" ${style}/>`;
  const slot = (PLOT.right - PLOT.left) / days.length;

  const grid = Array.from({ length: lines + 1 }, (_, line) => line * step).flatMap((usd) => [
    rule(usd, `stroke="${usd === 0 ? INKS.edge : INKS.line}"`),
    label(words({ usd }), {
      x: PLOT.left - 10,
      y: PLOT.bottom - heightOf(usd) + 5,
      size: 14,
      fill: INKS.quiet,
      anchor: 'end',
    }),
  ]);
  const bars = days.flatMap(([day, spent], at) => {
    const [x, height] = [PLOT.left + at * slot, spent && Math.max(2, heightOf(spent))];
    const bar = `<rect x="${x + 2}" y="${PLOT.bottom - height}" width="${slot - 4}" height="${height}" rx="2" fill="${day === today ? COLOURS.today : COLOURS.past}"/>`;
    const date = label(String(at + 1), {
      x: x + slot / 2,
      y: PLOT.bottom + 22,
      size: 14,
      fill: INKS.quiet,
      anchor: 'middle',
    });
    return at === 0 || (at + 1) % 5 === 0 ? [bar, date] : [bar];
  });
  const ceiling = shown && [
    rule(shown, `stroke="${COLOURS.limit}" stroke-dasharray="6 4"`),
    label(words(t('finance-chart-limit', { usd: { usd: shown } })), {
      x: PLOT.right,
      y: PLOT.bottom - heightOf(shown) - 7,
      size: 14,
      fill: COLOURS.limit,
      anchor: 'end',
    }),
  ];
  const summary = dotted(
    t('finance-month', { usd: { usd: total } }),
    t('finance-forecast', { usd: { usd: forecast } }),
  );
  return canvas(WIDTH, HEIGHT, [
    label(name, { x: 24, y: 42, size: 22, bold: true }),
    label(words(summary), { x: 24, y: 68, size: 16, fill: INKS.quiet }),
    ...grid,
    ...bars,
    ...(ceiling || []),
  ]);
}
