/**
 * A coding program's spending. It reports a call to its model only afterwards, and may have sent the next before it can
 * be ended. So what is reserved is always the worst case of the call under way, and the input of the one after it.
 */
import { type Hold, MINUTE, OverLimit, type Phrase, type Price, Refusal, type Run, t } from '../core/index.ts';
import { CODING_CAP } from '../work/index.ts';
import { Outlook } from './outlook.ts';
import type { Job } from './ports.ts';
import type { Setup } from './setup.ts';

const LONGEST = 30 * MINUTE;
const MOST_TURNS = 60;
/** One call's output may take this share of the cap, within these bounds in tokens. */
const OUTPUT = { share: 1 / 16, least: 8000, most: 32_000 };
/** Of the work's own cap, what is left for the agent to open the pull request and report. */
const SPARED = { share: 0.25, most: 250_000 };

interface Coded {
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

const priceOf = async ({ core: { models } }: Run, { coder, model = '' }: Setup, input: number): Promise<Price> =>
  models.ownPrices[`${coder.name}/${model}`] ?? models.price(coder.pricedAs(model), input);

/** Has the program work until it is done or reaches a cap. `asked` is a lower cap on money, in micro-dollars. */
export async function metered(
  run: Run,
  setup: Setup,
  job: Omit<Job, 'signal' | 'maxTokens'>,
  asked?: number,
): Promise<Coded> {
  const { db, ledger, clock } = run.core;
  const { coder, model } = setup;
  const charge = {
    purpose: 'coding',
    model: model ? `${coder.name}/${model}` : coder.name,
    subscription: coder.subscription,
  };
  const cap = await capFor(run, asked);
  const affordable = Math.floor((cap * OUTPUT.share) / (await priceOf(run, setup, 0)).output);
  const maxTokens = Math.min(OUTPUT.most, Math.max(OUTPUT.least, affordable || 0));
  const outlook = new Outlook((input) => priceOf(run, setup, input), maxTokens, job.instructions);
  const coded: Coded = { text: '' };
  let [spent, turns, cutOff, next] = [0, 0, 0, await outlook.next()];

  const reserve = async (atOnce: boolean): Promise<Hold> => {
    const most = next.whole + next.following;
    if (cap - spent < most) throw new OverLimit(t('coding-cap-money', { limit: { usd: cap } }), `run:${run.id}`);
    return ledger.reserve(run, { ...charge, most, atOnce });
  };
  const capped = new AbortController();
  const signal = AbortSignal.any([run.signal, capped.signal]);
  const stop = (why: Phrase): undefined => {
    coded.cutShort ??= why;
    capped.abort();
  };
  const refused = (error: unknown): undefined => {
    if (!(error instanceof Refusal)) throw error;
    return stop(error.text);
  };

  let hold: Hold | undefined = await reserve(false);
  const cancel = clock.at(clock.now() + LONGEST, () => stop(t('coding-cap-time', { minutes: LONGEST / MINUTE })));
  try {
    for await (const progress of coder.code({ ...job, maxTokens, signal })) {
      if ('text' in progress) {
        coded.text = progress.text;
        continue;
      }
      const cost = await outlook.add(progress.usage, progress.cost);
      [spent, next] = [spent + cost, await outlook.next()];
      if (++turns >= MOST_TURNS) stop(t('coding-cap-turns', { turns: MOST_TURNS }));
      const held: Hold | undefined = hold;
      // In one transaction, so that nobody takes the room for the call that may have started.
      hold = await db.transaction(async () => {
        if (!held) {
          await ledger.book(run, charge, Math.max(0, cost - cutOff));
          cutOff = 0;
          return undefined;
        }
        await held.settle(cost);
        const renewed = signal.aborted ? undefined : await reserve(true).catch(refused);
        if (renewed) return renewed;
        cutOff = Math.max(0, Math.min(next.begun, held.granted - cost));
        await ledger.book(run, charge, cutOff);
        return undefined;
      });
    }
  } finally {
    cancel();
    // A call that was cut off reports nothing.
    await hold?.settle(signal.aborted ? next.whole : 0);
  }
  run.signal.throwIfAborted();
  return coded;
}
