import { choice, type Feature, t, when } from '../core/index.ts';
import { browseControls } from './browse.ts';
import { callingControls } from './calling.ts';
import { endMeeting } from './meeting.ts';
import { minutes } from './minutes.ts';
import { meet, meetInWords } from './opening.ts';
import { chooseRoom } from './room.ts';
import { hears, heldIn, steeringControls } from './steering.ts';
import { answerTurn, roundTurn } from './turns.ts';

/** Agents talking an agenda through, with a person or without. Meetings have no tools. */
export const meetings: Feature = {
  handlers: [meet, meetInWords],
  controls: [...browseControls, ...callingControls, chooseRoom, ...steeringControls],
  runs: [answerTurn, roundTurn, minutes],
  hears,
  listens: async (chat, core) => (await heldIn(core, chat)).length > 0,
  on: {
    /** A meeting whose rounds or minutes were stopped from outside has nothing left to carry it on. */
    async 'run.ended'({ kind, state, subject }, core) {
      const stage = { [roundTurn.kind]: 'open', [minutes.kind]: 'closing' }[kind] as 'open' | 'closing' | undefined;
      if (stage && state === 'stopped') await endMeeting(core, { id: Number(subject?.split(':')[1]), state: stage });
    },
  },
  adds: {
    'company.work': async ({ company }) => ({
      choices: [choice(t('meeting-list'), 'meeting.list', { companyId: company.id })],
    }),
    'company.member': async ({ company, member, may }) => ({
      choices: when(
        may('approve'),
        choice(t('meeting-talk'), 'meeting.talk', { companyId: company.id, memberId: member.id }),
      ),
    }),
    'company.question': async ({ company, member, runId }) => ({
      choices: [
        choice(t('meeting-talk-with', { name: member.name }), 'meeting.talk', {
          companyId: company.id,
          memberId: member.id,
          runId,
        }),
      ],
    }),
  },
};
