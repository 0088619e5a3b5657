/** A member proposes a brief. Its quotes are checked, and then it waits for a person. */
import { z } from 'zod';
import type { Claim } from '../../db/schema/product.ts';
import { company as tools } from '../catalogue/index.ts';
import { actingIn } from '../companies/index.ts';
import {
  type Call,
  type Choice,
  choice,
  decisionKind,
  fold,
  found,
  handler,
  type Option,
  Refusal,
  t,
  validate,
} from '../core/index.ts';
import { judged } from '../work/index.ts';
import { type Brief, briefInWords, briefsTable, flaggedIn, scoreOf, subjectOf } from './brief.ts';
import { signalsOf, upTo } from './signals.ts';

/** The judge's certainty from which a claim passes, and below which it is flagged. Between them it stays unchecked. */
const SURE = { passes: 0.7, flagged: 0.5 };
const MOST_WAITING = 50;
const MOST_LISTED = 50;
const SUPPORTS = 'Do the words in "quote", by themselves, support "claim"?';

/** A brief's limits of size, which the tool's own schema leaves out. */
const limited = z.object({
  title: upTo(200),
  problem: upTo(4000),
  proposal: upTo(4000),
  claims: z
    .array(z.object({ text: upTo(1000), source: upTo(2000).default(''), quote: upTo(2000).default('') }))
    .max(20),
  predictions: z
    .array(z.object({ metric: upTo(200), expected: upTo(500) }))
    .max(10)
    .refine((all) => new Set(all.map(({ metric }) => fold(metric))).size === all.length, 'expected each metric once'),
  signals: z.array(z.coerce.number('expected a signal’s id').int()).max(50).default([]),
});

export const VERDICTS: Option[] = [
  { id: 'accepted', label: t('product-accept') },
  { id: 'rejected', label: t('product-reject') },
];

export const shipChoice = (id: number): Choice => choice(t('product-ship'), 'product.ship', { id });

export const proposedBrief = decisionKind({
  kind: 'company.brief',
  data: z.object({ briefId: z.number() }),
  async answered({ answer, data: { briefId: id } }, core) {
    const state = answer === 'accepted' ? answer : 'rejected';
    const [brief] = await briefsTable(core).where({ id }).update({ state }).returning('*');
    const { title } = found(brief);
    return state === 'accepted' ? { lines: [t('product-accepted', { title })], choices: [shipChoice(id)] } : undefined;
  },
});

async function verdictOn(
  { text, source, quote }: Omit<Claim, 'verdict'>,
  key: string,
  { run }: Call,
): Promise<Claim['verdict']> {
  if (!/[\p{L}\p{N}]/u.test(quote)) return 'unquoted';
  if (!source) return 'unsourced';
  const p = await judged(run, key, SUPPORTS, { claim: text, quote });
  if (p === undefined) return 'unchecked';
  return p < SURE.flagged ? 'unsupported' : p < SURE.passes ? 'unchecked' : 'supported';
}

async function admit({ core, scope }: Call, { title, signals }: z.output<typeof limited>): Promise<void> {
  const companyId = found(scope.companyId);
  const waiting = await briefsTable(core).where({ companyId, state: 'proposed' }).pluck('title');
  if (waiting.some((other) => fold(other) === fold(title))) throw new Refusal(t('product-brief-twice', { title }));
  if (waiting.length >= MOST_WAITING) throw new Refusal(t('product-too-many', { most: MOST_WAITING }));
  const known = await signalsOf(core, companyId).whereIn('id', signals).pluck('id');
  const unknown = signals.find((id) => !known.includes(id));
  if (unknown !== undefined) throw new Refusal(t('product-no-such-signal', { id: String(unknown) }));
}

/** It is not `local`, since it asks a judge: the brief commits as a step of its own. */
export const proposeBrief = handler(tools.brief, {
  effect: 'idempotent',
  async perform({ scores, ...args }, call) {
    const { core, run, scope, idempotencyKey } = call;
    const draft = validate(limited, args);
    await run.once(`admit ${idempotencyKey}`, () => admit(call, draft));
    const claims: Claim[] = [];
    for (const [index, claim] of draft.claims.entries())
      claims.push({ ...claim, verdict: await verdictOn(claim, `claim ${index} ${idempotencyKey}`, call) });

    return run.once(`brief ${idempotencyKey}`, async () => {
      run.signal.throwIfAborted();
      const { company, member } = await actingIn(core, scope);
      const by = { companyId: company.id, author: member.id, authorName: member.name, checker: member.id };
      const brief = await core.db.insert<Brief>('briefs', { ...draft, ...by, claims, scores, score: scoreOf(scores) });
      // In the company's own scope, so that it outlasts its author.
      await core.decisions.open(proposedBrief, {
        scope: company.scopeOf(),
        subject: subjectOf(brief),
        data: { briefId: brief.id },
        card: {
          title: t('product-brief-title', { title: brief.title }),
          lines: await briefInWords(core, company, brief),
          options: VERDICTS,
        },
      });
      return { brief: brief.id, score: brief.score, flagged: flaggedIn(claims) };
    });
  },
});

export const listBriefs = handler(tools.briefs, {
  async perform({ state }, { core, scope }) {
    const briefs = briefsTable(core).where({ companyId: found(scope.companyId), ...(state && { state }) });
    return (await briefs.orderBy('id', 'desc').limit(MOST_LISTED)).map(({ id, authorName, ...brief }) => ({
      ...brief,
      brief: id,
      author: authorName,
    }));
  },
});
