import { choice, type Feature, t, when } from '../core/index.ts';
import { cardOf } from '../resources/index.ts';
import { memoryControls } from './memory.ts';
import type { Geocoder } from './ports.ts';
import { ROUTINES, routineSettings } from './settings.ts';
import { versionControls } from './versions.ts';

export { describeParam, paramField } from './params.ts';

/** Changing a routine without code: its settings, its versions and what it remembers. */
export const settingsOfRoutines = (geocoder: Geocoder): Feature => ({
  resources: [routineSettings(geocoder)],
  controls: [...versionControls(geocoder), ...memoryControls],
  adds: {
    routine: async ({ routine: { id, slug, kept } }) => ({
      choices: [
        { label: t('routine-settings'), ...cardOf(ROUTINES, slug) },
        choice(t('routine-versions'), 'routine.versions', { id }),
        ...when(Object.keys(kept).length, choice(t('routine-memory'), 'routine.memory', { id })),
      ],
    }),
  },
});
