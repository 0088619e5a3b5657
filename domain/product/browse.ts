/** A company's briefs as people see it. Deciding, shipping and checking take `approve`. */
import { z } from 'zod';
import { type Access, companyFor, partOf, to, type Viewed } from '../companies/index.ts';
import {
  type Choice,
  choice,
  control,
  dotted,
  found,
  paged,
  pageNumber,
  Refusal,
  type Session,
  type Text,
  t,
  type View,
  when,
} from '../core/index.ts';
import { type Brief, briefById, briefInWords, briefsTable, shippedBriefs, subjectOf, trackRecord } from './brief.ts';
import { shipChoice, VERDICTS } from './propose.ts';
import { checkChoice, owedDay, saveReview, ship } from './reviews.ts';

const STATES = ['proposed', 'accepted', 'shipped', 'rejected'] as const;
const LONGEST_WHERE = 500;
const whose = z.object({ companyId: z.int() });
const which = z.object({ id: z.int() });

export const productChoice = (companyId: number, label: Text = t('product')): Choice =>
  choice(label, 'product', { companyId });

async function opened(session: Session, id: number, needed?: Access): Promise<Viewed & { brief: Brief }> {
  const brief = await briefById(session.core, id);
  return { ...(await companyFor(session, brief.companyId, needed)), brief };
}

async function briefView(session: Session, id: number): Promise<View> {
  const { company, may, brief } = await opened(session, id);
  const { state } = brief;
  const next = [
    ...when(state === 'proposed', ...VERDICTS).map(({ id: option, label }) =>
      choice(label, 'product.decide', { id, option }),
    ),
    ...when(state === 'accepted', shipChoice(id)),
    ...when(owedDay(session.core, brief), checkChoice(brief)),
  ];
  return {
    lines: [
      ...(await briefInWords(session.core, company, brief)),
      ...when<Text>(state !== 'shipped', '', t('product-state', { state })),
    ],
    choices: [...when(may('approve'), ...next), productChoice(company.id, t('back'))],
  };
}

export const productControls = [
  control({
    name: 'product',
    who: 'member',
    input: whose,
    async perform({ companyId }, session) {
      const { core } = session;
      const { company } = await companyFor(session, companyId);
      const states = await briefsTable(core).where({ companyId }).pluck('state');
      const lists = STATES.flatMap((state) => {
        const count = states.filter((each) => each === state).length;
        const label = t('field', { name: t('product-state', { state }), value: count });
        return when(count, choice(label, 'product.briefs', { companyId, state }));
      });
      return {
        lines: [
          { title: dotted(company.name, t('product')) },
          ...when(states.length === 0, t('product-no-briefs')),
          ...(await trackRecord(shippedBriefs(core, companyId))),
        ],
        choices: [
          ...lists,
          choice(t('product-signals'), 'product.signals', { companyId }),
          to(t('back'), partOf(companyId, 'output')),
        ],
      };
    },
  }),
  control({
    name: 'product.briefs',
    who: 'member',
    input: whose.extend({ state: z.enum(STATES), page: pageNumber }),
    async perform({ page, ...args }, session) {
      await companyFor(session, args.companyId);
      const order = args.state === 'proposed' || args.state === 'accepted' ? 'score' : 'id';
      const briefs = briefsTable(session.core).where(args).orderBy(order, 'desc').orderBy('id');
      const { rows, more } = await paged(briefs, page, { control: 'product.briefs', args });
      return {
        lines: [
          { title: t('product-state', { state: args.state }) },
          ...rows.map(({ title, score, authorName }) => ({
            bullet: dotted(title, t('product-score', { score }), authorName),
          })),
        ],
        choices: [
          ...rows.map(({ id, title }) => choice(title, 'product.brief', { id })),
          ...more,
          productChoice(args.companyId, t('back')),
        ],
      };
    },
  }),
  control({ name: 'product.brief', who: 'member', input: which, perform: ({ id }, session) => briefView(session, id) }),
  control({
    name: 'product.decide',
    who: 'member',
    input: which.extend({ option: z.string() }),
    async perform({ id, option }, session) {
      const { decisions } = session.core;
      const { brief } = await opened(session, id, 'approve');
      const decision = found(
        await decisions
          .query()
          .where({ subject: subjectOf(brief) })
          .first(),
      );
      const told = await decisions.answer(decision.id, { option, by: `person:${session.person.id}` });
      const choices = [productChoice(brief.companyId)];
      return told ?? { lines: [t('product-rejected', { title: brief.title })], choices };
    },
  }),
  control({
    name: 'product.ship',
    who: 'member',
    input: which.extend({ where: z.string().trim().optional() }),
    async perform({ id, where }, session) {
      const { company, brief } = await opened(session, id, 'approve');
      const { title, state } = brief;
      if (state !== 'accepted') throw new Refusal(t('product-not-accepted', { state }));
      if (!where)
        return {
          lines: [t('product-ship-ask', { title })],
          awaits: { control: 'product.ship', args: { id }, field: 'where' },
          choices: [choice(t('cancel'), 'product.brief', { id })],
        };
      if (where.length > LONGEST_WHERE) throw new Refusal(t('product-ship-long', { most: LONGEST_WHERE }));
      await ship(session.core, company, brief, where);
      return { lines: [t('product-shipped', { title })], choices: [productChoice(company.id)] };
    },
  }),
  control({
    name: 'product.check',
    who: 'member',
    input: which.extend({ met: z.array(z.boolean()).default([]) }),
    async perform({ id, met }, session) {
      const { brief } = await opened(session, id, 'approve');
      const [day, next] = [owedDay(session.core, brief), brief.predictions[met.length]];
      const answer = (yes: boolean): Choice =>
        choice(t(yes ? 'product-met' : 'product-missed'), 'product.check', { id, met: [...met, yes] });
      if (day && next) return { lines: [t('product-check-ask', next)], choices: [answer(true), answer(false)] };
      const results = brief.predictions.map(({ metric }, at) => ({ metric, actual: '', met: met[at] === true }));
      if (day) await saveReview(session.core, brief, { day, results });
      return briefView(session, id);
    },
  }),
];
