import type { Feature } from '../core/index.ts';
import { chatDestinations } from './destination.ts';
import { checkArrival, expectArrival, letterFailed } from './failover.ts';
import { channelChanged, checkOutage, lettersStuck } from './outages.ts';

export { channelName } from './bot.ts';
export { deliver, destinationOptions, post } from './destination.ts';
export { extraBots } from './extra-bots.ts';

/** Where notices can go, and what happens when a channel cannot take them. */
export const destinations: Feature = {
  runs: [checkArrival, checkOutage],
  destinations: chatDestinations,
  on: {
    'decision.asked': expectArrival,
    'letter.failed': letterFailed,
    'letters.stuck': lettersStuck,
    'channel.status': channelChanged,
  },
};
