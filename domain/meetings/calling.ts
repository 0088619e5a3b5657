/** How a person calls a meeting, or a talk with one agent. */
import { z } from 'zod';
import { companyFor, inCeoLanguage } from '../companies/index.ts';
import { type Choice, choice, control, dotted, found, paged, pageNumber, type Text, t, when } from '../core/index.ts';
import { cardInWords, decisionFor } from '../work/index.ts';
import { agentsIn, CAPS, MOST_AGENTS, MOST_ROUNDS } from './meeting.ts';
import { openMeeting } from './opening.ts';

const CAP_CHOICES = [250_000, 500_000, CAPS.usual, CAPS.most];

/** Each choice comes back here with those before it: the agenda, who is in it, and then how it is held. */
const newMeeting = control({
  name: 'meeting.new',
  who: 'member',
  input: z.object({
    companyId: z.int(),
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
  input: z.object({ companyId: z.int(), memberId: z.string(), runId: z.int().optional() }),
  async perform({ companyId, memberId, runId }, session) {
    const { core, person, chat } = session;
    const { company } = await companyFor(session, companyId, 'approve');
    const agent = found(company.agent(memberId));
    const title = await inCeoLanguage(core, company, t('meeting-talk-with', { name: agent.name }));
    const question = runId ? await decisionFor(session, { runId }, 'approve') : undefined;
    const agenda = question ? cardInWords(core, question) : title;
    const caller = { personId: person.id, chatId: chat?.id };
    await openMeeting(core, company, { title, agenda, agents: [agent], caller, talk: question ? 'begins' : 'waits' });
    return undefined;
  },
});

export const callingControls = [newMeeting, talk];
