import { choice, type Feature, systemScope, t } from '../core/index.ts';
import { checkup } from './checkup.ts';
import { erase, erasing, scrubbing } from './erase.ts';
import { exporting, exportMine } from './export.ts';
import { health } from './health.ts';
import { pruneAfterActivity, pruning } from './retention.ts';

export type { Finding } from './checkup.ts';

/** Keeps a house fit over the years: its health, its size, and each person's say over their own data. */
export function upkeep(): Feature {
  const { route, watch } = health();
  return {
    controls: [checkup, exportMine, erase],
    runs: [pruning, exporting, erasing, scrubbing],
    routes: [route],
    start: watch,
    on: {
      'run.ended': pruneAfterActivity(),
      'person.removed': async (_person, { runs, people }) =>
        runs.enqueue(scrubbing, { scope: systemScope((await people.owner()).id), input: {} }),
    },
    adds: {
      settings: async () => ({
        choices: [choice(t('upkeep-export'), exportMine.name), choice(t('upkeep-erase'), erase.name)],
      }),
    },
  };
}
