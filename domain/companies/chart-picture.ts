import { clip, type Text, t } from '../core/index.ts';
import { canvas, INKS, label } from '../pictures/index.ts';
import type { Chart, Seat } from './chart.ts';

const CARD = { width: 236, height: 56 };
const STEP = { x: CARD.width + 32, y: CARD.height + 12 };
const [MARGIN, HEADING, LEGEND_ROW] = [24, 64, 24];
/** More than this can't be read on a phone. */
const MOST = { seats: 40, depth: 4, departments: 12 };
const WORKING = '#1f9d55';
const WAITING = '#9a6b00';

type Mark = (x: number, y: number) => string;

const dot: Mark = (x, y) => `<circle cx="${x}" cy="${y}" r="6" fill="${WORKING}"/>`;
const key: Mark = (x, y) =>
  `<g transform="translate(${x} ${y})" fill="none" stroke="${WAITING}" stroke-width="2" stroke-linecap="round"><circle cx="-4.5" r="3.5"/><path d="M-1 0H8V4M4 0V3"/></g>`;
const pause: Mark = (x, y) => `<path d="M${x - 3} ${y - 6}v12m6 0v-12" stroke="${INKS.quiet}" stroke-width="3"/>`;
const count =
  (waiting: number): Mark =>
  (x, y) =>
    `<circle cx="${x}" cy="${y}" r="10" fill="#faf0d5"/>${label(waiting > 99 ? '99+' : String(waiting), { x, y: y + 4, size: 11, bold: true, fill: WAITING, anchor: 'middle' })}`;

function card(seat: Seat, x: number, y: number, hidden: number): string {
  const marks = [
    seat.working && dot,
    seat.waiting > 0 && count(seat.waiting),
    seat.missing && key,
    seat.paused && pause,
  ];
  const shown = marks.filter((mark) => typeof mark === 'function');
  const initial = /[\p{L}\p{N}]/u.exec(`${seat.avatar ?? ''}${seat.name}`)?.[0].toUpperCase() ?? '';
  return [
    `<g transform="translate(${x} ${y})">`,
    `<rect width="${CARD.width}" height="${CARD.height}" rx="10" fill="#fff" stroke="${INKS.line}"/>`,
    `<rect x="10" y="10" width="36" height="36" rx="8" fill="${seat.colour}"/>`,
    label(initial, { x: 28, y: 34, size: 17, bold: true, fill: '#fff', anchor: 'middle' }),
    label(clip(seat.name, 19 - Math.ceil(2.5 * shown.length)), { x: 56, y: 25, size: 15, bold: true }),
    label(clip(seat.title, 25), { x: 56, y: 43, size: 13, fill: INKS.quiet }),
    ...shown.map((mark, at) => mark(CARD.width - 18 - 22 * at, 19)),
    hidden > 0
      ? label(`+${hidden}`, { x: CARD.width + 3, y: CARD.height - 6, size: 11, bold: true, fill: INKS.quiet })
      : '',
    '</g>',
  ].join('');
}

/** Those nearest the top, as many as fit. */
function fitting(top: Seat): Set<Seat> {
  const seats = [top];
  let level = [top];
  for (let depth = 0; depth < MOST.depth; depth++) {
    level = level.flatMap(({ reports }) => reports);
    seats.push(...level);
  }
  return new Set(seats.slice(0, MOST.seats));
}

const headcount = (seats: Seat[]): number => seats.reduce((sum, { reports }) => sum + 1 + headcount(reports), 0);

/** The tree grows from left to right, which suits a phone held upright. `whole` is false if some members did not fit. */
export function drawChart(
  { name, departments, top }: Chart,
  words: (text: Text) => string,
): { svg: string; whole: boolean } {
  const seats = fitting(top);
  const drawn: string[] = [];
  let [rows, columns] = [0, 2];
  function place(seat: Seat, depth: number): number {
    const x = MARGIN + depth * STEP.x;
    const ys = seat.reports.filter((report) => seats.has(report)).map((report) => place(report, depth + 1));
    const y = ys.length > 0 ? (Math.min(...ys) + Math.max(...ys)) / 2 : HEADING + STEP.y * rows++;
    const [bend, middle] = [(STEP.x - CARD.width) / 2, CARD.height / 2];
    const lines = ys.map((to) => `M${x + CARD.width} ${y + middle}h${bend}V${to + middle}h${bend}`);
    drawn.push(`<path d="${lines.join('')}" fill="none" stroke="${INKS.edge}" stroke-width="1.5"/>`);
    drawn.push(card(seat, x, y, headcount(seat.reports.filter((report) => !seats.has(report)))));
    columns = Math.max(columns, depth + 1);
    return y;
  }
  place(top, 0);

  const some = (has: (seat: Seat) => unknown): boolean => [...seats].some(has);
  const swatch =
    (colour: string): Mark =>
    (x, y) =>
      `<rect x="${x - 7}" y="${y - 7}" width="14" height="14" rx="4" fill="${colour}"/>`;
  const legend = [
    ...departments
      .slice(0, MOST.departments)
      .map(({ name, colour }) => ({ mark: swatch(colour), text: name, shown: true })),
    { mark: dot, text: t('company-legend-working'), shown: some(({ working }) => working) },
    { mark: count(1), text: t('company-legend-waiting'), shown: some(({ waiting }) => waiting) },
    { mark: key, text: t('company-legend-missing'), shown: some(({ missing }) => missing) },
    { mark: pause, text: t('company-paused'), shown: some(({ paused }) => paused) },
  ].filter(({ shown }) => shown);
  const below = HEADING + STEP.y * rows + LEGEND_ROW / 2;
  for (const [at, { mark, text }] of legend.entries()) {
    const [x, y] = [MARGIN + 10 + STEP.x * (at % columns), below + LEGEND_ROW * Math.floor(at / columns)];
    drawn.push(mark(x, y), label(clip(words(text), 32), { x: x + 16, y: y + 5, size: 13, fill: INKS.quiet }));
  }
  drawn.push(label(clip(name, 21 * columns), { x: MARGIN, y: 42, size: 21, bold: true }));
  const height = below + LEGEND_ROW * Math.ceil(legend.length / columns) + MARGIN / 2;
  return {
    svg: canvas(2 * MARGIN + STEP.x * (columns - 1) + CARD.width + 8, height, drawn),
    whole: seats.size === headcount([top]),
  };
}
