import { type Core, clip, fold, oneLine, Refusal, t } from '../core/index.ts';
import { scheduleOf } from '../script/index.ts';

const DAYS = ['sun', 'mon', 'tue', 'wed', 'thu', 'fri', 'sat'] as const;
/** Each has the message `when-words-<meaning>`: the ways to say it, with commas between. */
const MEANINGS = [
  ...DAYS,
  ...(['weekday', 'weekend', 'minute', 'hour', 'day', 'week', 'month'] as const),
  ...(['at', 'to', 'am', 'pm', 'night', 'noon', 'midnight', 'half', 'quarter', 'th', 'filler'] as const),
];
const MINUTES: Record<string, number> = { minute: 1, hour: 60, day: 24 * 60, week: 7 * 24 * 60 };
const LONGEST = 200;

const CLOCK = String.raw`(?:\d\d?(?::\d\d)?(?: hour)?(?: [ap]m)?|noon|midnight)(?![\d:]| th)`;
/** Times after "at", or ones that can be nothing else. */
const TIMES = new RegExp(String.raw` at(?: ${CLOCK})+| \d\d?(?::\d\d(?: [ap]m)?| [ap]m)| noon| midnight`, 'g');

/** Hour and minute. */
export type Time = [number, number];

/** The text as numbers and meanings, each after a space, in the person's language or in English. Undefined if a word is unknown. */
function meaningsOf({ translator }: Core, typed: string, language: string): string | undefined {
  const vocabulary = new Map(
    ['en', language].flatMap((each) =>
      MEANINGS.flatMap((meaning) =>
        translator
          .translate(t(`when-words-${meaning}`), { language: each, zone: 'UTC' })
          .split(',')
          .map((words) => [fold(words), meaning] as const),
      ),
    ),
  );
  const words =
    fold(typed)
      .replace(/(\d)[h.](\d\d)(?![\dm])/g, '$1:$2')
      .replace(/([ap])\. ?m\.?/g, '$1m')
      .match(/\d+(?:[:.]\d+)?|\p{L}+|[^\s,;.]/gu) ?? [];
  let meanings = '';
  while (words.length > 0) {
    const length = [4, 3, 2, 1].find((count) => vocabulary.has(words.slice(0, count).join(' ')));
    const phrase = words.splice(0, length ?? 1).join(' ');
    const meaning = vocabulary.get(phrase) ?? /^\d[\d:.]*$/.exec(phrase)?.[0];
    if (!meaning) return undefined;
    if (meaning !== 'filler') meanings += ` ${meaning}`;
  }
  return meanings
    .replace(/(?<= at \d\d?) (half|quarter)/g, (_, part) => (part === 'half' ? ':30' : ':15'))
    .replace(/(?<= (?:12|0?[0-5])(?::\d\d)?(?: hour)?) night/g, ' am')
    .replaceAll(' night', ' pm');
}

/** "13 hour", "hour", "1 hour 30 minute", "2 day". Undefined for anything else, a plain "day" or "week" included. */
function minutesOf(meanings: string): number | undefined {
  if (!/^( minute| hour|( \d+(\.\d+)? (minute|hour|day|week))+)$/.test(meanings)) return undefined;
  const spans = [...meanings.matchAll(/(?:([\d.]+) )?([a-z]+)/g)];
  return Math.round(spans.reduce((sum, [, count = '1', unit = '']) => sum + Number(count) * (MINUTES[unit] ?? 0), 0));
}

function timeOf(text: string): Time {
  if (!/\d/.test(text)) return [text === 'noon' ? 12 : 0, 0];
  const [hour = 0, minute = 0] = (text.match(/\d+/g) ?? []).map(Number);
  const twelve = /[ap]m/.test(text) && hour <= 12;
  return [twelve ? (hour % 12) + (text.includes('pm') ? 12 : 0) : hour, minute];
}

/** The last three fields of a cron. */
function daysOf(meanings: string): string | undefined {
  if (/^( day)?$/.test(meanings)) return '* * *';
  if (
    /^( month| day| th| \d\d?)+$/.test(meanings) &&
    / month| th/.test(meanings) &&
    !/\d month$/.test(meanings.replace(/ day \d+/, ''))
  )
    return `${meanings.match(/\d+/g)?.join() ?? 1} * *`;
  const named = meanings
    .replace(' weekday', ' mon to fri')
    .replace(' weekend', ' sat sun')
    .replace(/ (week|day)\b/g, '');
  const day = `(${DAYS.join('|')})`;
  if (!new RegExp(`^( ${day}( to ${day})?)*$`).test(named)) return undefined;
  const numberOf = (name: string): number => DAYS.indexOf(name as (typeof DAYS)[number]);
  const days = [...named.matchAll(/(\w+)(?: to (\w+))?/g)].flatMap(([, first = '', last = first]) =>
    Array.from({ length: ((numberOf(last) - numberOf(first) + 7) % 7) + 1 }, (_, step) => (numberOf(first) + step) % 7),
  );
  return `* * ${days.length > 0 ? [...new Set(days)].sort().join() : 1}`;
}

function cronOf(meanings: string, usual: Time): string | undefined {
  // In "weekdays 7" and "every day 7h" the number can only be the hour.
  const marked = / month| th| at/.test(meanings) ? meanings : meanings.replace(/(?<=[a-z])( \d\d?( hour)?)$/, ' at$1');
  const said = (marked.match(TIMES)?.join('').match(new RegExp(CLOCK, 'g')) ?? []).map(timeOf);
  const times = said.length > 0 ? said : [usual];
  const days = daysOf(marked.replace(TIMES, ''));
  const [hours, minutes] = [new Set(times.map(([hour]) => hour)), new Set(times.map(([, minute]) => minute))];
  if (!days) return undefined;
  if (hours.size * minutes.size > new Set(times.map(String)).size) throw new Refusal(t('when-mixed-minutes'));
  return `${[...minutes].join()} ${[...hours].join()} ${days}`;
}

/** A length of time as a manifest writes it. */
export const spanOf = (minutes: number): string => (minutes % 60 === 0 ? `${minutes / 60}h` : `${minutes}m`);

/** "15 minutes", "every 2 hours", "1h30m". */
export function readSpan(core: Core, typed: string, language: string): string {
  const meanings = meaningsOf(core, typed.slice(0, LONGEST), language) ?? '';
  const minutes = minutesOf(meanings === ' day' ? ' 1 day' : meanings);
  if (!minutes) throw new Refusal(t('when-not-a-span', { typed: clip(typed, 80) }));
  return spanOf(minutes);
}

/** A manifest's schedule from a cron or from words. Days that are given no time get the `usual` one. */
export function readWhen(core: Core, typed: string, language: string, usual: Time): string {
  const valid = (schedule: string | undefined): string | undefined =>
    schedule && scheduleOf(schedule, 'UTC', 0) ? schedule : undefined;
  const inWords = (): string | undefined => {
    const meanings = meaningsOf(core, typed, language);
    const minutes = meanings && minutesOf(meanings);
    return minutes ? `@every ${spanOf(minutes)}` : meanings && cronOf(meanings, usual);
  };
  const schedule = typed.length <= LONGEST && (valid(oneLine(typed).toLowerCase()) ?? valid(inWords()));
  if (!schedule) throw new Refusal(t('when-unclear', { typed: clip(typed, 80) }));
  return schedule;
}
