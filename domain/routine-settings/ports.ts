import type { Core, Person } from '../core/index.ts';

export interface Place {
  name: string;
  latitude: number;
  longitude: number;
  timezone?: string;
  country?: string;
}

/** Port: the likeliest place that a name such as "Porto" or "Portland, Maine" means, if there is one. */
export type Geocoder = (name: string, caller: { core: Core; person: Person }) => Promise<Place | undefined>;
