import { IANAZone } from 'luxon';
import type { Reader } from '../domain/core/index.ts';
import type { Environment } from './paths.ts';
import type { Catalogues } from './render/translator.ts';

/** The machine's own language and zone. */
export function hostReader(environment: Environment, catalogues: Catalogues): Reader {
  const { locale, timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  const zone = [environment.TZ, timeZone].find((name) => name && IANAZone.isValidZone(name)) ?? 'UTC';
  return { zone, language: catalogues.languageOf(environment.LC_ALL || environment.LANG || locale) };
}
