import type { Feature } from '../core/index.ts';
import { disable, group } from './controls.ts';
import { handOverGroups } from './groups.ts';

export { admit, groupName, groupsOf, listenersOf } from './groups.ts';
export { seatFor } from './seat.ts';

/** Chats that several people share. Nothing private is read or shown in one. */
export const groups: Feature = { controls: [group, disable], on: { 'person.removed': handOverGroups } };
