/** Who speaks next. */
import { z } from 'zod';
import { actingIn, type Company, companyIn, personaOf } from '../companies/index.ts';
import { type Core, choice, found, MODEL_RETRIES, OverLimit, type RunKind, runKind, t, when } from '../core/index.ts';
import {
  agentsIn,
  announce,
  inTurn,
  type Meeting,
  meetingById,
  post,
  type Remark,
  steeringChoices,
} from './meeting.ts';
import { close } from './minutes.ts';
import { speak } from './speech.ts';

/** The share of the cap that talking may use. The rest is kept for the minutes. */
const FOR_TALK = 0.8;
const SPEAK = 'It is your turn. In under 150 words, answer what was asked or add what has not been said.';
const turnInput = z.object({ meetingId: z.number(), next: z.array(z.string()) });

/** A person who is there is answered at any hour. Without one, a meeting keeps working hours and pauses. */
const turnKind = (kind: string, attended: boolean): RunKind<typeof turnInput> =>
  runKind({
    kind,
    lane: attended ? 'chat' : 'long',
    onDuty: !attended,
    retries: MODEL_RETRIES,
    input: turnInput,
    async perform({ meetingId, next }, run) {
      const { core, scope } = run;
      const text = await speak(run, await meetingById(core, meetingId), FOR_TALK, SPEAK);
      run.atEnd(async () => {
        const [{ company, member }, meeting] = [await actingIn(core, scope), await meetingById(core, meetingId)];
        if (text) {
          const { id } = await core.db.insert<Remark>('remarks', {
            meetingId,
            speaker: member.id,
            name: member.name,
            text,
          });
          const last = attended && next.length === 0;
          const choices = [
            choice(t('meeting-make-task'), 'meeting.task', { id }),
            ...when(last, ...steeringChoices(meeting)),
          ];
          await post(core, company, meeting, { lines: [{ markdown: text }], persona: personaOf(member), choices });
        }
        await giveFloor(core, company, meeting, next);
      });
    },
    async failed({ meetingId }, { core, scope }, reason, error) {
      const [company, meeting] = [await companyIn(core, scope), await meetingById(core, meetingId)];
      const atCap = error instanceof OverLimit && !error.until;
      const lines = [atCap ? t('meeting-at-cap', { cap: { usd: meeting.cap } }) : reason];
      if (attended && !atCap) return post(core, found(company), meeting, { lines, choices: steeringChoices(meeting) });
      await announce(core, found(company), meeting, lines);
      await close(core, found(company), meeting);
    },
  });

export const [answerTurn, roundTurn] = [turnKind('meeting.answer', true), turnKind('meeting.round', false)];

/** Has each of `speakers` speak in turn. When the last round is over, the chair writes the minutes. */
export async function giveFloor(core: Core, company: Company, meeting: Meeting, speakers: string[]): Promise<void> {
  const [first, ...rest] = agentsIn(company, speakers);
  if (!first) return meeting.rounds ? close(core, company, meeting) : undefined;
  const input = { meetingId: meeting.id, next: rest.map(({ id }) => id) };
  await core.runs.enqueue(meeting.rounds ? roundTurn : answerTurn, {
    scope: company.scopeOf(first),
    input,
    ...inTurn(meeting),
  });
}
