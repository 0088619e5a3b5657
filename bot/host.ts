import { IANAZone } from 'luxon';
import type { Reader } from '../domain/core/index.ts';
import type { Environment } from './paths.ts';
import type { Catalogues } from './render/translator.ts';

const system = (): Intl.ResolvedDateTimeFormatOptions => new Intl.DateTimeFormat().resolvedOptions();

/** The machine's own language and zone. Asking for the zone takes as long as Node's start, so it waits until needed. */
export function hostReader({ TZ, LC_ALL, LANG }: Environment, catalogues: Catalogues): Reader {
  let zone: string | undefined;
  return {
    language: catalogues.languageOf(LC_ALL || LANG || system().locale),
    get zone() {
      zone ??= [TZ, system().timeZone].find((name) => name && IANAZone.isValidZone(name)) ?? 'UTC';
      return zone;
    },
  };
}
