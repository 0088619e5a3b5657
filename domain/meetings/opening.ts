/** The ways in which a meeting begins. */
import { company as tools } from '../catalogue/index.ts';
import { actingIn, type Company, type Member } from '../companies/index.ts';
import { type Chat, type Core, clip, dotted, handler, Refusal, t, type View, Wait, when } from '../core/index.ts';
import { groupName, groupsOf } from '../groups/index.ts';
import { agentCalled, companyCalled, hasCompanies, inputOf, isAgent, orders, titleFrom } from '../work/index.ts';
import { CAPS, type Meeting, MOST_AGENTS, meetingById, meetingsTable, steeringChoices } from './meeting.ts';
import { roomOf } from './room.ts';
import { giveFloor } from './turns.ts';

const LONGEST_AGENDA = 8000;

interface Calling {
  agenda: string;
  title?: string;
  /** The chair first. */
  agents: Member[];
  /** Absent when the person takes part. */
  rounds?: number | undefined;
  cap?: number | undefined;
  /** Who calls it and from which chat; absent when an agent does. */
  caller?: { personId: number; chatId: number | undefined };
  /** The piece of work that calls it, when an agent does. */
  runId?: number;
  /** A talk with one agent stays in the caller's chat. */
  talk?: 'waits' | 'begins';
}

export function refusePaused(company: Company, agents: Member[]): void {
  const paused = agents.filter((agent) => company.pauses(agent));
  if (paused.length > 0) throw new Refusal(t('meeting-paused', { names: { list: paused.map(({ name }) => name) } }));
}

/** The company's group, unless the person who calls the meeting is not in it. */
async function venue(core: Core, company: Company, { caller, talk }: Calling): Promise<Chat | undefined> {
  const room = talk ? undefined : await roomOf(core, company);
  return !caller || (await groupsOf(core, caller.personId)).some(({ id }) => id === room?.id) ? room : undefined;
}

export async function openMeeting(core: Core, company: Company, calling: Calling): Promise<Meeting> {
  const { conversation, clock, models } = core;
  const { agenda, rounds, caller, runId, talk } = calling;
  const agents = [...new Set(calling.agents)];
  if (agents.length < (rounds ? 2 : 1) || agents.length > MOST_AGENTS)
    throw new Refusal(t('meeting-size', { most: MOST_AGENTS }));
  if (agenda.length > LONGEST_AGENDA) throw new Refusal(t('meeting-agenda-long', { most: LONGEST_AGENDA }));
  if (!models.configured) throw new Refusal(t('model-none'));
  refusePaused(company, agents);
  const [title, participants] = [titleFrom(calling.title ?? clip(agenda, 80)), agents.map(({ id }) => id)];
  const cap = Math.min(calling.cap ?? (caller ? CAPS.usual : CAPS.agents), CAPS.most);
  const row = { companyId: company.id, personId: caller?.personId, runId, title, agenda, participants, rounds, cap };
  const meeting = await core.db.insert<Meeting>('meetings', { ...row, createdAt: clock.now(), lastAt: clock.now() });

  const opener: View = {
    lines: [
      { title },
      ...when(agenda !== title && !talk, agenda),
      dotted({ list: agents.map(({ name }) => name) }, t('meeting-up-to', { cap: { usd: cap } })),
      rounds ? t('meeting-rounds-about', { rounds }) : t(agents.length > 1 ? 'meeting-how' : 'meeting-how-talk'),
    ],
    choices: when(talk === 'waits', ...steeringChoices(meeting)),
  };
  const room = await venue(core, company, calling);
  const chat = room
    ? await conversation.startThread(room, opener, title)
    : caller && (await conversation.tell(caller, opener));
  if (room && caller)
    await conversation.tell(caller, { lines: [t('meeting-held-in', { group: groupName(core, room) })] });
  // Outside a group, a meeting that the person is not in would only flood their chat.
  meeting.chatId = ((room || !rounds) && chat?.id) || null;
  await meetingsTable(core).where({ id: meeting.id }).update({ chatId: meeting.chatId });
  if (talk !== 'waits')
    await giveFloor(core, company, meeting, Array.from({ length: rounds ?? 1 }, () => participants).flat());
  return meeting;
}

/** The member chairs it, and its work waits as a row until there are minutes. A Wait would roll back a `local` one. */
export const meet = handler(tools.meet, {
  effect: 'idempotent',
  available: isAgent,
  async perform({ title, agenda, participants, rounds }, { core, run, scope, idempotencyKey }) {
    const id = await run.once(`meet ${idempotencyKey}`, async () => {
      run.signal.throwIfAborted();
      const { company, member } = await actingIn(core, scope);
      if ((await inputOf(run))?.decisionId) throw new Refusal(t('work-only-answer'));
      if (await meetingsTable(core).where({ companyId: company.id, runId: run.id }).first('id'))
        throw new Refusal(t('meeting-one-only'));
      const agents = [member, ...participants.map((name) => agentCalled(company, name))];
      return (await openMeeting(core, company, { title, agenda, agents, rounds, runId: run.id })).id;
    });
    const { state, minutes } = await meetingById(core, id);
    if (state !== 'ended') throw new Wait();
    return { meeting: id, minutes: minutes ?? 'It ended early, with no minutes.' };
  },
});

export const meetInWords = handler(orders.meet, {
  effect: 'local',
  available: hasCompanies,
  async perform({ company: name, agenda, agents, rounds }, call) {
    const company = await companyCalled(call, name);
    const caller = { personId: call.person.id, chatId: call.scope.chatId };
    await openMeeting(call.core, company, {
      agenda,
      agents: agents.map((agent) => agentCalled(company, agent)),
      rounds,
      caller,
    });
    return { ok: true };
  },
});
