/** The group in which a company's meetings are held. */

import type { Knex } from 'knex';
import { z } from 'zod';
import type { RoomRow } from '../../db/schema/work.ts';
import { type Company, companyFor } from '../companies/index.ts';
import { type Chat, type Core, choice, control, found, paged, pageNumber, t } from '../core/index.ts';
import { groupName, groupsOf } from '../groups/index.ts';

const roomsTable = ({ db }: Core): Knex.QueryBuilder<RoomRow, RoomRow[]> => db.table<RoomRow>('meeting_rooms');

export const roomOf = (core: Core, { id }: Company): Promise<Chat | undefined> =>
  core.conversation
    .chats()
    .whereIn('id', roomsTable(core).where({ companyId: id }).select('chatId'))
    .first();

export const chooseRoom = control({
  name: 'meeting.room',
  who: 'member',
  input: z.object({ companyId: z.int(), chatId: z.int().nullable().optional(), page: pageNumber }),
  async perform({ companyId, chatId, page }, session) {
    const { core, person } = session;
    await companyFor(session, companyId, 'own');
    const groups = await groupsOf(core, person.id);
    const back = choice(t('meeting-list'), 'meeting.list', { companyId });
    if (chatId === undefined) {
      const { rows, more } = await paged(groups, page, { control: 'meeting.room', args: { companyId } });
      const choices = rows.map((group) =>
        choice(groupName(core, group), 'meeting.room', { companyId, chatId: group.id }),
      );
      return {
        lines: [t('meeting-room-ask'), t('group-how')],
        choices: [...choices, ...more, choice(t('meeting-room-here'), 'meeting.room', { companyId, chatId: null })],
      };
    }
    await roomsTable(core).where({ companyId }).delete();
    if (chatId === null) return { lines: [t('meeting-room-none')], choices: [back] };
    const group = found(groups.find(({ id }) => id === chatId));
    await roomsTable(core).insert({ companyId, chatId });
    return { lines: [t('meeting-room-is', { group: groupName(core, group) })], choices: [back] };
  },
});
