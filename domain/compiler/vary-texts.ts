import { clip, fold, type Phrase, t } from '../core/index.ts';
import type { Verdict } from '../script/index.ts';
import type { Played, Trial } from './trial.ts';
import { type Change, type Leaf, mentions, NAME_FIELD, shows, swap } from './values.ts';

const MOST_TEXTS = 30;
/** Days that lead to another month and another weekday. */
const NEXT_MONTH = 36;
const MARK = 'zq';
/** Fields that describe a response, which honest wording may well repeat. */
const ABOUT_FIELD = /unit|currency|symbol|zone|source|provider|attribution/i;

const inTexts =
  (change: (text: string) => string): Change =>
  (value) =>
    typeof value === 'string' ? change(value) : value;

const lastWord = (text: string): string => text.match(/\d+|\p{L}+/gu)?.at(-1) ?? text;

/** Another word or number of the same length. */
const another = (word: string): string =>
  word.replace(/.$/u, (last) => (/\d/.test(last) ? String((Number(last) + 1) % 10) : last === 'q' ? 'z' : 'q'));

/**
 * Ways to change a text, wherever it occurs. One alone might lose a keyword, an end that a filter looks at, or the
 * parts that the text is built from, and so change the branch taken; an honest routine follows at least one.
 */
function changesOf(text: string): Change[] {
  const word = lastWord(text);
  const gap = /\s/.test(text) || !/[\d@/]/.test(text) ? ' ' : '';
  return [
    inTexts((each) => swap(each, text, text + gap + MARK)),
    inTexts((each) => swap(each, text, MARK + gap + text)),
    (value) =>
      typeof value === 'string'
        ? swap(value, word, another(word))
        : value === Number(word)
          ? Number(another(word))
          : value,
  ];
}

/** A few words such as "On hold", which honest code may compare with, and so stop showing once they change. */
const isLabel = (text: string, leaves: Leaf[]): boolean =>
  !/\d/.test(text) && text.split(' ').length <= 3 && !leaves.some(({ field }) => NAME_FIELD.test(field));

async function follows(trial: Trial, replayed: Played, text: string, leaves: Leaf[]): Promise<boolean> {
  for (const change of changesOf(text)) {
    const changed = String(change(text, ''));
    const played = await trial.play(trial.varied(change, new Map([[text, changed]])));
    if (changed !== text && fold(played.text).includes(fold(changed))) return true;
    if (isLabel(text, leaves) && played.text !== replayed.text) return true;
  }
  // The name of a day or a month may be in the data and yet be written from the clock.
  const later = await trial.play(trial.postponed(NEXT_MONTH));
  return isLabel(text, leaves) && later.writes.length > 0 && !mentions(fold(later.text), text);
}

/** Whether a routine could know this text beforehand, or put it together from what it was given. */
function isKnown(trial: Trial, text: string, leaves: Leaf[]): boolean {
  const { recording, trace } = trial;
  const id = /\d{4,}$/.exec(text)?.[0];
  const described =
    isLabel(text, leaves) &&
    leaves.length > 0 &&
    leaves.every(({ field, parent, bare }) => bare || ABOUT_FIELD.test(`${parent} ${field}`));
  const built = id !== undefined && !/\s/.test(text) && trace.request.includes(id);
  const linked = URL.canParse(text) && recording.gives(lastWord(text));
  return described || built || linked || (!trace.event && trial.isSetting(text));
}

/** Each text that the trace copied from a read into a write is replaced, and what the routine writes must follow. */
export async function varyTexts(trial: Trial, replayed: Played): Promise<Verdict> {
  const { recording, trace } = trial;
  const copies = recording.copiedTexts();
  for (const part of trace.expect.flatMap(({ contains = [] }) => contains)) {
    const holders = recording.data.filter(({ value }) => shows(String(value), part));
    const covered = [...copies.keys()].includes(part);
    if (!covered && holders.length > 0 && recording.isContent(part)) copies.set(part, holders);
  }
  const shown = fold(replayed.text);
  const texts = [...copies]
    .filter(([text, leaves]) => mentions(shown, text) && !isKnown(trial, text, leaves))
    .slice(0, MOST_TEXTS);
  const problems: Phrase[] = [];
  for (const [text, leaves] of texts) {
    if (!(await follows(trial, replayed, text, leaves)))
      problems.push(t('compiler-text-stuck', { text: clip(text, 120) }));
  }
  return { checks: texts.length, problems };
}
