/** Closing a meeting, and its minutes. */
import { z } from 'zod';
import { actingIn, type Company } from '../companies/index.ts';
import { type Core, MODEL_RETRIES, type Phrase, Refusal, type Run, runKind, t } from '../core/index.ts';
import { saveNote, writeNote } from '../notes/index.ts';
import {
  agentsIn,
  announce,
  costOf,
  endMeeting,
  inTurn,
  type Meeting,
  meetingById,
  meetingsTable,
  remarksTable,
  subjectOf,
  transcript,
} from './meeting.ts';
import { speak } from './speech.ts';

const MINUTES =
  'You chair this meeting, and it is over. Write its minutes in under 200 words: first the decisions, then who does what, then what is still open. Record only what was said.';

/** Ends the talking, and has the chair write the minutes if anything was said. */
export async function close(core: Core, company: Company, meeting: Meeting): Promise<void> {
  const { id } = meeting;
  if (!(await meetingsTable(core).where({ id, state: 'open' }).update({ state: 'closing' }))) return;
  await core.runs.stop({ subject: subjectOf(meeting) });
  const [chair] = agentsIn(company, meeting.participants);
  if (chair && (await remarksTable(core).where({ meetingId: id }).first('id')))
    return void (await core.runs.enqueue(minutes, {
      scope: company.scopeOf(chair),
      input: { meetingId: id },
      ...inTurn(meeting),
    }));
  await endMeeting(core, { id });
  await announce(core, company, meeting, [t('meeting-nothing-said', { title: meeting.title })]);
}

/** The minutes of a meeting that an agent called are its words, so they enter the memory as its notes would. */
async function keepMinutes({ core, scope }: Run, meetingId: number, text: string, fault?: Phrase): Promise<void> {
  const [{ company, member }, meeting] = [await actingIn(core, scope), await meetingById(core, meetingId)];
  const note = { kind: 'minutes', title: meeting.title, text } as const;
  const mayWrite = company.file.memory.company.write !== 'off';
  const kept = meeting.personId
    ? await saveNote(core, company, member, note)
    : mayWrite && (await writeNote(core, company, member, note));
  await endMeeting(core, { id: meetingId }, text);
  const cost = { usd: await costOf(core, meeting) };
  await announce(core, company, meeting, [
    { title: t('meeting-minutes-of', { title: meeting.title }) },
    ...(fault ? [fault] : []),
    { markdown: text },
    '',
    t(kept && !kept.pending ? 'meeting-kept' : 'meeting-cost', { cost }),
  ]);
}

export const minutes = runKind({
  kind: 'meeting.minutes',
  lane: 'long',
  retries: MODEL_RETRIES,
  input: z.object({ meetingId: z.number() }),
  async perform({ meetingId }, run) {
    const text = await speak(run, await meetingById(run.core, meetingId), 1, MINUTES);
    if (!text) throw new Refusal(t('model-garbled'));
    run.atEnd(() => keepMinutes(run, meetingId, text));
  },
  /** What was said last stands in for minutes that could not be written. */
  async failed({ meetingId }, run, reason) {
    const said = await transcript(run.core, await meetingById(run.core, meetingId), 4000);
    await keepMinutes(run, meetingId, said, t('meeting-no-minutes', { reason }));
  },
});
