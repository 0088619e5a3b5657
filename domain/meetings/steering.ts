/** A meeting under way. Only the person who called it is heard, and only their buttons work. */
import { z } from 'zod';
import { type Company, companyFor, inCeoLanguage, viewOf } from '../companies/index.ts';
import {
  type Chat,
  type Core,
  choice,
  clip,
  control,
  explain,
  Failure,
  type Feature,
  found,
  HOUR,
  Refusal,
  type Session,
  say,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { giveTask } from '../work/index.ts';
import {
  agentsIn,
  endMeeting,
  type Meeting,
  meetingById,
  meetingsTable,
  post,
  remarksTable,
  subjectOf,
  transcript,
} from './meeting.ts';
import { close } from './minutes.ts';
import { refusePaused } from './opening.ts';
import { calledOn } from './speakers.ts';
import { giveFloor } from './turns.ts';

/** Outside a thread of its own, a meeting that was left this long no longer takes the person's messages. */
const ATTENTION = HOUR;
const LONGEST_REMARK = 8000;
const CONTEXT_FOR_TASK = 8000;

/** The meetings that a person is having in a chat, the latest first. */
export const heldIn = (core: Core, { id: chatId, thread, isGroup }: Chat): Promise<Meeting[]> =>
  meetingsTable(core)
    .where({ chatId, state: 'open', rounds: null })
    .where('lastAt', '>', thread && isGroup ? 0 : core.clock.now() - ATTENTION)
    .orderBy([
      { column: 'lastAt', order: 'desc' },
      { column: 'id', order: 'desc' },
    ]);

export const hears: NonNullable<Feature['hears']> = async ({ text = '', files }, { core, person, chat }) => {
  if (!text.trim() || /^[/!]\p{L}/u.test(text) || (files?.length && !chat.isGroup)) return false;
  const held = await heldIn(core, chat);
  const meeting = held.find(({ personId }) => personId === person.id);
  const viewed = meeting && (await viewOf({ core, person }, meeting.companyId));
  // What others say in a meeting's thread is neither for the agents nor for their own assistants.
  if (!meeting || !viewed?.may('approve')) return chat.isGroup && chat.thread !== '' && held.length > 0;
  const { company } = viewed;
  const { id, participants, speakTo } = meeting;
  const named = calledOn(clip(text, LONGEST_REMARK), agentsIn(company, participants));
  const speakers = named.length > 0 ? named : agentsIn(company, speakTo.length > 0 ? speakTo : participants);
  try {
    if (text.length > LONGEST_REMARK) throw new Refusal(t('chat-too-long', { most: LONGEST_REMARK }));
    refusePaused(company, speakers);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    await post(core, company, meeting, {
      lines: [explain(error)],
      choices: [choice(t('meeting-leave'), 'meeting.leave', { id })],
    });
    return true;
  }
  await remarksTable(core).insert({ meetingId: id, name: person.name, text });
  await meetingsTable(core).where({ id }).update({ lastAt: core.clock.now() });
  await giveFloor(
    core,
    company,
    meeting,
    speakers.map((agent) => agent.id),
  );
  return true;
};

/** A meeting is steered by whoever called it, and by the CEO. */
async function steered(
  { core, person }: Session,
  id: number,
  needed: 'approve' | 'configure' = 'approve',
): Promise<{ meeting: Meeting; company: Company }> {
  const meeting = await meetingById(core, id);
  const { company } = await companyFor({ core, person }, meeting.companyId, needed);
  if (person.id !== meeting.personId && person.id !== company.personId) throw new Refusal(t('choice-not-yours'));
  return { meeting, company };
}

async function underWay(session: Session, id: number): Promise<{ meeting: Meeting; company: Company }> {
  const held = await steered(session, id);
  if (held.meeting.state !== 'open') throw new Refusal(t('meeting-over'));
  return held;
}

const inMeeting = { who: 'member', inGroups: true, input: z.object({ id: z.int() }) } as const;

export const steeringControls = [
  control({
    ...inMeeting,
    name: 'meeting.end',
    async perform({ id }, session) {
      const { meeting, company } = await underWay(session, id);
      await close(session.core, company, meeting);
      return session.chat?.id === meeting.chatId ? undefined : say(t('meeting-closing'));
    },
  }),
  control({
    ...inMeeting,
    name: 'meeting.leave',
    async perform({ id }, session) {
      const { meeting } = await underWay(session, id);
      await endMeeting(session.core, { id });
      await session.core.runs.stop({ subject: subjectOf(meeting) });
      return say(t('meeting-left'));
    },
  }),
  control({
    ...inMeeting,
    name: 'meeting.speakers',
    input: z.object({ id: z.int(), speakTo: z.array(z.string()).optional() }),
    async perform({ id, speakTo }, session): Promise<View> {
      const { meeting, company } = await underWay(session, id);
      const chosen = speakTo ?? meeting.speakTo;
      await meetingsTable(session.core).where({ id }).update({ speakTo: chosen, lastAt: session.core.clock.now() });
      const names = agentsIn(company, chosen.length > 0 ? chosen : meeting.participants).map(({ name }) => name);
      const others = agentsIn(company, meeting.participants).filter((agent) => !chosen.includes(agent.id));
      const label = (name: string): Text =>
        chosen.length > 0 ? t('meeting-also', { name }) : t('meeting-only', { name });
      return {
        lines: [t('meeting-speaking-to', { names: { list: names } })],
        choices: [
          ...others.map((agent) =>
            choice(label(agent.name), 'meeting.speakers', { id, speakTo: [...chosen, agent.id] }),
          ),
          ...when(chosen.length, choice(t('meeting-everyone'), 'meeting.speakers', { id, speakTo: [] })),
        ],
      };
    },
  }),
  control({
    ...inMeeting,
    name: 'meeting.task',
    async perform({ id }, session) {
      const { core, person } = session;
      const { meetingId, speaker, text } = found(await remarksTable(core).where({ id }).first());
      const { meeting, company } = await steered(session, meetingId, 'configure');
      const agent = found(company.agent(speaker ?? ''));
      const terms = {
        objective: await inCeoLanguage(core, company, t('meeting-task-objective', { words: text })),
        acceptance: [await inCeoLanguage(core, company, t('meeting-task-acceptance'))],
        background: await transcript(core, meeting, CONTEXT_FOR_TASK, id),
      };
      const links = [{ kind: 'meeting', ref: String(meetingId), title: meeting.title }];
      await giveTask(core, company, agent, { title: clip(text, 80), terms, links }, person.id);
      return say(t('work-given', { name: agent.name }));
    },
  }),
];
