/** A company's questions, answered from its own pages by the CEO or by a partner who may approve. */
import type { Knex } from 'knex';
import { z } from 'zod';
import { type Company, companyFor, partnersTable, viewOf, within } from '../companies/index.ts';
import {
  approval,
  type Choice,
  type Core,
  choice,
  control,
  type Decision,
  type Events,
  found,
  Refusal,
  type Session,
  say,
  t,
  type View,
} from '../core/index.ts';
import { answerInWords, QUESTION } from './boss.ts';
import { written } from './pieces.ts';
import { strayed } from './strayed.ts';

/** What holds a task up. */
export const ABOUT_TASKS = [QUESTION, strayed.kind];
const SHARED_KINDS = [...ABOUT_TASKS, 'company.note', 'company.brief'];
/** Approvals that the house's rules asked, and first visits to a site, are the CEO's own. */
const SHARED_CAUSES = ['preset', 'company', 'level', 'always'];

/** The decisions that partners may see. */
const shared = ({ decisions }: Core): Knex.QueryBuilder<Decision, Decision[]> =>
  decisions
    .query()
    .where((either) =>
      either
        .whereIn('kind', SHARED_KINDS)
        .orWhere((asks) =>
          asks.where({ kind: approval.kind }).whereRaw("data ->> 'cause' IN (?, ?, ?, ?)", SHARED_CAUSES),
        ),
    );

export const sharedIn = (core: Core, company: Company): Knex.QueryBuilder<Decision, Decision[]> =>
  within(shared(core), company);

/** The card, with answers that a partner can give too. A lasting permission is not among them. */
export function openView({ decisions }: Core, decision: Decision): View {
  const view = decisions.view(decision);
  const viaCompany = (each: Choice): Choice =>
    each.control === 'decision.answer' ? { ...each, control: 'question.answer' } : each;
  return { ...view, choices: view.choices?.filter(({ args }) => args?.option !== 'always').map(viaCompany) };
}

/** The topic of the cards that a partner is sent. */
export const PARTNER_CARDS = 'partner-cards';

/** Sends the card that the CEO got to each partner who may answer it. All copies share a key, and close together. */
export async function askPartners({ decision }: Events['decision.asked'], core: Core): Promise<void> {
  const { companyId } = decision.scope;
  if (!companyId || !(await shared(core).where({ id: decision.id }).first('id'))) return;
  for (const personId of await partnersTable(core).where({ companyId }).pluck('personId')) {
    const viewed = await viewOf({ core, person: await core.people.get(personId) }, companyId);
    if (viewed?.may('approve')) await core.conversation.notify({ personId }, openView(core, decision), PARTNER_CARDS);
  }
}

/** Someone who is no longer a partner does not learn the answers to the cards that they still have. */
export async function dropFormerPartners(core: Core, company: Company): Promise<void> {
  const open = await sharedIn(core, company).where({ state: 'open', needsPerson: true });
  await core.conversation
    .letters()
    .whereIn('key', core.db.list(open.flatMap((decision) => core.decisions.view(decision).key ?? [])))
    .whereNot({ personId: company.personId })
    .whereNotIn('personId', partnersTable(core).where({ companyId: company.id }).select('personId'))
    .update({ key: null });
}

/** The decisions of these kinds that wait for a person, newest first. */
export const waitingIn = (core: Core, company: Company, kinds: string[]): Knex.QueryBuilder<Decision, Decision[]> =>
  within(core.decisions.waitingFor(company.personId), company).whereIn('kind', kinds).orderBy('id', 'desc');

export const openChoice = ({ id, card }: Decision): Choice => choice(card.title, 'question.show', { id });

/** Refuses unless it waits for a person and the viewer has this much access to its company. */
export async function decisionFor(
  session: Session,
  filter: { id: number } | { runId: number },
  needed: 'view' | 'approve',
): Promise<Decision> {
  const decision = found(await shared(session.core).where(filter).orderBy('id', 'desc').first());
  await companyFor(session, found(decision.scope.companyId), needed);
  if (decision.state !== 'open' || !decision.needsPerson) throw new Refusal(t('decision-closed'));
  return decision;
}

export const decidingControls = [
  control({
    name: 'question.show',
    who: 'member',
    input: z.object({ id: z.int() }),
    async perform({ id }, session) {
      return openView(session.core, await decisionFor(session, { id }, 'view'));
    },
  }),
  control({
    name: 'question.answer',
    who: 'member',
    input: z.object({ id: z.int(), option: z.string().refine((option) => option !== 'always') }),
    async perform({ id, option }, session) {
      await decisionFor(session, { id }, 'approve');
      return session.core.decisions.answer(id, { option, by: `person:${session.person.id}` });
    },
  }),
  control({
    name: 'question.write',
    who: 'member',
    input: z.object({ runId: z.int().optional(), id: z.int().optional(), words: written.max(4000).optional() }),
    async perform({ runId = 0, id, words }, session) {
      const decision = await decisionFor(session, id ? { id } : { runId }, 'approve');
      if (decision.kind !== QUESTION) throw new Refusal(t('decision-closed'));
      const args = { id: decision.id };
      if (!words) {
        const awaits = { control: 'question.write', args, field: 'words' };
        return {
          lines: [decision.card.title, t('work-question-write')],
          awaits,
          choices: [choice(t('cancel'), 'question.show', args)],
        };
      }
      await answerInWords(session.core, decision, words, `person:${session.person.id}`);
      return say(t('work-question-passed-on'));
    },
  }),
];
