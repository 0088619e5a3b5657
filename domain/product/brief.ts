/** A brief's record, and how it reads. */
import type { Knex } from 'knex';
import type { BriefRow, Claim, Review } from '../../db/schema/product.ts';
import type { Company } from '../companies/index.ts';
import { bullets, type Core, dotted, found, type Line, type Text, t, when } from '../core/index.ts';
import { signalsOf } from './signals.ts';

export type Brief = BriefRow;

export const briefsTable = ({ db }: Core): Knex.QueryBuilder<Brief, Brief[]> => db.table<Brief>('briefs');

export const briefById = async (core: Core, id: number): Promise<Brief> =>
  found(await briefsTable(core).where({ id }).first());

/** The latest first. */
export const shippedBriefs = (core: Core, companyId: number): Knex.QueryBuilder<Brief, Brief[]> =>
  briefsTable(core).where({ companyId, state: 'shipped' }).orderBy('shippedAt', 'desc');

export const subjectOf = ({ id }: Brief): string => `brief:${id}`;

export const scoreOf = (scores: Brief['scores']): number =>
  2 * scores.value + scores.differentiation + 2 * scores.adoption - scores.build_risk - scores.safety_risk;

export const flaggedIn = (claims: Claim[]): number =>
  claims.filter(({ verdict }) => verdict !== 'supported' && verdict !== 'unchecked').length;

export const tally = (results: Review['results']): { met: number; checked: number } => ({
  met: results.filter(({ met }) => met).length,
  checked: results.length,
});

/** How many predictions came true, each by its latest check. Nothing until one was checked. */
export async function trackRecord(briefs: Knex.QueryBuilder<Brief, Brief[]>): Promise<Text[]> {
  const latest = (await briefs.select('reviews')).flatMap(({ reviews }) => reviews.at(-1)?.results ?? []);
  return when(latest.length, t('product-came-true', tally(latest)));
}

const claimInWords = ({ text, source, quote, verdict }: Claim): Text =>
  dotted(text, quote && `“${quote}”`, source, t('product-verdict', { verdict }));

const reviewInWords = ({ day, results }: Review): Line[] => [
  '',
  { title: dotted(t('product-day', { day }), t('product-came-true', tally(results))) },
  ...bullets(
    results.map(({ metric, actual, met }) => dotted(metric, actual, t(met ? 'product-met' : 'product-missed'))),
  ),
];

export async function briefInWords(core: Core, company: Company, brief: Brief): Promise<Line[]> {
  const { title, authorName: name, score, scores, claims, predictions, shipped, shippedAt } = brief;
  const signals = await signalsOf(core, company.id).whereIn('id', brief.signals);
  const [flagged, unchecked] = [flaggedIn(claims), claims.filter(({ verdict }) => verdict === 'unchecked').length];
  return [
    { title },
    t('product-brief-by', { name, company: company.name }),
    t('product-scores', { score, ...scores }),
    ...when(flagged, t('product-flagged', { count: flagged })),
    ...when(unchecked, t('product-unchecked', { count: unchecked })),
    '',
    t('product-problem', { words: brief.problem }),
    t('product-proposal', { words: brief.proposal }),
    '',
    { title: t('product-claims') },
    ...bullets(claims.map(claimInWords)),
    '',
    { title: t('product-predictions') },
    ...bullets(predictions.map(({ metric, expected }) => dotted(metric, expected))),
    ...when<Line>(signals.length, '', { title: t('product-signals') }),
    ...bullets(signals.map(({ title: heard, count }) => dotted(heard, t('product-heard', { count })))),
    ...when<Line>(shipped, '', t('product-shipped-on', { day: { day: shippedAt ?? 0 }, where: shipped ?? '' })),
    ...brief.reviews.flatMap(reviewInWords),
  ];
}
