/** A meeting's record: who is in it, where it is held and what was said. */
import type { Knex } from 'knex';
import type { MeetingRow, RemarkRow } from '../../db/schema/work.ts';
import { takeWithin } from '../agent/index.ts';
import type { Company, Member } from '../companies/index.ts';
import { type Choice, type Core, choice, clip, found, type Line, say, t, type View, when } from '../core/index.ts';
import { tellAsker } from '../work/index.ts';

export type Meeting = MeetingRow;
export type Remark = RemarkRow;

export const MOST_AGENTS = 8;
export const MOST_ROUNDS = 4;
/** Micro-dollars. */
export const CAPS = { usual: 1_000_000, agents: 500_000, most: 2_000_000 };
const MOST_REMARKS = 200;

export const meetingsTable = ({ db }: Core): Knex.QueryBuilder<Meeting, Meeting[]> => db.table<Meeting>('meetings');
export const remarksTable = ({ db }: Core): Knex.QueryBuilder<Remark, Remark[]> => db.table<Remark>('remarks');
export const subjectOf = ({ id }: Pick<Meeting, 'id'>): string => `meeting:${id}`;

export const meetingById = async (core: Core, id: number): Promise<Meeting> =>
  found(await meetingsTable(core).where({ id }).first());

/** Ends the meeting that matches, if one does, and lets the work that called it go on. */
export async function endMeeting(
  core: Core,
  which: Pick<Meeting, 'id'> & Partial<Pick<Meeting, 'state'>>,
  minutes?: string,
): Promise<void> {
  const [ended] = await meetingsTable(core).where(which).update({ state: 'ended', minutes }).returning('runId');
  if (ended?.runId) await core.runs.wake(ended.runId);
}

/** Those of `ids` who are still agents of the company. */
export const agentsIn = (company: Company, ids: string[]): Member[] => ids.flatMap((id) => company.agent(id) ?? []);

export async function costOf({ runs }: Core, meeting: Meeting, except = 0): Promise<number> {
  const costs = await runs
    .query()
    .where({ subject: subjectOf(meeting) })
    .whereNot({ id: except })
    .pluck('cost');
  return costs.reduce((sum, cost) => sum + cost, 0);
}

/** The latest of what was said up to a remark, in about so many `characters`. */
export async function transcript(
  core: Core,
  meeting: Meeting,
  characters: number,
  upTo = Number.MAX_SAFE_INTEGER,
): Promise<string> {
  const remarks = await remarksTable(core)
    .where({ meetingId: meeting.id })
    .where('id', '<=', upTo)
    .orderBy('id', 'desc')
    .limit(MOST_REMARKS);
  const lines = remarks.map(({ name, speaker, text }) =>
    clip(`${name}${speaker ? '' : ' (the person)'}: ${text}`, characters / 2),
  );
  return takeWithin(lines, characters, ({ length }) => length)
    .reverse()
    .join('\n\n');
}

/** Says something where the meeting is held, if it is shown at all. Its buttons work only for whoever called it. */
export async function post(
  { conversation }: Core,
  company: Company,
  { personId, chatId }: Meeting,
  view: View,
): Promise<void> {
  if (chatId) await conversation.tell({ personId: personId ?? company.personId, chatId }, view);
}

export const steeringChoices = ({ id, participants }: Meeting): Choice[] => [
  ...when(participants.length > 1, choice(t('meeting-speak-to'), 'meeting.speakers', { id })),
  choice(t('meeting-end'), 'meeting.end', { id }),
  choice(t('meeting-leave'), 'meeting.leave', { id }),
];

/** A meeting's runs go one at a time. */
export const inTurn = (meeting: Meeting): { subject: string; serial: string } => ({
  subject: subjectOf(meeting),
  serial: subjectOf(meeting),
});

export async function announce(core: Core, company: Company, meeting: Meeting, lines: Line[]): Promise<void> {
  const { personId, chatId } = meeting;
  await post(core, company, meeting, say(...lines));
  if (personId && !chatId) await tellAsker(core, company, personId, say(...lines));
}
