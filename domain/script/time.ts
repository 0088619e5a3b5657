import { DateTime } from 'luxon';

const TIME = /^\d{4}-\d\d-\d\d(T([01]\d|2[0-3]):\d\d:\d\d(\.\d+)?(?<offset>Z|[+-]\d\d:\d\d)?)?$/;

/** RFC 3339, or a local time or day read in `zone`. Without a zone it must have an offset, and keeps it. */
export function readTime(text: unknown, zone?: string): DateTime | undefined {
  const match = typeof text === 'string' ? TIME.exec(text) : null;
  if (!match || !(zone || match.groups?.offset)) return undefined;
  const time = DateTime.fromISO(match[0], { zone, setZone: !zone, locale: 'en-US' });
  if (!time.isValid) return undefined;
  // Left to itself, luxon reads a repeated local time by the season in which the process started.
  return match.groups?.offset ? time : DateTime.min(time, ...time.getPossibleOffsets());
}

/** RFC 3339 in whole seconds. */
export function writeTime(time: DateTime): string {
  const text = time.set({ millisecond: 0 }).toISO({ suppressMilliseconds: true });
  if (text === null) throw new TypeError('the date is out of range');
  return text.replace('+00:00', 'Z');
}
