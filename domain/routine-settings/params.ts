import { DateTime } from 'luxon';
import { clip, Refusal, type Session, type Text, t } from '../core/index.ts';
import { destinationOptions } from '../destinations/index.ts';
import { type Field, field, showValue } from '../resources/index.ts';
import { type Param, paramValue } from '../script/index.ts';
import type { Geocoder, Place } from './ports.ts';

const COORDINATES = /^(-?\d{1,2}(?:\.\d+)?)[,;]? +(-?\d{1,3}(?:\.\d+)?)$/;
const LONGEST_NAME = 100;
const DATE_FORMATS = ['yyyy-M-d', 'yyyy/M/d', 'd MMMM yyyy', 'd MMM yyyy', 'MMMM d yyyy', 'MMM d yyyy', 'DDD'];
const TIME_FORMATS = ['H:mm', 'H.mm', "H'h'mm", "H'h'", 'H', 'h:mma', 'ha'];

const showPlace = ({ name, country, latitude, longitude }: Place): Text =>
  `${[name, country].filter(Boolean).join(', ')} (${latitude}, ${longitude})`.trim();

async function findPlace(typed: string, geocoder: Geocoder, session: Session): Promise<Place> {
  const name = clip(typed.trim().replace(/\s*,\s*/g, ', '), LONGEST_NAME);
  const [, latitude, longitude] = COORDINATES.exec(name) ?? [];
  const place = latitude
    ? { name, latitude: Number(latitude), longitude: Number(longitude) }
    : await geocoder(name, session);
  if (!place) throw new Refusal(t('routine-place-unknown', { name }));
  return place;
}

/** `typed` in the form that a routine takes, if one of `formats` reads it. Otherwise it is left for the param to refuse. */
function reformat(typed: string, formats: string[], locales: string[], into: string): string {
  const readings = locales.flatMap((locale) =>
    formats.map((format) => DateTime.fromFormat(typed, format, { locale, zone: 'utc' })),
  );
  return readings.find(({ isValid }) => isValid)?.toFormat(into) ?? typed;
}

/** How a person sets one of a routine's params. */
export async function paramField(param: Param, geocoder: Geocoder, session: Session): Promise<Field> {
  const { core, person } = session;
  const [path, label] = [`params.${param.name}`, param.label || param.name];
  const options = (param.options ?? []).map((value) => ({ value, label: value }));
  const more = { ...(param.help && { hint: param.help }), ...(param.default === '' && { unset: t('field-none') }) };
  const typed = (hint: Text, read: (text: string) => unknown): Field =>
    field.text(path, label, { hint, ...more, parse: async (text) => paramValue(param, await read(text.trim())) });
  switch (param.type) {
    case 'text':
      return field.text(path, label, more);
    case 'number':
      return field.number(path, label, more);
    case 'boolean':
      return field.toggle(path, label, more);
    case 'select':
      return field.oneOf(path, label, options, more);
    case 'multiselect':
      return field.someOf(path, label, options, more);
    case 'email':
      return typed(t('routine-hint-email'), (text) => text);
    case 'date':
      return typed(t('routine-hint-date'), (text) =>
        reformat(text.replace(/,|(?<=\d)(st|nd|rd|th)\b/g, ''), DATE_FORMATS, [person.language, 'en'], 'yyyy-MM-dd'),
      );
    case 'time':
      return typed(t('routine-hint-time'), (text) => reformat(text.replace(/\s/g, ''), TIME_FORMATS, ['en'], 'HH:mm'));
    case 'location':
      return {
        ...typed(t('routine-hint-place'), (text) => findPlace(text, geocoder, session)),
        show: showPlace,
        lookedUp: true,
      };
    case 'destinations':
      return field.someOf(path, label, await destinationOptions(core, person), {
        ...more,
        unset: t('routine-usual-channel'),
      });
  }
}

/** A param and its value, as Settings words them. No place is looked up for that. */
export async function describeParam(param: Param, value: unknown, session: Session): Promise<Text> {
  const shown = await paramField(param, async () => undefined, session);
  return t('field', { name: shown.label, value: showValue(value, shown) });
}
