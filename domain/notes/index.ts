import { choice, type Feature, t } from '../core/index.ts';
import { noteControls } from './browse.ts';
import { proposedNote } from './notes.ts';
import { briefs, briefsTask, noteWork, recall, remember } from './reading.ts';
import { memorySetting } from './settings.ts';

export { notesTable, saveNote, writeNote } from './notes.ts';

/** What a company decided and learned: its own memory, each agent's and each task's. */
export const notes: Feature = {
  handlers: [remember, recall],
  controls: noteControls,
  decisions: [proposedNote],
  resources: [memorySetting],
  briefs,
  briefsTask,
  on: { 'work.ended': noteWork },
  adds: {
    'company.knowledge': async ({ company }) => ({
      choices: [choice(t('note-memory'), 'notes', { companyId: company.id })],
    }),
  },
};
