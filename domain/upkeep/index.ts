import { choice, type Feature, t } from '../core/index.ts';
import { checkup } from './checkup.ts';
import { erase } from './erase.ts';
import { exporting, exportMine } from './export.ts';
import { health } from './health.ts';
import { pruneAfterActivity, pruning } from './retention.ts';

export type { Finding } from './checkup.ts';

/** Keeps a house fit over the years: its health, its size, and each person's say over their own data. */
export function upkeep(): Feature {
  const { route, watch } = health();
  return {
    controls: [checkup, exportMine, erase],
    runs: [pruning, exporting],
    routes: [route],
    start: watch,
    on: {
      'run.ended': pruneAfterActivity(),
      'person.erased': async (_person, core) => core.detach(() => core.db.scrub()),
    },
    adds: {
      settings: async () => ({
        choices: [choice(t('upkeep-export'), exportMine.name), choice(t('upkeep-erase'), erase.name)],
      }),
    },
  };
}
