import { reminder } from '../catalogue/index.ts';
import type { Feature } from '../core/index.ts';
import { handlers, saved } from './actions.ts';
import { cancelChoice, controls, listing } from './controls.ts';
import { delivery } from './reminder.ts';

export const reminders: Feature = {
  handlers,
  controls,
  runs: [delivery],
  adds: {
    routines: (_about, session) => listing(session),
    async reply({ steps }) {
      const set = steps.filter(({ action, state }) => action === reminder.set.name && state === 'done');
      return { choices: set.map(({ record }) => cancelChoice(saved.parse(record.memo), set.length === 1)) };
    },
  },
};
