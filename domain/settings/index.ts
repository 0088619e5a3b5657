import { z } from 'zod';
import { choice, control, type Feature, t } from '../core/index.ts';
import { cardView } from '../resources/index.ts';
import { house } from './house.ts';
import { limitControls } from './limits.ts';
import { profile } from './profile.ts';

const browse = control({
  name: 'settings',
  command: 'settings',
  who: 'guest',
  reads: true,
  input: z.object({}),
  perform: (_args, session) => cardView(session, profile.name, String(session.person.id)),
});

export { readZone } from './zone.ts';

/** A person's own settings, and the house's. */
export const settings: Feature = {
  controls: [browse, ...limitControls],
  resources: [profile, house],
  adds: {
    welcome: async (_about, { person }) => ({
      choices: (['zone', 'language'] as const).map((path) =>
        choice(t(`settings-change-${path}`), 'resource.field', { resource: profile.name, id: String(person.id), path }),
      ),
    }),
  },
};
