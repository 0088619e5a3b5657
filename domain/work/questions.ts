/** A member's question. Its work waits as a row, and goes on from the same call when the answer comes. */
import { z } from 'zod';
import { company as tools } from '../catalogue/index.ts';
import { actingIn, type Company, type Member } from '../companies/index.ts';
import {
  type Call,
  choice,
  clip,
  type Decider,
  decisionKind,
  found,
  handler,
  type Line,
  Refusal,
  type Run,
  t,
  toMicro,
  Wait,
} from '../core/index.ts';
import { deciderFor, QUESTION } from './boss.ts';
import { inputOf, isAgent } from './pieces.ts';
import { taskById } from './tasks.ts';

type Asked = z.output<typeof tools.ask.input>;

export interface Question {
  company: Company;
  member: Member;
  asked: Asked;
  /** Whom the member is asking: its boss, or whoever gave it its task. */
  to: Member;
}

export interface Routing {
  decider: Decider;
  level?: number;
  /** Added to the card. */
  lines?: Line[];
}

declare module '../core/feature.ts' {
  interface Feature {
    /** Who decides a member's question, if not the one asked. It runs once, outside any transaction, so it may ask a judge. */
    routesQuestion?(question: Question, run: Run): Promise<Routing | undefined>;
  }
  interface Slots {
    /** The card of the question for which this run waits. */
    'company.question': { company: Company; member: Member; runId: number };
  }
}

export const question = decisionKind({
  kind: QUESTION,
  data: z.object({ question: z.string(), level: z.number().optional(), taskId: z.number().optional() }),
});

export const questionsSubject = ({ id }: Company): string => `questions:${id}`;

const LONGEST = { title: 80, option: 200, aside: 2000 };

async function route(asking: Question, run: Run): Promise<Routing> {
  for (const { routesQuestion } of run.core.registry.features) {
    const routing = await routesQuestion?.(asking, run);
    if (routing) return routing;
  }
  return { decider: deciderFor(asking.to) };
}

/** Opens the question the first time, and returns its id every time. */
async function put(asked: Asked, { core, run, scope, person, idempotencyKey }: Call): Promise<number> {
  const { company, member } = await actingIn(core, scope);
  const task = await taskById(core, (await inputOf(run))?.taskId);
  const requester = asked.to === 'requester' && task?.giver !== member.id ? company.member(task?.giver) : undefined;
  const to = requester ?? found(company.bossOf(member));
  const {
    decider,
    level,
    lines = [],
  } = await run.step(`route ${idempotencyKey}`, () => route({ company, member, asked, to }, run));

  return run.once(`ask ${idempotencyKey}`, async () => {
    run.signal.throwIfAborted();
    const { options = [], context, recommendation, amount_usd: usd } = asked;
    const added = await core.sections('company.question', { company, member, runId: run.id }, { core, person, scope });
    const asides = [
      context && clip(context, LONGEST.aside),
      usd && t('work-question-amount', { usd: { usd: toMicro(usd) } }),
      recommendation && t('work-question-recommends', { words: clip(recommendation, LONGEST.aside) }),
      task && t('work-question-about', { title: task.title }),
    ];
    const { id } = await core.decisions.open(question, {
      scope,
      decider,
      runId: run.id,
      subject: questionsSubject(company),
      data: { question: asked.question, level, taskId: task?.id },
      card: {
        title: clip(`${member.name}: ${asked.question}`, LONGEST.title),
        lines: [
          { title: t('work-question-from', { name: member.name, company: company.name }) },
          asked.question,
          ...asides.flatMap((line) => line || []),
          ...lines,
        ],
        options: [...new Set(options)].map((label, index) => ({
          id: `option-${index}`,
          label: clip(label, LONGEST.option),
        })),
        extras: [choice(t('work-question-in-words'), 'question.write', { runId: run.id }), ...added.choices],
      },
    });
    return id;
  });
}

function answerer(company: Company, answeredBy: string): string {
  const [kind, id = ''] = answeredBy.split(':');
  if (kind === 'person') return Number(id) === company.personId ? 'The CEO' : 'A partner of the CEO';
  return kind === 'member' ? company.memberName(id) : answeredBy;
}

/** It is not `local`, since a Wait would roll the question back: the question commits as a step of its own. */
export const ask = handler(tools.ask, {
  effect: 'idempotent',
  available: isAgent,
  async perform(asked, call) {
    const { core, scope } = call;
    const id = await put(asked, call);
    const { state, card, answer, answeredBy, reason } = found(await core.decisions.query().where({ id }).first());
    if (state === 'open') throw new Wait();
    const chosen = card.options.find((option) => option.id === answer);
    if (!chosen) throw new Refusal(t('work-question-lapsed'));
    const { company } = await actingIn(core, scope);
    const by = answerer(company, answeredBy ?? '');
    return { asked: id, note: `${by} answered: ${core.english(chosen.label)}${reason ? `\nReason: ${reason}` : ''}` };
  },
});
