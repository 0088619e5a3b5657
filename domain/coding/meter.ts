/** A coding program's spending. It reports each call to its model only afterwards, so each is reserved just ahead. */
import { costOf, type Hold, MINUTE, OverLimit, type Phrase, Refusal, type Run, t, type Usage } from '../core/index.ts';
import { CODING_CAP } from '../work/index.ts';
import type { Choice } from './choice.ts';
import type { Job } from './ports.ts';

const LONGEST = 30 * MINUTE;
const MOST_TURNS = 60;
/** What is reserved for a call, unless earlier ones were dearer, and the least that is worth starting with. */
const RESERVE = { usual: 250_000, least: 10_000 };
/** Of the work's own cap, what is left for the agent to open the pull request and report. */
const SPARED = { share: 0.25, most: 250_000 };

export interface Coded {
  /** What the program said last. */
  text: string;
  /** The cap that ended it, if one did. */
  cutShort?: Phrase;
}

async function capFor({ core, id }: Run, asked = CODING_CAP): Promise<number> {
  const { cost = 0, costCap } = (await core.runs.query().where({ id }).first('cost', 'costCap')) ?? {};
  const left = Math.max(0, (costCap ?? Infinity) - cost);
  return Math.floor(Math.min(asked, CODING_CAP, left - Math.min(SPARED.most, left * SPARED.share)));
}

async function priced({ core: { models } }: Run, { coder, model = '' }: Choice, usage: Usage): Promise<number> {
  return costOf(
    usage,
    models.ownPrices[`${coder.name}/${model}`] ?? (await models.price(coder.pricedAs(model), usage.input)),
  );
}

/** Has the program work until it is done or reaches a cap. `asked` is a lower cap on money, in micro-dollars. */
export async function metered(run: Run, choice: Choice, job: Omit<Job, 'signal'>, asked?: number): Promise<Coded> {
  const { ledger, clock } = run.core;
  const { coder, model } = choice;
  const charge = {
    purpose: 'coding',
    model: model ? `${coder.name}/${model}` : coder.name,
    subscription: coder.subscription,
  };
  const cap = await capFor(run, asked);
  const coded: Coded = { text: '' };
  let [spent, dearest, turns] = [0, RESERVE.least, 0];

  const reserve = (atOnce: boolean): Promise<Hold> => {
    if (cap - spent < dearest) throw new OverLimit(t('coding-cap-money', { limit: { usd: cap } }), `run:${run.id}`);
    const most = Math.min(cap - spent, Math.max(RESERVE.usual, 2 * dearest));
    return ledger.reserve(run, { ...charge, most, least: dearest, atOnce });
  };
  const capped = new AbortController();
  const signal = AbortSignal.any([run.signal, capped.signal]);
  const stop = (why: Phrase): void => {
    coded.cutShort ??= why;
    capped.abort();
  };

  let hold: Hold | undefined = await reserve(false);
  const cancel = clock.at(clock.now() + LONGEST, () => stop(t('coding-cap-time', { minutes: LONGEST / MINUTE })));
  try {
    for await (const progress of coder.code({ ...job, signal })) {
      if ('text' in progress) {
        coded.text = progress.text;
        continue;
      }
      const cost = progress.cost ?? (await priced(run, choice, progress.usage));
      await (hold ? hold.settle(cost) : ledger.book(run, charge, cost));
      hold = undefined;
      [spent, dearest] = [spent + cost, Math.max(dearest, cost)];
      if (++turns >= MOST_TURNS) stop(t('coding-cap-turns', { turns: MOST_TURNS }));
      try {
        if (!signal.aborted) hold = await reserve(true);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        stop(error.text);
      }
    }
  } finally {
    cancel();
    // A call that was cut off reports nothing, and is taken to cost as much as the dearest before it.
    await hold?.settle(signal.aborted ? dearest : 0);
  }
  run.signal.throwIfAborted();
  return coded;
}
