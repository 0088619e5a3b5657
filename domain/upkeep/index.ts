import { choice, type Feature, t } from '../core/index.ts';
import { checkup } from './checkup.ts';
import { erase, erasing } from './erase.ts';
import { exporting, exportMine } from './export.ts';
import { health } from './health.ts';
import { dismiss, removing } from './removal.ts';
import { pruneAfterActivity, pruning } from './retention.ts';

export type { Finding } from './checkup.ts';

/** Keeps a house fit over the years: its health, its size, and each person's say over their own data. */
export function upkeep(): Feature {
  const { route, watch } = health();
  return {
    controls: [checkup, exportMine, erase],
    runs: [pruning, exporting, erasing, removing],
    routes: [route],
    start: watch,
    on: {
      'run.ended': pruneAfterActivity(),
      'person.dismissed': dismiss,
    },
    adds: {
      settings: async () => ({
        choices: [choice(t('upkeep-export'), exportMine.name), choice(t('upkeep-erase'), erase.name)],
      }),
    },
  };
}
