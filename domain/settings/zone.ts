import { readdir, readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename, join } from 'node:path';
import type { CityData } from 'city-timezones';
import { IANAZone } from 'luxon';
import { clip, fold, Refusal, t } from '../core/index.ts';

/** A city stands for its name when it is this many times larger than any namesake in another zone. */
const CLEARLY_LARGER = 5;
/** CLDR's name for each zone's city, in each language. Intl gives a country's name in place of most. */
const CITY_NAMES = '@discourse/moment-timezone-names-translations';

const plain = (name: string): string =>
  fold(name.replace(/[_-]/g, ' '))
    .replace(/[.'’]/g, '')
    .replace(/ ?\/ ?/g, '/');

const cityOf = (zone: string): string => plain(zone).replace(/.*\//, '');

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

/** The zone that is named after a city, by what one of `languages` calls that city: "Londres" for Europe/London. */
async function zoneCalled(city: string, languages: string[]): Promise<string | undefined> {
  const folder = join(createRequire(import.meta.url).resolve(`${CITY_NAMES}/package.json`), '../locales');
  for (const file of await readdir(folder)) {
    if (!languages.includes(basename(file, '.js'))) continue;
    // Each file is a plugin for Moment around one JSON list.
    const [list = '[]'] = /\[\{.*\}\]/.exec(await readFile(join(folder, file), 'utf8')) ?? [];
    const zones: { id: string; name: string }[] = JSON.parse(list);
    // London and Dublin come with the name of their summer time joined on in front.
    const zone = zones.find(
      ({ id, name }) => plain(name.replace(/.*\p{Ll}(?=\p{Lu})/u, '')) === city && IANAZone.isValidZone(id),
    );
    if (zone) return zone.id;
  }
  return undefined;
}

/** The cities of any of these names that lie `within` each of the regions or countries, largest first. */
async function citiesNamed(names: string[], within: string[]): Promise<CityData[]> {
  const { cityMapping } = (await import('city-timezones')).default;
  return cityMapping
    .filter(({ city, city_ascii }) => [city, city_ascii].some((name) => names.includes(plain(name))))
    .filter(({ timezone }) => IANAZone.isValidZone(timezone))
    .filter(({ province, country, state_ansi, iso2, iso3 }) =>
      within.every((area) =>
        [province, country, state_ansi, iso2, iso3].some((known) => plain(String(known)) === area),
      ),
    )
    .sort((a, b) => b.pop - a.pop);
}

/** The zone of an IANA name or a city, which may be followed by its region or country: "Portland, Maine". */
export async function readZone(typed: string, languages: string[]): Promise<string> {
  const name = plain(typed);
  const named = zoneNamed(typed) ?? Intl.supportedValuesOf('timeZone').find((zone) => cityOf(zone) === name);
  if (named) return named;

  const [city = '', ...within] = name.split(/ ?, ?/);
  const translated = await zoneCalled(city, languages);
  // A translation competes with its namesakes: "Roma" is Rome and not the town in Queensland, and "Granada" is not Grenada.
  const [largest, ...others] = await citiesNamed(translated ? [city, cityOf(translated)] : [city], within);
  if (!largest) {
    if (translated && within.length === 0) return translated;
    throw new Refusal(t('settings-zone-unknown', { typed: clip(typed, 80) }));
  }
  const rivals = others.filter(
    ({ timezone, pop }) => timezone !== largest.timezone && pop * CLEARLY_LARGER > largest.pop,
  );
  if (rivals.length === 0) return largest.timezone;
  const places = [largest, ...rivals].map((place) => `“${place.city}, ${place.province}, ${place.country}”`);
  throw new Refusal(t('settings-zone-ambiguous', { places: { join: places, with: '; ' } }));
}
