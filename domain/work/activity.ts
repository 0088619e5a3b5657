/** What members did, are doing and will do; giving work now, and stopping it. */
import { z } from 'zod';
import { companyFor, memberCard, partOf, to, type Viewed } from '../companies/index.ts';
import {
  type Core,
  choice,
  control,
  describeAction,
  dotted,
  found,
  paged,
  pageNumber,
  Refusal,
  type Session,
  type Step,
  say,
  type Text,
  t,
  UNFINISHED,
  type View,
  when,
} from '../core/index.ts';
import { faultOf } from './perform.ts';
import { giveWork, WORK, type Work, workOf, written } from './pieces.ts';

const MOST_STEPS = 15;

function stateOf({ clock }: Core, work: Work): Text {
  const { state, held, dueAt } = work;
  if (state === 'queued' && dueAt > clock.now()) return t('work-waits-until', { time: { time: dueAt } });
  return t('work-state', { state: held && state === 'waiting' ? 'held' : faultOf(work) ? 'failed' : state });
}

async function pieceFor(session: Session, id: number, needed?: 'configure'): Promise<Viewed & { work: Work }> {
  const work = found(await session.core.db.table<Work>('runs').where({ id, kind: WORK.kind }).first());
  return { work, ...(await companyFor(session, found(work.scope.companyId), needed)) };
}

async function workCard(session: Session, id: number): Promise<View> {
  const { core } = session;
  const { work, company, may } = await pieceFor(session, id);
  const { input, output, scope, cost, costCap, createdAt } = work;
  const steps = await core.db
    .table<Step>('steps')
    .where({ runId: id, state: 'done' })
    .whereNotNull('action')
    .orderBy('id')
    .limit(MOST_STEPS)
    .pluck('action');
  const actions = steps.flatMap((name) => core.registry.action(name ?? '') ?? []);
  const fault = faultOf(work);
  return {
    lines: [
      { title: input.title },
      dotted(company.memberName(scope.memberId ?? ''), stateOf(core, work), { time: createdAt }),
      t('work-cost', { cost: { usd: cost }, cap: { usd: costCap ?? 0 } }),
      ...actions.map((action) => ({ bullet: describeAction(core, action.name) })),
      ...when(output?.text, { markdown: output?.text ?? '' }),
      ...(fault ? [fault] : []),
    ],
    choices: [
      ...when(may('configure') && UNFINISHED.includes(work.state), choice(t('work-stop'), 'work.stop', { id })),
      ...when(input.taskId, choice(t('work-task-open'), 'task.show', { id: input.taskId })),
      choice(t('work-activity'), 'work.activity', { companyId: company.id }),
    ],
  };
}

const whose = z.object({ companyId: z.int(), memberId: z.string().optional() });

export const activityControls = [
  control({
    name: 'work.activity',
    who: 'member',
    input: whose.extend({ page: pageNumber }),
    async perform({ companyId, memberId, page }, session) {
      const { core } = session;
      const { company } = await companyFor(session, companyId);
      const all = workOf(core, company, memberId ? { id: memberId } : undefined).orderByRaw(
        "state = 'running' DESC, endedAt IS NULL DESC, id DESC",
      );
      const { rows, more } = await paged(all, page, { control: 'work.activity', args: { companyId, memberId } });
      const lines = rows.map((work) => ({
        bullet: dotted(
          company.memberName(work.scope.memberId ?? ''),
          work.input.title,
          stateOf(core, work),
          work.cost > 0 && { usd: work.cost },
        ),
      }));
      return {
        lines: [
          { title: dotted(company.name, t('work-activity')) },
          ...lines,
          ...when(rows.length === 0, t('work-none')),
        ],
        choices: [
          ...rows.map(({ id, input }) => choice(input.title, 'work.show', { id })),
          ...more,
          to(t('back'), memberId ? memberCard(companyId, memberId) : partOf(companyId, 'work')),
        ],
      };
    },
  }),
  control({
    name: 'work.show',
    who: 'member',
    input: z.object({ id: z.int() }),
    perform: ({ id }, session) => workCard(session, id),
  }),
  control({
    name: 'work.stop',
    who: 'member',
    input: z.object({ id: z.int() }),
    async perform({ id }, session) {
      await pieceFor(session, id, 'configure');
      await session.core.runs.stop({ id });
      return workCard(session, id);
    },
  }),
  control({
    name: 'work.give',
    who: 'member',
    input: whose.required().extend({ instructions: written.optional() }),
    async perform({ companyId, memberId, instructions }, session) {
      const { core, person } = session;
      const { company } = await companyFor(session, companyId, 'configure');
      const member = found(company.member(memberId));
      if (!core.models.configured) throw new Refusal(t('model-none'));
      if (!instructions) {
        const awaits = { control: 'work.give', args: { companyId, memberId }, field: 'instructions' };
        return {
          ...say(t('work-give-ask', { name: member.name })),
          awaits,
          choices: [choice(t('cancel'), 'company.member', awaits.args)],
        };
      }
      const id = await giveWork(core, company, member, { instructions, tell: person.id });
      return {
        lines: [t('work-given', { name: member.name })],
        choices: [choice(t('work-stop'), 'work.stop', { id })],
      };
    },
  }),
];
