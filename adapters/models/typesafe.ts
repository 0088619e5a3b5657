import { z } from 'zod';
import { type JudgeService, OutcomeUnknown, SECOND, t } from '../../domain/core/index.ts';
import { modelFailure } from './errors.ts';

const TIMEOUT = 30 * SECOND;
/** What the service adds around each question. */
const FRAMING_TOKENS = 400;

const reply = z.object({
  answers: z.record(z.string(), z.object({ noul: z.number().min(0).max(1) })),
  usage: z.object({ input_tokens: z.number().nonnegative() }).optional().catch(undefined),
});

interface Server {
  name: string;
  /** What the names of its settings begin with. */
  prefix: string;
  /** Dollars for a million input tokens. Output is free. */
  price: number;
  /** A server of one's own has none, and needs an address rather than a key. */
  address?: string;
}

function systemOne({ name, prefix, price, address }: Server): JudgeService {
  const mostCost: JudgeService['mostCost'] = (questions, item) =>
    Math.ceil((Buffer.byteLength(JSON.stringify([questions, item])) + questions.length * FRAMING_TOKENS) * price);
  return {
    name,
    mostCost,
    configured: (settings) => settings.get(`${prefix}_${address ? 'API_KEY' : 'BASE_URL'}`) !== undefined,
    async ask(questions, item, settings, signal) {
      const { TypeSafeClient, noul } = await import('@typesafe-ai/sdk');
      const key = settings.get(`${prefix}_API_KEY`);
      // Every option is given, or the SDK would take it from process.env and send Jev's key to Laya.
      const client = new TypeSafeClient({
        apiKey: key ?? 'none',
        baseURL: settings.get(`${prefix}_BASE_URL`) ?? address,
        defaultModel: 'jev-latest',
        logLevel: 'off',
        retry: { maxRetries: 0 },
        timeout: TIMEOUT,
      });
      const asked = Object.fromEntries(questions.map((question, index) => [`q${index}`, noul(question)]));
      const body = await client.systemOne({ state: item, questions: asked }, { signal }).catch((error: unknown) => {
        throw modelFailure(error, name, key);
      });
      const { answers, usage } = reply.safeParse(body).data ?? {};
      const p = Object.keys(asked).flatMap((id) => answers?.[id]?.noul ?? []);
      if (p.length < questions.length) throw new OutcomeUnknown(t('model-unreachable', { model: name }));
      return { p, cost: usage ? Math.ceil(usage.input_tokens * price) : mostCost(questions, item) };
    },
  };
}

export const jev = systemOne({ name: 'jev', prefix: 'TYPESAFE', price: 0.042, address: 'https://api.typesafe.ai' });

export const laya = systemOne({ name: 'laya', prefix: 'LAYA', price: 0 });
