/** A company's meetings: the list, and a look back at one. */
import { z } from 'zod';
import { companyFor, partOf, to } from '../companies/index.ts';
import { choice, control, dotted, type Line, paged, pageNumber, say, t, when } from '../core/index.ts';
import { groupName } from '../groups/index.ts';
import { agentsIn, costOf, meetingById, meetingsTable, steeringChoices, transcript } from './meeting.ts';
import { roomOf } from './room.ts';

const LONGEST_SHOWN = 12_000;

const list = control({
  name: 'meeting.list',
  who: 'member',
  input: z.object({ companyId: z.int(), page: pageNumber }),
  async perform({ companyId, page }, session) {
    const { core } = session;
    const { company, may } = await companyFor(session, companyId);
    const room = await roomOf(core, company);
    const { rows, more } = await paged(meetingsTable(core).where({ companyId }).orderBy('id', 'desc'), page, {
      control: 'meeting.list',
      args: { companyId },
    });
    return {
      lines: [
        { title: dotted(company.name, t('meeting-list')) },
        room ? t('meeting-room-is', { group: groupName(core, room) }) : t('meeting-room-none'),
      ],
      choices: [
        ...when(may('configure'), choice(t('meeting-new'), 'meeting.new', { companyId })),
        ...rows.map(({ id, title, state }) =>
          choice(dotted(title, state !== 'ended' && t('meeting-under-way')), 'meeting.show', { id }),
        ),
        ...more,
        ...when(may('own'), choice(t('meeting-room'), 'meeting.room', { companyId })),
        to(t('back'), partOf(companyId, 'work')),
      ],
    };
  },
});

const show = control({
  name: 'meeting.show',
  who: 'member',
  input: z.object({ id: z.int(), said: z.boolean().optional(), rejoin: z.boolean().optional() }),
  async perform({ id, said, rejoin }, session) {
    const { core, person, chat } = session;
    const meeting = await meetingById(core, id);
    const { company, may } = await companyFor(session, meeting.companyId);
    const { title, agenda, minutes, state, rounds, personId } = meeting;
    if (said)
      return say({ title }, (await transcript(core, meeting, LONGEST_SHOWN)) || t('meeting-nothing-said', { title }));
    const mine = state === 'open' && !rounds && personId === person.id;
    if (rejoin && mine) {
      await meetingsTable(core).where({ id }).update({ lastAt: core.clock.now(), chatId: chat?.id });
      return { lines: [{ title }, t('meeting-how-talk')], choices: steeringChoices(meeting) };
    }
    const names = agentsIn(company, meeting.participants).map(({ name }) => name);
    return {
      lines: [
        { title },
        ...when(agenda !== title, agenda),
        dotted({ list: names }, { time: meeting.createdAt }, { usd: await costOf(core, meeting) }),
        ...when<Line>(minutes, '', { markdown: minutes ?? '' }),
      ],
      choices: [
        ...when(mine, choice(t('meeting-rejoin'), 'meeting.show', { id, rejoin: true })),
        ...when(
          state === 'open' && (may('own') || personId === person.id),
          choice(t('meeting-end'), 'meeting.end', { id }),
        ),
        choice(t('meeting-said'), 'meeting.show', { id, said: true }),
        choice(t('back'), 'meeting.list', { companyId: company.id }),
      ],
    };
  },
});

export const browseControls = [list, show];
