/** "Decisions": what waits in a company, and every answer given, with who gave it. */
import type { Knex } from 'knex';
import { z } from 'zod';
import {
  type Company,
  companiesOf,
  companyFor,
  describeDecider,
  partOf,
  to,
  type Viewed,
  within,
} from '../companies/index.ts';
import {
  approval,
  type Choice,
  type Core,
  choice,
  control,
  type Decision,
  dotted,
  found,
  paged,
  pageNumber,
  type Session,
  type Text,
  t,
  WHY,
  when,
} from '../core/index.ts';
import { openChoice, sharedIn } from '../work/index.ts';
import { earnedBy, takeBackChoice } from './earned.ts';

export const RECORD = 'governance.decisions';

/** A partner sees none that the CEO's own rules asked. */
const visible = (core: Core, { company, may }: Viewed): Knex.QueryBuilder<Decision, Decision[]> =>
  may('own') ? within(core.decisions.query(), company) : sharedIn(core, company);

const waiting = (core: Core, viewed: Viewed): Knex.QueryBuilder<Decision, Decision[]> =>
  visible(core, viewed).where({ state: 'open', needsPerson: true });

/** The way to what waits, if anything does. Away from the company's own pages it takes the company's name. */
export async function waitingChoice(core: Core, viewed: Viewed, name?: string): Promise<Choice[]> {
  const count = (await waiting(core, viewed).pluck('id')).length;
  const label = t('governance-waiting', { count });
  return when(
    count,
    choice(name ? dotted(name, label) : label, 'governance.waiting', { companyId: viewed.company.id }),
  );
}

/** What waits in the companies where the person is a partner who may approve. */
export async function waitingForPartner(session: Session): Promise<Choice[]> {
  const choices: Choice[] = [];
  for (const { id, name } of await companiesOf(session)) {
    const viewed = await companyFor(session, id);
    if (viewed.may('approve') && !viewed.may('own')) choices.push(...(await waitingChoice(session.core, viewed, name)));
  }
  return choices;
}

async function whoAnswered(core: Core, company: Company, { answeredBy }: Decision): Promise<Text> {
  const [kind = '', id = ''] = (answeredBy ?? '').split(':');
  if (kind === 'member') return company.memberName(id);
  if (kind !== 'person') return describeDecider(core, { kind });
  const person = await core.people
    .query()
    .where({ id: Number(id) })
    .first();
  return person?.name ?? t('governance-someone');
}

async function answerOf(core: Core, company: Company, decision: Decision): Promise<Text> {
  const { card, answer, closedAt, data } = decision;
  const { level } = Object(data);
  const by = await whoAnswered(core, company, decision);
  return dotted(
    t('governance-answered', { answer: card.options.find(({ id }) => id === answer)?.label ?? '', by }),
    company.file.levels.list.length > 0 && level && t('governance-level', { level }),
    { time: closedAt ?? 0 },
  );
}

const page = z.object({ companyId: z.int(), page: pageNumber });

export const recordControls = [
  control({
    name: 'governance.waiting',
    who: 'member',
    input: page,
    async perform({ companyId, page }, session) {
      const viewed = await companyFor(session, companyId);
      const open = waiting(session.core, viewed).orderBy('id', 'desc');
      const { rows, more } = await paged(open, page, { control: 'governance.waiting', args: { companyId } });
      const opens = rows.map((row) =>
        viewed.may('own') ? choice(row.card.title, 'decision.show', { id: row.id }) : openChoice(row),
      );
      return {
        lines: [rows.length > 0 ? { title: t('needs-title') } : t('needs-nothing')],
        choices: [...opens, ...more, to(t('back'), partOf(companyId, 'governance'))],
      };
    },
  }),
  control({
    name: RECORD,
    who: 'member',
    input: page,
    async perform({ companyId, page }, session) {
      const { core } = session;
      const viewed = await companyFor(session, companyId);
      const { company } = viewed;
      const answered = visible(core, viewed)
        .where({ state: 'answered' })
        .orderBy('closedAt', 'desc')
        .orderBy('id', 'desc');
      const { rows, more } = await paged(answered, page, { control: RECORD, args: { companyId } });
      const lines = [];
      for (const row of rows) lines.push({ bullet: dotted(row.card.title, await answerOf(core, company, row)) });
      return {
        lines: [
          { title: dotted(company.name, t('governance-decisions')) },
          ...lines,
          ...when(rows.length === 0, t('governance-no-decisions')),
        ],
        choices: [
          ...rows.map(({ id, card }) => choice(card.title, 'governance.decision', { companyId, id })),
          ...more,
          to(t('back'), partOf(companyId, 'governance')),
        ],
      };
    },
  }),
  control({
    name: 'governance.decision',
    who: 'member',
    input: z.object({ companyId: z.int(), id: z.int() }),
    async perform({ companyId, id }, session) {
      const { core } = session;
      const viewed = await companyFor(session, companyId);
      const { company, may } = viewed;
      const decision = found(await visible(core, viewed).where({ id, state: 'answered' }).first());
      const { card, kind, reason, scope, data } = decision;
      const [member, { action }] = [company.member(scope.memberId), Object(data)];
      const earned = member && may('approve') && earnedBy(member).includes(action);
      return {
        lines: [...card.lines, '', await answerOf(core, company, decision), ...when(reason, reason ?? '')],
        choices: [
          ...(earned ? [takeBackChoice(company, member, action)] : []),
          ...when(kind === approval.kind, choice(t('approval-why'), WHY, { id })),
          choice(t('back'), RECORD, { companyId }),
        ],
      };
    },
  }),
];
