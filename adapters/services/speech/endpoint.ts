import { z } from 'zod';
import { type Core, dollars, MINUTE, type Run, t } from '../../../domain/core/index.ts';
import { asRead, bearer, Rest, serverAddress } from '../rest/index.ts';

/** Dollars for a million characters: OpenAI's price for tts-1, and its highest, for any other model. */
const [USUAL_PRICE, HIGHEST_PRICE] = [15, 30];

export const hasEndpoint = ({ config }: Core): boolean =>
  Boolean(config.get('SPEECH_BASE_URL') || config.get('SPEECH_API_KEY'));

/** One piece of text as MP3, from `/audio/speech` at OpenAI or any compatible server. */
export async function fromEndpoint(run: Run, input: string): Promise<Buffer> {
  const { core } = run;
  const { config } = core;
  const root = config.read('SPEECH_BASE_URL', serverAddress.default('https://api.openai.com/v1'));
  const [key, model] = [config.get('SPEECH_API_KEY'), config.get('SPEECH_MODEL') ?? 'tts-1'];
  const price =
    config.read('SPEECH_USD_PER_MILLION', z.optional(dollars)) ?? (model === 'tts-1' ? USUAL_PRICE : HIGHEST_PRICE);
  const service = { name: t('audio-service'), root, timeout: 5 * MINUTE, mostBytes: 50e6, ...(key && bearer(key)) };
  const rest = new Rest({ core, run, person: await core.people.owner() }, service);
  const json = { model, input, voice: config.get('SPEECH_VOICE') ?? 'alloy', response_format: 'mp3' };
  const cost = Math.ceil(input.length * price);
  const speak = async (): Promise<{ cost: number; bytes: ArrayBuffer }> => ({
    cost,
    bytes: await (await rest.send('/audio/speech', { json })).arrayBuffer(),
  });
  return Buffer.from((await asRead(core.ledger.spend(run, { purpose: 'speech', model, most: cost }, speak))).bytes);
}
