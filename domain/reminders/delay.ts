import { AFTER, UNITS, type Unit, type Vocabulary } from './vocabulary.ts';

export type Delay = Partial<Record<Unit, number>>;

/** Hours and less are elapsed time. Days and more keep the local hour. */
export const isElapsed = ({ hours, minutes, seconds }: Delay): boolean => (hours ?? minutes ?? seconds) !== undefined;

/** The length of time written at `start` of flattened text, such as "1h30" or "an hour and 15 minutes". */
export function delayAt(flat: string, start: number, words: Vocabulary): { delay: Delay; end: number } | undefined {
  const [and, half] = [words.any('when-and'), ` +${words.any('when-and-a-half')}${AFTER}`];
  // Three digits after a separator are thousands to some and decimals to others, so they are not read at all.
  const amount = String.raw`(?<digits>\d{1,9}(?:[.,]\d{1,2})?)|(?<word>${words.numbers.pattern})(?= )`;
  const term = new RegExp(
    String.raw`(?<link>,? +${and} +|,? *)(?:${amount})(?<early>${half})? *(?<name>${words.units.pattern})(?:(?<tail>[0-5]\d)${AFTER}|(?=\d)|${AFTER})(?<late>${half})?`,
    'uy',
  );
  const delay: Delay = {};
  let [end, smallest] = [start, -1];
  for (term.lastIndex = start; ; end = term.lastIndex) {
    const { link = '', digits, word, early, name, tail, late } = term.exec(flat)?.groups ?? {};
    const unit = words.units.get(name);
    // What follows a delay may be the reminder itself: "in 5 minutes a second coffee".
    const continues = smallest < 0 || digits || /\p{L}/u.test(link);
    if (!unit || !continues || UNITS.indexOf(unit) <= smallest) break;
    smallest = UNITS.indexOf(unit);
    delay[unit] = (words.numbers.get(word) ?? Number(digits?.replace(',', '.'))) + (early || late ? 0.5 : 0);
    if (tail) delay[UNITS[++smallest] ?? unit] = Number(tail);
  }
  if (end > start) return { delay, end };
  const [clock, hours, minutes] = /^(\d{1,2}):([0-5]\d)(?![\d:])/.exec(flat.slice(start)) ?? [];
  return clock ? { delay: { hours: Number(hours), minutes: Number(minutes) }, end: start + clock.length } : undefined;
}
