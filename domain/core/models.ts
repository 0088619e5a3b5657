import { z } from 'zod';
import { SECOND } from './clock.ts';
import type { Core } from './core.ts';
import { Failure, OverLimit, PlanUsedUp, problemsOf, Refusal } from './failure.ts';
import type { ModelProvider, ModelReply, Price, Prompt, Settings, Usage } from './model.ts';
import type { Person } from './people.ts';
import { parseJson, user } from './prompts.ts';
import type { Run } from './run.ts';
import type { Chain } from './scope.ts';
import { t } from './text.ts';

/** The `retries` of a kind of run that calls a model while someone waits. */
export const MODEL_RETRIES = [SECOND, 4 * SECOND, 15 * SECOND];

/** An answer shorter than this is no use, so the output cap shrinks no further. */
const LEAST_OUTPUT_TOKENS = 200;
/** What providers add around a request, such as their own tool instructions. */
const FRAMING_TOKENS = { plain: 50, tools: 600 };
const IMAGE_TOKENS = 6000;

export interface ModelRequest extends Prompt {
  purpose: string;
  /** Use the small model, as for judgments and short texts. */
  small?: boolean;
  /** A model chosen by hand, which is refused if the scope may not use it. */
  model?: string;
  /** Keys to try in place of the house's. No other model stands in if they fail. */
  settings?: Settings;
}

const rate = z.number().nonnegative();
/** The owner's prices, which come before the bundled ones. */
const priceList = z.record(z.string(), z.object({ input: rate, output: rate }));
const savedPrices = z
  .string()
  .default('{}')
  .transform((json) => parseJson(json))
  .pipe(priceList);

/** No tokenizer makes more tokens than there are bytes, so this cannot be too low. */
function mostInputTokens({ system, messages, tools }: Prompt): number {
  const images = messages.flatMap((message) => (message.role === 'user' ? (message.images ?? []) : []));
  const bytes = Buffer.byteLength(
    JSON.stringify([system, messages, tools], (key, value) => (key === 'images' ? 0 : value)),
  );
  return bytes + images.length * IMAGE_TOKENS + FRAMING_TOKENS[tools?.length ? 'tools' : 'plain'];
}

export function costOf({ input, output, cacheRead = 0, cacheWrite = 0 }: Usage, price: Price): number {
  const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
  return Math.ceil((input - cacheRead - cacheWrite) * price.input + cached + output * price.output);
}

/** The only way to a model: each call is chosen within the scope's models, reserved and settled. */
export class Models {
  constructor(
    private readonly core: Core,
    private readonly providers: ModelProvider[],
  ) {}

  get configured(): boolean {
    return this.core.config.get('RETINUE_MODEL') !== undefined;
  }

  /** The house's models, from which the owner picks each person's. */
  get offered(): string[] {
    const settings = [
      'RETINUE_MODEL',
      'RETINUE_SMALL_MODEL',
      'RETINUE_FALLBACK_MODEL',
      'RETINUE_VISION_MODEL',
      'RETINUE_OTHER_MODELS',
    ];
    return [...new Set(settings.flatMap((name) => this.core.config.list(name)))];
  }

  get ownPrices(): z.output<typeof priceList> {
    return this.core.config.read('RETINUE_PRICES', savedPrices);
  }

  allowedFor({ models }: Person): string[] {
    return this.offered.filter((name) => models?.includes(name) ?? true);
  }

  /** The model that a person picked by hand, for as long as it is one of theirs. */
  pickedBy(person: Person): string | undefined {
    return this.allowedFor(person).find((name) => name === person.model);
  }

  /** Falls back to the second model when the first fails. A passing fault of both is left to the run's retries. */
  complete(run: Run, request: ModelRequest): Promise<ModelReply> {
    return this.#withFallback(run, request).catch((error: unknown) => {
      if (error instanceof PlanUsedUp) return run.waitForPlan(error);
      throw error;
    });
  }

  /** An answer that fits `schema`. The prompt must describe the JSON; a misfit gets one chance to be corrected. */
  async json<Schema extends z.ZodType>(run: Run, schema: Schema, request: ModelRequest): Promise<z.output<Schema>> {
    let { messages } = request;
    for (let tries = 0; tries < 2; tries++) {
      const { text } = await this.complete(run, { ...request, messages });
      const answer = schema.safeParse(parseJson(text));
      if (answer.success) return answer.data;
      const correction = `That is not the JSON asked for (${problemsOf(answer.error)}). Answer with the JSON only.`;
      messages = [...messages, { role: 'assistant', text: text || '…' }, user(correction)];
    }
    throw new Refusal(t('model-garbled'));
  }

  async price(name: string, inputTokens = 0): Promise<Price> {
    const [provider, model] = this.split(name);
    return this.ownPrices[name] ?? provider.price(model, inputTokens);
  }

  /** The provider of `provider/model`, and the model's own name. */
  split(name: string): [ModelProvider, string] {
    const [, prefix, model] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
    const provider = this.providers.find((candidate) => candidate.name === prefix);
    if (provider && model) return [provider, model];
    throw new Refusal(t('model-unknown', { name, providers: { list: this.providers.map((known) => known.name) } }));
  }

  async #withFallback(run: Run, request: ModelRequest): Promise<ModelReply> {
    const chain = await this.core.chain(run.scope);
    const first = await this.#choose(request, chain);
    const fallback = !request.settings && this.core.config.get('RETINUE_FALLBACK_MODEL');
    try {
      return await this.#call(run, first, request, chain);
    } catch (error) {
      const allowed = fallback && fallback !== first && (chain.models?.includes(fallback) ?? true);
      if (!allowed || !(error instanceof Failure) || error instanceof OverLimit) throw error;
      return this.#call(run, fallback, request, chain).catch((second: unknown) => {
        throw second instanceof Refusal ? error : second;
      });
    }
  }

  async #choose({ model, small }: ModelRequest, { models: allowed }: Chain): Promise<string> {
    const { config } = this.core;
    const wanted = model ?? ((small && config.get('RETINUE_SMALL_MODEL')) || config.get('RETINUE_MODEL'));
    if (!wanted) throw new Refusal(t('model-none'));
    if (!allowed || allowed.includes(wanted)) return wanted;
    if (model || allowed.length === 0) throw new Refusal(t('model-not-allowed', { name: wanted }));
    const priced = await Promise.all(allowed.map(async (name) => ({ name, ...(await this.price(name)) })));
    return priced.reduce((a, b) => (b.input + b.output < a.input + a.output ? b : a)).name;
  }

  async #call(run: Run, name: string, request: ModelRequest, { purses }: Chain): Promise<ModelReply> {
    const [provider, model] = this.split(name);
    const { purpose, system, messages, tools } = request;
    const { subscription, addedTokens = 0 } = provider;
    const input = mostInputTokens(request) + addedTokens;
    const price = await this.price(name, input);
    const inputCost = Math.ceil(input * Math.max(price.input, price.cacheWrite ?? 0));
    const worst = (output: number): number => inputCost + Math.ceil(output * price.output);
    const [most, least] = [worst(request.maxTokens), worst(Math.min(request.maxTokens, LEAST_OUTPUT_TOKENS))];
    const { ledger, config } = this.core;

    const charge = { purpose, model: name, most, least, purses, subscription };
    const { reply } = await ledger.spend(run, charge, async (granted) => {
      const maxTokens = granted < most ? Math.floor((granted - inputCost) / price.output) : request.maxTokens;
      const prompt = { system, messages, tools, maxTokens };
      const { usage, ...reply } = await provider.complete(model, prompt, request.settings ?? config, run.signal);
      return { reply, cost: usage ? costOf(usage, await this.price(name, usage.input)) : granted };
    });
    return reply;
  }
}
