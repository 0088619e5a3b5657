import { DateTime } from 'luxon';
import { type Phrase, t } from '../core/index.ts';
import { countedAs, flatten, type Scenario, type Verdict } from '../script/index.ts';
import { alike, type Figure, figuresIn, isCopy, mapFigures, nudged, precisionOf, withoutSpans } from './figures.ts';
import { lengthened, listsOf, withItems } from './lists.ts';
import { daysLater, type Played, type Trial } from './trial.ts';
import { distinct, ID_FIELD, leavesOf } from './values.ts';

const MOST_FIGURES = 12;
const MOST_DROPPED = 40;
/** Percentages: small ones stay on their side of a threshold, and large ones show through rounding. */
const NUDGES = [2, -2, 0.1, -0.1, 12, -12];

type Probe = () => Scenario;

const nudging = (trial: Trial, chosen: (figure: Figure, field: string) => boolean): Probe[] =>
  NUDGES.map(
    (percent) => () =>
      trial.varied((value, field) => {
        const text = mapFigures(String(value), (figure) =>
          chosen(figure, field) ? nudged(figure, percent) : figure.text,
        );
        return typeof value === 'number' ? Number(text) : text;
      }),
  );

/** Everything else that an honest number may be worked out from: the lists, the other numbers and the clock. */
function otherProbes(trial: Trial): Probe[] {
  const lists = listsOf(trial);
  const { replay } = trial;
  const later = (now: string): string =>
    DateTime.fromISO(now, { setZone: true }).plus({ years: 1, days: 32, minutes: 61 }).toISO() ?? now;
  return [
    ...lists.flatMap((list) =>
      [false, true].map((reworded) => () => withItems(trial, list, lengthened(trial, list, reworded))),
    ),
    ...nudging(trial, (_figure, field) => !ID_FIELD.test(field)),
    () => ({ ...replay, now: later(replay.now) }),
    () => ({ ...replay, now: daysLater(replay.now, 1) }),
    () => trial.postponed(1),
    ...lists
      .flatMap((list) => list.items.map((_item, index) => () => withItems(trial, list, list.items.toSpliced(index, 1))))
      .slice(0, MOST_DROPPED),
  ];
}

function tally(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  for (const figure of figuresIn(text)) counts.set(figure.text, (counts.get(figure.text) ?? 0) + 1);
  return counts;
}

/** Whether another number has taken the figure's place. Silence, or a line that has merely gone, shows nothing. */
function moved({ text }: Figure, before: Map<string, number>, played: Played): boolean {
  const after = tally(played.text);
  const newcomer = [...after].some(([other, count]) => count > (before.get(other) ?? 0));
  return newcomer && (after.get(text) ?? 0) < (before.get(text) ?? 0);
}

/** What the trace could have counted: its changes of each kind, each list's items, and those of them that it wrote about. */
function countsOf(trial: Trial): number[] {
  const { writes } = trial.recording;
  const kinds = writes.map(({ capability }) => countedAs(capability));
  const copies = trial.recording.copiedTexts();
  const isShown = (item: unknown): boolean => leavesOf(item).some(({ value }) => copies.has(String(value)));
  const lists = listsOf(trial).filter(({ items, least }) => least < items.length);
  const changes = lists.length > 0 ? distinct(kinds).map((kind) => kinds.filter((each) => each === kind).length) : [];
  return [...changes, ...lists.flatMap(({ items }) => [items.length, items.filter(isShown).length])].filter(
    (count) => count > 1,
  );
}

/** The numbers that both the trace and the routine wrote, and that must have come from the data. */
function suspects(trial: Trial, replayed: Played, sources: Figure[]): Figure[] {
  const { recording, trace } = trial;
  const written = figuresIn(recording.written);
  const expected = trace.expect.flatMap(({ contains = [] }) => contains.flatMap(figuresIn)).map(({ text }) => text);
  const counts = countsOf(trial).map(String);
  const longest = Math.max(0, ...listsOf(trial).map(({ items }) => items.length));
  const settings = figuresIn(flatten(trial.routine.manifest.params.map((param) => param.default)));
  const plain = figuresIn(withoutSpans(replayed.text)).map(({ text }) => text);
  const shown = [...new Map(figuresIn(replayed.text).map((figure) => [figure.text, figure])).values()];
  return shown.filter((figure) => {
    const { text } = figure;
    const precise = precisionOf(figure) > 2;
    const inTrace = expected.includes(text) || written.some((other) => alike(figure, other) || alike(other, figure));
    if (!inTrace || recording.gives(figure) || !(precise || plain.includes(text))) return false;
    if (!precise && settings.some((setting) => alike(figure, setting))) return false;
    if (isCopy(figure, sources) || counts.includes(text)) return true;
    if (!expected.includes(text)) return false;
    // A long number that is part of a link or a code was not worked out, and no nudge would reach it.
    const isSum = precise && sources.length > 0 && !recording.data.some(({ value }) => String(value).includes(text));
    return isSum || (text !== '0' && Number(text) <= longest) || sources.some((source) => alike(figure, source));
  });
}

/** A price, a rate or a count in what the routine writes must move with the data, however it is formatted. */
export async function varyFigures(trial: Trial, replayed: Played): Promise<Verdict> {
  const sources = trial.recording.figures();
  const before = tally(replayed.text);
  const others = otherProbes(trial);
  const plays = new Map<Probe, Played>();

  async function isLive(figure: Figure): Promise<boolean> {
    const own = sources.filter((source) => alike(figure, source));
    const spellings = new Set(own.map(({ text }) => text));
    const probes = own.length > 0 ? nudging(trial, ({ text }) => spellings.has(text)) : [];
    for (const probe of [...probes, ...others]) {
      const played = plays.get(probe) ?? (await trial.play(probe()));
      plays.set(probe, played);
      if (moved(figure, before, played)) return true;
    }
    // A short code that the routine only mentions when it has read that very code, such as a status of 503.
    const isCode = /^\d{1,3}$/.test(figure.text) && !own.some(({ field }) => ID_FIELD.test(field));
    return (
      isCode && probes.length > 0 && probes.every((probe) => !tally(plays.get(probe)?.text ?? '').has(figure.text))
    );
  }

  const figures = suspects(trial, replayed, sources).slice(0, MOST_FIGURES);
  const problems: Phrase[] = [];
  for (const figure of figures)
    if (!(await isLive(figure))) problems.push(t('compiler-figure-stuck', { figure: figure.text }));
  return { checks: figures.length, problems };
}
