import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { entries } from '../connections/index.ts';
import {
  found,
  Refusal,
  type Run,
  type RunKind,
  runKind,
  type Session,
  type Settings,
  t,
  user,
} from '../core/index.ts';
import type { Embedder } from '../memory/ports.ts';

/** Keys wait here, in the vault, while they are tried: a run's input is not encrypted. */
const ON_TRIAL = 'trial';

async function ask(run: Run, name: string, model: string | undefined, settings: Settings): Promise<unknown> {
  const { models, judge, ledger } = run.core;
  if (model) {
    const prompt = { system: 'Answer with one word.', messages: [user('Hello')], maxTokens: 200 };
    return models.complete(run, { ...prompt, purpose: 'test', model: `${name}/${model}`, settings });
  }
  const service = found(judge.services.find((each) => each.name === name));
  const [questions, item] = [['Is this a greeting?'], 'Hello'];
  const charge = { purpose: 'test', model: name, most: service.mostCost(questions, item) };
  return ledger.spend(run, charge, () => service.ask(questions, item, settings, run.signal));
}

async function embed(run: Run, embedder: Embedder, settings: Settings): Promise<unknown> {
  const [model, text] = [found(settings.get('RETINUE_EMBEDDING_MODEL')), 'Hello'];
  run.core.models.split(model);
  const cost = Math.ceil(text.length * (await run.core.models.price(model)).input);
  return run.core.ledger.spend(run, { purpose: 'test', model, most: cost }, async () => {
    await embedder(model, [text], settings, run.signal);
    return { cost };
  });
}

const trialInput = z.object({ name: z.string(), model: z.string().optional(), keys: z.string() });
export type Trial = RunKind<typeof trialInput>;

/** One small call, metered like any other. */
export const trialWith = (embedder: Embedder): Trial =>
  runKind({
    kind: 'setup.trial',
    lane: 'chat',
    input: trialInput,
    async perform({ name, model, keys }, run) {
      const { vault, config } = run.core;
      const changes = entries.parse(found(await vault.get(ON_TRIAL, keys)));
      await vault.delete(ON_TRIAL, keys);
      const settings = config.with(changes);
      await (name === 'embeddings' ? embed(run, embedder, settings) : ask(run, name, model, settings));
    },
  });

/** Refuses, with the provider's reason, unless the service answers. Returns what that cost. */
export async function tryOut(
  trial: Trial,
  { core, scope }: Session,
  name: string,
  model: string | undefined,
  changes: object,
) {
  const keys = randomUUID();
  await core.vault.set(ON_TRIAL, keys, changes);
  const id = await core.runs.enqueue(trial, { scope, input: { name, model, keys } });
  const { state, error, cost } = await core.queue.outcome(found(id));
  if (state !== 'done') throw new Refusal(t('setup-trial-failed', { reason: error ?? t('chat-stopped') }));
  return { usd: cost };
}
