import { z } from 'zod';
import type { Transcriber } from '../../domain/attachments/ports.ts';
import { dollars, Refusal, type Settings, t } from '../../domain/core/index.ts';
import { modelFailure } from './errors.ts';
import { understood } from './reply.ts';
import { openAiClient } from './sdk.ts';

/** OpenAI's price for whisper-1, and the highest of its transcription models. */
const USD_PER_MINUTE = 0.006;

/** The endpoint goes by a file's name, not by its type. */
const EXTENSIONS: Record<string, string> = { mpeg: 'mp3', mp4: 'm4a', aac: 'm4a', opus: 'ogg', wave: 'wav' };

const seconds = z.coerce.number().positive().optional().catch(undefined);
const transcript = z.object({ text: z.string(), duration: seconds, usage: z.object({ seconds }).nullish() });

/** An endpoint of its own never gets the key of the chat model's. */
function endpointOf(settings: Settings): { url?: string; key?: string; model: string; free: boolean } {
  const prefix = settings.get('TRANSCRIBE_BASE_URL') || settings.get('TRANSCRIBE_API_KEY') ? 'TRANSCRIBE' : 'OPENAI';
  const [url, key] = [settings.get(`${prefix}_BASE_URL`), settings.get(`${prefix}_API_KEY`)];
  if (!url && !key) throw new Refusal(t('attachments-voice-off'));
  const free = prefix === 'OPENAI' && url !== undefined && Boolean(settings.get('RETINUE_MODEL')?.startsWith('local/'));
  return { url, key, model: settings.get('TRANSCRIBE_MODEL') ?? 'whisper-1', free };
}

/** Speech to text through `/audio/transcriptions`, at OpenAI or any compatible server. */
export const transcriber: Transcriber = {
  terms(settings) {
    const { model, free } = endpointOf(settings);
    const name = 'TRANSCRIBE_USD_PER_MINUTE';
    const price = dollars.optional().safeParse(settings.get(name));
    if (!price.success) throw new Refusal(t('config-invalid', { name, problem: price.error.issues[0]?.message ?? '' }));
    return { model, perMinute: price.data ?? (free ? 0 : USD_PER_MINUTE) };
  },

  async transcribe({ bytes, mime }, settings, signal) {
    const { url, key, model } = endpointOf(settings);
    const client = await openAiClient(key, url);
    const subtype = mime.replace(/^audio\/(x-)?/, '');
    const file = new File([bytes], `voice.${EXTENSIONS[subtype] ?? subtype.replace(/\W/g, '')}`, { type: mime });
    // Whisper's servers give the length only in the long form, which other models refuse.
    const response_format = /whisper/i.test(model) ? 'verbose_json' : 'json';
    const answer = await client.audio.transcriptions
      .create({ file, model, response_format }, { signal })
      .catch((error: unknown) => {
        const { status } = Object(error);
        if (status === 404 || status === 405) throw new Refusal(t('attachments-voice-off'));
        throw status === 400 ? new Refusal(t('attachments-voice-refused')) : modelFailure(error, model, key);
      });
    const { text, duration, usage } = understood(transcript, answer, model);
    return { text, seconds: usage?.seconds ?? duration };
  },
};
