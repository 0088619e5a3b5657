import type { Feature } from '../core/index.ts';
import { channelControls } from './channels.ts';
import { inviteSomeone, pair } from './invites.ts';
import { browsePeople, handOverGuests, person } from './person.ts';

export { chatNames, ownChats } from './channels.ts';
export { identify, link, recognise, TERMINAL } from './pairing.ts';
export { limitOf, personName } from './person.ts';

/** Who is in the house, and by which accounts they are known. */
export const people: Feature = {
  controls: [browsePeople, pair, inviteSomeone, ...channelControls],
  resources: [person],
  on: { 'person.removed': handOverGuests },
};
