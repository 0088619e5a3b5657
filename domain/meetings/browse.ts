/** A company's meetings: calling one, looking back at one, and choosing where they are held. */
import { z } from 'zod';
import { companyFor, partOf, to } from '../companies/index.ts';
import {
  type Choice,
  choice,
  control,
  dotted,
  found,
  type Line,
  paged,
  pageNumber,
  say,
  type Text,
  t,
  when,
} from '../core/index.ts';
import { groupName, groupsOf } from '../groups/index.ts';
import { cardInWords, decisionFor, inWords } from '../work/index.ts';
import {
  agentsIn,
  CAPS,
  costOf,
  MOST_AGENTS,
  MOST_ROUNDS,
  meetingById,
  meetingsTable,
  roomOf,
  roomsTable,
  transcript,
} from './meeting.ts';
import { openMeeting } from './opening.ts';
import { steering } from './turns.ts';

const CAP_CHOICES = [250_000, 500_000, CAPS.usual, CAPS.most];
const LONGEST_SHOWN = 12_000;

const whose = z.object({ companyId: z.int() });

const list = control({
  name: 'meeting.list',
  who: 'member',
  input: whose.extend({ page: pageNumber }),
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
      return { lines: [{ title }, t('meeting-how-talk')], choices: steering(meeting) };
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

/** Each choice comes back here with those before it: the agenda, who is in it, and then how it is held. */
const create = control({
  name: 'meeting.new',
  who: 'member',
  input: whose.extend({
    agenda: z.string().trim().min(1).max(8000).optional(),
    agents: z.array(z.string()).default([]),
    step: z.enum(['who', 'how', 'rounds', 'cap', 'start']).default('who'),
    rounds: z.int().min(1).max(MOST_ROUNDS).optional(),
    cap: z.int().min(1).max(CAPS.most).default(CAPS.usual),
    page: pageNumber,
  }),
  async perform(args, session) {
    const { core, person, chat } = session;
    const { companyId, agenda, step, rounds, cap, page } = args;
    const { company } = await companyFor(session, companyId, 'configure');
    const cancel = choice(t('cancel'), 'meeting.list', { companyId });
    const next = (label: Text, changes: Partial<typeof args>): Choice =>
      choice(label, 'meeting.new', { ...args, ...changes });
    if (!agenda)
      return {
        lines: [t('meeting-ask-agenda')],
        awaits: { control: 'meeting.new', args, field: 'agenda' },
        choices: [cancel],
      };
    const agents = agentsIn(company, args.agents);
    const chosen = when(agents.length, t('meeting-with', { names: { list: agents.map(({ name }) => name) } }));

    if (step === 'start')
      return void (await openMeeting(core, company, {
        agenda,
        agents,
        rounds,
        cap,
        caller: { personId: person.id, chatId: chat?.id },
      }));
    if (step === 'rounds') {
      const counts = Array.from({ length: MOST_ROUNDS }, (_, index) => index + 1);
      return {
        lines: [t('meeting-ask-rounds')],
        choices: counts.map((count) => next(String(count), { rounds: count, step: 'start' })),
      };
    }
    if (step === 'cap')
      return {
        lines: [t('meeting-ask-cap')],
        choices: CAP_CHOICES.map((usd) => next({ usd }, { cap: usd, step: 'how' })),
      };
    const rest = company.agents.filter((agent) => !agents.includes(agent));
    if (step === 'how' || agents.length === MOST_AGENTS || (rest.length === 0 && agents.length > 0)) {
      const without = when(agents.length > 1, next(t('meeting-without-me'), { step: 'rounds' }));
      const choices = [
        next(t('meeting-with-me'), { step: 'start' }),
        ...without,
        next(t('meeting-up-to', { cap: { usd: cap } }), { step: 'cap' }),
        cancel,
      ];
      return { lines: [{ title: agenda }, ...chosen], choices };
    }
    const { rows, more } = await paged(rest, page, { control: 'meeting.new', args });
    const everyone = [...agents, ...rest].map(({ id }) => id);
    return {
      lines: [t('meeting-ask-who'), ...chosen],
      choices: [
        ...when(agents.length, next(t('meeting-that-is-all'), { step: 'how' })),
        ...when(
          rest.length > 1 && everyone.length <= MOST_AGENTS,
          next(t('meeting-everyone'), { agents: everyone, step: 'how' }),
        ),
        ...rows.map((agent) =>
          next(dotted(agent.name, company.titleOf(agent)), { agents: [...args.agents, agent.id] }),
        ),
        ...more,
        cancel,
      ],
    };
  },
});

const talk = control({
  name: 'meeting.talk',
  who: 'member',
  input: whose.extend({ memberId: z.string(), runId: z.int().optional() }),
  async perform({ companyId, memberId, runId }, session) {
    const { core, person, chat } = session;
    const { company } = await companyFor(session, companyId, 'approve');
    const agent = found(agentsIn(company, [memberId])[0]);
    const title = await inWords(core, company, t('meeting-talk-with', { name: agent.name }));
    const question = runId ? await decisionFor(session, { runId }, 'approve') : undefined;
    const agenda = question ? cardInWords(core, question) : title;
    const caller = { personId: person.id, chatId: chat?.id };
    await openMeeting(core, company, { title, agenda, agents: [agent], caller, talk: question ? 'begins' : 'waits' });
    return undefined;
  },
});

const room = control({
  name: 'meeting.room',
  who: 'member',
  input: whose.extend({ chatId: z.int().nullable().optional(), page: pageNumber }),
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

export const browseControls = [list, show, create, talk, room];
