import { IANAZone } from 'luxon';
import { clip, fold, Refusal, t } from '../core/index.ts';

/** A city stands for its name when it is this many times larger than any namesake in another zone. */
const CLEARLY_LARGER = 5;

const plain = (name: string): string =>
  fold(name.replace(/[_-]/g, ' '))
    .replace(/[.'’]/g, '')
    .replace(/ ?\/ ?/g, '/');

/** An IANA name in its usual case. Abbreviations are none, since BST, IST and CST each mean several zones. */
export function zoneNamed(name: string): string | undefined {
  const wanted = plain(name);
  if (wanted === 'utc' || wanted === 'gmt') return 'UTC';
  const spelled = wanted.replaceAll(' ', '_').replace(/[a-z]+/g, (word) => word[0]?.toUpperCase() + word.slice(1));
  return (
    Intl.supportedValuesOf('timeZone').find((zone) => plain(zone) === wanted) ??
    [name.trim(), spelled].findLast((alias) => alias.includes('/') && IANAZone.isValidZone(alias))
  );
}

/** The zone of an IANA name or a city, which may be followed by its region or country: "Portland, Maine". */
export async function readZone(typed: string): Promise<string> {
  const name = plain(typed);
  const named = zoneNamed(typed) ?? Intl.supportedValuesOf('timeZone').find((zone) => plain(zone).endsWith(`/${name}`));
  if (named) return named;

  const { cityMapping } = (await import('city-timezones')).default;
  const [city, ...within] = name.split(/ ?, ?/);
  const cities = cityMapping
    .filter(
      (place) => IANAZone.isValidZone(place.timezone) && [place.city, place.city_ascii].map(plain).includes(city ?? ''),
    )
    .filter(({ province, country, state_ansi, iso2, iso3 }) =>
      within.every((area) =>
        [province, country, state_ansi, iso2, iso3].some((known) => plain(String(known)) === area),
      ),
    )
    .sort((a, b) => b.pop - a.pop);
  const [largest] = cities;
  if (!largest) throw new Refusal(t('settings-zone-unknown', { typed: clip(typed, 80) }));
  const rivals = cities.filter(
    ({ timezone, pop }) => timezone !== largest.timezone && pop * CLEARLY_LARGER > largest.pop,
  );
  if (rivals.length === 0) return largest.timezone;
  const places = [largest, ...rivals].map((place) => `“${place.city}, ${place.province}, ${place.country}”`);
  throw new Refusal(t('settings-zone-ambiguous', { places: { join: places, with: '; ' } }));
}
