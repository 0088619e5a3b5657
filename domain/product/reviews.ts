/** What follows shipping: on days 30 and 90, each prediction is checked against what happened. */
import { z } from 'zod';
import type { Review } from '../../db/schema/product.ts';
import { company as tools } from '../catalogue/index.ts';
import { actingIn, CEO, type Company, inCeoLanguage, loadCompany } from '../companies/index.ts';
import {
  type Choice,
  type Core,
  choice,
  clip,
  DAY,
  type Events,
  fold,
  found,
  handler,
  Refusal,
  runKind,
  t,
} from '../core/index.ts';
import { giveWork } from '../work/index.ts';
import { type Brief, briefById, briefsTable, subjectOf, tally } from './brief.ts';

const DAYS = [30, 90];
const LONGEST_RESULT = 1000;

const isDue = ({ clock }: Core, { shippedAt }: Brief, day: number): boolean =>
  shippedAt !== null && shippedAt + day * DAY <= clock.now();

/** The latest day that has come, unless it was checked. */
export function owedDay(core: Core, brief: Brief): number | undefined {
  const day = DAYS.findLast((each) => isDue(core, brief, each));
  return brief.reviews.some((review) => review.day === day) ? undefined : day;
}

export const checkChoice = ({ id }: Brief): Choice => choice(t('product-check'), 'product.check', { id });

async function askForReview(core: Core, company: Company, brief: Brief): Promise<void> {
  const { id, title, proposal, shipped, predictions } = brief;
  const [day, checker] = [owedDay(core, brief), found(company.member(brief.checker))];
  if (!day) return;
  const key = `${subjectOf(brief)}:${day}:${checker.id}`;
  if (checker.kind === 'person') {
    const lines = [t('product-yours-to-check', { title, day, company: company.name })];
    return void (await core.conversation.notify(
      { personId: company.personId },
      { lines, choices: [checkChoice(brief)] },
    ));
  }
  await giveWork(core, company, checker, {
    key,
    title: await inCeoLanguage(core, company, t('product-check-title', { title, day })),
    instructions: `Brief ${id} shipped ${day} days ago. Find out what happened to each of its predictions, and record it with company_brief_review (brief ${id}, day ${day}). A prediction is met only if what you found shows it.`,
    data: JSON.stringify({ title, proposal, shipped, predictions }),
    tell: company.personId,
  });
}

export const reviewDue = runKind({
  kind: 'brief.review',
  lane: 'quick',
  local: true,
  transient: true,
  input: z.object({ id: z.number() }),
  async perform({ id }, { core }) {
    const brief = await briefById(core, id);
    await askForReview(core, found(await loadCompany(core, brief.companyId)), brief);
  },
});

export async function ship(core: Core, company: Company, brief: Brief, where: string): Promise<void> {
  const [{ id }, shippedAt] = [brief, core.clock.now()];
  await briefsTable(core).where({ id }).update({ state: 'shipped', shipped: where, shippedAt });
  for (const day of DAYS)
    await core.runs.enqueue(reviewDue, { scope: company.scopeOf(), input: { id }, dueAt: shippedAt + day * DAY });
}

/** The briefs of a member who leaves are its nearest boss's to check, from the one that is owed now. */
export async function handOverChecks({ before, after, left }: Events['company.changed'], core: Core): Promise<void> {
  const companyId = after.id;
  for (const leaver of left) {
    const checker = before?.above(leaver).find(({ id }) => after.member(id))?.id ?? CEO;
    await briefsTable(core).where({ companyId, author: leaver.id }).update({ author: null });
    const its = briefsTable(core).where({ companyId, checker: leaver.id });
    for (const brief of await its.update({ checker }).returning('*')) await askForReview(core, after, brief);
  }
}

/** It takes the place of an earlier check of the same day. */
export async function saveReview(core: Core, { id, reviews }: Brief, review: Review): Promise<void> {
  const all = [...reviews.filter(({ day }) => day !== review.day), review].sort((a, b) => a.day - b.day);
  await briefsTable(core).where({ id }).update({ reviews: all });
}

export const reviewBrief = handler(tools.briefReview, {
  effect: 'local',
  /** Whatever its role, a member has it once there is a shipped brief for it to check. */
  async available(scope, core) {
    const { companyId, memberId: checker } = scope;
    if (!companyId || !checker) return false;
    const { company, member } = await actingIn(core, scope);
    if (company.listedFor(member).includes(tools.briefReview.name)) return true;
    return (await briefsTable(core).where({ companyId, state: 'shipped', checker }).first('id')) !== undefined;
  },
  async perform({ brief: id, day, results: given }, { core, scope }) {
    const its = { id: Number(id) || 0, companyId: found(scope.companyId), checker: found(scope.memberId) };
    const brief = await briefsTable(core).where(its).first();
    if (!brief) throw new Refusal(t('product-not-yours'));
    if (!isDue(core, brief, day)) throw new Refusal(t('product-too-early', { day }));
    const metrics = brief.predictions.map(({ metric }) => metric);
    const results = metrics.flatMap((metric) => {
      const result = given.find((each) => fold(each.metric) === fold(metric));
      return result ? { metric, actual: clip(result.actual, LONGEST_RESULT), met: result.met } : [];
    });
    if (results.length < metrics.length || given.length > metrics.length)
      throw new Refusal(t('product-each-metric', { metrics: { list: metrics.map((metric) => `“${metric}”`) } }));
    await saveReview(core, brief, { day, results });
    return { ok: true, ...tally(results) };
  },
});
