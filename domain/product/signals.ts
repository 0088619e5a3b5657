/** What members hear about the product. The same thing heard again counts on the first. */
import type { Knex } from 'knex';
import { z } from 'zod';
import type { SightingRow, SignalRow } from '../../db/schema/product.ts';
import { lowerWords } from '../../db/terms.ts';
import { company as tools } from '../catalogue/index.ts';
import { type Core, clip, fold, found, handler, validate } from '../core/index.ts';
import { alike, gistOf, pageOf, telltales } from './likeness.ts';

type Signal = SignalRow;

const MOST_QUERY_WORDS = 32;
/** What a model is shown of each signal in a list. */
const LISTED = { places: 20, text: 500 };

export const upTo = (most: number): z.ZodString => z.string().trim().max(most);

const heard = z.object({
  source: upTo(200),
  title: upTo(300),
  url: upTo(2000).default(''),
  text: upTo(8000).default(''),
});

const signalsTable = ({ db }: Core): Knex.QueryBuilder<Signal, Signal[]> => db.table<Signal>('signals');
const sightingsTable = ({ db }: Core): Knex.QueryBuilder<SightingRow, SightingRow[]> =>
  db.table<SightingRow>('sightings');

export const signalsOf = (core: Core, companyId: number): Knex.QueryBuilder<Signal, Signal[]> =>
  signalsTable(core).where({ companyId });

export const signalById = async (core: Core, id: number): Promise<Signal> =>
  found(await signalsTable(core).where({ id }).first());

export const mostHeard = (core: Core, companyId: number): Knex.QueryBuilder<Signal, Signal[]> =>
  signalsOf(core, companyId).orderBy('count', 'desc').orderBy('id', 'desc');

/** Where it was heard, the first place first. */
export const placesOf = (core: Core, { id }: Signal): Knex.QueryBuilder<SightingRow, SightingRow[]> =>
  sightingsTable(core).where({ signalId: id }).orderBy('id');

export const placeInWords = ({ source, url }: SightingRow): string => (url ? `${source}: ${url}` : source);

/** The signal that was first heard on this page or, failing that, under nearly this title. */
async function firstOf(core: Core, companyId: number, page: string, gist: string[]): Promise<number | undefined> {
  const ours = (): Knex.QueryBuilder<Signal, Signal[]> => signalsOf(core, companyId).orderBy('id');
  const onPage = page && (await ours().whereIn('id', sightingsTable(core).where({ page }).select('signalId')).first());
  if (onPage) return onPage.id;
  const near = await ours()
    .where((any) => {
      for (const word of telltales(gist)) any.orWhereRaw('instr(gist, ?)', [word]);
    })
    .select('id', 'gist');
  return near.find((each) => alike(each.gist.split(' '), gist))?.id;
}

export const keepSignal = handler(tools.signal, {
  effect: 'local',
  async perform(args, { core, scope }) {
    const { source, title, url, text } = validate(heard, args);
    const [companyId, page, gist, heardAt] = [
      found(scope.companyId),
      url && pageOf(url),
      gistOf(title),
      core.clock.now(),
    ];
    const id =
      (await firstOf(core, companyId, page, gist)) ??
      (await core.db.insert<Signal>('signals', { companyId, title, gist: gist.join(' '), heardAt })).id;
    await sightingsTable(core)
      .insert({ signalId: id, page, source, url, text, words: fold(`${title} ${source} ${text}`) })
      .onConflict(['signalId', 'page', 'source'])
      .ignore();
    const count = (await signalById(core, id)).count + 1;
    await signalsTable(core).where({ id }).update({ count, heardAt });
    return { signal: id, count, repeated: count > 1 };
  },
});

export const listSignals = handler(tools.signals, {
  async perform({ query = '', max }, { core, scope }) {
    const matching = mostHeard(core, found(scope.companyId)).limit(max);
    for (const word of lowerWords(query).slice(0, MOST_QUERY_WORDS))
      matching.whereExists(sightingsTable(core).whereRaw('signalId = signals.id AND instr(words, ?)', [word]));
    const listed = [];
    for (const signal of await matching) {
      const places = await placesOf(core, signal).limit(LISTED.places);
      const { source, url } = found(places[0]);
      const text = clip(places.find((place) => place.text)?.text ?? '', LISTED.text);
      const { id, title, count } = signal;
      listed.push({ signal: id, title, source, url, count, seen: places.map(placeInWords), text });
    }
    return listed;
  },
});
