import { choice, type Feature, type Section, type Session, t, when } from '../core/index.ts';
import { add, type GalleryPorts, keepToSite } from './add.ts';
import { browsing } from './browse.ts';

const open = async (_about: object, { person }: Session): Promise<Section> => ({
  choices: when(person.role !== 'guest', choice(t('gallery-open'), 'gallery')),
});

/** Ready-made routines, added from a chat with no model. */
export const gallery = (ports: GalleryPorts): Feature => ({
  controls: [...browsing(ports.folder), add(ports)],
  adds: { welcome: open, 'routines.end': open },
  on: { 'routine.changed': keepToSite },
});
