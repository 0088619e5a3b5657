import { z } from 'zod';
import { Refusal, t } from '../../../domain/core/index.ts';
import type { Geocoder } from '../../../domain/routine-settings/ports.ts';
import { GuardedClient } from '../fetch/index.ts';

const SEARCH = 'https://geocoding-api.open-meteo.com/v1/search';

const place = z.object({
  name: z.string(),
  latitude: z.number(),
  longitude: z.number(),
  timezone: z.string().optional(),
  country: z.string().optional(),
});

/** `results` is absent when nothing matches. */
const answer = z.object({ results: z.array(place).default([]) });

/** Open-Meteo's geocoder needs no key, and takes a country or a region after a comma. */
export const openMeteo: Geocoder = async (name, caller) => {
  const url = new URL(caller.core.config.read('RETINUE_GEOCODER_URL', z.url().default(SEARCH)));
  for (const [key, value] of Object.entries({ name, count: '1', language: caller.person.language }))
    url.searchParams.set(key, value);
  const { data } = answer.safeParse(await new GuardedClient(caller).json(url));
  if (!data) throw new Refusal(t('routine-place-unreadable'));
  return data.results[0];
};
