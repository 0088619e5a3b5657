import { z } from 'zod';
import type { FactRow, VectorRow } from '../../db/schema/memory.ts';
import { factsNearest, packVector } from '../../db/search.ts';
import { takeWithin } from '../agent/index.ts';
import {
  type Core,
  found,
  type JudgeService,
  MODEL_RETRIES,
  type Run,
  type RunKind,
  runKind,
  type Scope,
  systemScope,
} from '../core/index.ts';
import { factsTable, shelvesSeenBy } from './facts.ts';
import type { Embedder } from './ports.ts';

const MOST_FOUND = 8;
const EMBEDDED_AT_ONCE = 128;
/** Models differ in how near unrelated texts lie, so a match must also be near the best one. */
const SIMILARITY = { least: 0.25, belowBest: 0.15 };
/** Jev reads every fact that it is asked about, and takes 64k tokens in a call. */
const JUDGED = { facts: 1000, bytesAtOnce: 50_000, yes: 0.5 };

const input = z.object({});

/** Search by meaning, through an embeddings endpoint or else Jev. */
export class Meaning {
  /** Embeds what a search left over, as after an import. */
  readonly backlog: RunKind<typeof input> = runKind({
    kind: 'memory.embed',
    lane: 'long',
    transient: true,
    retries: MODEL_RETRIES,
    input,
    perform: async (_input, run) => {
      const model = await this.#modelFor(run.core, run.scope);
      const shelves = shelvesSeenBy(run.scope);
      for (let more = true; model && more; ) more = (await this.#embedMissing(run, model, shelves, [])).more;
    },
  });

  constructor(private readonly embedder: Embedder) {}

  async available(core: Core, scope: Scope): Promise<boolean> {
    return Boolean(core.judge.service('jev') ?? (await this.#modelFor(core, scope)));
  }

  /** The ids of the facts that bear on `query`, best first. `likely` are those that its words found. */
  async search(run: Run, query: string, shelves: string[], likely: FactRow[]): Promise<number[]> {
    const { core, scope } = run;
    const model = await this.#modelFor(core, scope);
    if (model) return this.#nearest(run, model, query, shelves);
    const jev = core.judge.service('jev');
    return jev ? this.#judged(run, jev, query, shelves, likely) : [];
  }

  /** Like any other model, it is only used for those who may use it. */
  async #modelFor(core: Core, scope: Scope): Promise<string | undefined> {
    const model = core.config.get('RETINUE_EMBEDDING_MODEL');
    return model && ((await core.chain(scope)).models?.includes(model) ?? true) ? model : undefined;
  }

  async #nearest(run: Run, model: string, query: string, shelves: string[]): Promise<number[]> {
    const { core, scope } = run;
    const { vectors, more } = await this.#embedMissing(run, model, shelves, [query]);
    const serial = `embed:${scope.personId}`;
    if (more) await core.runs.enqueue(this.backlog, { scope: systemScope(scope.personId), input: {}, serial });
    const near = await factsNearest(core.db, { vector: found(vectors[0]), model, shelves, limit: MOST_FOUND });
    const least = Math.max(SIMILARITY.least, (near[0]?.similarity ?? 0) - SIMILARITY.belowBest);
    return near.filter(({ similarity }) => similarity >= least).map(({ id }) => id);
  }

  /** Facts are embedded when they are first searched, in the same call as `texts`, whose vectors it returns. */
  async #embedMissing(run: Run, model: string, shelves: string[], texts: string[]) {
    const { core } = run;
    const stored = () => core.db.table<VectorRow>('fact_vectors');
    const missing = await factsTable(core)
      .whereIn('shelf', shelves)
      .whereNotIn('id', stored().where({ model }).select('factId'))
      .orderBy('id', 'desc')
      .limit(EMBEDDED_AT_ONCE);
    const all = [...missing.map(({ text }) => text), ...texts];
    if (all.length === 0) return { vectors: [], more: false };

    const { input: price } = await core.models.price(model);
    const bytes = Buffer.byteLength(JSON.stringify(all));
    const charge = { purpose: 'memory', model, most: Math.ceil(bytes * price) };
    const { vectors } = await core.ledger.spend(run, charge, async () => {
      const { vectors, tokens = bytes } = await this.embedder(model, all, core.config, run.signal);
      return { vectors: vectors.map(packVector), cost: Math.ceil(tokens * price) };
    });
    await core.db.transaction(async () => {
      for (const [index, { id, text }] of missing.entries()) {
        if (await factsTable(core).where({ id, text }).first('id'))
          await stored().insert({ factId: id, model, vector: vectors[index] }).onConflict('factId').merge();
      }
    });
    return { vectors: vectors.slice(missing.length), more: missing.length === EMBEDDED_AT_ONCE };
  }

  async #judged(run: Run, jev: JudgeService, query: string, shelves: string[], likely: FactRow[]): Promise<number[]> {
    const { core } = run;
    const newest = await factsTable(core).whereIn('shelf', shelves).orderBy('id', 'desc').limit(JUDGED.facts);
    const rest = [...new Map([...likely, ...newest].map(({ id, text }) => [id, text]))].map(([id, text]) => ({
      id,
      question: `Does this note help to answer the search? Note: ${JSON.stringify(text)}`,
    }));
    const scored: { id: number; p: number }[] = [];
    while (rest.length > 0) {
      const { length } = takeWithin(rest, JUDGED.bytesAtOnce, ({ question }) => Buffer.byteLength(question));
      const batch = rest.splice(0, length);
      const questions = batch.map(({ question }) => question);
      const answers = await core.judge.askEach(run, jev, questions, `Search: ${query}`);
      scored.push(...batch.map(({ id }, index) => ({ id, p: answers[index] ?? 0 })));
    }
    const matches = scored.filter(({ p }) => p > JUDGED.yes).sort((a, b) => b.p - a.p);
    return matches.slice(0, MOST_FOUND).map(({ id }) => id);
  }
}
