import { DateTime } from 'luxon';
import { type Reader, type Translator, when } from '../core/index.ts';
import { type Piece, piecesOf, type Said } from './pieces.ts';
import { AFTER, BEFORE, flatten, Vocabulary } from './vocabulary.ts';

/** A request for a reminder, taken apart. */
export interface Request {
  said: Said;
  /** The person's own words, without the time and what connects it. */
  text: string;
  /** The time as they wrote it. */
  written: string;
  twelveHour: boolean;
}

const PUNCTUATION = String.raw`[\s,;:–—-]`;

/** Whether two pieces can be parts of one time. */
const agree = (a: Said, b: Said): boolean =>
  !a.elapsed && !b.elapsed && Object.keys(a).every((aspect) => !(aspect in b));

/** A word before one of these belongs to the text: "turn the oven on at 5", "hablar con él mañana". */
const takesNoArticle = ({ elapsed, clock, day }: Said): boolean =>
  day ? 'after' in day && (!day.near || day.after.days !== undefined) : Boolean(elapsed ?? clock);

/** Joins the pieces that stand together, as in "next Monday at 9", with the words that lead into them. */
function phrasesOf(flat: string, pieces: Piece[], words: Vocabulary): Piece[] {
  const on = words.any('when-on');
  const gap = new RegExp(`^(?:${PUNCTUATION}|${on} |${words.any('when-of')} )*$`, 'u');
  const phrases: Piece[] = [];
  for (const piece of pieces) {
    const last = phrases.at(-1);
    if (last && gap.test(flat.slice(last.end, piece.start)) && agree(last.said, piece.said)) {
      Object.assign(last, { end: piece.end, said: { ...last.said, ...piece.said }, loose: false });
    } else phrases.push({ ...piece });
  }
  const leadIn = new RegExp(
    `${BEFORE}(?:(?<topic>${words.any('when-topics')}) +)?(?:(?<on>${on} +)(?!\\k<on>)){0,2}$`,
    'u',
  );
  const bare = new Set(pieces.filter(({ said }) => takesNoArticle(said)).map(({ start }) => start));
  return phrases.map((phrase) => {
    const from = Math.max(0, phrase.start - 40);
    const { 0: lead = '', groups = {} } = leadIn.exec(flat.slice(from, phrase.start)) ?? {};
    // "The slides for Friday" says what it is about, unless nothing else gives a time.
    const loose = groups.topic ? !phrase.said.elapsed : phrase.loose && !groups.on;
    const staysInText = groups.topic ? !loose : bare.has(phrase.start);
    return { ...phrase, start: phrase.start - (staysInText ? 0 : lead.length), loose };
  });
}

/** The phrase that opens the request, or else closes it, or else comes first; and any other that completes it. */
function chooseFrom(phrases: Piece[], flat: string, opening: RegExp): Piece[] {
  const firm = phrases.filter(({ loose }) => !loose);
  const among = firm.length > 0 ? firm : phrases.filter(({ said }) => Object.keys(said).join() !== 'part');
  const chosen =
    among.find(({ start }) => flat.slice(0, start).replace(opening, '') === '') ??
    among.find(({ end }) => !/[\p{L}\p{N}]/u.test(flat.slice(end))) ??
    among[0];
  if (!chosen) return [];
  const hasDay = ({ said }: Piece): boolean => Boolean(said.day ?? said.weekday);
  const rest = firm.find(
    (other) =>
      agree(chosen.said, other.said) &&
      !(hasDay(chosen) && (hasDay(other) || other.said.repeats)) &&
      !(chosen.said.clock && other.said.part && !hasDay(other)),
  );
  return [chosen, ...(rest ? [rest] : [])].sort((a, b) => a.start - b.start);
}

function textAround(chosen: Piece[], whole: string, opening: RegExp): string {
  const cuts = [0, ...chosen.flatMap(({ start, end }) => [start, end])];
  const kept = cuts.flatMap((from, index) => when(index % 2 === 0, whole.slice(from, cuts[index + 1])));
  const text = kept
    .map((part) => part.replace(/^(?:[\s,;:–—]|-(?!\d))+/, '').replace(/(?<![\s,;:–—-])[\s,;:–—-]+$/, ''))
    .filter((part) => /[^.!?]/.test(part))
    .join(' ');
  return text.slice(opening.exec(flatten(text))?.[0].length);
}

async function readIn(
  whole: string,
  words: Vocabulary,
  today: DateTime,
): Promise<{ chosen: Piece[]; request: Request }> {
  const flat = flatten(whole);
  const opening = new RegExp(`^(?:${words.any('when-openings')}${AFTER}${PUNCTUATION}*)?`, 'u');
  const chosen = chooseFrom(phrasesOf(flat, await piecesOf(flat, words, today), words), flat, opening);
  const request = {
    said: Object.assign({}, ...chosen.map(({ said }) => said)),
    text: textAround(chosen, whole, opening),
    written: chosen.map(({ start, end }) => whole.slice(start, end)).join(' '),
    twelveHour: words.twelveHour,
  };
  return { chosen, request };
}

/** Reads it in the person's language, unless another understands all of that time and more. */
export async function readRequest(
  typed: string,
  translator: Translator,
  { language, zone }: Reader,
  now: number,
): Promise<Request> {
  const today = DateTime.fromMillis(now, { zone });
  const whole = typed.normalize('NFC').trim();
  let best = await readIn(whole, new Vocabulary(translator, language), today);
  for (const other of translator.languages.filter((name) => name !== language)) {
    const { chosen, request } = await readIn(whole, new Vocabulary(translator, other), today);
    const covered = (own: Piece): boolean => chosen.some(({ start, end }) => start <= own.start && end >= own.end);
    const sure = chosen.every(({ loose, start }) => !loose || start === 0);
    const more = request.written.length > best.request.written.length;
    if (sure && more && best.chosen.every((own) => own.loose || covered(own))) best = { chosen, request };
  }
  return best.request;
}
